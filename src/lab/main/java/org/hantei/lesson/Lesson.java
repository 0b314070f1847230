package org.hantei.lesson;

import java.util.List;
import org.hantei.lesson.exhibit.Exhibit;
import org.hantei.lesson.exhibit.Exhibits;
import org.hantei.lesson.exhibit.Staging;
import org.hantei.lesson.question.Question;

/**
 * One lesson, as its file gives it.
 *
 * @param number 0 for a teacher's own
 * @param exhibit the name of what it is played on
 * @param table its rows, headings first; it may be empty
 * @param play how to play with it
 */
public record Lesson(
        int number,
        String title,
        String exhibit,
        List<String> text,
        List<List<String>> table,
        String play,
        List<Mistake> mistakes,
        List<Question> questions) {
    /**
     * The mistake or the fix.
     *
     * @param engine which of the staging's engines behaves so, where the exhibit runs engines
     */
    public record Side(String text, Excerpt code, int engine) {}

    /** A usual mistake and its fix, with the scene and the engines that show the same in the workbench. */
    public record Mistake(String name, Side wrong, Side right, Staging staging) {
        public Side side(boolean fixed) {
            return fixed ? right : wrong;
        }
    }

    public String heading() {
        return (number == 0 ? "" : number + ". ") + title;
    }

    /** A fresh exhibit, set up to show one of the mistakes. */
    public Exhibit open(int mistake, boolean fixed) {
        Mistake shown = mistakes.get(mistake);
        Exhibit made = Exhibits.runsEngines(exhibit)
                ? Exhibits.ofEngines(
                        shown.staging(), shown.wrong().engine(), shown.right().engine())
                : Exhibits.named(exhibit, mistake);
        made.setFixed(fixed);
        return made;
    }
}
