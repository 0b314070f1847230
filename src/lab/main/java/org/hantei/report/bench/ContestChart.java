package org.hantei.report.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.draw.Ink;
import org.hantei.draw.Palette;
import org.hantei.draw.chart.PanelPlot;
import org.hantei.experiment.Ratio;
import org.hantei.io.Document;
import org.hantei.report.EngineNames;
import org.hantei.results.Measurement;
import org.hantei.results.Suite;
import org.hantei.text.Text;

/** Contests as a picture: a panel for each, with every entry's time, its ratio, and the overlap that it left. */
public record ContestChart(List<Contest> contests) {
    private static final String FAST = ":preset=fast";

    public void addTo(Document document, String name, String title) {
        String subtitle = "A shorter bar is faster, and each panel has its own scale."
                + " Under × is how many times as long each takes, with a 95% interval."
                + (playsScenes() ? " Overlap is in px, at the 99th percentile." : "");
        new Chart(name, title, subtitle, footnote())
                .addPanels(document, contests.stream().map(this::panel).toList());
    }

    private boolean playsScenes() {
        return contests.get(0).key().suite().playsAScene();
    }

    private PanelPlot.Panel panel(Contest contest) {
        FinishedBenchmark yardstick = contest.yardstick();
        List<String> headings = new ArrayList<>(List.of("ms", "× " + shortName(yardstick.subject())));
        if (playsScenes()) {
            headings.add("overlap");
        }
        return new PanelPlot.Panel(
                contest.workload(),
                contest.note(),
                headings,
                Stream.concat(
                                contest.finished().stream().map(entry -> row(entry, yardstick)),
                                contest.entries().stream()
                                        .filter(entry -> entry.status() != Measurement.Status.OK)
                                        .map(ContestChart::absence))
                        .toList());
    }

    private PanelPlot.Row row(FinishedBenchmark entry, FinishedBenchmark yardstick) {
        List<String> figures = new ArrayList<>(List.of(
                Text.figure(entry.millis()),
                entry.equals(yardstick)
                        ? "1"
                        : entry.over(yardstick).map(Ratio::text).orElse("-").replace(" to ", "–")));
        if (playsScenes()) {
            figures.add((entry.run().quality().escapes() > 0 ? "† " : "") + Text.fixed(entry.overlap(), 2));
        }
        return new PanelPlot.Row(
                shortName(entry.subject()), entry.millis(), colour(entry), figures, "", beatsOurs(entry, yardstick));
    }

    private static boolean beatsOurs(FinishedBenchmark entry, FinishedBenchmark yardstick) {
        return yardstick.isOurs() && !entry.isOurs() && entry.isFasterThan(yardstick);
    }

    private static PanelPlot.Row absence(Measurement entry) {
        return new PanelPlot.Row(shortName(entry.key().subject()), 0, 0, List.of(), entry.whyMissing(), false);
    }

    private int colour(FinishedBenchmark entry) {
        if (entry.measurement().key().suite() == Suite.PAIRS) {
            return Ink.of(Palette.ofBroadphase(entry.subject()));
        }
        List<String> ids = finished().map(FinishedBenchmark::engine).distinct().toList();
        return Ink.of(Palette.distinct(ids).get(ids.indexOf(entry.engine())));
    }

    private static String shortName(String subject) {
        return subject.endsWith(FAST) ? subject.replace(FAST, "*") : subject.replace("aabb:response=", "");
    }

    private String footnote() {
        List<String> notes = new ArrayList<>();
        if (finished().anyMatch(entry -> entry.subject().endsWith(FAST))) {
            notes.add("* At preset=fast.");
        }
        if (playsScenes() && finished().anyMatch(entry -> entry.run().quality().escapes() > 0)) {
            notes.add("† Bodies escaped through a wall.");
        }
        if (contests.stream()
                .anyMatch(contest ->
                        contest.finished().stream().anyMatch(entry -> beatsOurs(entry, contest.yardstick())))) {
            notes.add("Red: faster than aabb.");
        }
        if (playsScenes()) {
            notes.add(finished()
                    .map(entry -> EngineNames.explained(entry.engine(), entry.title()))
                    .distinct()
                    .collect(Collectors.joining("; ", "Engines: ", ".")));
        }
        return String.join(" ", notes);
    }

    private Stream<FinishedBenchmark> finished() {
        return contests.stream().flatMap(contest -> contest.finished().stream());
    }
}
