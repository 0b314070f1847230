package org.hantei.ui.state;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.hantei.experiment.Progress;
import org.hantei.text.Text;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** One long measurement at a time, with its progress and a way to cancel it. Two at once would disturb each other. */
public final class Job {
    /** The page whose work is running, if any is. */
    public final ObjectProperty<Optional<Page>> owner = new SimpleObjectProperty<>(Optional.empty());

    private final Workbench bench;
    private final StringProperty task = new SimpleStringProperty("");
    private final DoubleProperty fraction = new SimpleDoubleProperty();
    private @Nullable Run running;

    Job(Workbench bench) {
        this.bench = bench;
    }

    /** Cancels whatever was running. Nothing is heard from cancelled work, not even its failure. */
    public <T> void start(Page page, Function<Progress, T> work, Consumer<T> then) {
        cancel();
        Run run = new Run();
        running = run;
        task.set("Starting");
        fraction.set(0);
        owner.set(Optional.of(page));
        run.future = bench.inBackground(
                () -> {
                    try {
                        return work.apply(run);
                    } catch (RuntimeException failure) {
                        throw run.cancelled ? new CancellationException() : failure;
                    } finally {
                        Platform.runLater(() -> finish(run));
                    }
                },
                result -> {
                    if (!run.cancelled) {
                        then.accept(result);
                    }
                });
    }

    public void cancel() {
        Run run = running;
        if (run != null) {
            run.cancelled = true;
            Optional.ofNullable(run.future).ifPresent(future -> future.cancel(true));
            finish(run);
        }
    }

    private void finish(Run run) {
        if (run.equals(running)) {
            running = null;
            owner.set(Optional.empty());
        }
    }

    /** A bar, the task and a cancel button, shown while the page's work runs. */
    public HBox controls(Page page) {
        ProgressBar bar = Widgets.unshrinkable(new ProgressBar());
        bar.progressProperty().bind(fraction);
        Label text = Widgets.label("", "muted");
        text.textProperty().bind(task);
        HBox row = Widgets.row("plain", Widgets.button("Cancel", this::cancel), bar, text);
        Widgets.nowAndOnChange(() -> Widgets.show(row, owner.get().equals(Optional.of(page))), owner);
        return row;
    }

    private final class Run implements Progress {
        private final AtomicBoolean posted = new AtomicBoolean();
        private volatile boolean cancelled;
        private volatile String name = "";
        private volatile long steps = 1;
        private final AtomicLong done = new AtomicLong();
        private @Nullable Future<?> future;

        @Override
        public void begin(String newName, long newSteps) {
            name = newName;
            steps = Math.max(1, newSteps);
            done.set(0);
            post();
        }

        @Override
        public void advance() {
            done.incrementAndGet();
            post();
        }

        /** At most one update waits for the window at a time, however fast the work advances. */
        private void post() {
            if (cancelled) {
                throw new CancellationException();
            }
            if (!posted.getAndSet(true)) {
                CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS, Platform::runLater)
                        .execute(() -> {
                            posted.set(false);
                            if (equals(running)) {
                                task.set(Text.printable(name));
                                fraction.set(Math.min(1, (double) done.get() / (double) steps));
                            }
                        });
            }
        }
    }
}
