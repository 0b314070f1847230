package org.hantei.platform;

import java.util.function.IntConsumer;

/** Runs numbered jobs, on several threads if it has them. */
public interface Workers {
    /** Returns when jobs 0 to {@code count - 1} have all run. A job must not write to what another job reads. */
    void forEach(int count, IntConsumer job);

    /** Ends the threads. */
    default void close() {}
}
