package org.hantei.io;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Another process that Hantei talks to one line at a time, and that may hang or crash at any point. */
public final class ChildProcess {
    public static final int MOST_LINE_MEBIBYTES = 64;

    private static final long POLL_MILLIS = 500;
    /** A process that works only a little, such as one that polls, gets at most this many times its limit. */
    private static final int MOST_SLOWDOWN = 10;

    private final Process process;
    /** A blocked pipe ignores both deadlines and interrupts, so another thread does the waiting. */
    private final ExecutorService talker = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "hantei-child");
        thread.setDaemon(true);
        return thread;
    });

    private final byte[] chunk = new byte[1 << 16];
    private int chunkStart;
    private int chunkEnd;

    public ChildProcess(Process process) {
        this.process = process;
    }

    /** Starts a JVM like this one, on the same class path. Its standard error is discarded. */
    public static ProcessBuilder java(Class<?> main, String... options) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    /** Runs an exchange of {@link #writeLine} and {@link #readLine} calls under a time limit. */
    public <T> T within(Duration limit, Callable<T> exchange)
            throws ExecutionException, TimeoutException, InterruptedException {
        return talker.submit(exchange).get(limit.toMillis(), TimeUnit.MILLISECONDS);
    }

    /**
     * The same, but while the process works only its processor time counts, so that a busy machine fails nobody. While it
     * is blocked, the clock counts.
     */
    public <T> T withinWork(Duration limit, Callable<T> exchange)
            throws ExecutionException, TimeoutException, InterruptedException {
        Future<T> result = talker.submit(exchange);
        long spent = 0;
        for (long before = -1; ; ) {
            long wait = Math.min(POLL_MILLIS, limit.toMillis());
            try {
                return result.get(wait, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                long work = workMillis();
                spent += work <= before ? wait : Math.max(wait / MOST_SLOWDOWN, Math.min(wait, work - before));
                before = work;
                if (spent >= limit.toMillis()) {
                    throw stillRunning;
                }
            }
        }
    }

    /** An engine may do its work in a process of its own. */
    private long workMillis() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .mapToLong(handle ->
                        handle.info().totalCpuDuration().orElse(Duration.ZERO).toMillis())
                .sum();
    }

    public void writeLine(byte[] line) throws IOException {
        OutputStream input = process.getOutputStream();
        input.write(line);
        input.write('\n');
        input.flush();
    }

    /** Throws a {@link ProtocolException} at a line that is too long, and an {@link EOFException} at the end. */
    public byte[] readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (true) {
            int end = chunkStart;
            while (end < chunkEnd && chunk[end] != '\n') {
                end++;
            }
            if (line.size() + end - chunkStart > MOST_LINE_MEBIBYTES << 20) {
                throw new ProtocolException("sent a reply of more than " + MOST_LINE_MEBIBYTES + " MiB");
            }
            line.write(chunk, chunkStart, end - chunkStart);
            if (end < chunkEnd) {
                chunkStart = end + 1;
                return line.toByteArray();
            }
            chunkStart = 0;
            chunkEnd = process.getInputStream().read(chunk);
            if (chunkEnd < 0) {
                throw new EOFException();
            }
        }
    }

    /** For a process whose pipe has closed: its exit status, unless it is still running after a few seconds. */
    public OptionalInt exitStatus() throws InterruptedException {
        return process.waitFor(3, TimeUnit.SECONDS) ? OptionalInt.of(process.exitValue()) : OptionalInt.empty();
    }

    /** Ends the process and whatever it has started, and waits for the process to go. */
    public void kill() {
        killTree(process.toHandle());
        talker.shutdownNow();
        process.onExit().join();
    }

    public static void killTree(ProcessHandle root) {
        List<ProcessHandle> descendants = root.descendants().toList();
        root.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }
}
