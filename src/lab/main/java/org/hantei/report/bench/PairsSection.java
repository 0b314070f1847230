package org.hantei.report.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hantei.draw.Ink;
import org.hantei.draw.Palette;
import org.hantei.draw.chart.LinePlot;
import org.hantei.engine.Readouts;
import org.hantei.experiment.Ratio;
import org.hantei.geometry.Vec;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.text.Text;

/** Finding pairs: naive against the broadphases. */
record PairsSection(List<Contest> contests) {
    private static final String NAIVE = "naive";
    private static final String GRID = "grid";
    private static final String UNIFORM = "uniform";
    private static final Map<String, String> LAYOUTS = Map.of(
            UNIFORM,
            "equal boxes, spread evenly",
            "clustered",
            "equal boxes in clumps",
            "mixed",
            "boxes from 3 to 384 px",
            "lined",
            "equal boxes in one column",
            "still",
            "equal boxes, of which 1% move");

    /** At the largest size that both ran. */
    Optional<Comparison> naiveOverGrid() {
        return curve(UNIFORM, NAIVE).stream()
                .flatMap(naive -> FinishedBenchmark.find(curve(UNIFORM, GRID), GRID, naive.size()).stream()
                        .map(grid -> new Comparison(
                                "pairs among " + Text.count(naive.size()) + " boxes, naive over the grid",
                                naive,
                                grid)))
                .max(Comparator.comparingInt(comparison -> comparison.above().size()));
    }

    private Optional<String> headline() {
        List<FinishedBenchmark> naive = curve(UNIFORM, NAIVE);
        List<FinishedBenchmark> grid = curve(UNIFORM, GRID);
        String growth =
                Growth.exponent(naive).isEmpty() || Growth.exponent(grid).isEmpty()
                        ? ""
                        : ": its time grows as n^" + exponent(grid) + ", and naive's as n^" + exponent(naive);
        return naiveOverGrid()
                .map(largest -> "Finding the pairs among "
                        + Text.count(largest.above().size()) + " evenly spread boxes, the grid "
                        + largest.below().comparedWith(largest.above()) + " naive, which tests every pair" + growth
                        + ".");
    }

    void write(Document document) {
        if (contests.isEmpty()) {
            return;
        }
        document.heading(2, "Finding pairs");
        headline().ifPresent(document::paragraph);
        if (isCurve(UNIFORM)) {
            addCurves(document, UNIFORM);
        }
        List<String> layouts =
                contests.stream().map(Contest::workload).distinct().toList();
        document.paragraph(layouts.stream()
                .map(layout -> layout + " is " + LAYOUTS.getOrDefault(layout, layout))
                .collect(Collectors.joining(
                        "; ",
                        "Every broadphase lists the same pairs in the same frames. Of the layouts, ",
                        ". The trees and sweep-and-prune (sap) with a library's name are that library's own.")));
        layouts.stream()
                .filter(layout -> isCurve(layout) && !layout.equals(UNIFORM))
                .forEach(layout -> addCurves(document, layout));
        int shown = naiveOverGrid().map(largest -> largest.above().size()).orElse(0);
        List<Contest> panels = contests.stream()
                .filter(contest ->
                        !isCurve(contest.workload()) || (contest.workload().equals(UNIFORM) && contest.size() == shown))
                .toList();
        if (!panels.isEmpty()) {
            new ContestChart(panels).addTo(document, "pairs", "Finding every pair in one frame");
        }
        document.details("Every pair-finding time, with the box tests made", everyTime());
    }

    private Table everyTime() {
        Table all = new Table("broadphase", "ms", "ratio (95% interval)", "box tests", "pairs");
        for (Contest contest : contests) {
            FinishedBenchmark yardstick = contest.yardstick();
            all.addGroup(contest.workload() + ", " + Text.count(contest.size()) + " boxes");
            contest.finished()
                    .forEach(run -> all.add(
                            run.subject(),
                            run.time(),
                            run.equals(yardstick)
                                    ? "1"
                                    : run.over(yardstick).map(Ratio::text).orElse("-"),
                            run.counter(Readouts.BOX_TESTS),
                            run.counter("pairs")));
        }
        return all;
    }

    private void addCurves(Document document, String layout) {
        List<FinishedBenchmark> naive = curve(layout, NAIVE);
        List<LinePlot.Curve> lines = FinishedBenchmark.group(runs(layout), FinishedBenchmark::subject).values().stream()
                .map(curve -> {
                    String finder = curve.get(0).subject();
                    String lead = finder.equals(NAIVE) ? "-" : Growth.overtakes(curve, naive);
                    return new LinePlot.Curve(
                            finder,
                            "n^" + exponent(curve) + (lead.equals("-") ? "" : "; beats naive: " + lead),
                            Ink.of(Palette.ofBroadphase(finder)),
                            finder.equals("dyn4j sap"),
                            curve.stream()
                                    .map(run -> new LinePlot.Point(new Vec(run.size(), run.millis()), run.error(), ""))
                                    .toList());
                })
                .toList();
        new Chart(
                        LAYOUTS.containsKey(layout) ? "pairs-" + layout : "pairs",
                        "Naive against the broadphases: " + LAYOUTS.getOrDefault(layout, layout),
                        "Lower is faster. Bars are 95% intervals. Under each name are its fitted growth, and the number of boxes from which it beats naive.",
                        "")
                .addLines(document, "boxes (log scale)", "finding every pair, ms (log scale)", lines);
    }

    private boolean isCurve(String layout) {
        return contests.stream()
                        .filter(contest -> contest.workload().equals(layout))
                        .count()
                > 1;
    }

    private List<FinishedBenchmark> runs(String layout) {
        return FinishedBenchmark.bySize(contests.stream()
                .filter(contest -> contest.workload().equals(layout))
                .flatMap(contest -> contest.finished().stream())
                .toList());
    }

    private List<FinishedBenchmark> curve(String layout, String finder) {
        return runs(layout).stream().filter(run -> run.subject().equals(finder)).toList();
    }

    private static String exponent(List<FinishedBenchmark> curve) {
        return Growth.exponent(curve).stream()
                .filter(Double::isFinite)
                .mapToObj(exponent -> Text.fixed(exponent, 1))
                .findFirst()
                .orElse("?");
    }
}
