package org.hantei.scene;

/** A burst of so many, every so many ticks, from tick {@code start} to the tick before {@code end}. */
public record Schedule(int start, int end, int every, int burst) {
    public static final int NEVER = Integer.MAX_VALUE;

    public boolean isDue(int tick) {
        return tick >= start && tick < end && (tick - start) % every == 0;
    }

    /** How many came in the bursts before the one that is due at a tick. */
    public long before(int tick) {
        return (long) ((tick - start) / every) * burst;
    }
}
