package org.hantei.bench;

import java.util.HashMap;
import java.util.Map;
import org.hantei.bench.direct.PairFinder;
import org.hantei.engine.Entrant;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.results.Measurement;
import org.hantei.results.MeasurementDetails;
import org.hantei.results.Suite;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;

/**
 * One JMH benchmark at one set of parameters.
 *
 * @param batch how many calls make an iteration, or 0 where an iteration is a length of time
 * @param callMillis a rough guess at one iteration's work, or one call's. It only sets the iteration counts and the time left
 * @param leftOut why it is not run, if it is not
 * @param tuning the search that is still to give its engine's settings, if any
 */
record Job(
        Measurement.Key key,
        Class<?> benchmark,
        Map<String, String> parameters,
        int batch,
        double callMillis,
        @Nullable String leftOut,
        @Nullable TuningRequest tuning) {

    private static final double FORK_MILLIS = 500;

    /** The two sides of an adapter's benchmark differ by a few percent, which one short iteration cannot show. */
    private static final int ADAPTER_ITERATIONS = 3;

    Job(
            Measurement.Key key,
            Class<?> benchmark,
            Map<String, String> parameters,
            int batch,
            double callMillis,
            @Nullable String leftOut) {
        this(key, benchmark, parameters, batch, callMillis, leftOut, null);
    }

    /**
     * What one fork does unless the user says otherwise.
     *
     * @param warmUpMillis the least that a scene is played for before any iteration
     */
    record Effort(int warmUpMillis, int warmups, int iterations, int iterationMillis) {}

    boolean isOurs() {
        return key.engineId().equals(BenchPlan.OURS);
    }

    /** Our engine must make do with the heap that it promises to. The others get room to spare. */
    boolean isFrugal() {
        return isOurs() && key.workload().matches("crowd(-round)?") && key.size() <= 100_000;
    }

    /** The untimed run that a fork of ours would make, in this JVM. */
    MeasurementDetails referee(Scene scene) {
        RunPlan plan = SceneBenchmark.planOf(
                scene,
                key.size(),
                Setup.DEFAULT_SEED,
                Integer.parseInt(parameters.getOrDefault("ticks", "0")),
                Integer.parseInt(parameters.getOrDefault("settle", "0")));
        return MeasurementDetails.of(plan, Runner.run(plan, Entrant.parse(key.subject())));
    }

    Job with(String parameter, Object value) {
        Map<String, String> more = new HashMap<>(parameters);
        more.put(parameter, value.toString());
        return new Job(key, benchmark, more, batch, callMillis, leftOut, tuning);
    }

    Job withWorkloadName(String name) {
        Measurement.Key renamed = new Measurement.Key(key.suite(), name, key.subject(), key.size());
        return new Job(renamed, benchmark, parameters, batch, callMillis, leftOut, tuning);
    }

    Job leftOutBecause(@Nullable String reason) {
        return new Job(key, benchmark, parameters, batch, callMillis, leftOut == null ? reason : leftOut, tuning);
    }

    Job toBeTunedBy(TuningRequest request) {
        return new Job(key, benchmark, parameters, batch, callMillis, leftOut, request);
    }

    /** At the settings that its search found. The search's cost and faults apply only if it ran this job's size. */
    Job tuned(TuningRequest.Answer answer) {
        String settings = answer.settings();
        if (tuning == null || settings == null) {
            return this;
        }
        boolean sameSize = tuning.enemies() == key.size();
        Long runMillis = answer.runMillis();
        // A refereed run costs more than an iteration, so it can only show that the guess was too high.
        double millis =
                sameSize && runMillis != null ? Math.min(callMillis, Math.max(1, runMillis.doubleValue())) : callMillis;
        return new Job(
                new Measurement.Key(key.suite(), key.workload(), settings, key.size()),
                benchmark,
                with("engine", settings).parameters,
                batch,
                millis,
                sameSize && answer.faults() != null ? "at the best settings found, " + answer.faults() : leftOut);
    }

    /** An error bar needs three samples: forks in a full run, and iterations in a quick one. */
    Effort effort(boolean quick) {
        int fewest = key.suite() == Suite.ADAPTERS ? ADAPTER_ITERATIONS : quick ? 3 : 1;
        if (benchmark == AllocationBenchmark.class) {
            return new Effort(0, 1, 3, 2000);
        }
        if (benchmark == QueryBenchmark.class) {
            return new Effort(0, 5, 3, 150);
        }
        if (batch == 0) {
            int warmUps = PairFinder.LIBRARIES.contains(key.subject()) ? 8 : 5;
            return callMillis > 1000 ? new Effort(0, 1, fewest, 1) : new Effort(0, warmUps, 3, 100);
        }
        int iterations = (int) Math.max(fewest, Math.min(8, (quick ? 500 : 1200) / callMillis));
        return new Effort(stepsInNativeCode() ? 750 : quick ? 1200 : 2000, 0, iterations, 0);
    }

    /** Box2D's step is C or C++, which the JIT compiler has no part in. */
    private boolean stepsInNativeCode() {
        return benchmark == StepBenchmark.class && key.engineId().matches("box2d|box2d3-native");
    }

    /** For one fork. Two forks warm up at once. */
    double expectedMillis(boolean quick) {
        Effort effort = effort(quick);
        double iteration = Math.max(effort.iterationMillis(), callMillis);
        return FORK_MILLIS
                + (effort.warmUpMillis() + iteration * effort.warmups()) / 2
                + iteration * effort.iterations();
    }
}
