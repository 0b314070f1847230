package org.hantei.referee;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Engines;
import org.hantei.engine.Entrant;
import org.hantei.engine.Support;
import org.hantei.platform.Platform;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Runs a plan on one engine. Whatever the engine throws becomes a failed result, so that the others can finish. An
 * interrupt ends the run with a {@link CancellationException}, which a watcher may also throw.
 */
public final class Runner {
    private static final long WARM_UP_NANOS = TimeUnit.MILLISECONDS.toNanos(1500);
    private static final int MOST_WARM_UP_TICKS = 12_000;

    /** Follows a run that is refereed from tick 0. */
    public interface Watcher {
        /** Called before the first tick. */
        void start(Simulation simulation);

        void afterTick(Simulation simulation, Referee referee);
    }

    private Runner() {}

    /** The referee follows the settling ticks too, although they still count toward no measure. */
    public static RunResult watch(RunPlan plan, Entrant entrant, Watcher watcher) {
        return run(plan, entrant, false, watcher, simulation -> {});
    }

    /** Runs the plan unmeasured for a moment first, so that the times are of compiled code. */
    public static RunResult warmUpAndRun(RunPlan plan, Entrant entrant, Consumer<Simulation> afterEachTick) {
        return run(plan, entrant, true, null, afterEachTick);
    }

    public static RunResult run(RunPlan plan, Entrant entrant) {
        return run(plan, entrant, simulation -> {});
    }

    public static RunResult run(RunPlan plan, Entrant entrant, Consumer<Simulation> afterEachTick) {
        return run(plan, entrant, false, null, afterEachTick);
    }

    /** Why the entrant cannot run the setup at all, if it cannot. */
    public static Optional<String> obstacle(Setup setup, Entrant entrant) {
        List<String> lacking = setup.featuresAt(Support.UNSUPPORTED, entrant);
        return entrant.engine()
                .unavailableBecause()
                .or(() -> lacking.isEmpty()
                        ? Optional.empty()
                        : Optional.of(whoLacks(entrant) + " does not support " + Text.list(lacking, "or")));
    }

    /** A plug-in may offer less than its library does, so a missing feature is not laid at the library's door. */
    public static String whoLacks(Entrant entrant) {
        return Engines.all().contains(entrant.engine()) ? "it" : "its plug-in";
    }

    /** Runs the plan's next tick, unless the thread has been interrupted. */
    public static void tick(Simulation simulation, RunPlan plan) {
        if (Platform.CURRENT.isInterrupted()) {
            throw new CancellationException();
        }
        simulation.tick(plan.inputAt(simulation.ticks()));
    }

    /** A failure in words, with no stack trace. */
    public static String describe(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return "it ran out of memory; use fewer bodies, or give Java more with -Xmx";
        }
        boolean explained = failure instanceof BadInputException || failure instanceof IllegalStateException;
        return explained && failure.getMessage() != null ? failure.getMessage() : failure.toString();
    }

    private static RunResult run(
            RunPlan plan,
            Entrant entrant,
            boolean warmUp,
            @Nullable Watcher watcher,
            Consumer<Simulation> afterEachTick) {
        List<String> approximated = plan.setup().featuresAt(Support.APPROXIMATED, entrant);
        Optional<String> obstacle = obstacle(plan.setup(), entrant);
        if (obstacle.isPresent()) {
            return new RunResult(
                    entrant, RunResult.Status.UNSUPPORTED, List.of(), new RunResult.Problem(0, obstacle.get()), null);
        }
        int tick = 0;
        try {
            long deadline = System.nanoTime() + WARM_UP_NANOS;
            for (int done = 0;
                    warmUp && done < MOST_WARM_UP_TICKS && System.nanoTime() < deadline;
                    done += plan.ticks() + 100) {
                tick = 0;
                try (Simulation simulation = new Simulation(plan.setup(), entrant)) {
                    for (; tick < plan.ticks() && System.nanoTime() < deadline; tick++) {
                        tick(simulation, plan);
                    }
                }
            }
            tick = 0;
            try (Simulation simulation = new Simulation(plan.setup(), entrant)) {
                Tally tally = new Tally(plan, simulation, watcher != null);
                if (watcher != null) {
                    watcher.start(simulation);
                }
                for (; tick < plan.ticks(); tick++) {
                    tick(simulation, plan);
                    tally.observe();
                    afterEachTick.accept(simulation);
                    if (watcher != null) {
                        watcher.afterTick(simulation, tally.referee());
                    }
                }
                return new RunResult(entrant, RunResult.Status.OK, approximated, null, tally.finish());
            }
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | AssertionError | LinkageError | VirtualMachineError failure) {
            return new RunResult(
                    entrant,
                    RunResult.Status.FAILED,
                    approximated,
                    new RunResult.Problem(tick, describe(failure)),
                    null);
        }
    }
}
