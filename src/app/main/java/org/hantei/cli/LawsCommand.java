package org.hantei.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.io.Outputs;
import org.hantei.law.Law;
import org.hantei.law.LawCard;
import org.hantei.law.Laws;
import org.hantei.report.LawReport;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "laws",
        description = "Test engines against physical laws on generated scenes, and shrink each failure.",
        footer = {
            "%nExamples:",
            "  hantei laws",
            "  hantei laws bounce tiles -e box2d -e aabb:response=pushout",
            "  hantei laws -e mine --plugin Mine.java --scenes 500 --seed 7 --strict"
        })
final class LawsCommand extends Subcommand {
    enum CardFormat {
        TABLE,
        JSON
    }

    @Parameters(
            paramLabel = "LAW",
            completionCandidates = Names.class,
            description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    private List<String> names = new ArrayList<>();

    @Mixin
    private EngineOption engines;

    @Option(
            names = "--scenes",
            paramLabel = "N",
            description = "How many scenes for each law. Default: 10 to 100, by the size of its scenes.")
    private @Nullable Integer scenes;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed that the scenes are generated from. Default: 1.")
    private long seed = Setup.DEFAULT_SEED;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder for the smallest failing scenes. Default: laws.")
    private Path out = Path.of(LawCard.SCENES_FOLDER);

    @Option(names = "--format", paramLabel = "FORMAT", description = "table or json. Default: table.")
    private CardFormat format = CardFormat.TABLE;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "The time limit on a small scene. A large one gets a multiple of it. Default: 10.")
    private double timeout = Laws.USUAL_LIMIT.toSeconds();

    @Option(
            names = "--strict",
            description = "Exit 1 if any law is broken, for use in a build. Without it, failures exit 0.")
    private boolean strict;

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Law.values()).map(Law::label).iterator();
        }
    }

    @Override
    public int run() {
        List<Law> laws = names.isEmpty()
                ? List.of(Law.values())
                : names.stream().map(Law::named).distinct().toList();
        List<Entrant> entrants = engines.entrants();
        if (scenes != null) {
            new Range(1, 1_000_000).check("--scenes", scenes);
        }
        Duration limit = Duration.ofMillis((long) (1000 * new Range(0.1, 86_400).check("--timeout", timeout)));
        if (Files.exists(out) && !Files.isDirectory(out)) {
            throw new BadInputException(out, "this is a file, and --out needs a folder; give another name");
        }
        LawCard card = withProgress(progress -> new Laws(laws, scenes, seed, limit).run(entrants, progress));
        LawReport report = new LawReport(card);
        print(format == CardFormat.JSON ? report.json() : report.table(out));
        card.writeScenes(out, new Outputs(List.of(), this::note));
        return strict && card.anyBroken() ? FAILED : DONE;
    }
}
