package org.hantei.bench;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Decides which of a round's forks may run. Before and after the timing, two may. During it one runs at a time, and the next
 * is always the one that has done the least of its timed work, so all are timed across the same stretch of the clock.
 */
public final class TurnOrder {
    /** The progress of a fork that is building its world and warming up. Timed work counts from 0 to 99. */
    static final int PREPARING = -1;
    /** The progress of one whose timing is over. What it does next waits until everyone's is. */
    static final int FINISHED = 100;

    private static final int UNTIMED_AT_ONCE = Math.min(2, Runtime.getRuntime().availableProcessors());

    private enum State {
        STARTING,
        WAITING,
        RUNNING,
        GONE
    }

    private final State[] states;
    private final int[] progress;

    /** Where progress is equal, the fork with the lower number goes first. */
    public TurnOrder(int forks) {
        states = new State[forks];
        progress = new int[forks];
        Arrays.fill(states, State.STARTING);
    }

    /** Ends the fork's turn, if it has one, and waits for its next. */
    synchronized void await(int fork, int done) throws InterruptedException {
        states[fork] = State.WAITING;
        progress[fork] = done;
        notifyAll();
        while (!mayRun(fork)) {
            wait();
        }
        states[fork] = State.RUNNING;
    }

    /** The others no longer wait for this fork. */
    synchronized void leave(int fork) {
        states[fork] = State.GONE;
        notifyAll();
    }

    private boolean mayRun(int fork) {
        boolean timingIsOver = IntStream.range(0, states.length)
                .allMatch(any -> states[any] == State.GONE || progress[any] == FINISHED);
        if (progress[fork] == PREPARING || timingIsOver) {
            return Arrays.stream(states).filter(state -> state == State.RUNNING).count() < UNTIMED_AT_ONCE;
        }
        return IntStream.range(0, states.length)
                .filter(other -> other != fork && states[other] != State.GONE)
                .allMatch(other -> states[other] == State.WAITING
                        && (progress[other] == progress[fork] ? other > fork : progress[other] > progress[fork]));
    }
}
