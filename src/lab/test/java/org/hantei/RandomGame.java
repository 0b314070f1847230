package org.hantei;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hantei.GameWorld.Link;
import org.hantei.GameWorld.Motion;
import org.hantei.GameWorld.Part;
import org.hantei.GameWorld.Thing;
import org.hantei.engine.BodyType;
import org.hantei.engine.JointDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** A seeded level: compound bodies over chain ground, every kind of joint, filters, a lift and a sleeper. */
record RandomGame(List<Thing> things, List<Link> links) {
    static final int[] ANYTHING = {1, 0xFFFF, 0};

    private static final List<int[]> FILTERS =
            List.of(ANYTHING, ANYTHING, new int[] {2, 0xFFFD, 0}, new int[] {0x8000, 3, -4}, new int[] {4, 1, 3});

    static RandomGame of(long seed) {
        Random random = new Random(seed * 7919);
        RandomGame game = new RandomGame(new ArrayList<>(), new ArrayList<>());
        List<Vec> hills = IntStream.rangeClosed(-6, 6)
                .mapToObj(i -> new Vec(-5 * i, random.nextDouble(-0.5, 0.5)))
                .toList();
        game.things.add(fixed("ground", Vec.ZERO, new Part(hills, 0, true, 0, 0.6, false, ANYTHING)));
        game.things.add(fixed("hook", new Vec(1, 9)));
        game.things.add(new Thing(
                "lift",
                BodyType.KINEMATIC,
                new Motion(new Vec(-24, 2), 0, new Vec(0.5, 1), 0),
                false,
                0,
                false,
                List.of(box(3, 0.4))));
        game.things.add(new Thing("bat", BodyType.DYNAMIC, atRest(new Vec(40, 9)), false, 0, true, List.of(box(1, 1))));
        for (int i = 0; i < 3; i++) {
            game.things.add(tumbling("crate-" + i, new Vec(-24 + 3.5 * i, random.nextDouble(3.5, 6)), random));
        }
        for (JointDef.Type type : JointDef.Type.values()) {
            Vec at = new Vec(-8 + 7 * type.ordinal(), random.nextDouble(7, 9));
            Vec other = at.plus(new Vec(2, 0).rotated(random.nextDouble(6)));
            String first = random.nextBoolean() ? "hook" : type.label() + "-a";
            if (!first.equals("hook")) {
                game.things.add(tumbling(first, at, random));
            }
            // jbox2d's weld holds nothing unless one of its bodies can turn.
            Thing second = tumbling(type.label() + "-b", other, random);
            while (type == JointDef.Type.WELD && second.fixedRotation()) {
                second = tumbling(second.name(), other, random);
            }
            game.things.add(second);
            game.links.add(new Link(
                    type,
                    first,
                    type.label() + "-b",
                    at.plus(other).times(0.5),
                    other,
                    random.nextInt(2) * random.nextDouble(0.3, 1.2),
                    random.nextInt(2) * random.nextDouble(0.5, 2),
                    1));
        }
        return game;
    }

    /** The same level with left and right swapped, and then moved up. Any difference in how it runs is the library's own. */
    RandomGame mirrored(double rise) {
        Vec up = new Vec(0, rise);
        return new RandomGame(
                things.stream().map(thing -> mirrored(thing, up)).toList(),
                links.stream()
                        .map(link -> new Link(
                                link.type(),
                                link.first(),
                                link.second(),
                                mirrored(link.from()).plus(up),
                                mirrored(link.to()).plus(up),
                                link.limit(),
                                link.drive(),
                                -1))
                        .toList());
    }

    private static Thing mirrored(Thing thing, Vec up) {
        Motion motion = thing.motion();
        return new Thing(
                thing.name(),
                thing.type(),
                new Motion(
                        mirrored(motion.position()).plus(up),
                        -motion.angle(),
                        mirrored(motion.velocity()),
                        -motion.spin()),
                thing.fixedRotation(),
                thing.damping(),
                thing.asleep(),
                thing.parts().stream().map(RandomGame::mirrored).toList());
    }

    private static Part mirrored(Part part) {
        List<Vec> points =
                new ArrayList<>(part.points().stream().map(RandomGame::mirrored).toList());
        Collections.reverse(points);
        return new Part(
                points, part.radius(), part.chain(), part.density(), part.friction(), part.sensor(), part.filter());
    }

    static Vec mirrored(Vec point) {
        return new Vec(-point.x(), point.y());
    }

    GameWorld build(String library) {
        GameWorld world = GameWorld.of(library);
        things.forEach(world::add);
        links.forEach(world::add);
        return world;
    }

    static Thing fixed(String name, Vec at, Part... parts) {
        return new Thing(name, BodyType.STATIC, atRest(at), false, 0, false, List.of(parts));
    }

    static Thing loose(String name, Vec at, Part... parts) {
        return new Thing(name, BodyType.DYNAMIC, atRest(at), true, 0, false, List.of(parts));
    }

    static Motion atRest(Vec at) {
        return new Motion(at, 0, Vec.ZERO, 0);
    }

    static Part box(double width, double height) {
        return new Part(new Shape.Box(width, height).points(), 0, false, 1, 0.5, false, ANYTHING);
    }

    private static Thing tumbling(String name, Vec at, Random random) {
        int[] filter = FILTERS.get(random.nextInt(FILTERS.size()));
        List<Part> parts = IntStream.range(0, random.nextInt(1, 4))
                .mapToObj(index -> part(random, index > 0 && random.nextInt(4) == 0, filter))
                .toList();
        boolean upright = random.nextInt(4) == 0;
        Vec velocity = new Vec(random.nextDouble(-1, 1), random.nextDouble(-1, 3));
        Motion motion = new Motion(at, random.nextDouble(-7, 7), velocity, upright ? 0 : random.nextDouble(-2, 2));
        return new Thing(
                name, BodyType.DYNAMIC, motion, upright, random.nextInt(2) * random.nextDouble(), false, parts);
    }

    private static Part part(Random random, boolean sensor, int[] filter) {
        Vec centre = new Vec(random.nextDouble(-0.4, 0.4), random.nextDouble(-0.4, 0.4));
        double radius = random.nextDouble(0.25, 0.6);
        double angle = random.nextDouble(6);
        int corners = List.of(1, 3, 4, 4, 6).get(random.nextInt(5));
        List<Vec> points = IntStream.range(0, corners)
                .mapToObj(i -> new Vec(corners == 1 ? 0 : radius, 0)
                        .rotated(angle + 2 * Math.PI * i / corners)
                        .plus(centre))
                .toList();
        return new Part(
                points,
                corners == 1 ? radius : 0,
                false,
                random.nextDouble(0.5, 3),
                random.nextDouble(),
                sensor,
                filter);
    }
}
