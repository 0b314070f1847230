package org.hantei.referee;

import org.jspecify.annotations.Nullable;

/**
 * What a run got wrong. Lengths are pixels. A body's overlap is the depth of its deepest overlap with a solid body.
 *
 * @param overlapP99 over all dynamic bodies and measured ticks, as is {@code overlapMax}
 * @param overlapFinal the deepest at the last tick
 * @param wallOverlapMax the deepest into a static or kinematic body
 * @param escapes how many bodies came out on the far side of a wall
 * @param jitter the mean distance, per body and tick, that undid the move before
 * @param peakSpeed the longest move in one tick, in px/s
 * @param contactsPerBody the mean number of solid bodies within 1 px of a dynamic one; it describes the workload
 * @param jointErrorMax the most by which a rigid joint was broken; null where there were no joints
 */
public record Quality(
        double overlapP99,
        double overlapMax,
        double overlapFinal,
        double wallOverlapMax,
        int escapes,
        double jitter,
        double peakSpeed,
        double contactsPerBody,
        @Nullable Double jointErrorMax) {}
