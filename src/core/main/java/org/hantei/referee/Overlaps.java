package org.hantei.referee;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.hantei.broadphase.Boxes;
import org.hantei.broadphase.Broadphase;
import org.hantei.broadphase.BroadphaseKind;
import org.hantei.broadphase.Pairs;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.OneWay;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.sim.Actors;
import org.jspecify.annotations.Nullable;

/** Measures one tick: each body's deepest overlap. A grid finds the pairs, so the time is linear in the bodies. */
final class Overlaps {
    /** Bodies this close, in pixels, count as in contact. Box2D rests boxes half a pixel apart. */
    private static final double CONTACT = 1;

    private static final int HEAP_BYTES_PER_PAIR = 64;

    double deepestIntoWall;
    /** Each pair in contact counts once for each dynamic body in it. */
    long contacts;

    private final Actors actors;
    private final BodyStates states;
    private final Trails trails;
    private final Escapes escapes;
    private final Broadphase grid = BroadphaseKind.GRID.create(0);
    private final Boxes boxes = new Boxes();
    private final Pairs pairs = new Pairs(HEAP_BYTES_PER_PAIR);
    /** For each box, which is a body or one edge of a chain: its id and actor, and its hull unless it is an unrotated box. */
    private int[] ids = new int[0];

    private Actor[] byIndex = new Actor[0];
    private @Nullable Hull[] hulls = new Hull[0];
    private double[] depthById = new double[0];
    /** The pairs in which a body stands on a one-way platform, on this tick and the last. */
    private Set<Long> standing = new HashSet<>();

    private Set<Long> wasStanding = new HashSet<>();

    Overlaps(Actors actors, Trails trails, Escapes escapes) {
        this.actors = actors;
        this.trails = trails;
        this.escapes = escapes;
        states = actors.states();
    }

    double depthOf(int id) {
        return id < depthById.length ? depthById[id] : 0;
    }

    void measure() {
        collectSolidBodies();
        Arrays.fill(depthById, 0);
        deepestIntoWall = 0;
        contacts = 0;
        wasStanding = standing;
        standing = new HashSet<>();
        pairs.clear();
        grid.update(boxes);
        grid.findPairs(pairs);
        for (int pair = 0; pair < pairs.count(); pair++) {
            int a = pairs.lower(pair);
            int b = pairs.higher(pair);
            if (byIndex[a].body().meets(byIndex[b].body()) && !actors.areJoinedWithoutColliding(ids[a], ids[b])) {
                boolean firstMoves = byIndex[a].body().type() == BodyType.DYNAMIC;
                measure(firstMoves ? a : b, firstMoves ? b : a);
            }
        }
    }

    private void measure(int body, int other) {
        double depth = depth(body, other);
        boolean wall = byIndex[other].body().type() != BodyType.DYNAMIC;
        if (wall) {
            Vec move = trails.moveOf(ids[body], Vec.ZERO)
                    .minus(trails.moveOf(ids[other], centre(body).minus(centre(other))));
            boolean oneWay = byIndex[other].body().oneWay();
            if (byIndex[other].body().shape() instanceof Shape.Chain) {
                escapes.traceEdge(byIndex[body], centre(body), move, hull(other).core());
            } else if (!oneWay || !isLevel(other) || cameFromAbove(body, other, move)) {
                escapes.trace(byIndex[body], centre(body), move, hull(other).outline(), oneWay);
            }
            if (oneWay && !stands(body, other, move, depth)) {
                return;
            }
            deepestIntoWall = Math.max(deepestIntoWall, depth);
        } else {
            depthById[ids[other]] = Math.max(depthById[ids[other]], depth);
        }
        depthById[ids[body]] = Math.max(depthById[ids[body]], depth);
        contacts += depth > -CONTACT ? (wall ? 1 : 2) : 0;
    }

    private boolean stands(int body, int platform, Vec move, double depth) {
        boolean stands = depth > -CONTACT && cameFromAbove(body, platform, move);
        if (stands) {
            standing.add((long) ids[body] << 32 | ids[platform]);
        }
        return stands;
    }

    /** A one-way platform is solid to a body whose feet were above it before they met. A jump that falls short drops back. */
    private boolean cameFromAbove(int body, int platform, Vec move) {
        double feetBefore = hull(body).bounds().maxY() - move.y();
        return wasStanding.contains((long) ids[body] << 32 | ids[platform])
                || feetBefore <= hull(platform).bounds().minY() + OneWay.FOOTING;
    }

    private boolean isLevel(int platform) {
        return byIndex[platform].body().shape() instanceof Shape.Box && states.angle(ids[platform]) == 0;
    }

    private double depth(int a, int b) {
        if (hulls[a] != null || hulls[b] != null) {
            return hull(a).depth(hull(b));
        }
        Shape first = byIndex[a].body().shape();
        Shape second = byIndex[b].body().shape();
        double x = (first.width() + second.width()) / 2 - Math.abs(states.x(ids[a]) - states.x(ids[b]));
        double y = (first.height() + second.height()) / 2 - Math.abs(states.y(ids[a]) - states.y(ids[b]));
        return x < 0 && y < 0 ? -Math.sqrt(x * x + y * y) : Math.min(x, y);
    }

    private Hull hull(int box) {
        Hull hull = hulls[box];
        return hull != null ? hull : Hull.of(byIndex[box].body().shape(), centre(box), 0);
    }

    private Vec centre(int box) {
        return new Vec(states.x(ids[box]), states.y(ids[box]));
    }

    private void collectSolidBodies() {
        if (depthById.length < actors.idLimit()) {
            depthById = new double[actors.idLimit() + actors.idLimit() / 4];
        }
        int most = 0;
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            most += actor != null && actor.body().shape() instanceof Shape.Chain chain ? chain.edges() : 1;
        }
        if (ids.length < most) {
            ids = new int[most + most / 4];
            byIndex = new Actor[ids.length];
            hulls = new Hull[ids.length];
        }
        boxes.resize(most);
        int count = 0;
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            if (actor == null || actor.body().sensor()) {
                continue;
            }
            if (actor.body().shape() instanceof Shape.Box && states.angle(id) == 0) {
                place(count++, id, actor, null);
            } else {
                for (Hull part : Hull.partsOf(actor.body().shape(), actors.position(id), states.angle(id))) {
                    place(count++, id, actor, part);
                }
            }
        }
        boxes.resize(count);
    }

    /** The box covers the whole of the last move, so that a wall that was jumped is still found. */
    private void place(int box, int id, Actor actor, @Nullable Hull hull) {
        Shape shape = actor.body().shape();
        ids[box] = id;
        byIndex[box] = actor;
        hulls[box] = hull;
        Bounds now = (hull == null ? Bounds.centredOn(centre(box), shape.width(), shape.height()) : hull.bounds())
                .grown(CONTACT / 2);
        double x = trails.moveX(id);
        double y = trails.moveY(id);
        boxes.set(
                box,
                now.minX() - Math.max(0, x),
                now.minY() - Math.max(0, y),
                now.maxX() - Math.min(0, x),
                now.maxY() - Math.min(0, y));
    }
}
