package org.hantei.bench;

import java.util.Locale;
import java.util.Random;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.Hits;
import org.hantei.engine.Queries;
import org.hantei.engine.World;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Scene;

/**
 * Seeded boxes and circles, with the queries that one frame asks of them. The bodies pass through one another and turn
 * back every second, so every engine has the same field, and it does not thin out.
 */
public final class QueryField implements AutoCloseable {
    public static final int QUERIES_PER_FRAME = 1000;

    public enum Kind {
        BOX,
        CIRCLE,
        RAY,
        ALL_HITS,
        SHAPE;

        /** The workload's name in results, such as {@code all hits, moving}. */
        public String label(boolean moving) {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ') + (moving ? ", moving" : ", still");
        }
    }

    private static final Shape BOX = new Shape.Box(12, 12);
    private static final Shape CIRCLE = new Shape.Circle(6);
    /** In px, as are the next two: the side of the square that each body has to itself. */
    private static final double SPACING = 48;

    private static final double CAST_LENGTH = 300;
    private static final double AREA_REACH = 48;
    private static final double SPEED = 60;
    private static final int TICKS_EACH_WAY = 60;
    /** So many frames' queries are drawn, so that a branch predictor cannot learn them. */
    private static final int FRAMES = 16;

    private final World world;
    private final Queries queries;
    private final Hits hits = new Hits();
    private final double[] paths = new double[4 * QUERIES_PER_FRAME * FRAMES];
    private final int bodies;
    private int ticks;
    private int next;

    public QueryField(Entrant entrant, int bodies, boolean moving, long seed) {
        this.bodies = bodies;
        Random random = new Random(seed);
        double side = SPACING * Math.sqrt(bodies);
        world = entrant.open(Vec.ZERO);
        queries = world.asQueries();
        for (int id = 0; id < bodies; id++) {
            BodyDef body = BodyDef.of(
                    BodyType.DYNAMIC,
                    id % 2 == 0 ? BOX : CIRCLE,
                    side * random.nextDouble(),
                    side * random.nextDouble());
            world.add(id, body.withMask(0).withVelocity(anyWay(random).times(moving ? SPEED : 0)));
        }
        for (int at = 0; at < paths.length; at += 4) {
            Vec way = anyWay(random).times(CAST_LENGTH);
            paths[at] = side * random.nextDouble();
            paths[at + 1] = side * random.nextDouble();
            paths[at + 2] = paths[at] + way.x();
            paths[at + 3] = paths[at + 1] + way.y();
        }
        step();
    }

    public void step() {
        if (ticks > 0 && ticks % TICKS_EACH_WAY == 0) {
            double way = ticks / TICKS_EACH_WAY % 2 == 0 ? 1 : -1;
            for (int id = 0; id < bodies; id++) {
                Vec velocity = world.definition(id).velocity();
                world.setVelocity(id, way * velocity.x(), way * velocity.y());
            }
        }
        world.step(Scene.TICK_SECONDS);
        ticks++;
    }

    /** Asks one frame's queries, and returns how many bodies they found in all. */
    public int ask(Kind kind) {
        int found = 0;
        for (int i = 0; i < QUERIES_PER_FRAME; i++) {
            double x = paths[next];
            double y = paths[next + 1];
            switch (kind) {
                case BOX -> queries.bodiesIn(x - AREA_REACH, y - AREA_REACH, x + AREA_REACH, y + AREA_REACH, hits);
                case CIRCLE -> queries.bodiesWithin(x, y, AREA_REACH, hits);
                case RAY -> queries.castRay(x, y, paths[next + 2], paths[next + 3], id -> true, hits);
                case ALL_HITS -> queries.castRayThrough(x, y, paths[next + 2], paths[next + 3], id -> true, hits);
                case SHAPE ->
                    queries.castShape(
                            i % 2 == 0 ? BOX : CIRCLE, x, y, paths[next + 2], paths[next + 3], id -> true, hits);
            }
            found += hits.size();
            next = (next + 4) % paths.length;
        }
        return found;
    }

    private static Vec anyWay(Random random) {
        return new Vec(1, 0).rotated(2 * Math.PI * random.nextDouble());
    }

    @Override
    public void close() {
        world.close();
    }
}
