package org.hantei.adapter.pipe;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Drains a child's standard error, so that the child never blocks on it, and keeps the end. */
final class ErrorTail {
    private static final int MOST_BYTES = 600;
    private static final int MOST_LINES = 6;
    private static final int DRAIN_MILLIS = 500;

    private final Thread reader;
    private volatile byte[] tail = new byte[0];

    ErrorTail(InputStream errors) {
        reader = new Thread(() -> drain(errors), "hantei-pipe-errors");
        reader.setDaemon(true);
        reader.start();
    }

    private void drain(InputStream errors) {
        byte[] buffer = new byte[8192];
        int kept = 0;
        try (errors) {
            for (int read; (read = errors.read(buffer, kept, buffer.length - kept)) >= 0; ) {
                byte[] end = Arrays.copyOfRange(buffer, Math.max(0, kept + read - MOST_BYTES), kept + read);
                System.arraycopy(end, 0, buffer, 0, end.length);
                kept = end.length;
                tail = end;
            }
        } catch (IOException closed) {
            // What was read so far stands.
        }
    }

    /** The last lines of a child that has ended, on one line. Empty if it wrote nothing. */
    String text() {
        try {
            reader.join(DRAIN_MILLIS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        List<String> lines = new String(tail, StandardCharsets.UTF_8)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        return String.join(" | ", lines.subList(Math.max(0, lines.size() - MOST_LINES), lines.size()));
    }
}
