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

/** Contests as a picture: a panel for each, with every entry's time and the overlap that it left. */
record ContestChart(List<Contest> contests) {
    static final String NOT_AT_DEFAULTS = "* Not at its default settings; the tables have them.";

    public void addTo(Document document, String name, String title) {
        String subtitle = "A shorter bar is faster, and each panel has its own scale."
                + (playsScenes()
                        ? " Times are in ms, and a tick is the step with its commands and read-out. Overlap is in px, at the 99th percentile."
                        : " Under × is how many times as long each takes, with a 95% interval.");
        new Chart(name, title, subtitle, footnote())
                .addPanels(document, contests.stream().map(this::panel).toList());
    }

    private boolean playsScenes() {
        return contests.get(0).key().suite().playsAScene();
    }

    private PanelPlot.Panel panel(Contest contest) {
        FinishedBenchmark yardstick = contest.yardstick();
        List<String> headings =
                playsScenes() ? List.of("step", "tick", "overlap") : List.of("ms", "× " + yardstick.engine());
        return new PanelPlot.Panel(
                contest.workload(),
                contest.note(),
                headings,
                Stream.concat(
                                contest.finished().stream().map(entry -> row(contest, entry)),
                                contest.entries().stream()
                                        .filter(entry -> entry.status() != Measurement.Status.OK)
                                        .map(entry -> absence(contest, entry)))
                        .toList());
    }

    private PanelPlot.Row row(Contest contest, FinishedBenchmark entry) {
        FinishedBenchmark yardstick = contest.yardstick();
        String millis = Text.figure(entry.millis());
        List<String> figures = playsScenes()
                ? List.of(
                        millis,
                        entry.wholeTick(),
                        (entry.run().quality().escapes() > 0 ? "† " : "") + Text.fixed(entry.overlap(), 2))
                : List.of(
                        millis,
                        entry.equals(yardstick)
                                ? "1"
                                : entry.over(yardstick)
                                        .map(Ratio::text)
                                        .orElse("-")
                                        .replace(" to ", "–"));
        return new PanelPlot.Row(
                shortName(contest, entry.measurement()),
                entry.millis(),
                colour(entry),
                figures,
                "",
                beatsOurs(entry, yardstick));
    }

    private static boolean beatsOurs(FinishedBenchmark entry, FinishedBenchmark yardstick) {
        return yardstick.isOurs() && !entry.isOurs() && entry.isFasterThan(yardstick);
    }

    private static PanelPlot.Row absence(Contest contest, Measurement entry) {
        return new PanelPlot.Row(shortName(contest, entry), 0, 0, List.of(), entry.whyMissing(), false);
    }

    private int colour(FinishedBenchmark entry) {
        if (entry.measurement().key().suite() == Suite.PAIRS) {
            return Ink.of(Palette.ofBroadphase(entry.subject()));
        }
        List<String> ids = finished().map(FinishedBenchmark::engine).distinct().toList();
        return Ink.of(Palette.distinct(ids).get(ids.indexOf(entry.engine())));
    }

    /** Settings are shown only where they tell two rows apart. A star stands for them elsewhere. */
    private static String shortName(Contest contest, Measurement entry) {
        Measurement.Key key = entry.key();
        boolean alone = contest.entries().stream()
                        .filter(other -> other.key().engineId().equals(key.engineId()))
                        .count()
                == 1;
        return alone && key.subject().contains(":")
                ? key.engineId() + "*"
                : key.subject().replace("aabb:response=", "");
    }

    private String footnote() {
        List<String> notes = new ArrayList<>();
        if (contests.stream()
                .anyMatch(contest -> contest.entries().stream()
                        .anyMatch(entry -> shortName(contest, entry).endsWith("*")))) {
            notes.add(NOT_AT_DEFAULTS);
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
