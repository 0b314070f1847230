package org.hantei.exercise.host;

import java.util.List;
import java.util.Map;
import org.hantei.engine.Readouts;
import org.hantei.geometry.Bounds;
import org.jspecify.annotations.Nullable;

/** The pairs that a student's broadphase got wrong on one tick. */
public record Marks(List<Pair> missed, List<Pair> repeated) {
    /** The counter for the loop turns and calls in a student's code. */
    static final String STEPS = "steps";

    public record Pair(Bounds a, Bounds b) {}

    /** The work of finding pairs: a student's steps, or any other engine's box tests. Null if it counts neither. */
    public static <N extends Number> @Nullable N workIn(Map<String, N> counters) {
        return counters.get(counters.containsKey(STEPS) ? STEPS : Readouts.BOX_TESTS);
    }

    /** A world that marks its own broadphase. */
    public interface Source {
        /** Compares the last step's pairs with the right ones. It is no part of the step, so it is not timed. */
        Marks marks();
    }
}
