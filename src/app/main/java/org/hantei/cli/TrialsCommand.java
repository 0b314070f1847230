package org.hantei.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.loader.Source;
import org.hantei.report.ScorecardReport;
import org.hantei.scene.Scene;
import org.hantei.scene.level.ImportOptions;
import org.hantei.scene.yaml.Scenes;
import org.hantei.trial.Scorecard;
import org.hantei.trial.Trials;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "trials",
        description = "Score engines on the ways that collision goes wrong, with tested remedies.",
        footer = {
            "%nExamples:",
            "  hantei trials",
            "  hantei trials tile-seam my-trial.yaml -e aabb:response=pushout -e box2d",
            "  hantei trials my-trial.yaml -e aabb --strict"
        })
final class TrialsCommand extends Subcommand {
    enum CardFormat {
        TABLE,
        JSON,
        CSV,
        MARKDOWN
    }

    @Parameters(
            paramLabel = "FILE",
            description = "Scene files with 'expect', or built-in names. Default: every built-in trial.")
    private List<String> files = new ArrayList<>();

    @Mixin
    private EngineOption engines;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table, json, csv or markdown. Default: table.")
    private CardFormat format = CardFormat.TABLE;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time limit on one run. Default: 20.")
    private double timeout = Trials.USUAL_LIMIT.toSeconds();

    @Option(
            names = "--strict",
            description = "Exit 1 if any trial fails, for use in a build. Without it, failures exit 0.")
    private boolean strict;

    @Override
    public int run() {
        List<Entrant> entrants = engines.entrants();
        List<Scene> scenes = (files.isEmpty() ? Scenes.TRIALS : files)
                .stream()
                        .map(file -> Source.open(file).scene(ImportOptions.USUAL, this::note))
                        .toList();
        Duration limit = Duration.ofMillis((long) (1000 * new Range(0.1, 86_400).check("--timeout", timeout)));
        Scorecard card = withProgress(progress -> Trials.run(scenes, entrants, limit, progress));
        ScorecardReport report = new ScorecardReport(card);
        print(
                switch (format) {
                    case TABLE -> report.table();
                    case JSON -> report.json();
                    case CSV -> report.csv();
                    case MARKDOWN -> report.markdown();
                });
        return strict && card.anyFailed() ? FAILED : DONE;
    }
}
