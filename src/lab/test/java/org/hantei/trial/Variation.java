package org.hantei.trial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.hantei.engine.BodyDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Expectation;
import org.hantei.scene.Scene;

/**
 * A trial seen another way: turned, mirrored, moved, resized, sped up and shuffled, with its expectations to match.
 *
 * @param size multiplies every length
 * @param pace multiplies every speed on top of that, and shortens the run to match
 */
record Variation(int quarterTurns, boolean mirrored, Vec shift, double size, double pace, long order) {
    static Variation random(Random random, boolean upright) {
        return new Variation(
                upright ? 0 : random.nextInt(4),
                random.nextBoolean(),
                new Vec(random.nextDouble(-5000, 5000), random.nextDouble(-5000, 5000)),
                random.nextDouble(0.5, 2),
                List.of(0.5, 1.0, 1.0, 1.25, 2.0).get(random.nextInt(5)),
                random.nextLong());
    }

    Scene apply(Scene scene) {
        List<Actor> actors =
                new ArrayList<>(scene.bodies().stream().map(this::apply).toList());
        Collections.shuffle(actors, new Random(order));
        return new Scene(
                scene.source(),
                "",
                scene.name(),
                scene.description(),
                (int) Math.round(scene.ticks() / pace),
                0,
                turn(scene.gravity()).times(size * pace * pace),
                actors,
                List.of(),
                null,
                scene.rules(),
                scene.expectations().stream().map(this::apply).toList(),
                Map.of(),
                null);
    }

    private Actor apply(Actor actor) {
        BodyDef body = actor.body();
        Vec sides = turn(new Vec(body.shape().width(), body.shape().height())).times(size);
        Vec held = turn(new Vec(
                        Objects.requireNonNullElse(actor.hold().vx(), Double.NaN),
                        Objects.requireNonNullElse(actor.hold().vy(), Double.NaN)))
                .times(size * pace);
        return new Actor(
                actor.name(),
                actor.group(),
                body.withShape(new Shape.Box(Math.abs(sides.x()), Math.abs(sides.y())))
                        .withPosition(turn(body.position()).times(size).plus(shift))
                        .withVelocity(turn(body.velocity()).times(size * pace)),
                new Actor.Hold(Double.isNaN(held.x()) ? null : held.x(), Double.isNaN(held.y()) ? null : held.y()),
                null,
                actor.look());
    }

    private Expectation apply(Expectation wanted) {
        return switch (wanted.measure()) {
            case X, Y -> along(wanted, Expectation.Measure.X, Expectation.Measure.Y, size, shift);
            case VX, VY -> along(wanted, Expectation.Measure.VX, Expectation.Measure.VY, size * pace, Vec.ZERO);
            case ESCAPES, SCORE -> wanted;
            case PEAK_SPEED -> new Expectation(null, wanted.measure(), wanted.min(), wanted.max() * size * pace);
            default -> new Expectation(null, wanted.measure(), wanted.min(), wanted.max() * size);
        };
    }

    private Expectation along(
            Expectation wanted, Expectation.Measure x, Expectation.Measure y, double scale, Vec offset) {
        Vec axis = turn(wanted.measure() == x ? new Vec(1, 0) : new Vec(0, 1));
        double factor = (axis.x() + axis.y()) * scale;
        double by = axis.x() != 0 ? offset.x() : offset.y();
        double first = wanted.min() * factor + by;
        double second = wanted.max() * factor + by;
        return new Expectation(wanted.body(), axis.x() != 0 ? x : y, Math.min(first, second), Math.max(first, second));
    }

    /** Exact, and a NaN stays in its own component. */
    private Vec turn(Vec vector) {
        Vec turned = new Vec(mirrored ? -vector.x() : vector.x(), vector.y());
        for (int turn = 0; turn < quarterTurns; turn++) {
            turned = new Vec(-turned.y(), turned.x());
        }
        return turned;
    }
}
