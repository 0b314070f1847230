package org.hantei.conformance;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Feature;
import org.hantei.engine.Hits;
import org.hantei.engine.Queries;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Every query on seeded fields of bodies, held to brute force: before any step, after some, and after changes. */
final class QueryClauses {
    private static final int BODIES = 30;
    private static final int QUERIES_EACH_TIME = 20;
    private static final double SIDE = 400;
    private static final Hull RAY = new Hull(List.of(Vec.ZERO), 0);

    private QueryClauses() {}

    static List<Clause> all() {
        return all(1);
    }

    static List<Clause> all(long seed) {
        return List.of(
                among(
                        "boxes and circles",
                        seed,
                        random -> drifting(random.nextBoolean() ? box(random) : circle(random), random)),
                among("capsules", seed, random -> drifting(capsule(random), random)),
                among(
                        "polygons and turned boxes",
                        seed,
                        random -> turned(random.nextBoolean() ? box(random) : polygon(random), random)),
                among(
                        "chains",
                        seed,
                        random -> turned(new Shape.Chain(polygon(random).points(), true), random)),
                among("bodies of several shapes", seed, QueryClauses::compound));
    }

    private static Clause among(String what, long seed, Function<Random, BodyDef> body) {
        Random field = new Random(seed);
        return new Clause(
                        "queries among " + what + " agree with brute force",
                        "Test the shapes and not their bounds, and keep the broadphase up to date between steps.",
                        0,
                        IntStream.range(0, BODIES)
                                .mapToObj(id -> body.apply(field))
                                .toList(),
                        probe -> {
                            Random random = new Random(-seed);
                            ask(probe, random);
                            probe.step(10);
                            ask(probe, random);
                            for (int id = 0; id < BODIES / 2; id += 2) {
                                probe.world.teleport(id, SIDE * random.nextDouble(), SIDE * random.nextDouble());
                                probe.world.remove(id + 1);
                            }
                            probe.world.add(BODIES, probe.world.definition(0).withPosition(point(random)));
                            ask(probe, random);
                        })
                .needing(Feature.QUERIES);
    }

    private static void ask(Probe probe, Random random) {
        Queries queries = probe.world.asQueries();
        QueryOracle oracle = new QueryOracle(probe, BODIES + 1);
        for (int i = 0; i < QUERIES_EACH_TIME; i++) {
            Vec from = point(random);
            // Level and upright casts are the commonest in a game, and the likeliest to divide by zero.
            Vec to = i % 5 == 0
                    ? new Vec(from.x(), point(random).y())
                    : i % 5 == 1 ? new Vec(point(random).x(), from.y()) : point(random);
            IntPredicate accepts = i % 3 == 0 ? id -> id % 2 == 0 : id -> true;
            Shape box = box(random).scaled(2);
            oracle.checkArea(
                    "the box round " + QueryOracle.text(from),
                    Hull.of(box, from, 0),
                    queries.bodiesIn(Bounds.centredOn(from, box.width(), box.height())));
            oracle.checkArea(
                    "the circle round " + QueryOracle.text(to),
                    new Hull(List.of(to), box.width() / 2),
                    queries.bodiesWithin(to, box.width() / 2));
            Hits named = new Hits();
            queries.bodiesWithin(to.x(), to.y(), box.width() / 2, named);
            oracle.checkShapes(
                    "the circle round " + QueryOracle.text(to), new Hull(List.of(to), box.width() / 2), named);
            QueryOracle.Cast ray = new QueryOracle.Cast(RAY, from, to, accepts);
            if (oracle.canJudge(ray)) {
                oracle.checkCast(
                        ray, queries.castRay(from, to, accepts).stream().toList(), true);
                oracle.checkCast(ray, queries.castRayThrough(from, to, accepts), false);
            }
            Shape shape = List.of(box(random), circle(random), capsule(random), polygon(random))
                    .get(i % 4)
                    .scaled(0.5);
            QueryOracle.Cast cast = new QueryOracle.Cast(Hull.of(shape, Vec.ZERO, 0), from, to, accepts);
            if (oracle.canJudge(cast)) {
                oracle.checkCast(
                        cast,
                        queries.castShape(shape, from, to, accepts).stream().toList(),
                        true);
            }
        }
    }

    /** Sensors and bodies that collide with nothing are found like any other. */
    private static BodyDef drifting(Shape shape, Random random) {
        Vec at = point(random);
        return BodyDef.of(BodyType.DYNAMIC, shape, at.x(), at.y())
                .withVelocity(point(random).minus(at))
                .withSensor(random.nextInt(4) == 0)
                .withMask(random.nextInt(2));
    }

    private static BodyDef turned(Shape shape, Random random) {
        Vec at = point(random);
        return BodyDef.of(BodyType.STATIC, shape, at.x(), at.y()).withAngle(random.nextDouble(-3, 3));
    }

    private static BodyDef compound(Random random) {
        List<ShapeDef> shapes = Stream.of(box(random), circle(random), capsule(random), polygon(random))
                .map(shape -> ShapeDef.of(shape.scaled(0.6))
                        .withOffset(new Vec(random.nextDouble(-25, 25), random.nextDouble(-25, 25)))
                        .withAngle(random.nextDouble(-3, 3))
                        .withSensor(random.nextInt(4) == 0))
                .toList();
        return turned(box(random), random).withShapes(shapes);
    }

    private static Vec point(Random random) {
        return new Vec(SIDE * random.nextDouble(), SIDE * random.nextDouble());
    }

    private static Shape box(Random random) {
        return new Shape.Box(random.nextDouble(10, 50), random.nextDouble(10, 50));
    }

    private static Shape circle(Random random) {
        return new Shape.Circle(random.nextDouble(5, 25));
    }

    private static Shape capsule(Random random) {
        return new Shape.Capsule(random.nextDouble(10, 25), random.nextDouble(30, 50));
    }

    private static Shape.Polygon polygon(Random random) {
        int corners = random.nextInt(3, 7);
        double radius = random.nextDouble(12, 25);
        return new Shape.Polygon(IntStream.range(0, corners)
                .mapToObj(
                        corner -> new Vec(radius, 0).rotated(2 * Math.PI * (corner + random.nextDouble(0.4)) / corners))
                .toList());
    }
}
