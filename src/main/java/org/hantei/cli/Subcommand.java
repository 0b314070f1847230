package org.hantei.cli;

import java.util.concurrent.Callable;
import java.util.function.Function;
import org.hantei.experiment.Progress;
import org.hantei.report.Text;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: results go to standard output, and progress and notes to standard error. */
abstract class Subcommand implements Callable<Integer> {
    enum Format {
        TABLE,
        JSON,
        CSV
    }

    @Spec
    private CommandSpec spec;

    final void print(String result) {
        spec.commandLine().getOut().print(result);
    }

    final void note(String line) {
        spec.commandLine().getErr().println(Text.printable(line));
    }

    final <T> T withProgress(Function<Progress, T> job) {
        try (TerminalProgress progress = new TerminalProgress(spec.commandLine().getErr())) {
            return job.apply(progress);
        }
    }
}
