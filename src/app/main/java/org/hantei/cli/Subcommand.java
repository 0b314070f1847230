package org.hantei.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.hantei.experiment.Progress;
import org.hantei.plugin.EngineRegistry;
import org.hantei.text.Text;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command has: results go to standard output, and progress and notes to standard error. */
public abstract class Subcommand implements Callable<Integer> {
    protected static final int DONE = 0;
    protected static final int FAILED = 1;

    public enum Format {
        TABLE,
        JSON,
        CSV
    }

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--plugin",
            paramLabel = "PATH",
            order = 99,
            description =
                    "Add the engines in a jar, in one Java file, or in a folder with an engines.json. Repeat it for more.")
    private List<Path> plugins = new ArrayList<>();

    private EngineRegistry registry = EngineRegistry.BUILT_IN;

    /** The built-in engines, and those of {@code --plugin}. */
    public final EngineRegistry registry() {
        return registry;
    }

    public final void print(String result) {
        spec.commandLine().getOut().print(result);
        spec.commandLine().getOut().flush();
    }

    public final void note(String line) {
        spec.commandLine().getErr().println(Text.printable(line));
    }

    /** The command, with each absolute path cut to its last name, because it is saved with results that get published. */
    public final String commandAsTyped() {
        return Text.command(spec.root().commandLine().getParseResult().originalArgs().stream()
                .map(word -> word.replaceFirst("^((?:--[a-z]+=)?)(?:/|[A-Za-z]:\\\\)(?:.*[/\\\\])?(?=.)", "$1"))
                .toList());
    }

    /** Loads the plug-ins first, so that {@code -e} can name their engines. */
    @Override
    public final Integer call() {
        registry = EngineRegistry.load(plugins, problem -> note("hantei: " + problem));
        return run();
    }

    /** Returns the exit status. */
    public abstract int run();

    public final <T> T withProgress(Function<Progress, T> job) {
        try (TerminalProgress progress = new TerminalProgress(spec.commandLine().getErr())) {
            return job.apply(progress);
        }
    }
}
