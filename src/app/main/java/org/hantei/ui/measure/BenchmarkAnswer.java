package org.hantei.ui.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.hantei.bench.Bench;
import org.hantei.bench.BenchPlan;
import org.hantei.draw.chart.BarPlot;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Progress;
import org.hantei.io.AtomicFiles;
import org.hantei.report.bench.BenchReport;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.sim.Setup;
import org.hantei.text.Text;

/** JMH's step suite at its quick effort, on the scene as it stands. The full results go to a new temporary folder. */
final class BenchmarkAnswer {
    private BenchmarkAnswer() {}

    static Answer find(Question.Inputs inputs, Progress progress) {
        Setup setup = inputs.loaded().setup();
        List<Entrant> entrants = inputs.entrants();
        BenchPlan plan = new BenchPlan(
                true,
                List.of(Suite.STEP),
                setup.scene(),
                inputs.engines(),
                entrants,
                Set.of(),
                List.of(setup.enemies()),
                List.of(),
                "the window's quick benchmark");
        Path folder = newFolder();
        progress.begin("JMH is timing each engine", entrants.size());
        Results results = Bench.run(plan, folder, false, null, line -> progress.advance());
        List<Integer> colours = Answer.colours(entrants);
        List<String> labels = entrants.stream().map(Entrant::label).toList();
        List<BarPlot.Bar> bars = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        for (Measurement measurement : results.measurements()) {
            Measurement.Timing timing = measurement.timing();
            String name = measurement.key().subject();
            if (timing == null) {
                notes.add(name + " has no time: " + measurement.cause() + ".");
            } else {
                double error = Objects.requireNonNullElse(timing.error(), 0.0);
                bars.add(new BarPlot.Bar(
                        Text.printable(name),
                        timing.millis(),
                        error,
                        Text.figure(timing.millis()) + (error > 0 ? " ± " + Text.figure(error) : ""),
                        colours.get(Math.max(0, labels.indexOf(name)))));
            }
        }
        notes.add("A whisker is the 95% interval of one short fork. " + Answer.versions(entrants));
        notes.add("The report is " + folder.resolve(BenchReport.HTML_FILE));
        return new Answer(
                "One step of " + Answer.workload(setup) + ", by JMH",
                List.of(new BarPlot("Mean step, ms", bars, null)),
                notes);
    }

    private static Path newFolder() {
        try {
            return Files.createTempDirectory("hantei-bench-");
        } catch (IOException failure) {
            throw AtomicFiles.cannotWrite(Path.of(System.getProperty("java.io.tmpdir")), failure);
        }
    }
}
