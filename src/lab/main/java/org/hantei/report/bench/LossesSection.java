package org.hantei.report.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.io.Document;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.text.Text;

/** Every measured case in which another engine does better than ours, and no other. */
record LossesSection(Results results) {
    /** A difference in overlap smaller than this, in pixels, is not called a loss. */
    private static final double VISIBLE = 0.25;

    void write(Document document) {
        List<Contest> contests = Stream.of(Suite.LEAGUE, Suite.DUELS, Suite.LOSSES, Suite.STEP, Suite.QUERIES)
                .flatMap(suite -> Contest.in(results, suite).stream())
                .filter(contest -> !contest.rivals().isEmpty())
                .toList();
        List<String> losses = new ArrayList<>();
        contests.forEach(contest -> contest.ours().ifPresent(ours -> losses.addAll(inTime(contest, ours))));
        contests.stream()
                .filter(contest -> contest.key().suite().playsAScene())
                .forEach(contest -> contest.ours().ifPresent(ours -> losses.addAll(inQuality(contest, ours))));
        contests.stream().filter(Contest::isBeyondOurs).forEach(contest -> losses.add(cannotRun(contest)));
        if (!losses.isEmpty()) {
            document.heading(2, "Where aabb loses");
            document.list(losses);
        }
    }

    private static List<String> inTime(Contest contest, FinishedBenchmark ours) {
        boolean scene = contest.key().suite().playsAScene();
        return contest.rivals().stream()
                .filter(rival -> rival.isFasterThan(ours))
                .map(rival -> "Time, on " + (scene ? ours.crowd() : "queries (" + ours.workload() + ")") + ": "
                        + rival.name() + " " + rival.comparedWith(ours) + " " + ours.subject() + ", at "
                        + (scene
                                ? rival.timeAndQuality() + " against " + ours.timeAndQuality()
                                : rival.time() + " ms against " + ours.time())
                        + ".")
                .toList();
    }

    private static List<String> inQuality(Contest contest, FinishedBenchmark ours) {
        int escapes = ours.run().quality().escapes();
        return Stream.concat(
                        contest.rivals().stream()
                                .min(Comparator.comparingDouble(FinishedBenchmark::overlap))
                                .filter(tightest -> ours.overlap() > tightest.overlap() + VISIBLE)
                                .map(tightest -> "Overlap, on " + ours.crowd() + ": " + Text.fixed(ours.overlap(), 2)
                                        + " px, against " + Text.fixed(tightest.overlap(), 2) + " px for "
                                        + tightest.name() + ".")
                                .stream(),
                        contest.rivals().stream()
                                .filter(rival -> rival.run().quality().escapes() < escapes)
                                .limit(1)
                                .map(rival -> "Escapes, on " + ours.crowd() + ": " + escapes + ", against "
                                        + rival.run().quality().escapes() + " for " + rival.name() + "."))
                .toList();
    }

    private static String cannotRun(Contest contest) {
        return "It cannot run " + contest.workload() + ": "
                + contest.entries().stream()
                        .filter(entry -> entry.key().engineId().equals(FinishedBenchmark.OURS))
                        .map(Measurement::cause)
                        .map(String::valueOf)
                        .findFirst()
                        .orElse("")
                + ".";
    }
}
