package org.hantei.referee;

import java.util.function.Supplier;
import org.hantei.engine.Entrant;

/** Makes the calls into one engine. An implementation may put a time limit on them. */
public interface EngineCalls extends AutoCloseable {
    /** On the caller's thread, with no limit. */
    EngineCalls DIRECT = new EngineCalls() {
        @Override
        public <T> T call(Supplier<T> work) {
            return work.get();
        }
    };

    /** Chooses how an engine is called, for calls that run up to so many ticks of so many bodies. */
    interface Factory {
        EngineCalls into(Entrant entrant, int bodies, int ticks);
    }

    /** Throws what the work throws, or an {@link IllegalStateException} if it hangs. */
    <T> T call(Supplier<T> work);

    default void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    default boolean hasHung() {
        return false;
    }

    @Override
    default void close() {}
}
