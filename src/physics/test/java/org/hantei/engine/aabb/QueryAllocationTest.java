package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Hits;
import org.hantei.engine.Queries;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

class QueryAllocationTest {
    private static final IntPredicate ANY = id -> true;
    private static final Shape[] SHAPES = {
        new Shape.Box(12, 12),
        new Shape.Circle(6),
        new Shape.Capsule(8, 20),
        new Shape.Polygon(List.of(new Vec(-8, 6), new Vec(0, -6), new Vec(8, 6)))
    };
    private static final int PLACES = 200;

    @Test
    void queriesThatFillHitsAllocateNothingOnceTheirBuffersHaveGrown() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Random random = new Random(1);
        try (AabbWorld world = AabbWorld.create(Vec.ZERO)) {
            for (int id = 0; id < 400; id++) {
                BodyType type = id % 3 == 0 ? BodyType.STATIC : BodyType.DYNAMIC;
                world.add(id, BodyDef.of(type, SHAPES[id % 4], random.nextDouble(600), random.nextDouble(600)));
            }
            world.step(1 / 60.0);
            Hits hits = new Hits();
            assertThat(askEverything(world, hits)).isGreaterThan(PLACES);

            // The JVM itself may allocate on this thread now and then, but a query would on every pass.
            long least = Long.MAX_VALUE;
            for (int pass = 0; pass < 3; pass++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                askEverything(world, hits);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
        }
    }

    private static int askEverything(Queries queries, Hits hits) {
        int found = 0;
        for (int place = 0; place < PLACES; place++) {
            double x = place * 37 % 600;
            double y = place * 91 % 600;
            queries.bodiesIn(x, y, x + 60, y + 60, hits);
            found += hits.size();
            queries.bodiesWithin(x, y, 40, hits);
            queries.castRay(x, y, y, x + 1, ANY, hits);
            queries.castRayThrough(x, y, y, x + 1, ANY, hits);
            queries.castShape(SHAPES[place % 4], x, y, y, x + 1, ANY, hits);
        }
        return found;
    }
}
