package org.hantei.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hantei.draw.Camera;
import org.hantei.draw.Layer;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.experiment.Comparison;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.io.Outputs;
import org.hantei.io.TextFiles;
import org.hantei.loader.LoadedScene;
import org.hantei.report.ComparisonReport;
import org.hantei.scene.Scene;
import org.hantei.session.ReadyComparison;
import org.hantei.session.WebPage;
import org.hantei.ui.Desktop;
import org.hantei.ui.ViewRequest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "view",
        description = "Open the window. With no display, print the comparison instead.",
        footer = {
            "%nExamples:",
            "  hantei view",
            "  hantei view crowd --enemies 500 -e aabb:response=pushout -e aabb --overlay",
            "  hantei view arena --snapshot window.png --at 240",
            "  hantei view level.tmx --snapshot page.html"
        })
final class ViewCommand extends Subcommand {
    @Parameters(
            paramLabel = "SCENE",
            arity = "0..1",
            description =
                    "A built-in name, or a scene, map or recording file. Default: arena, or the scene that suits an exercise.")
    private @Nullable String scene;

    @Mixin
    private EngineOption engines;

    @Mixin
    private SetupOptions options;

    @Option(names = "--at", paramLabel = "TICK", description = "Run this many ticks, then pause.")
    private @Nullable Integer at;

    @Option(
            names = "--snapshot",
            paramLabel = "FILE",
            description =
                    "Save the window as .png, its next four seconds as .gif, or a live web page as .html, and exit.")
    private @Nullable Path snapshot;

    @Option(
            names = "--layers",
            paramLabel = "LAYER",
            split = ",",
            description = "bounds, contacts, velocities, candidates, broadphase, heat or sleeping.")
    private List<Layer> layers = new ArrayList<>();

    @Option(names = "--camera", paramLabel = "X,Y,ZOOM", description = "Where to look. Default: fit the scene.")
    private @Nullable String camera;

    @Option(names = "--overlay", description = "Show all engines in one pane.")
    private boolean overlay;

    @Option(names = "--charts", description = "Show the live charts.")
    private boolean charts;

    @Option(names = "--dark", description = "Use the dark theme.")
    private boolean dark;

    @Override
    public int run() {
        Optional<ReadyComparison> exercise =
                ReadyComparison.forExercises(registry().fromPlugins()).filter(ready -> engines.areUsual());
        LoadedScene loaded = scene == null && exercise.isPresent()
                ? options.load(exercise.get().scene(), exercise.get().enemies(), this::note)
                : options.load(Objects.requireNonNullElse(scene, ReadyComparison.ENGINES.scene()), this::note);
        ViewRequest request = request(
                loaded, exercise.map(ready -> ready.entrants(registry())).orElseGet(() -> engines.entrantsFor(loaded)));
        if (snapshot != null && snapshot.toString().matches("(?is).*\\.html?")) {
            writePage(request, snapshot);
            return DONE;
        }
        Optional<String> obstacle = Desktop.start();
        if (obstacle.isEmpty()) {
            Desktop.view(request, this::note);
        } else {
            note("hantei: " + obstacle.get() + ", so " + (snapshot == null ? "" : "no picture is saved, and ")
                    + "here is the comparison in the terminal");
            print(ComparisonReport.table(
                    withProgress(progress -> Comparison.run(loaded.plan(null, null), request.entrants(), progress)),
                    false));
        }
        return DONE;
    }

    private void writePage(ViewRequest request, Path file) {
        if (overlay || charts) {
            throw new BadInputException(
                    (overlay ? "--overlay" : "--charts") + " is for the window; leave it out, or save a .png");
        }
        LoadedScene loaded = request.loaded();
        WebPage page = new WebPage(
                loaded.setup(), request.entrants(), loaded.script(), Set.copyOf(layers), at, request.camera(), dark);
        new Outputs(List.of(TextFiles.path(loaded.source())), this::note).write(file, page.bytes());
        print(file + "\n");
    }

    private ViewRequest request(LoadedScene loaded, List<Entrant> entrants) {
        if (entrants.size() > ViewRequest.MOST_PANES) {
            throw new BadInputException("the window has at most " + ViewRequest.MOST_PANES + " panes, and this is "
                    + entrants.size() + " engines; choose fewer with -e");
        }
        if (snapshot != null && !snapshot.toString().matches("(?is).*\\.(png|gif|html?)")) {
            throw new BadInputException(
                    snapshot + ": a snapshot is a PNG or a GIF, or a web page; end its name with .png, .gif or .html");
        }
        if (at != null) {
            new Range(0, Scene.TICKS.max()).check("--at", at);
        }
        Set<ViewRequest.Switch> switches = EnumSet.allOf(ViewRequest.Switch.class);
        switches.removeIf(chosen -> !(chosen == ViewRequest.Switch.OVERLAY
                ? overlay
                : chosen == ViewRequest.Switch.CHARTS ? charts : dark));
        return new ViewRequest(
                loaded,
                registry(),
                entrants,
                at,
                snapshot,
                camera == null ? null : camera(camera),
                Set.copyOf(layers),
                switches);
    }

    private static Camera camera(String text) {
        if (!text.matches("(-?\\d*\\.?\\d+,){2}\\d*\\.?\\d+")) {
            throw new BadInputException(
                    "--camera is '" + BadInputException.shortened(text) + "'; give three numbers, as 320,240,1.5");
        }
        double[] parts =
                Stream.of(text.split(",", -1)).mapToDouble(Double::parseDouble).toArray();
        return new Camera(
                Range.POSITION.check("--camera", new Vec(parts[0], parts[1])),
                new Range(1e-4, 200).check("the zoom of --camera", parts[2]),
                new Bounds(0, 0, 1, 1));
    }
}
