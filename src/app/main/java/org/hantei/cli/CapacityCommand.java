package org.hantei.cli;

import java.util.List;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.experiment.Capacity;
import org.hantei.experiment.CapacitySearch;
import org.hantei.experiment.Environment;
import org.hantei.referee.RunResult;
import org.hantei.report.CapacityReport;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "capacity",
        description = "Find the largest crowd that each engine steps within a time budget.",
        footer = {
            "%nWith no -e, the libraries run at preset=fast, which is quick but not safe for fast bodies.",
            "If other programs keep the machine busy, it gives no figure.",
            "%nExamples:",
            "  hantei capacity",
            "  hantei capacity arena --budget 2 -e aabb -e dyn4j"
        })
final class CapacityCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", arity = "0..1", description = "A scene with enemies. Default: crowd.")
    private String name = "crowd";

    @Mixin
    private EngineOption engines;

    @Mixin
    private MapOptions map;

    @Option(names = "--budget", paramLabel = "MS", description = "What 99%% of steps must fit in. Default: 4.")
    private double budget = 4;

    @Option(names = "--seed", paramLabel = "N", description = "The seed for everything random. Default: 1.")
    private long seed = Setup.DEFAULT_SEED;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table, json or csv. Default: table.")
    private Format format = Format.TABLE;

    @Override
    public int run() {
        new Range(0.001, 1000).check("--budget", budget);
        List<Entrant> entrants = engines.chosen().isEmpty()
                ? engines.entrants().stream().map(Entrant::atItsFastest).toList()
                : engines.chosen();
        Scene scene = map.open(name, this::note);
        List<Capacity> found = withProgress(progress -> entrants.stream()
                .map(entrant -> CapacitySearch.forSteps(scene, seed, entrant, budget, progress))
                .toList());
        CapacityReport report = new CapacityReport(scene.name(), seed, budget, found, Environment.current());
        print(
                switch (format) {
                    case TABLE -> report.table();
                    case JSON -> report.json();
                    case CSV -> report.csv();
                });
        if (format != Format.TABLE) {
            report.notes().forEach(this::note);
        }
        return found.stream().anyMatch(capacity -> capacity.result().status() == RunResult.Status.FAILED)
                ? FAILED
                : DONE;
    }
}
