package org.hantei.trial;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;

/**
 * A change that users make when collision goes wrong. The same list is tried on every trial, a user's own included.
 * That one works says nothing of why the engine failed.
 *
 * @param change what to do
 * @param cost roughly what it multiplies a step's time by. It only orders the search: what is reported is measured
 */
record Remedy(String change, double cost, Function<Attempt, Optional<Attempt>> edit) {
    /** In the order tried: the cheapest first, and among equals the one that changes least. */
    static final List<Remedy> ALL = List.of(
            setting("continuous=false", 0.5),
            scene("merge the tiles", 0.5, SceneEdits::mergeTiles),
            scene("move the level to the origin", 1, SceneEdits::nearOrigin),
            scene("make the sensors one move thick", 1, SceneEdits::thickerSensors),
            setting("repair=true", 1),
            setting("maxTranslation=1000", 1),
            setting("bounceThreshold=0", 1).onlyIf(Remedy::bounces),
            setting("pixelsPerMeter=8", 1),
            setting("pixelsPerMeter=64", 1),
            setting("response=swept", 1).onlyIf(Remedy::hasNothingToPush),
            setting("sleep=false", 1.5),
            setting("continuous=true", 2),
            setting("response=impulse", 2),
            setting("substeps=2", 2),
            scene("round the moving boxes", 2, SceneEdits::roundFeet),
            setting("iterations=30", 3),
            scene("flag the moving bodies as bullets", 4, SceneEdits::bullets),
            setting("substeps=4", 4),
            setting("iterations=100,positionIterations=30", 6),
            setting("subStepCount=32,contactHertz=240", 6),
            setting("iterations=32,contactHertz=240", 6),
            setting("substeps=8", 8),
            setting("substeps=16", 16),
            setting("iterations=1000", 50));

    Optional<Attempt> apply(Attempt attempt) {
        return edit.apply(attempt);
    }

    boolean isFree() {
        return cost <= 1;
    }

    /** Two values of one setting are no combination: the second would just replace the first. */
    boolean clashesWith(Remedy other) {
        return change.split("=", 2)[0].equals(other.change.split("=", 2)[0]);
    }

    private Remedy onlyIf(Predicate<Scene> suits) {
        return new Remedy(change, cost, attempt -> suits.test(attempt.scene()) ? apply(attempt) : Optional.empty());
    }

    private static boolean bounces(Scene scene) {
        return Setup.of(scene).everyActor().anyMatch(actor -> Feature.RESTITUTION.isUsedBy(actor.body()));
    }

    /** The swept response lets no body move another, so it would hold a stack or an arch up by freezing it. */
    private static boolean hasNothingToPush(Scene scene) {
        return Setup.of(scene)
                        .everyActor()
                        .filter(actor -> actor.body().type() != BodyType.STATIC)
                        .count()
                == 1;
    }

    private static Remedy setting(String assignments, double cost) {
        return new Remedy(assignments, cost, attempt -> change(attempt, assignments));
    }

    /** Applies to an engine that has these settings, unless it has these values already, or a greater count. */
    private static Optional<Attempt> change(Attempt attempt, String assignments) {
        Entrant before = attempt.entrant();
        boolean suits = Stream.of(assignments.split(",", -1))
                .map(item -> item.split("=", 2))
                .allMatch(item -> {
                    Object now = before.settings().asMap().get(item[0]);
                    return now != null && !(now instanceof Integer count && isAbove(count, item[1]));
                });
        try {
            return suits && !before.has(assignments)
                    ? Optional.of(new Attempt(attempt.scene(), before.with(assignments)))
                    : Optional.empty();
        } catch (BadInputException outOfRange) {
            // A plug-in's setting of the same name may take other values.
            return Optional.empty();
        }
    }

    private static boolean isAbove(int count, String value) {
        return value.matches("[1-9]\\d*") && count > Integer.parseInt(value);
    }

    private static Remedy scene(String change, double cost, Function<Scene, Optional<Scene>> edit) {
        return new Remedy(
                change,
                cost,
                attempt -> edit.apply(attempt.scene()).map(scene -> new Attempt(scene, attempt.entrant())));
    }
}
