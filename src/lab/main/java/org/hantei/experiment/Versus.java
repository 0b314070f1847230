package org.hantei.experiment;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.engine.Support;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.jspecify.annotations.Nullable;

/** Engines timed turn about on one plan, each against the first. */
public record Versus(RunPlan plan, int rounds, List<Entry> entries, Environment environment) {
    public static final Range ROUNDS = new Range(1, 1000);

    private static final int FEWEST_ROUNDS = 3;
    private static final int MOST_ROUNDS = 20;
    private static final Duration USUAL_TIME = Duration.ofSeconds(15);
    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(10);

    /**
     * One engine's times and quality.
     *
     * @param ratio its mean step over the first engine's. Null for the first, and unless both finished
     * @param compiled false if the JIT compiler was still at work when the timing began
     */
    public record Entry(RunResult run, @Nullable Ratio ratio, boolean compiled) {}

    /** With no number of rounds, it runs as many as fit in a few seconds. */
    public static Versus run(RunPlan plan, List<Entrant> entrants, @Nullable Integer rounds, Progress progress) {
        // An interval needs two samples, which one round of one tick does not give.
        int fewest = rounds == null ? FEWEST_ROUNDS : Math.max(rounds, plan.ticks() - plan.settle() < 2 ? 2 : 1);
        List<Contender> contenders = new TurnAbout(
                        LONGEST_WARM_UP, fewest, rounds == null ? MOST_ROUNDS : fewest, USUAL_TIME, false)
                .run(plan, entrants, progress);
        Map<String, RunResult> refereed = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (Contender contender : contenders) {
            Entrant entrant = contender.entrant();
            // Settings that only change the speed give the same run, which need not be refereed twice.
            String way = contender.stateHash().isEmpty()
                    ? entrant.label()
                    : entrant.engine().id()
                            + contender.stateHash()
                            + plan.setup().featuresAt(Support.APPROXIMATED, entrant);
            RunResult run = contender.beside(refereed.computeIfAbsent(way, absent -> {
                progress.begin("quality of " + entrant.label(), plan.ticks());
                return Runner.run(plan, entrant, simulation -> progress.advance())
                        .withoutBodies();
            }));
            boolean paired = !entries.isEmpty() && entries.get(0).run().measured() != null && run.measured() != null;
            entries.add(new Entry(run, paired ? contender.over(contenders.get(0)) : null, contender.compiled()));
        }
        int done = contenders.stream().mapToInt(Contender::rounds).max().orElse(0);
        return new Versus(plan, done, List.copyOf(entries), Environment.current());
    }

    public Comparison comparison() {
        return new Comparison(plan, entries.stream().map(Entry::run).toList(), environment);
    }
}
