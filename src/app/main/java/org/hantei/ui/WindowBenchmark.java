package org.hantei.ui;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.hantei.engine.Entrant;
import org.hantei.loader.LoadedScene;
import org.hantei.plugin.EngineRegistry;
import org.hantei.results.WindowFigures;
import org.hantei.results.WindowFigures.Figure;
import org.hantei.scene.level.ImportOptions;
import org.hantei.session.Aside;
import org.hantei.text.Text;
import org.hantei.ui.state.Preferences;

/**
 * Measures the real window: its frame rate, how soon it answers, and what it keeps after many restarts. Given a results
 * folder, it also writes the figures there.
 */
final class WindowBenchmark {
    private static final int CROWD = 10_000;
    private static final int SECONDS = 10;
    private static final int PRESSES = 100;
    private static final int RESTARTS = 100;
    private static final String COMMAND = "java -Dprism.order=sw -Xms512m -Xmx512m -XX:+AlwaysPreTouch"
            + " -cp target/hantei.jar org.hantei.ui.WindowBenchmark";

    private WindowBenchmark() {}

    public static void main(String[] args) throws InterruptedException, IOException {
        Desktop.start().ifPresent(obstacle -> {
            throw new IllegalStateException(obstacle);
        });
        Platform.setImplicitExit(false);
        List<Figure> figures = new ArrayList<>();
        figures.addAll(printed(List.of(frameRate())));
        figures.addAll(printed(answers()));
        figures.addAll(printed(restarts()));
        Rectangle2D screen = ask(() -> Screen.getPrimary().getBounds());
        Platform.exit();
        if (args.length > 0) {
            String renderer = "sw".equals(System.getProperty("prism.order")) ? "software" : "default";
            String display = "JavaFX's " + renderer + " renderer, a window of 1280x720 and a screen of "
                    + Math.round(screen.getWidth()) + "x" + Math.round(screen.getHeight());
            WindowFigures.of(display, COMMAND + " FOLDER", figures).writeTo(Path.of(args[0]));
        }
    }

    private static List<Figure> printed(List<Figure> figures) {
        figures.forEach(figure ->
                System.out.println(figure.measure() + ": " + Text.figure(figure.value()) + " " + figure.unit()));
        return figures;
    }

    private static Figure frameRate() throws InterruptedException {
        MainWindow window = open(CROWD, "aabb");
        TimeUnit.SECONDS.sleep(SECONDS);
        int before = ask(window.workbench::framesDrawn);
        TimeUnit.SECONDS.sleep(SECONDS);
        int frames = ask(window.workbench::framesDrawn) - before;
        Platform.runLater(window.stage::hide);
        return new Figure(
                "frame rate",
                (double) frames / SECONDS,
                "frames a second",
                "one aabb pane of arena with " + Text.count(CROWD) + " enemies; frames that show a new tick, over "
                        + SECONDS + " s after " + SECONDS + " s of warm-up");
    }

    /** From a click being queued to the end of the first frame after it, while dyn4j needs many frames for a step. */
    private static List<Figure> answers() throws InterruptedException {
        MainWindow window = open(CROWD, "dyn4j");
        TimeUnit.SECONDS.sleep(SECONDS);
        double[] millis = new double[PRESSES];
        for (int press = 0; press < PRESSES; press++) {
            long start = System.nanoTime();
            int before = ask(() -> {
                window.bench.aside.set(window.bench.aside.get() == Aside.NONE ? Aside.CHARTS : Aside.NONE);
                return window.workbench.framesDrawn();
            });
            while (ask(window.workbench::framesDrawn) == before) {
                TimeUnit.MILLISECONDS.sleep(1);
            }
            millis[press] = (System.nanoTime() - start) / 1e6;
            TimeUnit.MILLISECONDS.sleep(100 + press % 17);
        }
        Arrays.sort(millis);
        Platform.runLater(window.stage::hide);
        return List.of(
                new Figure(
                        "time to answer, median",
                        millis[PRESSES / 2],
                        "ms",
                        "one dyn4j pane with " + Text.count(CROWD) + " enemies; from queueing a switch of the charts"
                                + " until the panes are next drawn, " + PRESSES + " times"),
                new Figure("time to answer, slowest", millis[PRESSES - 1], "ms", "the same"));
    }

    private static List<Figure> restarts() throws InterruptedException, IOException {
        MainWindow window = open(300, "aabb");
        List<Entrant> engines = Stream.of("aabb:threads=2", "box2d", "jbox2d", "dyn4j")
                .map(Entrant::parse)
                .toList();
        List<Figure> figures = new ArrayList<>();
        for (int restart = 1; restart <= 4 * RESTARTS; restart++) {
            List<Entrant> next = List.of(engines.get(restart % 4), engines.get((restart + 1) % 4));
            ask(() -> {
                        window.bench.reset();
                        window.bench.useEngines(next);
                        return window.bench.session();
                    })
                    .step(3)
                    .join();
            if (restart == RESTARTS || restart == 4 * RESTARTS) {
                TimeUnit.SECONDS.sleep(2);
                figures.addAll(kept(" after " + restart + " restarts"));
            }
        }
        Platform.runLater(window.stage::hide);
        return figures;
    }

    private static List<Figure> kept(String when) throws IOException {
        System.gc();
        List<Figure> figures = new ArrayList<>(List.of(
                new Figure(
                        "heap" + when,
                        (double) (ManagementFactory.getMemoryMXBean()
                                        .getHeapMemoryUsage()
                                        .getUsed()
                                >> 20),
                        "MiB",
                        "after a collection; a restart is a reset and a switch to the next two of aabb:threads=2,"
                                + " box2d, jbox2d and dyn4j"),
                new Figure(
                        "threads" + when,
                        ManagementFactory.getThreadMXBean().getThreadCount(),
                        "threads",
                        "live Java threads")));
        Path status = Path.of("/proc/self/status");
        if (Files.exists(status)) {
            figures.add(new Figure(
                    "resident memory" + when,
                    Double.parseDouble(Files.readString(status).replaceFirst("(?s).*VmRSS:\\s*(\\d+) kB.*", "$1"))
                            / 1024,
                    "MiB",
                    "the heap is fixed and touched at the start, so growth would be native"));
        }
        return figures;
    }

    private static MainWindow open(int enemies, String engine) {
        ViewRequest request = new ViewRequest(
                LoadedScene.load("arena", ImportOptions.USUAL, enemies, null, note -> {}),
                EngineRegistry.BUILT_IN,
                List.of(Entrant.parse(engine)),
                null,
                null,
                null,
                Set.of(),
                Set.of());
        return ask(() -> Desktop.open(new Stage(), request, new Preferences(null)));
    }

    private static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }
}
