package org.hantei.exercise.host;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.hantei.plugin.SourceFile;
import org.hantei.plugin.Watchdog;
import org.hantei.text.Text;

/** Runs a student's code on a thread of its own, so that a call that throws or never returns fails only its caller. */
final class StudentThread implements AutoCloseable {
    private static final Duration MOST_WORK = Duration.ofSeconds(2);

    private final Class<?> type;
    private final Watchdog watchdog = new Watchdog(MOST_WORK, this::placeIn);

    StudentThread(Class<?> type) {
        this.type = type;
    }

    /** A fresh object of the student's class. If that fails, the thread is closed. */
    <T> T instantiate(Class<T> exercise) {
        return call(() -> {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return exercise.cast(constructor.newInstance());
        });
    }

    void run(Runnable code) {
        call(Executors.callable(code, true));
    }

    private <T> T call(Callable<T> code) {
        try {
            return watchdog.call(code);
        } catch (ExecutionException thrown) {
            close();
            Throwable cause = Objects.requireNonNullElse(thrown.getCause(), thrown);
            while ((cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)
                    && cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new IllegalStateException(
                    placeIn(cause.getStackTrace()) + " threw "
                            + Text.oneLine(cause.toString().replaceFirst("^java\\.(lang|util)\\.", "")),
                    cause);
        }
    }

    /** The innermost line of the student's own file. */
    private String placeIn(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> SourceFile.LOADER_NAME.equals(frame.getClassLoaderName()))
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .findFirst()
                .orElse(type.getSimpleName());
    }

    @Override
    public void close() {
        watchdog.close();
    }
}
