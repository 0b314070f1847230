package org.hantei.experiment;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Tells when the JIT compiler has all but stopped. Ask it often. */
public final class JitWatch {
    private static final @Nullable CompilationMXBean COMPILER = ManagementFactory.getCompilationMXBean();
    private static final long QUIET_MILLIS = 40;

    private final long windowNanos;
    private final long start = System.nanoTime();
    private long quietSince = start;
    private long compiledBefore = compiledMillis();

    /** A compilation is only counted once it ends, so the window should outlast the longest. */
    public JitWatch(long windowMillis) {
        windowNanos = TimeUnit.MILLISECONDS.toNanos(windowMillis);
    }

    /** Whether a whole window has passed with next to nothing compiled. */
    public boolean isQuiet() {
        long now = System.nanoTime();
        if (compiledMillis() - compiledBefore > QUIET_MILLIS) {
            compiledBefore = compiledMillis();
            quietSince = now;
        }
        return now - quietSince > windowNanos;
    }

    public long millisWatched() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }

    private static long compiledMillis() {
        return COMPILER != null && COMPILER.isCompilationTimeMonitoringSupported()
                ? COMPILER.getTotalCompilationTime()
                : 0;
    }
}
