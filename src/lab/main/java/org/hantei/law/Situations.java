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

/** The scenes that the invariance and continuity laws change. None has a closed form, and none needs one. */
final class Situations {
    static final String TARGET = "target";

    /** Bodies pressed together. Their paths are chaotic, so only their overlap is compared. */
    interface Pack {
        /**
         * The scene with the given bodies.
         *
         * @param mixedBelow bodies from this number on are light, so that adding one adds little
         * @param heavier what the masses of every third body are multiplied by
         * @param faster what the steering speed, or gravity, is multiplied by
         */
        Scene scene(List<Integer> members, int mixedBelow, double heavier, double faster);
    }

    private Situations() {}

    /** Any situation. A crowd's steering knows which frame is at rest, so a moving frame does without it. */
    static Twins.Subject any(Choices choices, boolean withCrowds) {
        int kind = choices.integer("situation", 0, withCrowds ? 4 : 3);
        if (kind < 2) {
            return new Twins.Subject(kind == 0 ? collision(choices) : landing(choices), false);
        }
        int count = choices.count(5, kind == 2 ? 60 : 400);
        return new Twins.Subject(
                pack(choices, kind - 2, count).scene(choices.members(Population.GROUP, count), count, 1, 1), true);
    }

    /** A queue, a bin or a crowd, by {@code kind} from 0, with room for {@code most} bodies. */
    static Pack pack(Choices choices, int kind, int most) {
        if (kind == 1) {
            Bin bin = new Bin(choices, most, false);
            return (members, mixedBelow, heavier, faster) -> {
                Scene scene = bin.filled(members, mixedBelow, heavier).scene(100, 10);
                return Sketch.scene(scene.gravity().times(faster), scene.bodies(), scene.ticks(), scene.settle());
            };
        }
        return kind == 0 ? queue(choices) : crowd(choices);
    }

    static Behaviour chase(Choices choices) {
        Behaviour.Drive drive = choices.oneOf("drive", List.of(Behaviour.Drive.values()));
        return new Behaviour(new Behaviour.Chase(TARGET), choices.speed("steering speed", 40, 200), drive, 0.1);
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

    /** A row of boxes, steered into a wall or stacked on it by gravity. */
    private static Pack queue(Choices choices) {
        double size = choices.integer("size", 12, 32);
        boolean stacked = choices.flag("is stacked", 0.4);
        double push = stacked ? choices.number("gravity", 600, 1800) : choices.speed("speed", 60, 200);
        double friction = choices.friction("friction", 0.3);
        double ratio = choices.flag("masses differ", 0.4) ? choices.massRatio("mass ratio", 1, 10_000) : 1;
        return (members, mixedBelow, heavier, faster) -> {
            Sketch sketch = new Sketch(stacked ? push * faster : 0)
                    .add("wall", Sketch.wall(-100, 0, 200, 32).withFriction(friction));
            for (int rank = 0; rank < members.size(); rank++) {
                int number = members.get(rank);
                String name = Population.name(number);
                double mass = number < mixedBelow && ratio > 1 && choices.flag(name + " is heavy", 0.25) ? ratio : 1;
                BodyDef box = BodyDef.of(BodyType.DYNAMIC, new Shape.Box(size, size), 0, -(rank + 0.5) * (size + 0.5));
                sketch.add(
                        name,
                        weighed(box.withMass(mass).withFriction(friction), number, heavier),
                        stacked ? Actor.Hold.NONE : new Actor.Hold(0.0, push * faster),
                        null);
            }
            return sketch.scene(100, 30);
        };
    }

    /** Bodies that all chase one post. */
    private static Pack crowd(Choices choices) {
        Population population = new Population(choices, choices.integer("size", 10, 24), 100);
        Behaviour chase = chase(choices);
        double friction = choices.friction("friction", 0.2);
        return (members, mixedBelow, heavier, faster) -> {
            Sketch sketch = new Sketch(0).add(TARGET, Sketch.wall(-4, -4, 8, 8));
            Behaviour steering = new Behaviour(chase.goal(), chase.speed() * faster, chase.drive(), chase.rate());
            for (int rank = 0; rank < members.size(); rank++) {
                int number = members.get(rank);
                Vec at = spiral(rank + 1).times(population.cell()).plus(jitter(choices, number));
                BodyDef body = number < mixedBelow ? population.body(number, at) : population.light(number, at);
                sketch.add(
                        Population.name(number),
                        weighed(body.withFriction(friction), number, heavier),
                        Actor.Hold.NONE,
                        steering);
            }
            return sketch.scene(100, 10);
        };
    }

    /** Bodies dropped into an open bin. */
    static final class Bin {
        private final Choices choices;
        private final Population population;
        private final int columns;
        private final int rows;
        private final double gravity;
        private final double friction;
        private final double restitution;

        /** Bodies that must come to rest always have friction. */
        Bin(Choices choices, int most, boolean mustRest) {
            this.choices = choices;
            population = new Population(choices, choices.integer("size", 10, 24), 100);
            columns = Math.max(2, (int) (Math.sqrt(most) * choices.number("width", 0.6, 1.5)));
            rows = most / columns + 1;
            gravity = choices.number("gravity", 900, 1800);
            friction = mustRest ? choices.number("friction", 0.1, 1) : choices.friction("friction", 0.5);
            restitution = mustRest ? choices.restitution("restitution", 0.2, 0.3) : 0;
        }

        Sketch filled(List<Integer> members, int mixedBelow, double heavier) {
            double cell = population.cell();
            double width = (columns + 0.5) * cell;
            double height = 2 * (rows + 2) * cell;
            Sketch sketch = new Sketch(gravity)
                    .add("wall.0", Sketch.wall(-32, 0, width + 64, 32).withFriction(friction))
                    .add("wall.1", Sketch.wall(-32, -height, 32, height).withFriction(friction))
                    .add("wall.2", Sketch.wall(width, -height, 32, height).withFriction(friction));
            for (int rank = 0; rank < members.size(); rank++) {
                int number = members.get(rank);
                int row = rank / columns;
                Vec at = new Vec(rank % columns + 0.5 + row % 2 * 0.5, -row - 0.5)
                        .times(cell)
                        .plus(jitter(choices, number));
                BodyDef body = number < mixedBelow ? population.body(number, at) : population.light(number, at);
                sketch.add(
                        Population.name(number),
                        weighed(body.withFriction(friction).withRestitution(restitution), number, heavier));
            }
            return sketch;
        }
    }

    private static BodyDef weighed(BodyDef body, int number, double heavier) {
        return number % 3 == 2 ? body.withMass(Choices.rounded(body.mass() * heavier, 5)) : body;
    }

    /** Up to half a pixel each way, so that no body is balanced exactly on another. */
    private static Vec jitter(Choices choices, int number) {
        String name = Population.name(number);
        return new Vec(
                Math.rint(16 * choices.uniform(name + " x")) / 16 - 0.5,
                Math.rint(16 * choices.uniform(name + " y")) / 16 - 0.5);
    }

    /** The cells of a square lattice, ring by ring from the origin. */
    private static Vec spiral(int index) {
        int ring = (int) Math.ceil((Math.sqrt(index + 1) - 1) / 2);
        int along = index - (2 * ring - 1) * (2 * ring - 1);
        int step = along % (2 * ring) - ring + 1;
        return switch (along / (2 * ring)) {
            case 0 -> new Vec(ring, step);
            case 1 -> new Vec(-step, ring);
            case 2 -> new Vec(-ring, -step);
            default -> new Vec(step, -ring);
        };
    }
}
