package org.hantei.report.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hantei.draw.Ink;
import org.hantei.draw.Palette;
import org.hantei.draw.chart.LinePlot;
import org.hantei.engine.Range;
import org.hantei.geometry.Vec;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.text.Text;

/** The whole step against the size of the crowd, and on a second thread. */
record StepSection(Results results) {
    private static final double BUDGET_MILLIS = 4;
    private static final String THREADED = FinishedBenchmark.OURS + ":threads=2";

    /** Ours at its largest size over the next, and on one thread over two. */
    List<Comparison> scaling() {
        List<Comparison> scaling = new ArrayList<>();
        byScene().forEach((scene, runs) -> {
            List<FinishedBenchmark> ours = FinishedBenchmark.bySize(runs).stream()
                    .filter(run -> run.subject().equals(FinishedBenchmark.OURS))
                    .toList();
            if (ours.size() > 1) {
                FinishedBenchmark largest = ours.get(ours.size() - 1);
                FinishedBenchmark next = ours.get(ours.size() - 2);
                scaling.add(new Comparison(
                        scene + ", " + Text.count(largest.size()) + " enemies over " + Text.count(next.size()),
                        largest,
                        next));
            }
            ours.forEach(alone -> FinishedBenchmark.find(runs, THREADED, alone.size())
                    .ifPresent(
                            both -> scaling.add(new Comparison(alone.crowd() + ", one thread over two", alone, both))));
        });
        return scaling;
    }

    private Map<String, List<FinishedBenchmark>> byScene() {
        return FinishedBenchmark.group(FinishedBenchmark.in(results, Suite.STEP), FinishedBenchmark::workload);
    }

    void write(Document document) {
        List<Contest> contests = Contest.in(results, Suite.STEP);
        if (contests.isEmpty()) {
            return;
        }
        document.heading(2, "The step as the crowd grows");
        byScene().forEach((scene, runs) -> {
            // Ours alone on a further scene is there for the table of scaling.
            if (scene.equals(contests.get(0).workload()) || !runs.stream().allMatch(FinishedBenchmark::isOurs)) {
                draw(document, scene, withLeague(scene, runs), contests);
            }
        });
        writeScaling(document);
        document.details("Every step time, with its quality, allocation and phases", StepTable.of(contests));
    }

    /** The league and the duels give further points. */
    private List<FinishedBenchmark> withLeague(String scene, List<FinishedBenchmark> runs) {
        return FinishedBenchmark.bySize(Stream.concat(
                        runs.stream(),
                        Stream.of(Suite.LEAGUE, Suite.DUELS)
                                .flatMap(suite -> FinishedBenchmark.in(results, suite).stream())
                                .filter(run -> run.workload().equals(scene)
                                        && FinishedBenchmark.find(runs, run.subject(), run.size())
                                                .isEmpty()))
                .toList());
    }

    private void draw(Document document, String scene, List<FinishedBenchmark> runs, List<Contest> contests) {
        Map<String, List<FinishedBenchmark>> curves = FinishedBenchmark.group(runs, FinishedBenchmark::subject);
        curves.values().removeIf(curve -> curve.size() < 2);
        String title = "Step time on " + scene;
        if (curves.isEmpty()) {
            List<Contest> unseen = contests.stream()
                    .filter(contest -> contest.workload().equals(scene)
                            && !Contest.leading(results).contains(contest))
                    .toList();
            if (!unseen.isEmpty()) {
                new ContestChart(unseen).addTo(document, "step", title);
            }
            return;
        }
        boolean starred = curves.values().stream()
                .anyMatch(curve -> nameOf(curve.get(0), curves).endsWith("*"));
        new Chart(
                        "step",
                        title,
                        "Lower is faster. Bars are 95% intervals. Overlap is the 99th percentile, at a curve's last point.",
                        starred ? ContestChart.NOT_AT_DEFAULTS : "")
                .addLines(document, "enemies (log scale)", "one step, ms (log scale)", lines(curves));
        writeCapacities(document, curves);
    }

    private void writeScaling(Document document) {
        Table table = new Table("aabb", "ratio (95% interval)", "step ms", "against", "overlap p99 px", "end state");
        for (Comparison comparison : scaling()) {
            FinishedBenchmark above = comparison.above();
            FinishedBenchmark below = comparison.below();
            table.add(
                    comparison.name(),
                    comparison.text(),
                    above.time(),
                    below.time(),
                    Text.fixed(above.overlap(), 2),
                    above.size() != below.size()
                            ? ""
                            : above.run().stateHash().equals(below.run().stateHash()) ? "same" : "different");
        }
        if (!table.isEmpty()) {
            document.table(table);
        }
    }

    private static void writeCapacities(Document document, Map<String, List<FinishedBenchmark>> curves) {
        document.paragraph("Enemies at which the mean step takes " + Range.plain(BUDGET_MILLIS)
                + " ms, read between the sizes measured:");
        Table table = new Table("engine", "enemies");
        curves.forEach((subject, curve) -> {
            if (!curves.containsKey(subject + ":preset=fast")) {
                table.add(nameOf(curve.get(0), curves), Growth.capacity(curve, BUDGET_MILLIS));
            }
        });
        document.table(table);
    }

    /** Tuned settings are too long for a legend, so they are given only to tell two curves of one engine apart. */
    private static String nameOf(FinishedBenchmark run, Map<String, List<FinishedBenchmark>> curves) {
        boolean alone = curves.values().stream()
                .map(curve -> curve.get(0))
                .noneMatch(other ->
                        other.engine().equals(run.engine()) && !other.subject().equals(run.subject()));
        return alone && !run.subject().equals(run.engine()) ? run.engineName() + "*" : run.name();
    }

    private static List<LinePlot.Curve> lines(Map<String, List<FinishedBenchmark>> curves) {
        List<String> ids = curves.values().stream()
                .map(curve -> curve.get(0).engine())
                .distinct()
                .toList();
        return curves.values().stream()
                .map(curve -> {
                    FinishedBenchmark last = curve.get(curve.size() - 1);
                    boolean secondary = curves.containsKey(last.subject() + ":preset=fast")
                            || (last.isOurs() && !last.subject().equals(FinishedBenchmark.OURS));
                    return new LinePlot.Curve(
                            nameOf(last, curves),
                            Text.count(last.size()) + ": " + Text.figure(last.millis()) + " ms, " + last.quality(),
                            Ink.of(Palette.distinct(ids).get(ids.indexOf(last.engine()))),
                            secondary,
                            curve.stream()
                                    .map(run -> new LinePlot.Point(new Vec(run.size(), run.millis()), run.error(), ""))
                                    .toList());
                })
                .toList();
    }
}
