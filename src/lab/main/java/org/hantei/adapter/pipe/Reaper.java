package org.hantei.adapter.pipe;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.hantei.io.ChildProcess;
import org.jspecify.annotations.Nullable;

/**
 * A small JVM that ends the engines' processes when Hantei ends. A killed JVM runs no shutdown hook, and a hung engine
 * never sees its input close, so it takes a third process. It reads process ids until its own input closes.
 */
final class Reaper {
    private static @Nullable Reaper running;

    private final Writer ids;

    private Reaper() throws IOException {
        Process process = ChildProcess.java(Reaper.class, "-Xmx16m", "-Xint", "-XX:+UseSerialGC")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        ids = process.outputWriter(StandardCharsets.UTF_8);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                ids.close();
                process.waitFor(5, TimeUnit.SECONDS);
            } catch (IOException | InterruptedException gone) {
                // This JVM's exit closes the pipe anyway.
            }
        }));
    }

    static synchronized Reaper instance() throws IOException {
        if (running == null) {
            running = new Reaper();
        }
        return running;
    }

    /** Has the process ended with this JVM, along with whatever it has started so far or by then. */
    synchronized void watch(ProcessHandle process) throws IOException {
        for (ProcessHandle member : process.descendants().toList()) {
            ids.write(member.pid() + "\n");
        }
        ids.write(process.pid() + "\n");
        ids.flush();
    }

    public static void main(String[] arguments) {
        Set<ProcessHandle> watched = ConcurrentHashMap.newKeySet();
        // A hook, because Ctrl-C reaches this process too. A handle knows its start time, so a reused id is not alive.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> watched.stream().filter(ProcessHandle::isAlive).forEach(ChildProcess::killTree)));
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(id -> ProcessHandle.of(Long.parseLong(id)).ifPresent(watched::add));
    }
}
