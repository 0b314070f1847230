package org.hantei.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hantei.choice.Choice;
import org.hantei.choice.ChoiceReport;
import org.hantei.choice.Chooser;
import org.hantei.choice.GameProject;
import org.hantei.choice.Limits;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.io.Outputs;
import org.hantei.io.TextFiles;
import org.hantei.referee.RunPlan;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "choose",
        description = "Say which engine to take for a scene or a map, with which settings, and why.",
        footer = {
            "%nWith no -e, every engine is considered. A setting given with -e is kept, and the others are searched.",
            "It exits with 1 if nothing fits.",
            "%nExamples:",
            "  hantei choose horde --budget 4",
            "  hantei choose castle.tmx --template survivors --enemies 2000 --out castle.html",
            "  hantei choose cave.ldtk --template platformer --overlap 1 --code cave-game"
        })
final class ChooseCommand extends Subcommand {
    enum Output {
        TABLE,
        JSON
    }

    @Parameters(paramLabel = "SCENE", description = "A built-in name, or a scene, map or recording file.")
    private String scene = "";

    @Mixin
    private EngineOption engines;

    @Option(
            names = "--budget",
            paramLabel = "MS",
            description = "What 99%% of ticks may cost in commands, step, read-out and contacts. Default: 4.")
    private double budget = Limits.USUAL.budgetMillis();

    @Option(
            names = "--overlap",
            paramLabel = "PX",
            description = "The overlap that 99%% of bodies must keep within. Default: 2.")
    private double overlap = Limits.USUAL.overlapPx();

    @Mixin
    private SetupOptions options;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table or json. Default: table.")
    private Output format = Output.TABLE;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE.html",
            description = "Also write a page, with pictures of the level on each engine.")
    private @Nullable Path out;

    @Option(
            names = "--code",
            paramLabel = "DIR",
            description = "Also write a Maven project that runs the level on the recommended engine's own API.")
    private @Nullable Path code;

    @Override
    public int run() {
        Limits limits = new Limits(Limits.BUDGET.check("--budget", budget), Limits.OVERLAP.check("--overlap", overlap));
        Outputs outputs = new Outputs(List.of(TextFiles.path(scene)), this::note);
        if (out != null) {
            checkWritable(out);
            outputs.check(out);
        }
        if (code != null) {
            GameProject.checkFolder(code);
        }
        List<Entrant> entrants = engines.chosen().isEmpty()
                ? registry().all().stream().map(Entrant::of).toList()
                : engines.chosen();
        RunPlan plan = options.load(scene, this::note).plan(null, null);
        Choice choice = withProgress(progress -> Chooser.choose(plan, entrants, limits, progress));
        ChoiceReport report = new ChoiceReport(choice);
        print(format == Output.JSON ? report.json() : report.table());
        if (out != null) {
            outputs.write(out, report.html());
            note("wrote " + out);
        }
        if (code != null) {
            writeCode(choice, code, outputs);
        }
        return choice.pick().isPresent() ? DONE : FAILED;
    }

    private void writeCode(Choice choice, Path folder, Outputs outputs) {
        if (choice.pick().isEmpty()) {
            note("wrote no code, because nothing fits");
            return;
        }
        GameProject project = GameProject.of(choice.plan(), choice.pick().get());
        note(withProgress(progress -> {
            project.write(folder, outputs, progress);
            return project.isForBuiltInEngine()
                    ? "wrote a project in " + folder + "; run it there with: mvn -q compile exec:java"
                    : "wrote only the settings in " + folder + ", because Hantei does not know a plug-in's own API";
        }));
    }

    /** Called before the search, so that a mistake costs no time. */
    private static void checkWritable(Path page) {
        if (!page.toString().matches("(?is).*\\.html?")) {
            throw new BadInputException(page + ": --out writes a web page; give a name that ends in .html");
        }
        Path folder = page.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder) || Files.isDirectory(page)) {
            throw new BadInputException(page + ": no page can be written here; name a file in a folder that exists");
        }
    }
}
