package org.hantei.platform;

import java.util.ServiceLoader;

/** What a JVM has and a browser lacks. A build that leaves out {@link JvmPlatform} runs on one thread. */
public interface Platform {
    Platform CURRENT = find();

    /** Workers that use up to this many threads, the caller's included. */
    Workers workers(int threads);

    /** The most memory that the heap may take, in bytes. */
    long heapBytes();

    /** Whether the calling thread has been asked to stop. */
    boolean isInterrupted();

    private static Platform find() {
        for (Platform provided : ServiceLoader.load(Platform.class, Platform.class.getClassLoader())) {
            return provided;
        }
        return new SingleThreadPlatform();
    }
}
