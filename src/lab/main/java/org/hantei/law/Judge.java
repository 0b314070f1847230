package org.hantei.law;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.Support;
import org.hantei.referee.Runner;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.SceneWriter;
import org.hantei.text.Text;

/**
 * Gives one engine its result on a law: tries the scenes, and shrinks one of the failures.
 *
 * @param fileTag the engine's part of the name of a failing scene's file
 * @param advance called after each scene, and once more at the end
 */
record Judge(Entrant entrant, Examiner examiner, String fileTag, Runnable advance) {
    /** The work that shrinking one failure may take, in bodies times ticks. */
    static final long SHRINKING_WORK = 150_000;

    /** A clear failure first, and of those the cheapest to run. */
    private static final Comparator<Examiner.Outcome> BEST_TO_SHRINK =
            Comparator.comparingDouble(Examiner.Outcome::clarity).reversed().thenComparingLong(Examiner.Outcome::work);

    LawCard.Result judge(Law law, long seed, int scenes) {
        String skipped = obstacle(law).orElse(null);
        int tried = 0;
        int held = 0;
        Examiner.Outcome best = null;
        for (int number = 0; number < scenes; number++) {
            if (skipped == null) {
                Examiner.Outcome outcome = examiner.test(new Recipe(law, seed, number));
                tried++;
                if (outcome.held()) {
                    held++;
                } else if (best == null || BEST_TO_SHRINK.compare(outcome, best) < 0) {
                    best = outcome;
                }
            }
            advance.run();
        }
        Example example = best == null ? null : example(law, Shrinker.shrink(examiner, best, SHRINKING_WORK));
        advance.run();
        return new LawCard.Result(
                entrant.label(),
                entrant.engine().version(),
                tried,
                held,
                skipped,
                featuresAt(Support.APPROXIMATED, law),
                example == null ? null : example.file,
                example == null ? null : example.observed,
                example == null ? null : example.text);
    }

    private record Example(String file, String observed, String text) {}

    private Example example(Law law, Examiner.Outcome failure) {
        Breach breach = Objects.requireNonNull(failure.breach());
        List<String> missed = failure.lostJvm() ? List.of() : examiner.missedIn(breach);
        String observed = (missed.isEmpty() ? "" : "Observed: " + String.join("; ", missed) + ". ") + breach.basis();
        String name = law.label() + "-" + fileTag;
        Scene scene = Sketch.described(
                breach.scene(), name, entrant.label() + " breaks this law: " + law.statement() + " " + observed);
        return new Example(name + ".yaml", observed, SceneWriter.write(scene, Map.of()));
    }

    private Optional<String> obstacle(Law law) {
        return entrant.engine()
                .unavailableBecause()
                .or(() -> Optional.of(featuresAt(Support.UNSUPPORTED, law))
                        .filter(lacking -> !lacking.isEmpty())
                        .map(lacking -> Runner.whoLacks(entrant) + " does not support " + Text.list(lacking, "or")));
    }

    /** A law needs rotation only in order to give bodies a fixed angle. */
    private List<String> featuresAt(Support level, Law law) {
        BodyDef turned = Sketch.wall(0, 0, 1, 1).withAngle(1);
        return law.needs().stream()
                .filter(feature -> level
                        == (feature == Feature.ROTATION ? entrant.support(feature, turned) : entrant.support(feature)))
                .map(Feature::label)
                .toList();
    }
}
