package org.hantei.law;

import java.util.List;
import java.util.Optional;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Feature;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Expectation;
import org.hantei.scene.Scene;
import org.hantei.text.Text;

/** The laws whose outcome mechanics gives in closed form. */
final class OutcomeLaws {
    private static final double DT = Scene.TICK_SECONDS;

    /** The speed, in px/s, under which a heap counts as still: half a pixel a tick. */
    private static final double STILL = 30;

    private enum Ground {
        FLOOR,
        CRATES,
        TILES,
        CHAIN,
        MOVING,
        ONE_WAY
    }

    private OutcomeLaws() {}

    static Optional<Breach> bounce(Choices choices, Rig rig) {
        double gravity = choices.number("gravity", 600, 1800);
        double height = choices.number("height", 100, 400);
        double restitution = choices.number("restitution", 0.4, 1);
        Figure ball = Figure.any(choices, "ball", choices.integer("size", 12, 32));
        Ground ground = ground(
                choices,
                Ground.FLOOR,
                Ground.CRATES,
                Ground.CRATES,
                Ground.TILES,
                Ground.CHAIN,
                Ground.MOVING,
                Ground.ONE_WAY);
        Sketch sketch = new Sketch(gravity);
        int crates = ground == Ground.CRATES ? choices.integer("crates", 1, 3) : 0;
        double friction = choices.friction("friction", 0.5);
        lay(sketch, ground, 64, 32 * crates, friction);
        for (int crate = 0; crate < crates; crate++) {
            double mass = choices.flag("crates are heavier", 0.5) ? choices.massRatio("crate mass", 1, 10_000) : 1;
            sketch.add(
                    "crate." + crate,
                    BodyDef.of(BodyType.DYNAMIC, new Shape.Box(64, 32), 0, 16 + 32 * crate)
                            .withMass(mass)
                            .withFriction(friction));
        }
        double x = choices.integer("x", -8, 8);
        sketch.add(
                "ball",
                ball.at(x, -height - ball.below())
                        .withMass(choices.flag("ball is heavier", 0.25) ? choices.massRatio("ball mass", 1, 100) : 1)
                        .withRestitution(restitution)
                        .withFriction(friction));
        double speed = Math.sqrt(2 * gravity * height);
        double rise = restitution * restitution * height;
        int ticks = Sketch.ticks((1 + restitution) * speed / gravity);
        // A step may misplace the impact by one tick's travel, and misjudge its speed by one tick's gravity.
        double tolerance = 1 + (1 + restitution * restitution) * speed * DT + restitution * speed * DT;
        Frame frame = frame(choices, ground);
        return rig.check(
                frame.apply(sketch.scene(ticks, 1)),
                Expect.near("ball", frame.point(new Vec(x, -rise - ball.below()), ticks), tolerance),
                "The ball drops " + Text.figure(height) + " px, so it should be at the top of a bounce of "
                        + Text.figure(rise) + " px.");
    }

    static Optional<Breach> slide(Choices choices, Rig rig) {
        double gravity = choices.number("gravity", 600, 1800);
        double speed = choices.speed("speed", 100, 600);
        double ownFriction = choices.number("friction", 0.3, 1);
        double floorFriction = choices.number("floor friction", 0.3, 1);
        double friction = Math.sqrt(ownFriction * floorFriction);
        // Downhill is positive. The slope is well short of the one on which the body would never stop.
        double slope = choices.uses(Feature.ROTATION, "has a slope", 0.5)
                ? StrictMath.atan(friction * choices.number("slope", -0.6, 0.6))
                : 0;
        double braking = gravity * (friction * StrictMath.cos(slope) - StrictMath.sin(slope));
        double distance = speed * speed / (2 * braking);
        Ground ground = ground(choices, Ground.FLOOR, Ground.FLOOR, Ground.CHAIN, Ground.MOVING, Ground.CRATES);
        Sketch sketch = new Sketch(gravity);
        lay(sketch, ground, Math.ceil(distance) + 100, 0, floorFriction);
        double size = choices.integer("size", 12, 48);
        Figure slider =
                ground == Ground.CRATES ? Figure.of(new Shape.Box(size + 16, 16)) : Figure.any(choices, "slider", size);
        Vec velocity = new Vec(speed, 0);
        sketch.add(
                "slider",
                slider.at(0, -slider.below()).withFriction(ownFriction).withVelocity(velocity));
        if (ground == Ground.CRATES) {
            // The load grips the slider at least 1.7 times as hard as the slider grips the floor, so it does not slip.
            sketch.add(
                    "load",
                    BodyDef.of(BodyType.DYNAMIC, new Shape.Box(size, 16), 0, -24)
                            .withMass(choices.massRatio("load", 1, 10))
                            .withFriction(3)
                            .withVelocity(velocity));
        }
        int ticks = Sketch.ticks(speed / braking + 0.25);
        Scene level = sketch.scene(ticks, 1);
        Scene sloped = Sketch.scene(level.gravity().rotated(-slope), level.bodies(), ticks, level.settle());
        Frame frame = new Frame(false, slope, Vec.ZERO, frame(choices, ground).velocity());
        return rig.check(
                frame.apply(sloped),
                Expect.near(
                        "slider",
                        frame.point(new Vec(distance, -slider.below()), ticks),
                        1 + speed * DT + 0.02 * distance),
                "Friction should stop the slider after " + Text.figure(distance) + " px.");
    }

