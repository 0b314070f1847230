package org.hantei.trial;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Verdict;
import org.hantei.plugin.EngineRegistry;
import org.hantei.plugin.Request;
import org.hantei.referee.RunPlan;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Input;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/**
 * One run of a trial in a child JVM.
 *
 * @param text the scene's YAML, since its source may be a pipe that cannot be read twice
 * @param value the parameter's, if not the scene's own
 * @param remedies their places in {@link Remedy#ALL}
 * @param topSpeed the speed that the remedies must still allow
 * @param timed whether to time the step too, without the remedies and with them
 */
record TrialRequest(
        String source,
        String text,
        String engine,
        @Nullable Double value,
        List<Integer> remedies,
        double topSpeed,
        boolean timed)
        implements Request<Attempt.Outcome> {
    private static final long TIMING_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    static TrialRequest of(Attempt attempt) {
        Scene scene = attempt.scene();
        return new TrialRequest(scene.source(), scene.text(), attempt.entrant().label(), null, List.of(), 0, false);
    }

    TrialRequest at(double newValue) {
        return new TrialRequest(source, text, engine, newValue, remedies, topSpeed, timed);
    }

    TrialRequest with(List<Remedy> chosen, double speed) {
        return new TrialRequest(
                source,
                text,
                engine,
                value,
                chosen.stream().map(Remedy.ALL::indexOf).toList(),
                speed,
                timed);
    }

    TrialRequest withTiming() {
        return new TrialRequest(source, text, engine, value, remedies, topSpeed, true);
    }

    @Override
    public Class<Attempt.Outcome> answerType() {
        return Attempt.Outcome.class;
    }

    @Override
    public Attempt.Outcome failure(String problem) {
        return Attempt.Outcome.unfinished(Verdict.FAIL, problem);
    }

    /** A timed request runs the trial three times at least. */
    @Override
    public int timeLimits() {
        return timed ? 4 : 1;
    }

    @Override
    public Attempt.Outcome answer(EngineRegistry engines) {
        return answer(engines.entrant(engine));
    }

    Attempt.Outcome answer(Entrant entrant) {
        Attempt original =
                new Attempt(value == null ? Scenes.parse(source, text) : Scenes.parse(source, text, value), entrant);
        if (remedies.isEmpty()) {
            return original.run();
        }
        Attempt remedied = original.with(remedies.stream().map(Remedy.ALL::get).toList());
        Attempt.Outcome outcome = remedied.runInPlaceOf(entrant, topSpeed);
        return timed && outcome.verdict() == Verdict.PASS
                ? outcome.withTimes(timeSideBySide(original, remedied))
                : outcome;
    }

    /** The two take turns, so they share the JIT's progress and the machine's mood. Each keeps its best run. */
    private static List<Double> timeSideBySide(Attempt original, Attempt remedied) {
        long deadline = System.nanoTime() + TIMING_NANOS;
        double before = Double.MAX_VALUE;
        double after = Double.MAX_VALUE;
        do {
            before = Math.min(before, meanStepMillis(original));
            after = Math.min(after, meanStepMillis(remedied));
        } while (System.nanoTime() < deadline);
        return List.of(before, after);
    }

    private static double meanStepMillis(Attempt attempt) {
        RunPlan plan = attempt.plan();
        long nanos = 0;
        try (Simulation simulation = new Simulation(plan.setup(), attempt.entrant())) {
            while (simulation.ticks() < plan.ticks()) {
                simulation.tick(Input.NOBODY);
                nanos += simulation.ticks() > plan.settle() ? simulation.stepNanos() : 0;
            }
        }
        return nanos / 1e6 / (plan.ticks() - plan.settle());
    }
}
