package org.hantei.experiment;

import java.time.Duration;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.sim.Simulation;

/** Times one run, leaving out the time for which its thread was kept off the processor. Use it on the run's thread. */
public final class RunTimer {
    private final RunPlan plan;
    private final CpuClock clock = new CpuClock();
    private final TickTimes steps;
    private final TickTimes costs;

    public RunTimer(RunPlan plan) {
        this.plan = plan;
        steps = new TickTimes(plan.ticks() - plan.settle());
        costs = new TickTimes(plan.ticks() - plan.settle());
        steps.startRound();
        costs.startRound();
    }

    public void afterTick(Simulation simulation) {
        if (simulation.ticks() == 1) {
            // Setting up and warming up are no part of the run.
            clock.restart();
        }
        clock.lap(simulation);
        int measured = simulation.ticks() - 1 - plan.settle();
        if (measured >= 0) {
            steps.set(measured, clock.running(simulation.stepNanos()));
            costs.set(measured, clock.running(simulation.costNanos()));
        }
    }

    /** The CPU time of the run so far, with its steering and refereeing. */
    public Duration spent() {
        return clock.spent();
    }

    /** Whether other programs competed for the processor, which also slows the time that the thread does get. */
    public boolean machineWasBusy() {
        return clock.machineWasBusy();
    }

    /** The finished run, with these times and without its bodies. */
    public RunResult applyTo(RunResult run) {
        return run.measured() == null ? run : run.withTimes(steps.summary(), costs.summary());
    }
}
