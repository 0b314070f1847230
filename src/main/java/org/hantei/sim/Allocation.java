package org.hantei.sim;

import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/** The JVM's count of the bytes that this thread has allocated. */
public final class Allocation {
    private static final com.sun.management.@Nullable ThreadMXBean THREADS =
            ManagementFactory.getThreadMXBean() instanceof com.sun.management.ThreadMXBean bean
                            && bean.isThreadAllocatedMemorySupported()
                    ? bean
                    : null;

    private Allocation() {}

    public static boolean isCounted() {
        return THREADS != null;
    }

    static long soFar() {
        return THREADS == null ? 0 : THREADS.getCurrentThreadAllocatedBytes();
    }
}
