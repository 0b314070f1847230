package org.hantei.results;

import org.jspecify.annotations.Nullable;

/**
 * One engine on one tick.
 *
 * @param pairs the candidate pairs, if the engine counts them
 * @param boxTests the tests made to find them, likewise; for a student's broadphase, its steps
 * @param broadphaseMillis the part of the step that went on finding them, if the engine times it
 */
public record TickSample(
        int tick,
        double stepMillis,
        double overlapP99,
        @Nullable Long pairs,
        @Nullable Long boxTests,
        @Nullable Double broadphaseMillis) {}
