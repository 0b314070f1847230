package org.hantei.plugin;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hantei.engine.Engine;
import org.hantei.engine.Entrant;
import org.hantei.exercise.host.Exercise;
import org.jspecify.annotations.Nullable;

/** Calls into one engine. A plug-in's calls go through a watchdog, so that one that hangs does not hold up the rest. */
public final class EngineCalls implements AutoCloseable {
    private static final Duration PER_TICK = Duration.ofSeconds(2);
    private static final Duration PER_BODY = Duration.ofMillis(1);

    private final @Nullable Watchdog watchdog;

    /** The time allowed grows with the scene, and with how many ticks one call runs. */
    public EngineCalls(Entrant entrant, int bodies, int ticks) {
        Engine engine = entrant.engine();
        // An exercise has a watchdog of its own, around the student's method.
        boolean trusted = EngineRegistry.BUILT_IN.all().contains(engine)
                || Exercise.of(engine).isPresent();
        watchdog = trusted
                ? null
                : new Watchdog(
                        PER_TICK.plus(PER_BODY.multipliedBy((long) bodies * ticks)), stack -> placeIn(stack, engine));
    }

    /** The innermost line that is not Java's own. */
    private static String placeIn(StackTraceElement[] stack, Engine engine) {
        return Stream.of(stack)
                .filter(frame -> frame.getModuleName() == null && frame.getFileName() != null)
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .findFirst()
                .orElse(engine.id());
    }

    /** Throws what the work throws, or an {@link IllegalStateException} if it hangs. */
    public <T> T call(Supplier<T> work) {
        try {
            return watchdog == null ? work.get() : watchdog.call(work::get);
        } catch (ExecutionException thrown) {
            if (thrown.getCause() instanceof Error error) {
                throw error;
            }
            throw thrown.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(thrown);
        }
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    public boolean hasHung() {
        return watchdog != null && watchdog.isClosed();
    }

    @Override
    public void close() {
        if (watchdog != null) {
            watchdog.close();
        }
    }
}
