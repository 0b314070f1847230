package org.hantei.bench.direct;

import java.nio.DoubleBuffer;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.dyn4j.collision.broadphase.AABBProducer;
import org.dyn4j.collision.broadphase.BroadphaseDetector;
import org.dyn4j.collision.broadphase.BroadphaseFilter;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.Sap;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.geometry.AABB;
import org.hantei.broadphase.Pairs;

/** dyn4j's tree or its sweep and prune, on their own, with the margin that its worlds use. */
final class Dyn4jPairs implements PairFinder, AABBProducer<Integer> {
    private static final double MARGIN_METERS = 0.2;

    private final BroadphaseDetector<Integer> detector;
    private DoubleBuffer edges;

    Dyn4jPairs(Frames.Frame first, boolean sweep) {
        edges = first.edges();
        BroadphaseFilter<Integer> notItself = (a, b) -> !a.equals(b);
        var margin = new StaticValueAABBExpansionMethod<Integer>(MARGIN_METERS);
        detector = sweep ? new Sap<>(notItself, this, margin) : new DynamicAABBTree<>(notItself, this, margin);
        detector.setUpdateTrackingEnabled(false);
        IntStream.range(0, first.boxes().count()).forEach(detector::add);
    }

    @Override
    public OptionalLong find(Frames.Frame frame, Pairs pairs) {
        edges = frame.edges();
        detector.update();
        detector.detectIterator(true).forEachRemaining(pair -> {
            if (frame.boxes().overlap(pair.getFirst(), pair.getSecond())) {
                pairs.add(pair.getFirst(), pair.getSecond());
            }
        });
        return OptionalLong.empty();
    }

    @Override
    public AABB compute(Integer box) {
        AABB bounds = new AABB(0, 0, 0, 0);
        compute(box, bounds);
        return bounds;
    }

    @Override
    public void compute(Integer box, AABB bounds) {
        AABB.setFromPoints(meters(4 * box), meters(4 * box + 1), meters(4 * box + 2), meters(4 * box + 3), bounds);
    }

    private double meters(int index) {
        return edges.get(index) / PIXELS_PER_METER;
    }
}
