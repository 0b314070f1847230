package org.hantei.engine.aabb;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hantei.broadphase.Boxes;
import org.hantei.broadphase.Broadphase;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Queries;
import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Answers queries from a broadphase of its own, brought up to date by the first query after anything has moved. */
final class BodyIndex {
    /** A long ray is looked up in pieces, nearest first, because one box around a diagonal holds far too much. */
    private static final double RAY_PIECE = 128;

    private static final int MOST_PIECES = 64;

    private final Bodies bodies;
    private final Broadphase broadphase;
    private final Boxes boxes = new Boxes();
    private final Gap gap;
    private boolean current;

    BodyIndex(Bodies bodies, Broadphase broadphase) {
        this.bodies = bodies;
        this.broadphase = broadphase;
        gap = new Gap(bodies);
    }

    void invalidate() {
        current = false;
    }

    int[] bodiesIn(Bounds area) {
        Range.POSITION.check("an area's corner", new Vec(area.minX(), area.minY()));
        Range.POSITION.check("an area's corner", new Vec(area.maxX(), area.maxY()));
        if (area.width() < 0 || area.height() < 0) {
            throw new BadInputException("the area " + area + " has a negative size; put its smaller edges first");
        }
        return slotsNear(area)
                .filter(slot -> !bodies.has(slot, Bodies.ROUND) || circleReaches(slot, area))
                .map(slot -> bodies.id[slot])
                .sorted()
                .toArray();
    }

    private boolean circleReaches(int slot, Bounds area) {
        double x = bodies.position[2 * slot];
        double y = bodies.position[2 * slot + 1];
        double gapX = x - Math.max(area.minX(), Math.min(area.maxX(), x));
        double gapY = y - Math.max(area.minY(), Math.min(area.maxY(), y));
        return new Vec(gapX, gapY).length() <= bodies.radius(slot);
    }

    Optional<Queries.RayHit> castRay(Vec from, Vec to, IntPredicate acceptsId) {
        Vec move = Range.POSITION.check("a ray's end", to).minus(Range.POSITION.check("a ray's start", from));
        int pieces = (int) Math.min(MOST_PIECES, 1 + move.length() / RAY_PIECE);
        for (int piece = 0; piece < pieces; piece++) {
            double end = (piece + 1.0) / pieces;
            Bounds area =
                    Bounds.around(List.of(from.plus(move.times((double) piece / pieces)), from.plus(move.times(end))));
            Optional<Queries.RayHit> nearest = slotsNear(area.grown(Gap.SKIN))
                    .filter(slot -> acceptsId.test(bodies.id[slot]))
                    .mapToObj(slot -> hit(slot, from, move))
                    .filter(hit -> hit.fraction() <= end)
                    .min(Comparator.comparingDouble(Queries.RayHit::fraction).thenComparingInt(Queries.RayHit::id));
            if (nearest.isPresent()) {
                return nearest;
            }
        }
        return Optional.empty();
    }

    private Queries.RayHit hit(int slot, Vec from, Vec move) {
        double fraction = gap.castRay(slot, from, move);
        return new Queries.RayHit(
                bodies.id[slot], fraction, from.plus(move.times(fraction)), new Vec(gap.normalX, gap.normalY));
    }

    private IntStream slotsNear(Bounds area) {
        if (!current) {
            update();
        }
        IntStream.Builder slots = IntStream.builder();
        broadphase.query(area.minX(), area.minY(), area.maxX(), area.maxY(), slots);
        return slots.build().filter(slot -> bodies.id[slot] != Bodies.GONE);
    }

    private void update() {
        double[] position = bodies.position;
        double[] half = bodies.half;
        boxes.resize(bodies.count);
        for (int x = 0; x < 2 * bodies.count; x += 2) {
            int y = x + 1;
            boxes.set(
                    x / 2, position[x] - half[x], position[y] - half[y], position[x] + half[x], position[y] + half[y]);
        }
        broadphase.update(boxes);
        current = true;
    }
}
