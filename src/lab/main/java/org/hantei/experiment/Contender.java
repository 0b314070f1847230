package org.hantei.experiment;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.hantei.engine.Entrant;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.referee.Timings;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/** One engine's part in a {@link TurnAbout}: its simulation, and its times round by round. A failure retires it. */
public final class Contender {
    /** A lone round is cut into this many stretches, which stand in for rounds in an interval. */
    private static final int STRETCHES = 10;

    private final RunPlan plan;
    private final Entrant entrant;
    private final Timings all = new Timings();
    private final TickTimes steps;
    private final TickTimes costs;
    private final CpuClock clock = new CpuClock();
    private final boolean cpuTime;
    private @Nullable Simulation simulation;
    private RunResult.@Nullable Problem problem;
    private String stateHash = "";
    private boolean compiled;

    Contender(RunPlan plan, Entrant entrant, boolean cpuTime) {
        this.cpuTime = cpuTime;
        this.plan = plan;
        this.entrant = entrant;
        steps = new TickTimes(plan.ticks() - plan.settle());
        costs = new TickTimes(plan.ticks() - plan.settle());
        problem = Runner.obstacle(plan.setup(), entrant)
                .map(cause -> new RunResult.Problem(0, cause))
                .orElse(null);
    }

    void warmUp(Duration limit) {
        guarded(() -> compiled = WarmUp.untilCompiled(plan, entrant, limit));
    }

    void startRound() {
        guarded(() -> {
            simulation = new Simulation(plan.setup(), entrant);
            steps.startRound();
            costs.startRound();
        });
    }

    /** Runs the ticks before {@code end}, and counts those from {@code firstCounted} on. */
    void runTo(int end, int firstCounted) {
        guarded(() -> {
            Simulation running = simulation;
            clock.restart();
            while (running != null && running.ticks() < end) {
                int tick = running.ticks();
                Runner.tick(running, plan);
                if (cpuTime) {
                    clock.lap(running);
                }
                if (tick >= firstCounted) {
                    count(running, tick);
                }
                if (running.ticks() == plan.ticks()) {
                    stateHash = running.actors().stateHash();
                }
            }
        });
    }

    private void count(Simulation running, int tick) {
        all.add(running);
        steps.set(tick - plan.settle(), clock.running(running.stepNanos()));
        costs.set(tick - plan.settle(), clock.running(running.costNanos()));
    }

    private void guarded(Runnable work) {
        try {
            if (problem == null) {
                work.run();
            }
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | AssertionError | LinkageError | VirtualMachineError failure) {
            int tick = simulation == null ? 0 : simulation.ticks();
            endRound();
            problem = new RunResult.Problem(tick, Runner.describe(failure));
        }
    }

    void endRound() {
        Simulation running = simulation;
        simulation = null;
        if (running != null) {
            running.close();
        }
    }

    /** The CPU time of its turns. It is only counted in a {@link TurnAbout} that uses CPU time. */
    public Duration spent() {
        return clock.spent();
    }

    /** Whether other programs competed for the processor during its turns. */
    public boolean machineWasBusy() {
        return clock.machineWasBusy();
    }

    Entrant entrant() {
        return entrant;
    }

    int rounds() {
        return steps.rounds();
    }

    /** Empty unless it has finished a round. */
    String stateHash() {
        return stateHash;
    }

    /** Whether the JIT compiler had finished with it before it was timed. */
    boolean compiled() {
        return compiled;
    }

    Ratio over(Contender baseline) {
        return Ratio.of(steps.totals(STRETCHES), baseline.steps.totals(STRETCHES));
    }

    /** These times, with the quality of a refereed run that went the same way. A failure of either is the result. */
    public RunResult beside(RunResult refereed) {
        RunResult.Measured judged = refereed.measured();
        if (judged == null) {
            return refereed;
        }
        if (problem != null) {
            return new RunResult(entrant, RunResult.Status.FAILED, refereed.approximated(), problem, null);
        }
        return new RunResult(
                entrant,
                RunResult.Status.OK,
                refereed.approximated(),
                null,
                new RunResult.Measured(
                        judged.stateHash(),
                        steps.summary(),
                        costs.summary(),
                        all.commandMillis(),
                        all.readMillis(),
                        all.stepBytes(),
                        all.counters(),
                        all.phaseMillis(),
                        judged.quality(),
                        judged.strays(),
                        judged.score(),
                        judged.checks(),
                        List.of()));
    }
}
