package org.hantei.law;

import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Feature;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Scene;

/** Bodies that are pressed together, at any number and load. Their paths are chaotic, so only their overlap is compared. */
interface Pack {
    String TARGET = "target";

    /** How long a pack is pressed before its overlap is read. */
    int TICKS = 100;

    enum Kind {
        QUEUE(60),
        PRESS(150),
        BIN(400),
        CROWD(400);

        final int mostBodies;

        Kind(int mostBodies) {
            this.mostBodies = mostBodies;
        }
    }

    /**
     * What the continuity laws vary.
     *
     * @param members the numbers of the bodies
     * @param mixedBelow bodies from this number on are light, so that adding one adds little
     * @param heavier what the mass of the lid, or of every third body, is multiplied by
     * @param faster what the steering speed, or gravity, is multiplied by
     */
    record Load(List<Integer> members, int mixedBelow, double heavier, double faster) {
        static Load of(Choices choices, int count) {
            return new Load(choices.members(Population.GROUP, count), count, 1, 1);
        }

        BodyDef body(Population population, int number, Vec at) {
            return weighed(number < mixedBelow ? population.body(number, at) : population.light(number, at), number);
        }

        BodyDef weighed(BodyDef body, int number) {
            return number % 3 == 2 ? body.withMass(Choices.rounded(body.mass() * heavier, 5)) : body;
        }
    }

    Scene scene(Load load);

    /** A pack with room for {@code most} bodies. */
    static Pack of(Kind kind, Choices choices, int most) {
        return switch (kind) {
            case QUEUE -> queue(choices);
            case PRESS -> press(choices, most);
            case BIN -> bin(choices, most, choices.friction("friction", 0.5), 0);
            case CROWD -> crowd(choices);
        };
    }

    static Behaviour chase(Choices choices) {
        Behaviour.Drive drive = choices.oneOf("drive", List.of(Behaviour.Drive.values()));
        return new Behaviour(new Behaviour.Chase(TARGET), choices.speed("steering speed", 40, 200), drive, 0.1);
    }

    /** Bodies dropped into an open bin. */
    static Pack bin(Choices choices, int most, double friction, double restitution) {
        Population population = new Population(choices, choices.integer("size", 10, 24), 100);
        int columns = Math.max(2, (int) (Math.sqrt(most) * choices.number("width", 0.6, 1.5)));
        int rows = most / columns + 1;
        double gravity = choices.number("gravity", 900, 1800);
        double cell = population.cell();
        double width = (columns + 0.5) * cell;
        double height = 2 * (rows + 2) * cell;
        return load -> {
            Sketch sketch = new Sketch(gravity * load.faster)
                    .add("wall.0", Sketch.wall(-32, 0, width + 64, 32).withFriction(friction))
                    .add("wall.1", Sketch.wall(-32, -height, 32, height).withFriction(friction))
                    .add("wall.2", Sketch.wall(width, -height, 32, height).withFriction(friction));
            for (int rank = 0; rank < load.members.size(); rank++) {
                int number = load.members.get(rank);
                int row = rank / columns;
                Vec at = new Vec(rank % columns + 0.5 + row % 2 * 0.5, -row - 0.5)
                        .times(cell)
                        .plus(jitter(choices, number));
                sketch.add(
                        Population.name(number),
                        load.body(population, number, at).withFriction(friction).withRestitution(restitution));
            }
            return sketch.scene(TICKS, 10);
        };
    }

    /** A row of boxes, steered into a wall or stacked on it by gravity. */
    private static Pack queue(Choices choices) {
        double size = choices.integer("size", 12, 32);
        boolean stacked = choices.flag("is stacked", 0.4);
        double push = stacked ? choices.number("gravity", 600, 1800) : choices.speed("speed", 60, 200);
        double friction = choices.friction("friction", 0.3);
        double ratio = choices.flag("masses differ", 0.4) ? choices.massRatio("mass ratio", 1, 10_000) : 1;
        return load -> {
            Sketch sketch = new Sketch(stacked ? push * load.faster : 0)
                    .add("wall", Sketch.wall(-100, 0, 200, 32).withFriction(friction));
            Actor.Hold hold = stacked ? Actor.Hold.NONE : new Actor.Hold(0.0, push * load.faster);
            for (int rank = 0; rank < load.members.size(); rank++) {
                int number = load.members.get(rank);
                String name = Population.name(number);
                double mass =
                        number < load.mixedBelow && ratio > 1 && choices.flag(name + " is heavy", 0.25) ? ratio : 1;
                BodyDef box = BodyDef.of(BodyType.DYNAMIC, new Shape.Box(size, size), 0, -(rank + 0.5) * (size + 0.5));
                sketch.add(name, load.weighed(box.withMass(mass).withFriction(friction), number), hold, null);
            }
            return sketch.scene(TICKS, 30);
        };
    }

    /** One layer of like bodies between a floor and a heavy lid, which falls on them or is steered into them. */
    private static Pack press(Choices choices, int most) {
        Figure figure = Figure.any(choices, Population.GROUP, choices.integer("size", 10, 24));
        Bounds bounds = figure.bounds();
        double pitch = Math.ceil(bounds.width()) + 2;
        double width = (most + 2) * pitch;
        boolean falls = choices.flag("lid falls", 0.6);
        double push = falls ? choices.number("gravity", 600, 1800) : choices.speed("speed", 40, 200);
        double friction = choices.friction("friction", 0.4);
        double mass = choices.allows(Feature.MASS) ? choices.massRatio("lid mass", 10, 10_000) : 1;
        return load -> {
            Sketch sketch = new Sketch(falls ? push * load.faster : 0)
                    .add("floor", Sketch.wall(0, 0, width, 32).withFriction(friction));
            for (int rank = 0; rank < load.members.size(); rank++) {
                sketch.add(
                        Population.name(load.members.get(rank)),
                        figure.at((rank + 1.5) * pitch, -0.5 - bounds.maxY()).withFriction(friction));
            }
            BodyDef lid = BodyDef.of(BodyType.DYNAMIC, new Shape.Box(width, 32), width / 2, -17 - bounds.height());
            return sketch.add(
                            "lid",
                            lid.withMass(Choices.rounded(mass * load.heavier, 5))
                                    .withFriction(friction),
                            falls ? Actor.Hold.NONE : new Actor.Hold(0.0, push * load.faster),
                            null)
                    .scene(TICKS / 2, 20);
        };
    }

    /** Bodies that all chase one post. */
    private static Pack crowd(Choices choices) {
        Population population = new Population(choices, choices.integer("size", 10, 24), 100);
        Behaviour chase = chase(choices);
        double friction = choices.friction("friction", 0.2);
        double cell = population.cell();
        return load -> {
            Sketch sketch = new Sketch(0).add(TARGET, Sketch.wall(-4, -4, 8, 8));
            Behaviour steering = new Behaviour(chase.goal(), chase.speed() * load.faster, chase.drive(), chase.rate());
            for (int rank = 0; rank < load.members.size(); rank++) {
                int number = load.members.get(rank);
                Vec at = spiral(rank + 1).times(cell).plus(jitter(choices, number));
                sketch.add(
                        Population.name(number),
                        load.body(population, number, at).withFriction(friction),
                        Actor.Hold.NONE,
                        steering);
            }
            return sketch.scene(TICKS, 10);
        };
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
