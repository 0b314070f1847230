package org.hantei.choice;

import java.util.ArrayList;
import java.util.List;

/**
 * The faults that no game can accept, counted from tick 0, the settling ticks included.
 *
 * @param escapes how many bodies passed through a wall
 * @param lost how many bodies left a level that had them walled in
 * @param wallDepth the deepest that a body went into a wall, in px
 * @param startingDepth the deepest that the level itself puts a body into a wall, in px. It is not held against the engine
 */
public record Safety(int escapes, int lost, double wallDepth, double startingDepth) {
    static final Safety NO_FAULTS = new Safety(0, 0, 0, 0);

    /** A single body may go this many times the allowed overlap into a wall. */
    static final int WALL_DEPTH_FACTOR = 2;

    boolean losesBodies() {
        return escapes > 0 || lost > 0;
    }

    boolean isWithin(double overlapPx) {
        return !losesBodies() && wallDepth <= WALL_DEPTH_FACTOR * overlapPx;
    }

    /** Each fault as a clause. */
    List<String> faults(double overlapPx) {
        List<String> faults = new ArrayList<>();
        if (escapes > 0) {
            faults.add(Words.count(escapes, "body passes", "bodies pass") + " through a wall");
        }
        if (lost > escapes) {
            faults.add(Words.count(lost, "body is", "bodies are") + " lost from the closed level");
        }
        if (wallDepth > WALL_DEPTH_FACTOR * overlapPx) {
            faults.add("a body goes " + Words.pixels(wallDepth) + " into a wall, more than twice the overlap allowed");
        }
        return faults;
    }
}
