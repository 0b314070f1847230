package org.hantei.platform;

/** A platform with no threads, and no way to ask about memory. */
final class SingleThreadPlatform implements Platform {
    private static final long ASSUMED_HEAP_BYTES = 1L << 30;

    @Override
    public Workers workers(int threads) {
        return (count, job) -> {
            for (int number = 0; number < count; number++) {
                job.accept(number);
            }
        };
    }

    @Override
    public long heapBytes() {
        return ASSUMED_HEAP_BYTES;
    }

    @Override
    public boolean isInterrupted() {
        return false;
    }
}
