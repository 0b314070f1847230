package org.hantei.law;

import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Feature;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Scene;

/** The scenes that the invariance laws change. None has a closed form, and none needs one. */
final class Situations {
    private Situations() {}

    /** Any situation. A crowd's steering knows which frame is at rest, so a moving frame does without it. */
    static Twins.Subject any(Choices choices, boolean withCrowds) {
        if (!choices.flag("is a pack", 0.6)) {
            return new Twins.Subject(choices.flag("is a landing", 0.5) ? landing(choices) : collision(choices), false);
        }
        Pack.Kind kind = choices.oneOf(
                "pack",
                Stream.of(Pack.Kind.values())
                        .filter(option -> withCrowds || option != Pack.Kind.CROWD)
                        .toList());
        int count = choices.count(10, kind.mostBodies);
        return new Twins.Subject(Pack.of(kind, choices, count).scene(Pack.Load.of(choices, count)), true);
    }

    /** One body strikes another, and both go on toward a wall. */
    private static Scene collision(Choices choices) {
        double friction = choices.friction("friction", 0.5);
        double restitution = choices.restitution("restitution", 0.6, 1);
        double speed = choices.speed("speed", 100, 600);
        Sketch sketch = new Sketch(0);
        double ratio = choices.flag("masses differ", 0.5) ? choices.massRatio("mass ratio", 1, 10_000) : 1;
        boolean strikerIsHeavy = choices.flag("striker is heavy", 0.5);
        BodyDef striker = Figure.any(choices, "striker", choices.integer("striker size", 16, 40))
                .at(-70, choices.number("offset", -12, 12));
        sketch.add(
                "striker",
                striker.withVelocity(new Vec(speed, 0))
                        .withMass(strikerIsHeavy ? ratio : 1)
                        .withFriction(friction)
                        .withRestitution(restitution));
        BodyType type = choices.flag("struck body is fixed", 0.3) ? BodyType.STATIC : BodyType.DYNAMIC;
        BodyDef struck = Figure.any(choices, "struck", choices.integer("struck size", 16, 40))
                .at(type, 0, 0);
        sketch.add("struck", struck.withMass(strikerIsHeavy ? 1 : ratio).withFriction(friction));
        if (choices.flag("has a wall", 0.5)) {
            double tilt = choices.allows(Feature.ROTATION) ? Math.toRadians(choices.number("wall tilt", -45, 45)) : 0;
            sketch.add("wall", Sketch.wall(120, -200, 32, 400).withAngle(tilt).withFriction(friction));
        }
        return sketch.scene(Sketch.ticks(choices.integer("ticks", 80, 240) / speed), 1);
    }

    /** A body is thrown onto a slope, or onto a crate that stands on it. */
    private static Scene landing(Choices choices) {
        double friction = choices.friction("friction", 0.7);
        Sketch sketch = new Sketch(choices.number("gravity", 600, 1800));
        sketch.add("floor", Sketch.wall(-1500, 0, 3000, 32).withFriction(friction));
        if (choices.flag("has a crate", 0.4)) {
            sketch.add(
                    "crate",
                    BodyDef.of(BodyType.DYNAMIC, new Shape.Box(96, 32), 0, -16).withFriction(friction));
        }
        BodyDef thrown = Figure.any(choices, "thrown", choices.integer("size", 12, 40))
                .at(0, -choices.number("height", 70, 200));
        sketch.add(
                "thrown",
                thrown.withVelocity(new Vec(choices.number("vx", -200, 200), 0))
                        .withMass(choices.flag("masses differ", 0.3) ? choices.massRatio("mass ratio", 1, 100) : 1)
                        .withFriction(friction)
                        .withRestitution(choices.restitution("restitution", 0.5, 0.8)));
        Scene level = sketch.scene(choices.integer("ticks", 20, 75), 1);
        double slope = choices.flag("has a slope", 0.5) ? Math.toRadians(choices.number("slope", -30, 30)) : 0;
        return Sketch.scene(level.gravity().rotated(slope), level.bodies(), level.ticks(), level.settle());
    }
}
