package org.hantei.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Outputs;
import org.hantei.report.bench.BenchReport;
import org.hantei.results.Results;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Make one HTML page of benchmark results. It opens offline.",
        footer = {
            "%nExamples:",
            "  hantei report bench",
            "  hantei report laptop server -o both.html",
            "  hantei report after --baseline before --markdown changes"
        })
final class ReportCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", arity = "1..*", description = "Folders that 'hantei bench' wrote.")
    private List<Path> folders = new ArrayList<>();

    @Option(
            names = "--baseline",
            paramLabel = "DIR",
            description = "Show what changed since this run, beyond the error bars.")
    private @Nullable Path baseline;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE",
            description = "The page. Default: report.html in the first folder.")
    private @Nullable Path out;

    @Option(
            names = "--markdown",
            paramLabel = "DIR",
            description = "Also write Markdown, SVG charts and CSV to this folder.")
    private @Nullable Path markdown;

    @Option(names = "--overwrite", description = "Let --markdown replace files, in any folder and with no backups.")
    private boolean overwrite;

    @Override
    public int run() {
        BenchReport report = BenchReport.of(folders, baseline);
        Path page = out == null ? folders.get(0).resolve(BenchReport.HTML_FILE) : out;
        Outputs outputs = new Outputs(
                Stream.concat(folders.stream(), Stream.ofNullable(baseline))
                        .flatMap(Results::measuredIn)
                        .toList(),
                this::note);
        outputs.check(page);
        if (markdown != null) {
            if (!overwrite
                    && !markdown.toAbsolutePath()
                            .normalize()
                            .equals(folders.get(0).toAbsolutePath().normalize())) {
                BenchReport.FILES.stream().map(markdown::resolve).forEach(AtomicFiles::refuseToReplace);
            }
            report.writeAll(markdown, overwrite ? AtomicFiles::write : outputs::write);
        }
        outputs.write(page, report.html());
        print(page + "\n");
        return DONE;
    }
}
