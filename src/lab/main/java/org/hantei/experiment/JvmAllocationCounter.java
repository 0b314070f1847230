package org.hantei.experiment;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Objects;
import org.hantei.sim.AllocationCounter;
import org.jspecify.annotations.Nullable;

/** The JVM's own count of allocated bytes. Public for {@code ServiceLoader}. */
public final class JvmAllocationCounter implements AllocationCounter {
    private final @Nullable ThreadMXBean threads =
            ManagementFactory.getThreadMXBean() instanceof ThreadMXBean bean ? bean : null;

    @Override
    public boolean isAvailable() {
        return threads != null && threads.isThreadAllocatedMemorySupported();
    }

    @Override
    public long bytes() {
        return Objects.requireNonNull(threads).getCurrentThreadAllocatedBytes();
    }
}
