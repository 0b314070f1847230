package org.hantei.engine.aabb;

import org.hantei.engine.BodyDef;
import org.hantei.engine.OneWay;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Collider;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.PairFinder;
import org.hantei.engine.aabb.collision.Separation;

/** The solid bodies round a character, and a copy of its shape that is moved among them on trial. */
final class Obstacles {
    /** A character this far into a one-way platform is passing through it. */
    static final double PASSING = 0.25;

    /** Where the trial shape is. */
    double x;

    double y;
    /** What the last {@link #moveBy} or {@link #wouldHit} met, and the normal out of it. */
    int hit = Bodies.NONE;

    double normalX;
    double normalY;

    private final Bodies bodies;
    private final PairFinder finder;
    private final Narrowphase narrowphase;
    private final Collider shape = new Collider();
    private final Collider point = new Collider();
    private final IntList slots = new IntList();
    /** How far ahead in time kinematic bodies are taken. */
    private double seconds;

    Obstacles(Bodies bodies, PairFinder finder) {
        this.bodies = bodies;
        this.finder = finder;
        narrowphase = new Narrowphase(bodies);
    }

    /** Puts the trial shape where the character is, and finds what lies within reach of it. */
    void gather(int character, double reach, boolean oneWaysToo) {
        BodyDef body = bodies.definition[character];
        shape.set(body.shape(), body.angle());
        x = bodies.position[2 * character];
        y = bodies.position[2 * character + 1];
        seconds = 0;
        finder.query(
                x - shape.halfX - reach,
                y - shape.halfY - reach,
                x + shape.halfX + reach,
                y + shape.halfY + reach,
                slots);
        slots.sort();
        int kept = 0;
        for (int i = 0; i < slots.size; i++) {
            int slot = slots.items[i];
            boolean solid = slot != character && !bodies.has(slot, Bodies.SENSOR) && bodies.layersMeet(slot, character);
            if (solid
                    && (!bodies.has(slot, Bodies.ONE_WAY)
                            || (oneWaysToo && load(slot).measure().distance > -PASSING))) {
                slots.items[kept++] = slot;
            }
        }
        slots.size = kept;
    }

    /** From now on, kinematic bodies are where the coming step will leave them. */
    void lookAhead(double stepSeconds) {
        seconds = stepSeconds;
    }

    double feet() {
        return y + shape.halfY;
    }

    /** Moves as far as the first obstacle, and returns the part of the move that was made. */
    double moveBy(double moveX, double moveY, int ignoredId) {
        double part = firstHit(moveX, moveY, ignoredId);
        x += moveX * part;
        y += moveY * part;
        return part;
    }

    boolean wouldHit(double moveX, double moveY) {
        firstHit(moveX, moveY, Bodies.NONE);
        return hit != Bodies.NONE;
    }

    private double firstHit(double moveX, double moveY, int ignoredId) {
        double earliest = Narrowphase.NEVER;
        double part = 1;
        hit = Bodies.NONE;
        for (int i = 0; i < slots.size; i++) {
            int slot = slots.items[i];
            double entry = bodies.id[slot] == ignoredId
                    ? Narrowphase.NEVER
                    : load(slot).entry(moveX, moveY, false);
            Separation gap = narrowphase.gap;
            double closing = -(moveX * gap.normalX + moveY * gap.normalY);
            if (entry < earliest && closing > Tolerances.DEFERRED_WALL_OVERLAP && isSolid(slot)) {
                earliest = entry;
                part = Math.min(1, Math.max(0, gap.distance) / closing);
                hit = slot;
                normalX = gap.normalX;
                normalY = gap.normalY;
            }
        }
        return part;
    }

    /** Moves out of the deepest overlap, and returns whether there was one. */
    boolean leaveDeepest() {
        double deepest = Tolerances.DEFERRED_WALL_OVERLAP;
        hit = Bodies.NONE;
        for (int i = 0; i < slots.size; i++) {
            Separation gap = load(slots.items[i]).measure();
            if (-gap.distance > deepest && !gap.atCorner && isSolid(slots.items[i])) {
                deepest = -gap.distance;
                hit = slots.items[i];
                normalX = gap.normalX;
                normalY = gap.normalY;
            }
        }
        boolean overlapped = hit != Bodies.NONE;
        if (overlapped) {
            // Caught between two, it goes no further into the other.
            moveBy(normalX * deepest, normalY * deepest, bodies.id[hit]);
        }
        return overlapped;
    }

    /** The height at which the shape, where it now is, touches what it last hit. */
    double touchY() {
        locateTouch();
        return narrowphase.pointY + drift(hit, 1);
    }

    /**
     * How far up the surface faces just past that touch. A round foot on a stair's edge has a steep normal, although the
     * stair is level.
     */
    double upwardnessPastTouch() {
        locateTouch();
        double past = narrowphase.pointX - Math.signum(normalX) * Tolerances.LINEAR_SLOP;
        narrowphase.load(hit, point, past, narrowphase.pointY - PASSING);
        return narrowphase.cast(0, 2 * PASSING) == Narrowphase.NEVER ? 0 : -narrowphase.gap.normalY;
    }

    private void locateTouch() {
        load(hit).gap.normalX = normalX;
        narrowphase.gap.normalY = normalY;
        narrowphase.locate(0, 0);
    }

    private boolean isSolid(int slot) {
        return !bodies.has(slot, Bodies.ONE_WAY) || OneWay.facesUp(narrowphase.gap.normalY);
    }

    private Narrowphase load(int slot) {
        return narrowphase.load(slot, shape, x - drift(slot, 0), y - drift(slot, 1));
    }

    private double drift(int slot, int axis) {
        return bodies.has(slot, Bodies.KINEMATIC) ? bodies.velocity[2 * slot + axis] * seconds : 0;
    }
}
