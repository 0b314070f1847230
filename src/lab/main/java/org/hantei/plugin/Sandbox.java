package org.hantei.plugin;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.hantei.engine.Engine;
import org.hantei.engine.Range;
import org.hantei.io.ChildProcess;
import org.jspecify.annotations.Nullable;

/** The parent's side: keeps a child JVM for one engine, and replaces it when that hangs or crashes it. */
public final class Sandbox implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofSeconds(60);

    private final Engine engine;
    private final Duration limit;
    private @Nullable ChildProcess child;

    public Sandbox(Engine engine, Duration limit) {
        this.engine = engine;
        this.limit = limit;
    }

    public <A> A ask(Request<A> request) {
        try {
            return answer(request);
        } catch (InterruptedException interrupted) {
            close();
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", interrupted);
        }
    }

    private <A> A answer(Request<A> request) throws InterruptedException {
        String cause;
        try {
            ChildProcess jvm = child == null ? start() : child;
            String answer = jvm.withinWork(limit.multipliedBy(request.timeLimits()), () -> {
                jvm.writeLine(SandboxChild.encode(request).getBytes(StandardCharsets.UTF_8));
                return nextAnswer(jvm);
            });
            return SandboxChild.JSON.readValue(answer, request.answerType());
        } catch (TimeoutException late) {
            cause = "It did not finish within " + Range.plain(limit.toMillis() * request.timeLimits() / 1e3) + " s.";
        } catch (IOException | ExecutionException broken) {
            OptionalInt status = child == null ? OptionalInt.empty() : child.exitStatus();
            cause = status.isPresent()
                    ? "It crashed its JVM, with exit status " + status.getAsInt() + "."
                    : "Its JVM could not be reached: " + broken.getMessage() + ".";
        }
        close();
        return request.failure(cause);
    }

    private ChildProcess start() throws IOException, ExecutionException, InterruptedException, TimeoutException {
        ChildProcess jvm = new ChildProcess(ChildProcess.java(
                        SandboxChild.class,
                        "-Xmx" + Runtime.getRuntime().maxMemory() / (1 << 20) + "m",
                        "-XX:+SuppressFatalErrorMessage",
                        "-XX:-CreateCoredumpOnCrash",
                        EngineRegistry.jvmOptionFor(engine))
                .start());
        child = jvm;
        // The child says when it is ready, so that its start does not count against the first request.
        jvm.withinWork(START_LIMIT, () -> nextAnswer(jvm));
        return jvm;
    }

    private static String nextAnswer(ChildProcess jvm) throws IOException {
        while (true) {
            String line = new String(jvm.readLine(), StandardCharsets.UTF_8);
            if (line.startsWith(SandboxChild.ANSWER)) {
                return line.substring(SandboxChild.ANSWER.length());
            }
        }
    }

    @Override
    public void close() {
        if (child != null) {
            child.kill();
            child = null;
        }
    }
}
