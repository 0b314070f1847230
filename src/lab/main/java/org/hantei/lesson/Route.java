package org.hantei.lesson;

import java.util.List;

/**
 * A timed path through some of the lessons.
 *
 * @param id a word that names it in a command or a link
 * @param audience who it is for, and what they must already know
 * @param goals what someone can do afterwards
 */
public record Route(String id, String title, String audience, List<String> goals, List<Step> steps) {
    /**
     * One activity.
     *
     * @param lesson the number of the built-in lesson that it uses, or 0 if it uses none
     * @param task what to do in that time
     * @param command a command for those who have Hantei installed, or empty
     */
    public record Step(int minutes, String title, int lesson, String task, String command) {}

    public int minutes() {
        return steps.stream().mapToInt(Step::minutes).sum();
    }

    /** Minutes from the start of the route to the start of the step with this index. */
    public int startOf(int step) {
        return steps.stream().limit(step).mapToInt(Step::minutes).sum();
    }

    /** As "10–25 min". */
    public String timeOf(int step) {
        return startOf(step) + "–" + startOf(step + 1) + " min";
    }
}
