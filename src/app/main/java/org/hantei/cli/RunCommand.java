package org.hantei.cli;

import java.util.List;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Comparison;
import org.hantei.loader.LoadedScene;
import org.hantei.loader.ReplayCheck;
import org.hantei.referee.RunPlan;
import org.hantei.report.ComparisonReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Run a scene on each engine, and print its step time and quality.",
        footer = {
            "%nExamples:",
            "  hantei run arena",
            "  hantei run crowd --enemies 500 -e aabb -e jbox2d:preset=fast --format json",
            "  hantei run my-level.yaml -e aabb:broadphase=naive -e aabb:broadphase=grid"
        })
final class RunCommand extends Subcommand {
    @Parameters(
            paramLabel = "SCENE",
            description = "A built-in name (see 'hantei scenes') or a scene, map or recording file.")
    private String scene = "";

    @Mixin
    private EngineOption engines;

    @Mixin
    private SetupOptions options;

    @Option(names = "--ticks", paramLabel = "N", description = "How many ticks, at 60 a second. Default: the scene's.")
    private @Nullable Integer ticks;

    @Option(
            names = "--settle",
            paramLabel = "N",
            description = "Leave the first N of them out of every measure. Default: the scene's.")
    private @Nullable Integer settle;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table, json or csv. Default: table.")
    private Format format = Format.TABLE;

    @Option(names = "--bodies", description = "Also give every body at the last tick.")
    private boolean bodies;

    @Override
    public int run() {
        LoadedScene loaded = options.load(scene, this::note);
        List<Entrant> entrants = engines.entrantsFor(loaded);
        RunPlan plan = loaded.plan(ticks, settle);
        ReplayCheck replay = new ReplayCheck(loaded.takes());
        Comparison comparison = withProgress(progress -> Comparison.run(plan, entrants, progress, replay));
        print(
                switch (format) {
                    case TABLE -> ComparisonReport.table(comparison, bodies);
                    case JSON -> ComparisonReport.json(comparison, bodies);
                    case CSV -> ComparisonReport.csv(comparison, bodies);
                });
        if (format != Format.TABLE) {
            comparison.runs().stream().flatMap(ComparisonReport::notes).forEach(this::note);
        }
        if (!loaded.takes().isEmpty()) {
            comparison.runs().stream().map(replay::verdict).forEach(this::note);
        }
        return comparison.anyFailed() || replay.anyDiffered() ? FAILED : DONE;
    }
}
