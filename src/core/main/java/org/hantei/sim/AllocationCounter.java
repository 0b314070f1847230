package org.hantei.sim;

import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Counts the bytes that a thread allocates. Found by {@code ServiceLoader}, because a browser has no such count. */
public interface AllocationCounter {
    /** Null where nothing counts. */
    @Nullable
    AllocationCounter CURRENT = find();

    boolean isAvailable();

    /** The bytes that the calling thread has allocated since it started. */
    long bytes();

    private static @Nullable AllocationCounter find() {
        for (AllocationCounter counter : ServiceLoader.load(AllocationCounter.class)) {
            if (counter.isAvailable()) {
                return counter;
            }
        }
        return null;
    }
}
