package org.hantei.adapter.pipe;

import java.io.IOException;
import java.net.ProtocolException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Range;
import org.hantei.io.ChildProcess;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * One engine's process: a line of JSON in, a line of JSON out. Whatever goes wrong ends the process and becomes an
 * {@link IllegalStateException} with the cause and the end of its standard error.
 */
final class Child {
    static final int PROTOCOL = 1;

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private record Greeting(@Nullable Integer protocol) {}

    private final String name;
    private final Duration limit;
    private final Process process;
    private final ErrorTail errors;
    private final ChildProcess pipe;
    private @Nullable String failure;

    /** Starts the program in its folder, and waits for its greeting. */
    Child(List<String> command, Path folder, Duration limit) {
        name = "'" + BadInputException.shortened(String.join(" ", command)) + "'";
        this.limit = limit;
        List<String> words = new ArrayList<>(command);
        if (words.get(0).contains("/")) {
            words.set(0, folder.resolve(words.get(0)).toString());
        }
        Reaper reaper;
        try {
            reaper = Reaper.instance();
            process = new ProcessBuilder(words).directory(folder.toFile()).start();
        } catch (IOException missing) {
            String cause =
                    Objects.requireNonNullElse(missing.getCause(), missing).getMessage();
            throw new IllegalStateException(name + " could not be started (" + cause + "); install " + command.get(0)
                    + ", or correct the command in " + folder.resolve(Manifest.FILE));
        }
        pipe = new ChildProcess(process);
        errors = new ErrorTail(process.getErrorStream());
        Integer protocol = within(() -> {
                    reaper.watch(process.toHandle());
                    Greeting greeting = read(Greeting.class);
                    // By now a launcher script has started the engine itself.
                    reaper.watch(process.toHandle());
                    return greeting;
                })
                .protocol();
        if (protocol == null || protocol < 1) {
            throw fail("did not begin with {\"protocol\": " + PROTOCOL + "}");
        }
        if (protocol > PROTOCOL) {
            throw fail("speaks protocol " + protocol + ", and this Hantei speaks up to " + PROTOCOL
                    + "; use a newer Hantei");
        }
    }

    Reply ask(Object request) {
        Reply reply = within(() -> {
            pipe.writeLine(JSON.writeValueAsBytes(request));
            return read(Reply.class);
        });
        if (reply.error() != null) {
            throw fail("reports: "
                    + reply.error().substring(0, Math.min(300, reply.error().length())));
        }
        return reply;
    }

    boolean isAlive() {
        return failure == null && process.isAlive();
    }

    /** Ends the process, and returns the exception to throw. {@code what} goes on from the program's name. */
    IllegalStateException fail(String what) {
        if (failure == null) {
            pipe.kill();
            String tail = errors.text();
            failure = (name + " " + what + (tail.isEmpty() ? "" : ". Its standard error ends: " + tail))
                    .replaceAll("\\p{Cc}", " ");
        }
        return new IllegalStateException(failure);
    }

    private <T> T within(Callable<T> exchange) {
        if (failure != null) {
            throw new IllegalStateException(failure);
        }
        try {
            try {
                return pipe.within(limit, exchange);
            } catch (ExecutionException broken) {
                throw fail(explain(Objects.requireNonNullElse(broken.getCause(), broken)));
            }
        } catch (TimeoutException late) {
            throw fail("did not answer within " + Range.plain(limit.toMillis() / 1e3)
                    + " s; see that it flushes each line, or raise timeoutSeconds in " + Manifest.FILE);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw fail("was interrupted");
        }
    }

    private String explain(Throwable cause) throws InterruptedException {
        if (cause instanceof ProtocolException) {
            return String.valueOf(cause.getMessage());
        }
        if (cause instanceof IOException) {
            OptionalInt status = pipe.exitStatus();
            return status.isPresent()
                    ? "exited with status " + status.getAsInt()
                    : "closed its standard input or output";
        }
        return "could not be understood (" + cause + ")";
    }

    private <T> T read(Class<T> type) throws IOException {
        byte[] line = pipe.readLine();
        try {
            T value = JSON.readValue(line, type);
            if (value != null) {
                return value;
            }
        } catch (JacksonException rubbish) {
            if (!rubbish.getPath().isEmpty()) {
                throw new ProtocolException("sent a reply whose '"
                        + BadInputException.shortened(
                                String.valueOf(rubbish.getPath().get(0).getPropertyName()))
                        + "' is malformed, or holds a number that is not finite");
            }
        }
        String start = new String(line, 0, Math.min(line.length, 400), StandardCharsets.UTF_8);
        throw new ProtocolException(
                "printed '" + BadInputException.shortened(start) + "', which is no reply; send logs to standard error");
    }
}
