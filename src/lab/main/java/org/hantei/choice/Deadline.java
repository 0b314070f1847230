package org.hantei.choice;

import java.time.Duration;

/** A moment after which no optional work is begun. */
record Deadline(long nanoTime) {
    static Deadline now() {
        return new Deadline(System.nanoTime());
    }

    Deadline plus(Duration time) {
        return new Deadline(nanoTime + time.toNanos());
    }

    Deadline orSooner(Deadline other) {
        return other.nanoTime - nanoTime < 0 ? other : this;
    }

    /** Negative once it has passed. */
    Duration remaining() {
        return Duration.ofNanos(nanoTime - System.nanoTime());
    }

    boolean leavesTimeFor(Duration work) {
        return work.compareTo(remaining()) < 0;
    }
}
