package org.hantei.trial;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Cast;
import org.hantei.scene.Expectation;
import org.hantei.scene.Scene;

/** The remedies that change a level. Each is empty where it would change nothing. */
final class SceneEdits {
    private static final double FAR = 10_000;
    private static final Set<Expectation.Measure> OVERLAPS =
            EnumSet.range(Expectation.Measure.OVERLAP_P99, Expectation.Measure.WALL_OVERLAP_MAX);

    private SceneEdits() {}

    static Optional<Scene> bullets(Scene scene) {
        return edit(scene, actor -> isDynamic(actor) && !actor.body().bullet(), body -> body.withBullet(true));
    }

    /**
     * Rounds the boxes that are driven or thrown, or a lone one. Rounding a stack, a box that is meant to tumble, or a
     * crowd whose overlap is being judged would make another trial.
     */
    static Optional<Scene> roundFeet(Scene scene) {
        if (scene.expectations().stream().anyMatch(wanted -> OVERLAPS.contains(wanted.measure()))) {
            return Optional.empty();
        }
        boolean lone = placedAndSpawned(scene).filter(SceneEdits::isDynamic).count() == 1;
        Predicate<Actor> suits = actor ->
                isDynamic(actor) && isBox(actor.body()) && !actor.body().rotates() && (lone || isSetMoving(actor));
        return edit(scene, suits, body -> {
            Shape box = body.shape();
            return body.withShape(
                    box.width() == box.height()
                            ? new Shape.Circle(box.width() / 2)
                            : new Shape.Capsule(box.width(), box.height()));
        });
    }

    private static boolean isSetMoving(Actor actor) {
        return actor.behaviour() != null
                || !actor.hold().equals(Actor.Hold.NONE)
                || actor.body().velocity().length() > 0;
    }

    /** Grows each box or circle that is a sensor by the longest move that a body starts with, so that no tick can jump it. */
    static Optional<Scene> thickerSensors(Scene scene) {
        double move = placedAndSpawned(scene)
                        .mapToDouble(actor -> actor.body().velocity().length())
                        .max()
                        .orElse(0)
                * Scene.TICK_SECONDS;
        return edit(
                scene,
                actor -> actor.body().sensor()
                        && (isBox(actor.body()) || isOnly(Shape.Kind.CIRCLE, actor.body()))
                        && Math.min(
                                        actor.body().shape().width(),
                                        actor.body().shape().height())
                                < move,
                body -> body.withShape(
                        isBox(body)
                                ? new Shape.Box(
                                        Math.max(move, body.shape().width()),
                                        Math.max(move, body.shape().height()))
                                : new Shape.Circle(move / 2)));
    }

    /** Joins each run of a repeated static box whose copies touch end to end. */
    static Optional<Scene> mergeTiles(Scene scene) {
        List<Actor> merged = new ArrayList<>();
        for (Actor actor : scene.bodies()) {
            Actor last = merged.isEmpty() ? null : merged.get(merged.size() - 1);
            if (last != null && continues(last, actor)) {
                Bounds both = last.bounds().union(actor.bounds());
                merged.set(
                        merged.size() - 1,
                        last.withBody(last.body()
                                .withShape(new Shape.Box(both.width(), both.height()))
                                .withPosition(both.centre())));
            } else {
                merged.add(actor);
            }
        }
        // A joint may name one of the tiles.
        return merged.size() < scene.bodies().size() && scene.joints().isEmpty()
                ? Optional.of(scene.withBodies(merged))
                : Optional.empty();
    }

    private static boolean continues(Actor run, Actor tile) {
        BodyDef body = tile.body();
        Bounds both = run.bounds().union(tile.bounds());
        return run.group().equals(tile.group())
                && body.type() == BodyType.STATIC
                && isBox(body)
                && body.angle() == 0
                && Math.abs(area(both) - area(run.bounds()) - area(tile.bounds())) < 1e-9 * area(both);
    }

    private static double area(Bounds bounds) {
        return bounds.width() * bounds.height();
    }

    /** Only for a scene of plain bodies, because behaviours, joints and rules hold positions of their own. */
    static Optional<Scene> nearOrigin(Scene scene) {
        boolean plain = scene.enemies() == null
                && scene.rules().isEmpty()
                && scene.joints().isEmpty()
                && scene.bodies().stream().allMatch(actor -> actor.behaviour() == null);
        if (!plain || scene.bodies().get(0).body().position().length() < FAR) {
            return Optional.empty();
        }
        Vec shift = scene.bodies().get(0).body().position().times(-1);
        return Optional.of(scene.withBodies(scene.bodies().stream()
                        .map(actor -> actor.withBody(actor.body()
                                .withPosition(actor.body().position().plus(shift))))
                        .toList())
                .withExpectations(scene.expectations().stream()
                        .map(expectation -> shifted(expectation, shift))
                        .toList()));
    }

    private static Expectation shifted(Expectation expectation, Vec shift) {
        Cast cast = expectation.cast();
        double by =
                switch (expectation.measure()) {
                    case X -> shift.x();
                    case Y -> shift.y();
                    default -> 0;
                };
        return new Expectation(
                expectation.body(),
                cast == null
                        ? null
                        : new Cast(
                                cast.shape(), cast.from().plus(shift), cast.to().plus(shift)),
                expectation.measure(),
                expectation.min() + by,
                expectation.max() + by);
    }

    private static boolean isBox(BodyDef body) {
        return isOnly(Shape.Kind.BOX, body);
    }

    private static boolean isOnly(Shape.Kind kind, BodyDef body) {
        return !body.isCompound() && body.shape().kind() == kind;
    }

    private static boolean isDynamic(Actor actor) {
        return actor.body().type() == BodyType.DYNAMIC;
    }

    private static Optional<Scene> edit(Scene scene, Predicate<Actor> chosen, UnaryOperator<BodyDef> edit) {
        if (placedAndSpawned(scene).noneMatch(chosen)) {
            return Optional.empty();
        }
        UnaryOperator<Actor> change = actor -> chosen.test(actor) ? actor.withBody(edit.apply(actor.body())) : actor;
        return Optional.of(scene.withBodies(scene.bodies().stream().map(change).toList())
                .withRules(scene.rules().stream()
                        .map(rule -> rule.withTemplate(change))
                        .toList()));
    }

    /** A game's shots come from its rules. */
    private static Stream<Actor> placedAndSpawned(Scene scene) {
        return Stream.concat(scene.bodies().stream(), scene.rules().stream().flatMap(rule -> rule.template().stream()));
    }
}
