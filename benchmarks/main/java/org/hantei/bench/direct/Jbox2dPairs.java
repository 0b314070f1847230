package org.hantei.bench.direct;

import java.nio.DoubleBuffer;
import java.util.OptionalLong;
import org.hantei.adapter.jbox2d.RepairedWorld;
import org.hantei.broadphase.Pairs;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.broadphase.BroadPhaseStrategy;
import org.jbox2d.common.Vec2;

/** jbox2d's tree, repaired. It lists only the pairs of moved boxes, so to get them all each box is looked up. */
final class Jbox2dPairs implements PairFinder {
    private final BroadPhaseStrategy tree = RepairedWorld.newTree();
    private final int[] proxies;
    private final Vec2[] corners;
    private final AABB bounds = new AABB();
    private final Vec2 move = new Vec2();
    private int sought;

    Jbox2dPairs(Frames.Frame first) {
        proxies = new int[first.boxes().count()];
        corners = new Vec2[proxies.length];
        for (int box = 0; box < proxies.length; box++) {
            proxies[box] = tree.createProxy(boundsOf(first, box), box);
            corners[box] = bounds.lowerBound.clone();
        }
    }

    @Override
    public OptionalLong find(Frames.Frame frame, Pairs pairs) {
        for (int box = 0; box < proxies.length; box++) {
            move.set(boundsOf(frame, box).lowerBound).subLocal(corners[box]);
            corners[box].set(bounds.lowerBound);
            tree.moveProxy(proxies[box], bounds, move);
        }
        org.jbox2d.callbacks.TreeCallback keepIfOverlapping = proxy -> {
            int other = (Integer) tree.getUserData(proxy);
            if (other > sought && frame.boxes().overlap(sought, other)) {
                pairs.add(sought, other);
            }
            return true;
        };
        for (sought = 0; sought < proxies.length; sought++) {
            tree.query(keepIfOverlapping, boundsOf(frame, sought));
        }
        return OptionalLong.empty();
    }

    private AABB boundsOf(Frames.Frame frame, int box) {
        DoubleBuffer edges = frame.edges();
        float scale = (float) (1 / PIXELS_PER_METER);
        bounds.lowerBound
                .set((float) edges.get(4 * box), (float) edges.get(4 * box + 1))
                .mulLocal(scale);
        bounds.upperBound
                .set((float) edges.get(4 * box + 2), (float) edges.get(4 * box + 3))
                .mulLocal(scale);
        return bounds;
    }
}
