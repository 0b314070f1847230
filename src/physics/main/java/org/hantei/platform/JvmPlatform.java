package org.hantei.platform;

/** The platform of an ordinary JVM. Public for {@code ServiceLoader}. */
public final class JvmPlatform implements Platform {
    @Override
    public Workers workers(int threads) {
        return new WorkerPool(threads);
    }

    @Override
    public long heapBytes() {
        return Runtime.getRuntime().maxMemory();
    }

    @Override
    public boolean isInterrupted() {
        return Thread.currentThread().isInterrupted();
    }
}
