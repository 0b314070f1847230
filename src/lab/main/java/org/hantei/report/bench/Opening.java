package org.hantei.report.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.io.Document;

/** What a report opens with: the league, at most five sentences, and naive against the broadphases. */
record Opening(List<Contest> league, List<Contest> fullSize, PairsSection pairs, ConfidenceSection confidence) {
    /** The peer that the project's targets are set against. */
    private static final String BOX2D = "box2d";

    private record Duel(Contest contest, FinishedBenchmark ours, FinishedBenchmark rival) {
        double lead() {
            return rival.millis() / ours.millis();
        }

        String leadText() {
            return rival.over(ours).orElseThrow().text() + " times on " + contest.name();
        }
    }

    void write(Document document) {
        document.heading(2, "At a glance");
        if (!league.isEmpty()) {
            new ContestChart(league).addTo(document, "league", "One step of each workload, on each engine");
        }
        document.list(sentences());
        pairs.addHeadlineChart(document);
    }

    private List<String> sentences() {
        List<Duel> closest = duels(league, rival -> true);
        List<Duel> box2d = duels(
                fullSize.isEmpty() ? league : fullSize, rival -> rival.engine().equals(BOX2D));
        return Stream.of(
                        closest.isEmpty() ? winners() : leads(closest, "the fastest other engine on each workload"),
                        box2d.isEmpty() || box2d.equals(closest)
                                ? Optional.<String>empty()
                                : leads(box2d, box2d.get(0).rival.name()),
                        setbacks(closest),
                        pairs.headline(),
                        confidence.headline())
                .flatMap(Optional::stream)
                .toList();
    }

    /** Ours against the fastest of these rivals, on each workload. */
    private static List<Duel> duels(List<Contest> contests, Predicate<FinishedBenchmark> among) {
        return contests.stream()
                .flatMap(contest -> contest.ours().stream()
                        .flatMap(ours -> contest.rivals().stream()
                                .filter(among)
                                .limit(1)
                                .map(rival -> new Duel(contest, ours, rival))))
                .toList();
    }

    private static Optional<String> leads(List<Duel> duels, String against) {
        List<Duel> wins = duels.stream()
                .filter(duel -> duel.ours.isFasterThan(duel.rival))
                .sorted(Comparator.comparingDouble(Duel::lead))
                .toList();
        if (wins.isEmpty()) {
            return Optional.empty();
        }
        Duel least = wins.get(0);
        Duel greatest = wins.get(wins.size() - 1);
        if (wins.size() == 1) {
            return Optional.of("On " + least.contest.name() + ", " + least.ours.subject() + " "
                    + least.ours.comparedWith(least.rival) + " " + least.rival.name() + ".");
        }
        return Optional.of("Against " + against + ", aabb leads on " + wins.size() + " of " + duels.size()
                + " workloads: least by " + least.leadText() + over(least, against) + ", and most by "
                + greatest.leadText() + over(greatest, against) + ".");
    }

    private static String over(Duel duel, String against) {
        return duel.rival.name().equals(against) ? "" : " over " + duel.rival.name();
    }

    private Optional<String> setbacks(List<Duel> closest) {
        List<String> clauses = new ArrayList<>();
        closest.stream()
                .filter(duel -> !duel.ours.isFasterThan(duel.rival))
                .forEach(duel -> clauses.add(
                        duel.ours.comparedWith(duel.rival) + " " + duel.rival.name() + " on " + duel.contest.name()));
        String beyond = league.stream()
                .filter(Contest::isBeyondOurs)
                .map(Contest::workload)
                .collect(Collectors.joining(", "));
        if (!beyond.isEmpty()) {
            clauses.add("cannot run " + beyond.replaceFirst(", ([^,]*)$", " or $1"));
        }
        return clauses.isEmpty() ? Optional.empty() : Optional.of("aabb " + String.join("; it ", clauses) + ".");
    }

    /** For a run that left ours out. */
    private Optional<String> winners() {
        return league.stream()
                .filter(contest -> contest.rivals().size() > 1)
                .findFirst()
                .map(contest -> {
                    FinishedBenchmark first = contest.rivals().get(0);
                    FinishedBenchmark second = contest.rivals().get(1);
                    return "On " + contest.name() + ", " + first.name() + " " + first.comparedWith(second) + " "
                            + second.name() + ".";
                });
    }
}
