package org.hantei.law;

import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Feature;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Bodies that start apart on a square lattice round the origin, and fly in all directions. */
final class Gas {
    private final Choices choices;
    private final Population population;
    private final int count;
    private final int columns;
    private final double pitch;
    /** The width of the clear lane down the middle, in which a paddle can start. */
    private final double lane;

    private final double friction;
    private final double restitution;

    Gas(Choices choices, int count) {
        this.choices = choices;
        this.count = count;
        population = new Population(choices, choices.integer("size", 8, 32), 10_000);
        columns = 2 * (int) Math.ceil(Math.sqrt(count) / 2);
        pitch = population.cell() + choices.integer("gap", 4, 24);
        lane = population.cell();
        friction = choices.friction("friction", 0.5);
        restitution = choices.restitution("restitution", 0.6, 1);
    }

    /** Half the side of the room's inside, in px. */
    double half() {
        return Math.ceil((columns + 2) * pitch / 2 + lane / 2);
    }

    /** Adds the room, and returns half the side of its outside. */
    double enclose(Sketch sketch) {
        double half = half();
        if (choices.uses(Feature.CHAINS, "room is a chain", 0.2)) {
            List<Vec> corners =
                    List.of(new Vec(-half, -half), new Vec(-half, half), new Vec(half, half), new Vec(half, -half));
            sketch.add("wall", Sketch.chain(corners, true).withFriction(friction));
            return half;
        }
        double thickness = choices.wall(32);
        double outer = half + thickness;
        sketch.add("wall.0", Sketch.wall(-outer, half, 2 * outer, thickness).withFriction(friction))
                .add("wall.1", Sketch.wall(-outer, -outer, 2 * outer, thickness).withFriction(friction))
                .add("wall.2", Sketch.wall(-outer, -outer, thickness, 2 * outer).withFriction(friction))
                .add("wall.3", Sketch.wall(half, -outer, thickness, 2 * outer).withFriction(friction));
        return outer;
    }

    /** Adds a small kinematic paddle. It keeps more than a body's width from the walls, so it forces nothing out. */
    void stir(Sketch sketch, int ticks) {
        double speed = Math.min(300, half() / 3 / (ticks * Scene.TICK_SECONDS));
        sketch.add(
                "paddle",
                BodyDef.of(
                                BodyType.KINEMATIC,
                                choices.allows(Feature.CIRCLES)
                                        ? new Shape.Circle(lane / 2)
                                        : new Shape.Box(lane, lane),
                                0,
                                0)
                        .withVelocity(Sketch.velocity(speed, choices.number("paddle heading", -180, 180))));
    }

    void fill(Sketch sketch, @Nullable Behaviour steering) {
        double speed = choices.speed("speed", 60, 1500);
        for (int number : choices.members(Population.GROUP, count)) {
            String name = Population.name(number);
            Vec velocity = Sketch.velocity(
                    speed * choices.number(name + " pace", 0, 1), choices.number(name + " heading", -180, 180));
            sketch.add(name, body(number).withVelocity(velocity), Actor.Hold.NONE, steering);
        }
    }

    /** Sends every body toward the middle, so that they meet with no room round them. */
    void implode(Sketch sketch) {
        double speed = choices.speed("speed", 60, 1200);
        for (int number : choices.members(Population.GROUP, count)) {
            String name = Population.name(number);
            BodyDef body = body(number);
            // With few bodies, all of them are in the lattice's first rows.
            Vec inward = new Vec(0, place(count - 1).y() / 2 + place(0).y() / 2).minus(body.position());
            double heading =
                    Math.toDegrees(StrictMath.atan2(inward.y(), inward.x())) + choices.number(name + " aim", -10, 10);
            sketch.add(
                    name,
                    body.withVelocity(Sketch.velocity(speed * (1 - choices.number(name + " lag", 0, 0.8)), heading)));
        }
    }

    private BodyDef body(int number) {
        return population
                .body(number, place(number))
                .withFriction(friction)
                .withRestitution(restitution)
                .withRotates(choices.uses(Feature.ROTATION, "bodies rotate", 0.2))
                .withBullet(choices.uses(Feature.BULLETS, "bodies are bullets", 0.1) && count <= 30);
    }

    private Vec place(int number) {
        int row = number / columns;
        double x = (number % columns - (columns - 1) / 2.0) * pitch;
        return new Vec(x + Math.copySign(lane / 2, x), (row - (columns - 1) / 2.0) * pitch);
    }
}
