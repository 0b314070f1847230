package org.hantei.cli;

import java.util.List;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Versus;
import org.hantei.referee.RunPlan;
import org.hantei.report.VersusReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "versus",
        description = "Time engines turn about, and give each one's step over the first's, with a 95%% interval.",
        footer = {
            "%nWith no -e, the libraries run at preset=fast.",
            "%nExamples:",
            "  hantei versus horde -e aabb -e box2d:preset=fast",
            "  hantei versus crowd --enemies 20000 -e aabb -e aabb:threads=2 --rounds 5"
        })
final class VersusCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "A built-in name, or a scene, map or recording file.")
    private String scene = "";

    @Mixin
    private EngineOption engines;

    @Mixin
    private SetupOptions options;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "How many times to run the scene. Default: 3 to 20, as many as fit in 15 s.")
    private @Nullable Integer rounds;

    @Option(names = "--ticks", paramLabel = "N", description = "How many ticks, at 60 a second. Default: the scene's.")
    private @Nullable Integer ticks;

    @Option(
            names = "--settle",
            paramLabel = "N",
            description = "Leave the first N of them out of every measure. Default: the scene's.")
    private @Nullable Integer settle;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table, json or csv. Default: table.")
    private Format format = Format.TABLE;

    @Override
    public int run() {
        if (rounds != null) {
            Versus.ROUNDS.check("--rounds", rounds);
        }
        List<Entrant> entrants = engines.chosen().isEmpty()
                ? engines.entrants().stream().map(Entrant::atItsFastest).toList()
                : engines.chosen();
        RunPlan plan = options.load(scene, this::note).plan(ticks, settle);
        Versus versus = withProgress(progress -> Versus.run(plan, entrants, rounds, progress));
        VersusReport report = new VersusReport(versus);
        print(
                switch (format) {
                    case TABLE -> report.table();
                    case JSON -> report.json();
                    case CSV -> report.csv();
                });
        if (format != Format.TABLE) {
            report.notes().forEach(this::note);
        }
        return versus.comparison().anyFailed() ? FAILED : DONE;
    }
}
