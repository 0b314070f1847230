package org.hantei.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hantei.draw.Palette;
import org.hantei.engine.Range;

/** The whole step against the size of the crowd. */
record StepSection(List<Reading> readings) implements Section {
    private static final double BUDGET_MILLIS = 4;
    private static final String OURS = "aabb";

    @Override
    public List<String> findings() {
        List<String> findings = new ArrayList<>();
        Reading.group(readings, Reading::workload).forEach((scene, runs) -> {
            List<Reading> ours = Reading.bySize(
                    runs.stream().filter(run -> run.subject().equals(OURS)).toList());
            List<String> contests =
                    ours.stream().flatMap(run -> contest(run, runs).stream()).toList();
            findings.addAll(contests.subList(Math.max(0, contests.size() - 2), contests.size()));
            if (Reading.group(runs, Reading::size).size() > 1) {
                findings.add(capacities(scene, runs));
            } else if (contests.isEmpty() && runs.stream().noneMatch(Reading::isOurs)) {
                runs.forEach(run -> findings.add(
                        "On " + Section.crowdOf(run) + ", " + run.subject() + " takes " + run.timeAndQuality() + "."));
            }
            if (ours.size() > 1) {
                Reading largest = ours.get(ours.size() - 1);
                Reading next = ours.get(ours.size() - 2);
                findings.add("On " + Section.crowdOf(largest) + ", aabb takes " + largest.timeAndQuality() + ": "
                        + Text.figure(largest.millis() / next.millis()) + " times its time for "
                        + Text.count(next.size()) + ".");
            }
            ours.stream()
                    .skip(Math.max(0, ours.size() - 1))
                    .forEach(alone -> Reading.find(runs, OURS + ":threads=2", alone.size())
                            .ifPresent(both -> findings.add("On " + Section.crowdOf(both) + ", aabb on two threads ("
                                    + both.timeAndQuality() + ") " + both.comparedWith(alone) + " one, and ends in "
                                    + (both.run().stateHash().equals(alone.run().stateHash())
                                            ? "the same state."
                                            : "a different state."))));
        });
        return findings;
    }

    /** Ours against each other engine at the fastest setting that was measured. */
    private static Optional<String> contest(Reading ours, List<Reading> runs) {
        List<Reading> others = runs.stream()
                .filter(run -> !run.isOurs() && run.size() == ours.size())
                .toList();
        String verdicts = Reading.group(others, Reading::engine).values().stream()
                .map(settings -> Collections.min(settings, Comparator.comparingDouble(Reading::millis)))
                .map(rival -> " It " + ours.comparedWith(rival) + " " + rival.subject() + " (" + rival.timeAndQuality()
                        + ").")
                .collect(Collectors.joining());
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "On " + Section.crowdOf(ours) + ", aabb steps in " + ours.timeAndQuality() + "." + verdicts);
    }

    private static String capacities(String scene, List<Reading> runs) {
        Map<String, List<Reading>> curves = Reading.group(runs, Reading::subject);
        return curves.entrySet().stream()
                .filter(curve -> !curves.containsKey(curve.getKey() + ":preset=fast")
                        && !curve.getKey().contains("threads="))
                .map(curve -> Growth.capacity(curve.getValue(), BUDGET_MILLIS) + " on " + curve.getKey())
                .collect(Collectors.joining(
                        "; ",
                        "Enemies that fit in " + Range.plain(BUDGET_MILLIS) + " ms on " + scene
                                + ", for 99% of steps, read off the curves: ",
                        "."));
    }

    @Override
    public void write(Document document) {
        document.heading(2, "The whole step");
        Reading.group(readings, Reading::workload).forEach((scene, runs) -> {
            String title = "Step time on " + scene;
            document.figure(
                    "step",
                    title,
                    Reading.group(runs, Reading::size).size() == 1
                            ? new DotChart(title, Reading.group(runs, Section::crowdOf)).svg()
                            : new LineChart(
                                            title,
                                            "Lower is faster. Bars are 95% confidence intervals; overlap is the 99th percentile, at a curve's last point.",
                                            "enemies (log scale)",
                                            "one step, ms (log scale)",
                                            curves(runs))
                                    .svg());
        });
        document.details("Every step time, with its quality, allocation and phases", Section.stepTable(readings));
    }

    private static List<LineChart.Curve> curves(List<Reading> runs) {
        Map<String, List<Reading>> curves = Reading.group(Reading.bySize(runs), Reading::subject);
        return curves.values().stream()
                .map(curve -> {
                    Reading last = curve.get(curve.size() - 1);
                    boolean secondary = curves.containsKey(last.subject() + ":preset=fast")
                            || (last.isOurs() && !last.subject().equals(OURS));
                    return new LineChart.Curve(
                            last.subject(),
                            Text.count(last.size()) + ": " + Text.figure(last.millis()) + " ms, " + last.quality(),
                            Palette.ofEngine(last.engine()),
                            secondary,
                            curve.stream()
                                    .map(run -> new LineChart.Point(run.size(), run.millis(), run.error(), ""))
                                    .toList());
                })
                .toList();
    }
}
