package org.hantei.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.hantei.engine.BadInputException;
import org.hantei.io.TextFiles;
import org.hantei.referee.Runner;
import org.hantei.text.Text;
import org.hantei.text.Versions;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. It is not a JavaFX {@code Application}, so that it starts without a display. */
@Command(
        name = "hantei",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        usageHelpWidth = 100,
        description = "Runs one scene through several 2D physics engines, and shows what each costs and gets wrong.",
        subcommands = {
            ChooseCommand.class,
            ViewCommand.class,
            RunCommand.class,
            VersusCommand.class,
            DivergeCommand.class,
            LessonsCommand.class,
            ExerciseCommand.class,
            TrialsCommand.class,
            LawsCommand.class,
            CapacityCommand.class,
            BenchCommand.class,
            ReportCommand.class,
            ImportCommand.class,
            CheckEngineCommand.class,
            ListCommands.ListEngines.class,
            ListCommands.ListScenes.class
        },
        footer = {
            "%nExamples:",
            "  hantei choose level.tmx              which engine for this level, and why?",
            "  hantei view arena                    play in three engines at once",
            "  hantei run crowd --enemies 500       compare them in the terminal",
            "  hantei trials                        see who snags, tunnels and squashes",
            "  hantei laws                          test the engines on generated scenes",
            "  hantei capacity crowd --budget 4     how many enemies fit in 4 ms?",
            "  hantei bench --quick --out bench     JMH, with an HTML report",
            "%nExit status: 0 done, 1 an expectation or an engine failed, 2 bad input or output.",
            "A failed trial or law is a finding, so 'trials' and 'laws' exit 0 unless given --strict."
        })
public final class Main {
    private static final int BAD_INPUT = 2;

    private Main() {}

    public static void main(String[] args) {
        StandardOutput stdout = new StandardOutput();
        PrintWriter out = new PrintWriter(stdout, true, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        int status = run(out, err, args);
        System.exit(stdout.failure()
                .map(cause ->
                        refuse(err, "standard output: cannot be written (" + cause + "); send it to another place"))
                .orElse(status));
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        CommandLine commands = new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .registerConverter(Path.class, TextFiles::path)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((refusal, arguments) -> refuse(err, explain(refusal)))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (failure instanceof BadInputException) {
                        return refuse(err, String.valueOf(failure.getMessage()));
                    }
                    throw failure;
                });
        try {
            return commands.execute(args.length == 0 ? new String[] {"--help"} : args);
        } catch (OutOfMemoryError full) {
            return refuse(err, Runner.describe(full));
        } finally {
            out.flush();
        }
    }

    private static String explain(ParameterException refusal) {
        if (refusal.getCause() instanceof BadInputException explained) {
            return String.valueOf(explained.getMessage());
        }
        List<String> nearest =
                refusal instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        String help = "see '" + refusal.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
        return refusal.getMessage() + "; "
                + (nearest.isEmpty() ? help : "the nearest is '" + nearest.get(0) + "', or " + help);
    }

    private static int refuse(PrintWriter err, String message) {
        err.println("hantei: " + Text.printable(message));
        return BAD_INPUT;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"hantei " + Versions.of("hantei")};
        }
    }
}
