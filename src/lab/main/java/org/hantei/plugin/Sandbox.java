package org.hantei.plugin;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.hantei.engine.Engine;
import org.hantei.engine.Range;
import org.jspecify.annotations.Nullable;

/** The parent's side: keeps a child JVM for one engine, and replaces it when that hangs or crashes it. */
public final class Sandbox implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofSeconds(60);

    private final Engine engine;
    private final Duration limit;
    private @Nullable Process child;
    /** An empty entry means that the child's output has ended. */
    private BlockingQueue<Optional<String>> answers = new LinkedBlockingQueue<>();

    public Sandbox(Engine engine, Duration limit) {
        this.engine = engine;
        this.limit = limit;
    }

    public <A> A ask(Request<A> request) {
        try {
            Process process = child == null ? start() : child;
            process.getOutputStream().write(SandboxChild.encode(request).getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
            Optional<String> answer = answers.poll(limit.toMillis() * request.timeLimits(), TimeUnit.MILLISECONDS);
            if (answer != null && answer.isPresent()) {
                return SandboxChild.JSON.readValue(answer.get(), request.answerType());
            }
            boolean crashed = answer != null && process.waitFor(5, TimeUnit.SECONDS);
            close();
            return request.failure(
                    crashed
                            ? "It crashed its JVM, with exit status " + process.exitValue() + "."
                            : "It did not finish within " + Range.plain(limit.toMillis() / 1e3) + " s.");
        } catch (IOException failure) {
            close();
            return request.failure("Its JVM could not be reached: " + failure.getMessage() + ".");
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", interrupted);
        }
    }

    private Process start() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + Runtime.getRuntime().maxMemory() / (1 << 20) + "m",
                        "-XX:+SuppressFatalErrorMessage",
                        "-XX:-CreateCoredumpOnCrash",
                        EngineRegistry.jvmOptionFor(engine),
                        "-cp",
                        System.getProperty("java.class.path"),
                        SandboxChild.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        child = process;
        BlockingQueue<Optional<String>> queue = new LinkedBlockingQueue<>();
        answers = queue;
        Thread listener = new Thread(() -> listen(process, queue), "hantei-sandbox-listener");
        listener.setDaemon(true);
        listener.start();
        // The child says when it is ready, so that its start does not count against the first request.
        Optional<String> ready = queue.poll(START_LIMIT.toMillis(), TimeUnit.MILLISECONDS);
        if (ready == null || ready.isEmpty()) {
            throw new IOException("it did not start");
        }
        return process;
    }

    private static void listen(Process process, BlockingQueue<Optional<String>> queue) {
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            output.lines()
                    .filter(line -> line.startsWith(SandboxChild.ANSWER))
                    .forEach(line -> queue.add(Optional.of(line.substring(SandboxChild.ANSWER.length()))));
        } catch (IOException | UncheckedIOException killed) {
            // Killing the child closes the stream, and that ends the output like any other end.
            queue.clear();
        }
        queue.add(Optional.empty());
    }

    @Override
    public void close() {
        if (child != null) {
            child.destroyForcibly().onExit().join();
            child = null;
        }
    }
}
