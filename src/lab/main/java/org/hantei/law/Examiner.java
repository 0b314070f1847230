package org.hantei.law;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.hantei.engine.Entrant;
import org.jspecify.annotations.Nullable;

/** Tests one engine on the scene of any recipe. */
record Examiner(String engine, Scope scope, Function<RunRequest, Reading> runner) {
    /**
     * How one recipe went.
     *
     * @param breach null if the law held
     * @param lostJvm whether the engine hung or crashed its JVM, which is too slow to repeat while shrinking
     */
    record Outcome(Recipe recipe, Choices choices, @Nullable Breach breach, boolean lostJvm, long work) {
        boolean held() {
            return breach == null;
        }

        /** From 0, where the law held, to 1 for a failure that nobody would dispute: a miss by a whole tolerance. */
        double clarity() {
            return breach == null ? 0 : Math.min(1, breach.severity());
        }
    }

    /** Runs the engine on the caller's thread, with no protection from a hang. */
    static Examiner inThisJvm(Entrant entrant, Scope scope) {
        return new Examiner(entrant.label(), scope, request -> Reading.of(request.text(), entrant));
    }

    Outcome test(Recipe recipe) {
        Choices choices = new Choices(recipe, scope);
        Rig rig = new Rig(engine, runner);
        try {
            Breach breach = recipe.law().test(choices, rig).orElse(null);
            return new Outcome(recipe, choices, breach, false, rig.work());
        } catch (Rig.Unfinished stopped) {
            String problem = Objects.requireNonNull(stopped.reading.problem());
            return new Outcome(
                    recipe,
                    choices,
                    new Breach(stopped.scene, problem, Double.POSITIVE_INFINITY),
                    stopped.reading.lostJvm(),
                    rig.work());
        }
    }

    /** What the engine does in the scene, in words. It is empty if the run does not finish. */
    List<String> missedIn(Breach breach) {
        try {
            return new Rig(engine, runner).run(breach.scene()).missed();
        } catch (Rig.Unfinished stopped) {
            return List.of();
        }
    }
}
