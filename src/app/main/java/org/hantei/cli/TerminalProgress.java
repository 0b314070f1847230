package org.hantei.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.hantei.experiment.Progress;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;

/** A bar for each task, once the job has lasted a second. Into a file or a pipe, it is a line every ten seconds. */
final class TerminalProgress implements Progress, AutoCloseable {

    private static final int WIDTH = 79;
    private static final int LONGEST_TASK = 30;

    private final PrintWriter err;

    @SuppressWarnings("SystemConsoleNull") // It is null without a terminal on Java 17, and again from 25.
    private final boolean interactive = System.console() != null;

    private final long quietNanos = TimeUnit.SECONDS.toNanos(interactive ? 1 : 5);
    private @Nullable ProgressBar bar;
    private String shown = "";
    private String task = "";
    private long steps;
    private long done;
    private long began;
    private final long jobBegan = System.nanoTime();

    TerminalProgress(PrintWriter err) {
        this.err = err;
    }

    @Override
    public void begin(String newTask, long newSteps) {
        close();
        task = Text.printable(newTask.length() > LONGEST_TASK ? newTask.substring(0, LONGEST_TASK) : newTask);
        steps = newSteps;
        done = 0;
        began = System.nanoTime();
    }

    @Override
    public void advance() {
        done++;
        long elapsed = System.nanoTime() - began;
        if (bar != null) {
            bar.stepTo(done);
        } else if ((interactive ? System.nanoTime() - jobBegan : elapsed) > quietNanos && done < steps) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(steps)
                    .startsFrom(done, Duration.ofNanos(elapsed))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(interactive ? 200 : 10_000)
                    .setConsumer(new DelegatingProgressBarConsumer(this::show, WIDTH))
                    .build();
        }
    }

    private synchronized void show(String line) {
        if (line.equals(shown)) {
            return;
        }
        shown = line;
        err.print(interactive ? "\r" + line : line + "\n");
        err.flush();
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
            if (interactive) {
                show(" ".repeat(WIDTH) + "\r");
            }
        }
    }
}
