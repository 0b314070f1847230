package org.hantei.choice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.engine.Support;
import org.hantei.experiment.Contender;
import org.hantei.experiment.Environment;
import org.hantei.experiment.Progress;
import org.hantei.experiment.TurnAbout;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.Scenes;
import org.hantei.text.Text;

/**
 * Makes a {@link Choice}. Each stage does what the answer needs, and refines that only until its deadline, so a slow
 * engine costs precision and not minutes. Interrupting the thread ends it with a {@code CancellationException}.
 */
public final class Chooser {
    private static final Duration EXCERPT_SEARCH_ENDS = Duration.ofSeconds(22);
    private static final Duration SEARCH_ENDS = Duration.ofSeconds(50);
    private static final Duration TIMING_ENDS = Duration.ofSeconds(85);
    private static final Duration HEADROOM_ENDS = Duration.ofSeconds(95);
    private static final Duration TRIALS_TAKE = Duration.ofSeconds(15);

    private static final TurnAbout ONE_ROUND = new TurnAbout(Duration.ZERO, 1, 1, Duration.ZERO);
    private static final TurnAbout MORE_ROUNDS = new TurnAbout(Duration.ofSeconds(1), 3, 7, Duration.ofSeconds(5));

    /** Settings replace an engine's usual ones only if they cost less than this part of those. */
    private static final double WORTH_CHANGING = 0.9;

    /** An engine is not run whole if its typical tick is this many budgets, and the run would take this long. */
    private static final double HOPELESS = 2;

    private static final double SLOW_RUN_MILLIS = 6000;

    /** With more bodies than this the engines are searched one after another, to save memory. */
    private static final int MOST_BODIES_IN_PARALLEL = 20_000;

    private static final int MOST_HEADROOM_RUNS = 8;
    private static final Duration HEADROOM_FOR_THE_BEST = Duration.ofSeconds(20);
    private static final Duration HEADROOM_FOR_THE_REST = Duration.ofSeconds(3);

    /** One engine on its way through the stages. */
    private static final class Entry {
        final Tuner tuner;
        Tuner.Outcome outcome;
        boolean sampled;
        List<TrialResult> trials = List.of();

        Entry(Tuner tuner, Tuner.Outcome outcome) {
            this.tuner = tuner;
            this.outcome = outcome;
        }

        Entrant entrant() {
            return outcome.run().entrant();
        }
    }

    private final RunPlan plan;
    private final Limits limits;
    private final Progress progress;
    private final Parallel parallel;
    private final Deadline start = Deadline.now();

    private Chooser(RunPlan plan, Limits limits, int threads, Progress progress) {
        this.plan = plan;
        this.limits = limits;
        this.progress = progress;
        parallel = new Parallel(threads, progress);
    }

    /** A setting that an entrant names is kept, and the others are searched. */
    public static Choice choose(RunPlan plan, List<Entrant> entrants, Limits limits, Progress progress) {
        // Native engines share state between their worlds, so one engine never runs on two threads.
        boolean distinct = entrants.stream()
                        .map(entrant -> entrant.engine().id())
                        .distinct()
                        .count()
                == entrants.size();
        int threads = distinct && plan.setup().actors().size() <= MOST_BODIES_IN_PARALLEL ? entrants.size() : 1;
        return new Chooser(plan, limits, Math.max(1, threads), progress).among(entrants);
    }

    private Choice among(List<Entrant> entrants) {
        List<Entry> entries = entrants.stream()
                .map(entrant -> new Entry(new Tuner(entrant, limits, plan), new Tuner.Outcome(ruling(entrant), null)))
                .toList();
        List<Entry> able = entries.stream()
                .filter(entry -> entry.outcome.run().problem() == null)
                .toList();
        able.stream().findFirst().flatMap(this::excerpt).ifPresent(excerpt -> searchOnExcerpt(able, excerpt));
        List<Entry> contending = able.stream().filter(entry -> !entry.sampled).toList();
        search("finding settings", contending, plan, start.plus(SEARCH_ENDS));
        time(contending, plan, ONE_ROUND);
        timeFinalists(finished(contending).stream()
                .filter(entry -> typicalMillis(entry) <= limits.budgetMillis())
                .toList());
        runTrials(finished(able));
        Choice choice =
                new Choice(plan, limits, entries.stream().map(this::candidate).toList(), Environment.current());
        return withHeadroom(choice, entries);
    }

    /** An engine that would put something simpler in a feature's place would be timed on another game. */
    private RunResult ruling(Entrant entrant) {
        List<String> approximated = plan.setup().featuresAt(Support.APPROXIMATED, entrant);
        RunResult.Problem problem = Runner.obstacle(plan.setup(), entrant)
                .or(() -> approximated.isEmpty()
                        ? Optional.empty()
                        : Optional.of("it only approximates " + Text.list(approximated, "and")))
                .map(cause -> new RunResult.Problem(0, cause))
                .orElse(null);
        return new RunResult(entrant, RunResult.Status.UNSUPPORTED, approximated, problem, null);
    }

    private Optional<RunPlan> excerpt(Entry pilot) {
        return Excerpt.of(plan, pilot.entrant().atItsFastest(), progress);
    }

