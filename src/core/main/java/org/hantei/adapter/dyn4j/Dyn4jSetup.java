package org.hantei.adapter.dyn4j;

import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.broadphase.BroadphaseDetector;
import org.dyn4j.collision.broadphase.BruteForceBroadphase;
import org.dyn4j.collision.broadphase.CollisionItemAABBProducer;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseDetectorAdapter;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseFilter;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.Sap;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.collision.narrowphase.LinkPostProcessor;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Link;
import org.dyn4j.geometry.Transform;
import org.hantei.adapter.LibrarySettings;
import org.hantei.engine.Settings;

/** Applies settings to a dyn4j world. */
final class Dyn4jSetup {
    enum PairFinder {
        TREE,
        SAP,
        NAIVE
    }

    enum ShapeTest {
        GJK,
        SAT
    }

    private static final LinkPostProcessor LINKS = new LinkPostProcessor();

    private Dyn4jSetup() {}

    static void apply(org.dyn4j.world.World<NumberedBody> world, Settings settings) {
        LibrarySettings shared = LibrarySettings.of(settings);
        var own = world.getSettings();
        own.setVelocityConstraintSolverIterations(shared.velocityIterations());
        own.setPositionConstraintSolverIterations(shared.positionIterations());
        own.setContinuousDetectionMode(
                shared.continuous() ? ContinuousDetectionMode.ALL : ContinuousDetectionMode.NONE);
        own.setAtRestDetectionEnabled(shared.sleep());
        own.setMaximumTranslation(settings.number("maxTranslation"));
        if (settings.choice("narrowphase", ShapeTest.class) == ShapeTest.SAT) {
            world.setNarrowphaseDetector(new Sat());
        }
        world.setNarrowphasePostProcessor(Dyn4jSetup::smoothLinks);
        world.setBroadphaseDetector(new CollisionItemBroadphaseDetectorAdapter<>(
                broadphase(settings.choice("broadphase", PairFinder.class), settings.number("margin"))));
    }

    /** dyn4j compares a normal in the world with a link's edges in its body's frame, which is wrong for a turned chain. */
    private static void smoothLinks(Convex a, Transform atA, Convex b, Transform atB, Penetration penetration) {
        if (a instanceof Link || b instanceof Link) {
            Transform frame = a instanceof Link ? atA : atB;
            frame.inverseTransformR(penetration.getNormal());
            LINKS.process(a, atA, b, atB, penetration);
            frame.transformR(penetration.getNormal());
        }
    }

    private static BroadphaseDetector<CollisionItem<NumberedBody, BodyFixture>> broadphase(
            PairFinder kind, double margin) {
        var filter = new CollisionItemBroadphaseFilter<NumberedBody, BodyFixture>();
        var boxes = new CollisionItemAABBProducer<NumberedBody, BodyFixture>();
        var expansion = new StaticValueAABBExpansionMethod<CollisionItem<NumberedBody, BodyFixture>>(margin);
        BroadphaseDetector<CollisionItem<NumberedBody, BodyFixture>> detector =
                switch (kind) {
                    case TREE -> new DynamicAABBTree<>(filter, boxes, expansion);
                    case SAP -> new Sap<>(filter, boxes, expansion);
                    case NAIVE -> new BruteForceBroadphase<>(filter, boxes);
                };
        if (detector.isUpdateTrackingSupported()) {
            // With tracking on, Sap misses pairs.
            detector.setUpdateTrackingEnabled(kind == PairFinder.TREE);
        }
        return detector;
    }
}
