package org.hantei.cli;

import java.util.List;
import java.util.stream.Collectors;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Divergence;
import org.hantei.loader.LoadedScene;
import org.hantei.referee.Runner;
import org.hantei.report.DivergenceReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diverge",
        description = "Find the first tick and body at which the first engine parts from each other one.",
        footer = {
            "%nA crowd is chaotic, so it also shows how soon each engine parts from itself after a tiny nudge.",
            "%nExamples:",
            "  hantei diverge arena",
            "  hantei diverge play.recording.json -e jbox2d -e box2d --distance 0.5"
        })
final class DivergeCommand extends Subcommand {
    enum PairFormat {
        TABLE,
        JSON
    }

    @Parameters(paramLabel = "SCENE", description = "A built-in name, or a scene, map or recording file.")
    private String scene = "";

    @Mixin
    private EngineOption engines;

    @Mixin
    private SetupOptions options;

    @Option(names = "--distance", paramLabel = "PX", description = "How far apart counts. Default: 1.")
    private double distance = 1;

    @Option(names = "--ticks", paramLabel = "N", description = "How far to look. Default: the scene's length.")
    private @Nullable Integer ticks;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table or json. Default: table.")
    private PairFormat format = PairFormat.TABLE;

    @Override
    public int run() {
        LoadedScene loaded = options.load(scene, this::note);
        List<Entrant> entrants = engines.entrantsFor(loaded);
        if (entrants.size() < 2) {
            throw new BadInputException("it takes two engines to diverge; give -e twice");
        }
        Divergence.DISTANCE.check("--distance", distance);
        try {
            List<Divergence> found = withProgress(progress -> entrants.stream()
                    .skip(1)
                    .map(other -> Divergence.find(loaded.plan(ticks, 0), entrants.get(0), other, distance, progress))
                    .toList());
            print(
                    format == PairFormat.JSON
                            ? DivergenceReport.json(loaded.setup(), found)
                            : found.stream()
                                    .map(pair -> String.join("\n  ", DivergenceReport.lines(pair)) + "\n")
                                    .collect(Collectors.joining("\n")));
            return DONE;
        } catch (BadInputException refusal) {
            throw refusal;
        } catch (RuntimeException | AssertionError | LinkageError failure) {
            note("hantei: an engine failed: " + Runner.describe(failure) + "; 'hantei run' says which, and when");
            return FAILED;
        }
    }
}