    static Optional<Breach> heavyBody(Choices choices, Rig rig) {
        int count = choices.count(2, 1000);
        double mass = choices.massRatio("mass", Math.min(10_000, 10 * count), 10_000);
        double speed = choices.speed("speed", 100, 900);
        double size = choices.integer("size", 8, 14);
        Population debris = new Population(choices, size, 1);
        double pitch = debris.cell() + choices.integer("gap", 0, 8);
        int rows = Math.max(2, Math.min((int) (120 / pitch), (int) Math.ceil(2 * Math.sqrt(count))));
        double shots = choices.flag("debris flies", 0.4) ? choices.speed("debris speed", 100, 900) : 0;
        double friction = choices.friction("friction", 0.3);
        double restitution = choices.restitution("restitution", 0.3, 1);
        Figure truck = Figure.any(choices, "truck", 128);
        Sketch sketch = new Sketch(0);
        Vec start = new Vec(-truck.bounds().maxX() - pitch, 0);
        sketch.add(
                "truck",
                truck.at(start.x(), 0).withMass(mass).withFriction(friction).withVelocity(new Vec(speed, 0)));
        List<Integer> members = choices.members(Population.GROUP, count);
        for (int number : members) {
            int column = number / rows;
            Vec at = new Vec(column * pitch, (number % rows - (rows - 1) / 2.0) * pitch);
            sketch.add(
                    Population.name(number),
                    debris.light(number, at)
                            .withFriction(friction)
                            .withRestitution(restitution)
                            .withVelocity(new Vec(-shots, 0)));
        }
        int ticks = choices.integer("ticks", 2, 60);
        double seconds = ticks * DT;
        // The centre of mass keeps its velocity. No collision adds energy, so the truck's speed relative to it cannot
        // grow.
        double relative = (speed + shots) * members.size() / (mass + members.size());
        Vec end = start.plus(new Vec((speed - relative) * seconds, 0));
        Frame frame = Frame.turned(choices.turn("heading", 0.5));
        return rig.check(
                frame.apply(sketch.scene(ticks, 1)),
                Expect.near("truck", frame.point(end, ticks), 1 + relative * seconds + speed * DT),
                "The light bodies can take at most " + Text.figure(2 * relative) + " px/s from the truck's "
                        + Text.figure(speed) + ".");
    }

    /** A heap that is still early is not run further. A late slip in a heap that was once still is no failure. */
    static Optional<Breach> heap(Choices choices, Rig rig) {
        // A deep heap takes a library up to a minute, so only a long run comes to the largest.
        int count = choices.count(10, Math.min(1000, 100 + 9 * choices.sceneNumber()));
        Pack bin = Pack.bin(
                choices, count, choices.number("friction", 0.1, 1), choices.restitution("restitution", 0.2, 0.3));
        Scene heap = bin.scene(Pack.Load.of(choices, count));
        List<Expectation> still = List.of(Expect.atMost(Expectation.Measure.PEAK_SPEED, STILL));
        Optional<Breach> breach = Optional.empty();
        for (int seconds : List.of(3, 12)) {
            int ticks = Sketch.ticks(seconds);
            breach = rig.check(
                    Sketch.scene(heap.gravity(), heap.bodies(), ticks, ticks - 15),
                    still,
                    "The heap has had " + seconds + " s to settle.");
            if (breach.isEmpty()) {
                break;
            }
        }
        return breach;
    }

    private static Ground ground(Choices choices, Ground... options) {
        Ground ground = choices.oneOf("ground", List.of(options));
        boolean allowed =
                switch (ground) {
                    case CHAIN -> choices.allows(Feature.CHAINS);
                    case MOVING -> choices.allows(Feature.KINEMATIC);
                    case ONE_WAY -> choices.allows(Feature.ONE_WAY);
                    default -> true;
                };
        return allowed ? ground : Ground.FLOOR;
    }

    /** Level ground that reaches {@code half} px to each side. */
    private static void lay(Sketch sketch, Ground ground, double half, double top, double friction) {
        if (ground == Ground.TILES) {
            sketch.add("tile.0", Sketch.wall(-half, top, half, 32).withFriction(friction))
                    .add("tile.1", Sketch.wall(0, top, half, 32).withFriction(friction));
        } else if (ground == Ground.CHAIN) {
            sketch.add(
                    "floor",
                    Sketch.chain(List.of(new Vec(-half, top), new Vec(half / 4, top), new Vec(half, top)), false)
                            .withFriction(friction));
        } else {
            sketch.add(
                    "floor",
                    Sketch.wall(-half, top, 2 * half, 32).withFriction(friction).withOneWay(ground == Ground.ONE_WAY));
        }
    }

    /** Moving ground carries the whole scene. Any other is turned, unless it must face up. */
    private static Frame frame(Choices choices, Ground ground) {
        return ground == Ground.MOVING
                ? new Frame(
                        false,
                        0,
                        Vec.ZERO,
                        new Vec(choices.number("ground vx", -200, 200), choices.number("ground vy", -200, 200)))
                : Frame.turned(ground == Ground.ONE_WAY ? 0 : choices.turn("scene angle", 0.3));
    }
}
