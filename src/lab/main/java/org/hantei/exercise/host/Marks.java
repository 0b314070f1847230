package org.hantei.exercise.host;

import java.util.List;
import org.hantei.geometry.Bounds;

/** The pairs that a student's broadphase got wrong on one tick. */
public record Marks(List<Pair> missed, List<Pair> repeated) {
    public record Pair(Bounds a, Bounds b) {}

    /** A world that marks its own broadphase. */
    public interface Source {
        /** Compares the last step's pairs with the right ones. It is no part of the step, so it is not timed. */
        Marks marks();
    }
}
