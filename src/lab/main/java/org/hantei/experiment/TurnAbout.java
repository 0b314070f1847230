package org.hantei.experiment;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.hantei.engine.Entrant;
import org.hantei.referee.RunPlan;

/**
 * Steps engines alternately, a few ticks at a turn, so that a machine whose speed drifts slows all of them alike. A round
 * is the whole plan, from new worlds. No referee runs meanwhile.
 *
 * @param warmUp the longest that each engine is warmed up for
 * @param time after the fewest rounds, more are begun until this has passed
 * @param cpuTime whether to leave out the time for which the thread was not running, which includes garbage collection
 */
public record TurnAbout(Duration warmUp, int fewestRounds, int mostRounds, Duration time, boolean cpuTime) {
    /** A prime, so that turns do not keep time with a scene's rules. */
    private static final int TURN = 17;

    /** Returns each entrant's times, in order. */
    public List<Contender> run(RunPlan plan, List<Entrant> entrants, Progress progress) {
        List<Contender> contenders = entrants.stream()
                .map(entrant -> new Contender(plan, entrant, cpuTime))
                .toList();
        progress.begin("warming up", contenders.size());
        // Code compiled while only one engine is loaded is thrown away when the next appears, so all appear first.
        contenders.forEach(contender -> contender.warmUp(Duration.ZERO));
        for (Contender contender : contenders) {
            contender.warmUp(warmUp);
            progress.advance();
        }
        long start = System.nanoTime();
        for (int round = 0;
                round < fewestRounds || (round < mostRounds && System.nanoTime() - start < time.toNanos());
                round++) {
            progress.begin("timing, round " + (round + 1), plan.ticks());
            List<Contender> order = new ArrayList<>(contenders);
            Collections.rotate(order, round);
            try {
                round(plan, order, round, progress);
            } finally {
                order.forEach(Contender::endRound);
            }
        }
        return contenders;
    }

    /**
     * A turn's first tick finds the caches full of another engine, so it is not counted. Turns end on other ticks in each
     * round, so that no tick is always left out.
     */
    private static void round(RunPlan plan, List<Contender> order, int number, Progress progress) {
        order.forEach(Contender::startRound);
        int lastUnmeasured = Math.max(0, plan.settle() - 1);
        int done = 0;
        while (done < lastUnmeasured) {
            done = turn(order, done, Math.min(lastUnmeasured, done + TURN), Integer.MAX_VALUE, progress);
        }
        done = turn(order, done, Math.min(plan.ticks(), done + TURN + number * 5 % TURN), plan.settle(), progress);
        while (done < plan.ticks()) {
            done = turn(order, done, Math.min(plan.ticks(), done + TURN), done + 1, progress);
        }
    }

    private static int turn(List<Contender> order, int from, int to, int firstCounted, Progress progress) {
        order.forEach(contender -> contender.runTo(to, firstCounted));
        for (int tick = from; tick < to; tick++) {
            progress.advance();
        }
        return to;
    }
}
