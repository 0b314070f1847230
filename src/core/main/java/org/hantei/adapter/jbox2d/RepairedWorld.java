package org.hantei.adapter.jbox2d;

import org.jbox2d.callbacks.DebugDraw;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.callbacks.TreeRayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.broadphase.BroadPhaseStrategy;
import org.jbox2d.collision.broadphase.DynamicTree;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.pooling.normal.DefaultWorldPool;
import org.jspecify.annotations.Nullable;

/** jbox2d 2.2.1.1 with two of its bugs worked around from outside. The first repair is unsafe without the second. */
public final class RepairedWorld extends World {
    public RepairedWorld(Vec2 gravity) {
        super(gravity, new DefaultWorldPool(WORLD_POOL_SIZE, WORLD_POOL_CONTAINER_SIZE), new RepairedTree());
    }

    /** The repaired tree alone, for benchmarks. */
    public static BroadPhaseStrategy newTree() {
        return new RepairedTree();
    }

    /** New contacts start disabled, so continuous collision would skip them for a step. */
    @Override
    public @Nullable Contact popContact(Fixture fixtureA, int indexA, Fixture fixtureB, int indexB) {
        Contact contact = super.popContact(fixtureA, indexA, fixtureB, indexB);
        if (contact != null) {
            contact.setEnabled(true);
        }
        return contact;
    }

    /** The tree's containment test is inverted, so it would reinsert every awake body on every step. */
    private static final class RepairedTree implements BroadPhaseStrategy {
        private final DynamicTree tree = new DynamicTree();

        @Override
        public boolean moveProxy(int proxy, AABB box, Vec2 displacement) {
            AABB fat = tree.getFatAABB(proxy);
            boolean inside = fat.lowerBound.x <= box.lowerBound.x
                    && fat.lowerBound.y <= box.lowerBound.y
                    && box.upperBound.x <= fat.upperBound.x
                    && box.upperBound.y <= fat.upperBound.y;
            return !inside && tree.moveProxy(proxy, box, displacement);
        }

        @Override
        public int createProxy(AABB box, Object userData) {
            return tree.createProxy(box, userData);
        }

        @Override
        public void destroyProxy(int proxy) {
            tree.destroyProxy(proxy);
        }

        @Override
        public Object getUserData(int proxy) {
            return tree.getUserData(proxy);
        }

        @Override
        public AABB getFatAABB(int proxy) {
            return tree.getFatAABB(proxy);
        }

        @Override
        public void query(TreeCallback callback, AABB box) {
            tree.query(callback, box);
        }

        @Override
        public void raycast(TreeRayCastCallback callback, RayCastInput input) {
            tree.raycast(callback, input);
        }

        @Override
        public int computeHeight() {
            return tree.computeHeight();
        }

        @Override
        public int getHeight() {
            return tree.getHeight();
        }

        @Override
        public int getMaxBalance() {
            return tree.getMaxBalance();
        }

        @Override
        public float getAreaRatio() {
            return tree.getAreaRatio();
        }

        @Override
        public int getInsertionCount() {
            return tree.getInsertionCount();
        }

        @Override
        public void drawTree(DebugDraw draw) {
            tree.drawTree(draw);
        }
    }
}