    private void searchOnExcerpt(List<Entry> entries, RunPlan excerpt) {
        search("trying settings", entries, excerpt, start.plus(EXCERPT_SEARCH_ENDS));
        time(entries, excerpt, ONE_ROUND);
        for (Entry entry : entries) {
            double typical = typicalMillis(entry);
            entry.sampled = typical > HOPELESS * limits.budgetMillis() && typical * plan.ticks() > SLOW_RUN_MILLIS;
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void search(String task, List<Entry> entries, RunPlan on, Deadline deadline) {
        parallel.map(task, entries, deadline, entry -> entry.outcome = entry.tuner.search(on, on != plan, deadline));
    }

    private static List<Entry> finished(List<Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.outcome.run().measured() != null)
                .toList();
    }

    /**
     * Times those whose typical tick is within the budget over enough rounds to see past a busy machine. Each one's usual
     * settings run beside it, if they are good enough, and are kept unless the search's turn out to be cheaper.
     */
    private void timeFinalists(List<Entry> finalists) {
        Deadline deadline = start.plus(TIMING_ENDS);
        Duration rounds = Duration.ofMillis((long) (MORE_ROUNDS.fewestRounds()
                * plan.ticks()
                * finalists.stream().mapToDouble(Chooser::typicalMillis).sum()));
        if (!deadline.leavesTimeFor(rounds)) {
            return;
        }
        List<Entry> rivals = deadline.leavesTimeFor(rounds.multipliedBy(3))
                ? parallel
                        .map(
                                "checking usual settings",
                                finalists,
                                deadline,
                                entry -> entry.tuner.usual().stream().map(outcome -> new Entry(entry.tuner, outcome)))
                        .stream()
                        .flatMap(rival -> rival)
                        .toList()
                : List.of();
        time(Stream.concat(finalists.stream(), rivals.stream()).toList(), plan, MORE_ROUNDS);
        for (Entry rival : finished(rivals)) {
            finalists.stream()
                    .filter(entry -> entry.tuner == rival.tuner
                            && typicalMillis(entry) > WORTH_CHANGING * typicalMillis(rival)
                            && limits.acceptCost(rival.outcome.run()))
                    .forEach(entry -> entry.outcome = rival.outcome);
        }
    }

    private static double typicalMillis(Entry entry) {
        RunResult.Measured measured = entry.outcome.run().measured();
        return measured == null ? 0 : measured.cost().p50();
    }

    private void time(List<Entry> entries, RunPlan on, TurnAbout rounds) {
        List<Entry> timed = finished(entries);
        List<Contender> times =
                rounds.run(on, timed.stream().map(Entry::entrant).toList(), progress);
        for (int i = 0; i < timed.size(); i++) {
            Tuner.Outcome refereed = timed.get(i).outcome;
            timed.get(i).outcome = new Tuner.Outcome(times.get(i).beside(refereed.run()), refereed.picture());
        }
    }

    /** No remedies are sought for an engine that is far over the budget. */
    private void runTrials(List<Entry> entries) {
        Map<String, String> relevant = RelevantTrials.of(plan.setup());
        parallel.map(
                "running trials",
                entries,
                Deadline.now().plus(TRIALS_TAKE),
                entry -> entry.trials = relevant.entrySet().stream()
                        .map(trial -> TrialResult.of(
                                Scenes.load(trial.getKey()),
                                trial.getValue(),
                                entry.entrant(),
                                entry.tuner.remediesFor(entry.entrant()),
                                typicalMillis(entry) <= HOPELESS * limits.budgetMillis()))
                        .toList());
    }

    private Candidate candidate(Entry entry) {
        RunResult run = entry.outcome.run();
        return new Candidate(
                run,
                !entry.sampled && limits.acceptQuality(run) && limits.acceptCost(run),
                entry.sampled,
                entry.tuner.wasCutShort(),
                entry.tuner.tried(),
                entry.trials,
                null,
                entry.outcome.picture());
    }

    /** The best engine's is measured first, since the time may run out. */
    private Choice withHeadroom(Choice choice, List<Entry> entries) {
        List<Candidate> candidates = new ArrayList<>(choice.candidates());
        List<Candidate> bestFirst = Stream.of(choice.closest().stream(), choice.fitting().stream(), candidates.stream())
                .flatMap(part -> part)
                .distinct()
                .toList();
        for (int rank = 0; rank < bestFirst.size(); rank++) {
            Candidate candidate = bestFirst.get(rank);
            int index = choice.candidates().indexOf(candidate);
            boolean best = rank == 0;
            List<Entrant> dearer = best ? entries.get(index).tuner.stifferThan(candidate.entrant()) : List.of();
            Deadline deadline = start.plus(HEADROOM_ENDS)
                    .orSooner(Deadline.now().plus(best ? HEADROOM_FOR_THE_BEST : HEADROOM_FOR_THE_REST));
            HeadroomSearch.of(plan, candidate.run(), limits, progress)
                    .map(search -> search.search(MOST_HEADROOM_RUNS, dearer, deadline))
                    .ifPresent(headroom -> candidates.set(index, candidate.withHeadroom(headroom)));
        }
        return new Choice(plan, limits, List.copyOf(candidates), choice.environment());
    }
}
