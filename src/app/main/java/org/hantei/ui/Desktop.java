package org.hantei.ui;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.hantei.engine.BadInputException;
import org.hantei.lesson.Lesson;
import org.hantei.plugin.EngineRegistry;
import org.hantei.session.Aside;
import org.hantei.session.ReadyComparison;
import org.hantei.session.Session;
import org.hantei.text.Text;
import org.hantei.ui.state.Preferences;
import org.hantei.ui.state.Workbench;

/** Starts JavaFX, and shows a window until it is closed. */
public final class Desktop {
    /** Held, because the logging system forgets the level of a logger that nobody refers to. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private static final int PULSES_PER_SECOND = 120;

    private Desktop() {}

    /** Returns why no window can be shown, if none can. */
    public static Optional<String> start() {
        boolean linux = System.getProperty("os.name").contains("Linux");
        if (linux && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            return Optional.of("there is no display");
        }
        // It would warn that it is on the class path, which is where one jar has to keep it.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        // At the usual 60 pulses a second, a click or a finished tick waits 8 ms on average to be drawn. JavaFX
        // announces a decimal rate on the terminal, and takes a hexadecimal one quietly.
        System.getProperties().putIfAbsent("javafx.animation.pulse", "0x" + Integer.toHexString(PULSES_PER_SECOND));
        try {
            Platform.startup(() -> {});
            // On Ctrl-C, JavaFX closes its renderer under a window that is still drawing, and prints a stack trace.
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(() -> System.setErr(
                            new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))));
            return Optional.empty();
        } catch (RuntimeException | LinkageError failure) {
            String cause = String.valueOf(failure.getMessage());
            return Optional.of(
                    cause.contains("DISPLAY")
                            ? "the display cannot be opened"
                            : "JavaFX did not start (" + Text.oneLine(cause)
                                    + (linux ? "); it needs GTK 3, which on Debian is libgtk-3-0" : ")"));
        }
    }

    public static void view(ViewRequest request, Consumer<String> notes) {
        Path snapshot = request.snapshot();
        await(() -> {
            MainWindow window =
                    open(new Stage(), request, new Preferences(snapshot == null ? Preferences.usualFile() : null));
            Session session = window.bench.session();
            if (snapshot == null) {
                return closing(window.stage);
            }
            CompletableFuture<Session.Moment> there = session.seek(Objects.requireNonNullElse(request.at(), 0));
            if (snapshot.toString().toLowerCase(Locale.ROOT).endsWith(".gif")) {
                return there.thenComposeAsync(
                                moment -> {
                                    window.exports.gif(snapshot);
                                    return window.exports.filming();
                                },
                                Platform::runLater)
                        .thenAccept(said -> said.forEach(notes));
            }
            return there.thenRunAsync(() -> window.exports.png(snapshot).forEach(notes), Platform::runLater);
        });
    }

    public static MainWindow open(Stage stage, ViewRequest request, Preferences preferences) {
        Workbench bench = new Workbench(request.loaded(), request.engines(), request.entrants());
        bench.overlay.set(request.switches().contains(ViewRequest.Switch.OVERLAY));
        bench.aside.set(
                request.switches().contains(ViewRequest.Switch.CHARTS)
                        ? Aside.CHARTS
                        : ReadyComparison.shownBy(request.entrants())
                                .map(ReadyComparison::aside)
                                .orElse(Aside.NONE));
        bench.dark.set(request.switches().contains(ViewRequest.Switch.DARK));
        bench.layers.forEach((layer, shown) -> shown.set(request.layers().contains(layer)));
        Optional.ofNullable(request.camera())
                .ifPresent(camera -> bench.viewpoint.look(camera.centre(), camera.scale()));
        MainWindow window = new MainWindow(stage, bench, preferences);
        window.show();
        if (request.snapshot() == null) {
            Optional.ofNullable(request.at())
                    .ifPresentOrElse(
                            window.workbench.transport::seek,
                            () -> bench.session().play(true));
        }
        return window;
    }

    public static void lesson(Lesson lesson, EngineRegistry engines) {
        ReadyComparison behind = ReadyComparison.ENGINES;
        ViewRequest request =
                new ViewRequest(behind.load(), engines, behind.entrants(engines), null, null, null, Set.of(), Set.of());
        await(() -> {
            MainWindow window = open(new Stage(), request, new Preferences(Preferences.usualFile()));
            window.teach(lesson);
            return closing(window.stage);
        });
    }

    private static CompletableFuture<Void> closing(Stage stage) {
        CompletableFuture<Void> closed = new CompletableFuture<>();
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> Platform.runLater(() -> closed.complete(null)));
        return closed;
    }

    private static void await(Supplier<CompletableFuture<Void>> window) {
        Platform.setImplicitExit(false);
        try {
            CompletableFuture.completedFuture(window)
                    .thenComposeAsync(Supplier::get, Platform::runLater)
                    .join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof BadInputException refusal ? refusal : failure;
        } finally {
            // A window that is still drawing when the JVM exits would print a stack trace.
            CompletableFuture.runAsync(() -> List.copyOf(Window.getWindows()).forEach(Window::hide), Platform::runLater)
                    .join();
        }
    }
}
