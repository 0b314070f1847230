package org.hantei.report.bench;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.text.Text;

/** The benchmarks of one workload at one size, of which at least one finished. */
public record Contest(List<Measurement> entries) {
    /** A ratio is only true of its workload, so a workload's name comes with what is in it. */
    private static final Map<String, String> CONTENTS = Map.ofEntries(
            Map.entry("crowd", "all boxes"),
            Map.entry("crowd-round", "all circles"),
            Map.entry("horde", "mixed enemies, shots and spawns"),
            Map.entry("dungeon", "tiles, friction and bounce"),
            Map.entry("ball-pit", "a deep heap of balls"),
            Map.entry("resting", "stacks at rest"),
            Map.entry("pyramid", "a stack of turning boxes"),
            Map.entry("tumbler", "boxes in a turning drum"),
            Map.entry("bridge", "hinged planks"),
            Map.entry("ragdolls", "hinged capsules"),
            Map.entry("handful", "next to nothing"),
            Map.entry("mixed-sizes", "specks and giants"));

    /** Those that ours cannot run come last. */
    public static List<Contest> in(Results results, Suite suite) {
        return results.measurements().stream()
                .filter(measurement -> measurement.key().suite() == suite)
                .collect(Collectors.groupingBy(
                        measurement -> Map.entry(
                                measurement.key().workload(), measurement.key().size()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(Contest::new)
                .filter(contest -> !contest.finished().isEmpty())
                .sorted(Comparator.comparing(Contest::isBeyondOurs))
                .toList();
    }

    /** The league. Results without one have in its place each scene at the largest size that two engines ran. */
    public static List<Contest> leading(Results results) {
        List<Contest> league = in(results, Suite.LEAGUE);
        if (!league.isEmpty()) {
            return league;
        }
        Map<String, Contest> largest = new LinkedHashMap<>();
        Stream.concat(in(results, Suite.STEP).stream(), in(results, Suite.LOSSES).stream())
                .filter(contest -> FinishedBenchmark.group(contest.finished(), FinishedBenchmark::engine)
                                .size()
                        > 1)
                .forEach(contest -> largest.merge(
                        contest.workload(), contest, (one, other) -> other.size() > one.size() ? other : one));
        return List.copyOf(largest.values());
    }

    public Measurement.Key key() {
        return entries.get(0).key();
    }

    public String workload() {
        return key().workload();
    }

    public int size() {
        return key().size();
    }

    public Optional<String> contents() {
        return Optional.ofNullable(CONTENTS.get(workload()));
    }

    /** As {@code all boxes; 2,013 bodies}. */
    String note() {
        if (!key().suite().playsAScene()) {
            return Text.count(size()) + (key().suite() == Suite.PAIRS ? " boxes" : " bodies");
        }
        return contents().map(words -> words + "; ").orElse("")
                + Text.count(yardstick().run().bodies()) + " bodies";
    }

    public String name() {
        return workload() + " (" + note() + ")";
    }

    public List<FinishedBenchmark> finished() {
        return entries.stream()
                .filter(entry -> entry.status() == Measurement.Status.OK)
                .map(FinishedBenchmark::new)
                .toList();
    }

    public Optional<FinishedBenchmark> ours() {
        return finished().stream().filter(FinishedBenchmark::isOurs).findFirst();
    }

    /** What the others' times are divided by: our engine or its broadphase at the defaults, or else the first. */
    public FinishedBenchmark yardstick() {
        return finished().stream()
                .filter(entry -> entry.subject().matches("aabb(:response=impulse)?|grid"))
                .findFirst()
                .or(this::ours)
                .orElse(finished().get(0));
    }

    /** The other engines, fastest first. */
    public List<FinishedBenchmark> rivals() {
        return finished().stream()
                .filter(entry -> !entry.isOurs())
                .sorted(Comparator.comparingDouble(FinishedBenchmark::millis))
                .toList();
    }

    /** Each other entry over the yardstick. */
    public List<Comparison> comparisons() {
        FinishedBenchmark yardstick = yardstick();
        return finished().stream()
                .filter(entry -> !entry.equals(yardstick))
                .map(entry -> compare(entry, yardstick))
                .toList();
    }

    /** The next fastest engine's time over the fastest's. A run in which a body escaped is not ranked. */
    public Optional<Comparison> lead() {
        List<FinishedBenchmark> ranked = finished().stream()
                .filter(entry -> entry.run().quality().escapes() == 0)
                .sorted(Comparator.comparingDouble(FinishedBenchmark::millis))
                .toList();
        return ranked.stream()
                .filter(entry -> !entry.engine().equals(ranked.get(0).engine()))
                .findFirst()
                .map(next -> compare(next, ranked.get(0)));
    }

    private Comparison compare(FinishedBenchmark above, FinishedBenchmark below) {
        String crowd = workload() + (size() == 0 ? "" : " " + Text.count(size()));
        return new Comparison(crowd + ", " + above.subject() + " over " + below.subject(), above, below);
    }

    /** Whether ours was left out where others ran. */
    public boolean isBeyondOurs() {
        return ours().isEmpty()
                && entries.stream()
                        .anyMatch(entry -> entry.status() == Measurement.Status.LEFT_OUT
                                && entry.key().engineId().equals(FinishedBenchmark.OURS));
    }
}
