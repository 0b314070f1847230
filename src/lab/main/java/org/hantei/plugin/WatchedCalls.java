package org.hantei.plugin;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hantei.engine.Engine;
import org.hantei.engine.Entrant;
import org.hantei.referee.EngineCalls;

/** Calls into a plug-in through a watchdog, so that one that hangs does not hold up the other engines. */
public final class WatchedCalls implements EngineCalls {
    private static final Duration PER_TICK = Duration.ofSeconds(2);
    private static final Duration PER_BODY = Duration.ofMillis(1);

    /** Marks an engine that already runs its untrusted code under a {@link Watchdog}. */
    public interface SelfWatched {}

    private final Watchdog watchdog;

    private WatchedCalls(Engine engine, Duration mostWork) {
        watchdog = new Watchdog(mostWork, stack -> placeIn(stack, engine));
    }

    /** Built-in engines are called directly. The time allowed grows with the bodies and the ticks of one call. */
    public static EngineCalls into(Entrant entrant, int bodies, int ticks) {
        return into(entrant.engine(), (long) bodies * ticks);
    }

    static EngineCalls into(Engine engine, long bodyTicks) {
        Engine unwrapped = EngineRegistry.unwrapped(engine);
        return EngineRegistry.BUILT_IN.all().contains(engine) || unwrapped instanceof SelfWatched
                ? DIRECT
                : new WatchedCalls(engine, PER_TICK.plus(PER_BODY.multipliedBy(bodyTicks)));
    }

    /** The innermost line that is not Java's own. */
    private static String placeIn(StackTraceElement[] stack, Engine engine) {
        return Stream.of(stack)
                .filter(frame -> frame.getModuleName() == null && frame.getFileName() != null)
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .findFirst()
                .orElse(engine.id());
    }

    @Override
    public <T> T call(Supplier<T> work) {
        try {
            return watchdog.call(work::get);
        } catch (ExecutionException thrown) {
            if (thrown.getCause() instanceof Error error) {
                throw error;
            }
            throw thrown.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(thrown);
        }
    }

    @Override
    public boolean hasHung() {
        return watchdog.isClosed();
    }

    @Override
    public void close() {
        watchdog.close();
    }
}
