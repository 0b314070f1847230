package org.hantei.choice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Capacity;
import org.hantei.experiment.CapacitySearch;
import org.hantei.experiment.Contender;
import org.hantei.experiment.CrowdRun;
import org.hantei.experiment.Environment;
import org.hantei.experiment.Progress;
import org.hantei.experiment.TurnAbout;
import org.hantei.law.LawWarnings;
import org.hantei.referee.RunPlan;

/**
 * Makes a {@link Choice}. The search for settings is limited by CPU time, so a busy machine makes it slower and does not
 * make it stop sooner. Interrupting the thread ends it with a {@code CancellationException}.
 */
public final class Chooser {
    /** If nothing fits, each search that ran out of time gets this many times as long again. */
    private static final int SECOND_CHANCE = 5;

    private static final int MOST_ROUNDS = 7;

    /** The best engine's capacity gets at least this fraction of the whole time. */
    private static final int LEAST_FOR_CAPACITY = 7;

    /** The lowered settings are chosen from an estimate, so they may have to be lowered once more. */
    private static final int MOST_LOWERINGS = 2;

    /** With more bodies than this the engines are searched one after another, to save memory. */
    private static final int MOST_BODIES_IN_PARALLEL = 20_000;

    private final RunPlan plan;
    private final Limits limits;
    private final Progress progress;
    private final Parallel parallel;
    private final Effort effort;
    private final long startNanos = System.nanoTime();
    private boolean busy;

    private Chooser(RunPlan plan, Limits limits, Effort effort, int threads, Progress progress) {
        this.plan = plan;
        this.limits = limits;
        this.progress = progress;
        parallel = new Parallel(threads, progress);
        this.effort = effort;
    }

    /** A setting that an entrant names is kept, and the others are searched. */
    public static Choice choose(RunPlan plan, List<Entrant> entrants, Limits limits, Progress progress) {
        return choose(plan, entrants, limits, Effort.of(plan), progress);
    }

    static Choice choose(RunPlan plan, List<Entrant> entrants, Limits limits, Effort effort, Progress progress) {
        // Native engines share state between their worlds, so one engine never runs on two threads.
        long engines = entrants.stream()
                .map(entrant -> entrant.engine().id())
                .distinct()
                .count();
        boolean together = engines == entrants.size() && plan.setup().actors().size() <= MOST_BODIES_IN_PARALLEL;
        return new Chooser(plan, limits, effort, together ? Math.max(1, entrants.size()) : 1, progress).among(entrants);
    }

    private Choice among(List<Entrant> entrants) {
        List<RunPlan> plans = Seeds.of(plan, Entry.SEEDS_AFTER_A_FAULT);
        Excerpt excerpt = new Excerpt(plan, entrants);
        List<Entry> entries = entrants.stream()
                .map(entrant -> new Entry(
                        entrant,
                        plans,
                        excerpt::plan,
                        limits,
                        new Auditor(limits.overlapPx(), effort.search(), parallel::countTick)))
                .toList();
        search(only(entries, entry -> !entry.isRuledOut()), excerpt);
        if (entries.stream().noneMatch(Entry::fits)) {
            List<Entry> unfinished = only(entries, Entry::wasCutShort);
            unfinished.forEach(entry -> entry.allow(effort.search().multipliedBy(SECOND_CHANCE)));
            search(unfinished, excerpt);
        }
        runTrials(only(entries, entry -> !entry.isRuledOut()));
        Choice choice = new Choice(
                plan, limits, entries.stream().map(Entry::candidate).toList(), busy, List.of(), Environment.current());
        return withCapacity(
                choice.withBrokenLaws(choice.pick().map(this::brokenLaws).orElse(List.of())));
    }

    private List<String> brokenLaws(Candidate pick) {
        progress.begin("checking laws", 1);
        return LawWarnings.of(plan.setup(), pick.entrant(), effort.laws());
    }

    private void search(List<Entry> entries, Excerpt excerpt) {
        boolean large = !entries.isEmpty() && excerpt.isWorthRunningFirst();
        if (large) {
            excerpt.prepare(progress);
        }
        long ticks = (long) Entry.SEEDS * plan.ticks();
        parallel.forEach("finding safe settings", entries, ticks, entry -> entry.tune(large));
        time(entries);
        for (int round = 0; round < MOST_LOWERINGS; round++) {
            List<Entry> over = only(entries, Entry::needsLowering);
            if (!over.isEmpty()) {
                excerpt.prepare(progress);
                parallel.forEach("fitting the budget", over, ticks, Entry::lower);
                time(entries);
            }
        }
    }

    /** Times the engines turn about, and once more if the machine was busy. */
    private void time(List<Entry> entries) {
        List<Entry> timed = only(entries, Entry::needsTiming);
        if (timed.isEmpty()) {
            return;
        }
        List<Entrant> entrants = timed.stream().map(Entry::entrant).toList();
        TurnAbout rounds = new TurnAbout(Duration.ZERO, 1, MOST_ROUNDS, effort.timing(), true);
        List<Contender> times = rounds.run(plan, entrants, progress);
        if (!busy && !effort.timing().isZero() && wasBusy(times)) {
            times = rounds.run(plan, entrants, progress);
            busy = wasBusy(times);
        }
        for (int i = 0; i < timed.size(); i++) {
            timed.get(i).setTimes(times.get(i));
        }
    }

    /** The engine that ran longest gives the best sample. */
    private static boolean wasBusy(List<Contender> times) {
        return times.stream()
                .max(Comparator.comparing(Contender::spent))
                .filter(Contender::machineWasBusy)
                .isPresent();
    }

    /** Remedies are slow to find, so they are only sought for the engines that may be recommended. */
    private void runTrials(List<Entry> entries) {
        Map<String, String> relevant = RelevantTrials.of(plan.setup());
        parallel.forEach("running trials", entries, 1, entry -> entry.runTrials(relevant, entry.fits()));
    }

    /** The best engine is measured first, and gets most of the time. */
    private Choice withCapacity(Choice choice) {
        if (busy || plan.setup().enemies() == 0 || !plan.inputs().isEmpty()) {
            return choice;
        }
        List<Candidate> candidates = new ArrayList<>(choice.candidates());
        List<Candidate> bestFirst = Stream.concat(choice.closest().stream(), choice.fitting().stream())
                .distinct()
                .filter(candidate -> !candidate.sampled())
                .toList();
        for (int rank = 0; rank < bestFirst.size(); rank++) {
            Candidate candidate = bestFirst.get(rank);
            Duration left = effort.whole().minusNanos(System.nanoTime() - startNanos);
            Duration least = effort.whole().dividedBy(LEAST_FOR_CAPACITY);
            Duration allowed =
                    rank > 0 ? left.dividedBy(bestFirst.size() - rank) : left.compareTo(least) > 0 ? left : least;
            CrowdRun known = new CrowdRun(
                    plan.setup().enemies(), candidate.run(), candidate.audit().spent());
            Capacity capacity = CapacitySearch.forTicks(plan, known, limits.budgetMillis(), allowed, progress);
            if (!capacity.isKnown()) {
                return choice.onABusyMachine();
            }
            boolean learnedNothing = capacity.end() == Capacity.End.OUT_OF_TIME
                    && (capacity.enemies() == 0 || (capacity.enemies() == known.enemies() && capacity.tooMany() == 0));
            candidates.set(
                    choice.candidates().indexOf(candidate), candidate.withCapacity(learnedNothing ? null : capacity));
        }
        return choice.withCandidates(candidates);
    }

    private static List<Entry> only(List<Entry> entries, Predicate<Entry> test) {
        return entries.stream().filter(test).toList();
    }
}
