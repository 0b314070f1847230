package org.hantei.referee;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hantei.broadphase.Boxes;
import org.hantei.broadphase.Broadphase;
import org.hantei.broadphase.BroadphaseKind;
import org.hantei.broadphase.Pairs;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.OneWay;
import org.hantei.engine.ShapeDef;
import org.hantei.engine.World;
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
    private final Vec down;
    private final Trails trails;
    private final Escapes escapes;
    private final Broadphase grid = BroadphaseKind.GRID.create(0);
    private final Boxes boxes = new Boxes();
    private final Pairs pairs = new Pairs(HEAP_BYTES_PER_PAIR);
    /** For each box, which is one shape or one edge of a chain: the body's id and actor, and the shape's index. */
    private int[] ids = new int[0];

    private Actor[] byIndex = new Actor[0];
    private int[] shapeIndices = new int[0];
    /** Whether the box belongs to the shape whose centre is followed through the walls. */
    private boolean[] traced = new boolean[0];
    /** Null for a level box. */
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
        down = actors.down();
    }

    double depthOf(int id) {
        return id < depthById.length ? depthById[id] : 0;
    }

    void measure() {
        collectSolidShapes();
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
            if (ids[a] != ids[b]
                    && byIndex[a].body().meets(shapeIndices[a], byIndex[b].body(), shapeIndices[b])
                    && !actors.areJoinedWithoutColliding(ids[a], ids[b])) {
                boolean firstMoves = byIndex[a].body().type() == BodyType.DYNAMIC;
                measure(firstMoves ? a : b, firstMoves ? b : a);
            }
        }
    }

    private void measure(int body, int other) {
        double depth = depth(body, other);
        boolean wall = byIndex[other].body().type() != BodyType.DYNAMIC;
        if (wall) {
            Vec centre = centre(body);
            Vec move = trails.moveOf(ids[body], centre.minus(actors.position(ids[body])))
                    .minus(trails.moveOf(ids[other], centre.minus(actors.position(ids[other]))));
            boolean oneWay = byIndex[other].body().oneWay();
            if (traced[body] && !shape(other).shape().isConvex()) {
                escapes.traceEdge(byIndex[body], centre, move, hull(other).core());
            } else if (traced[body] && (!oneWay || hulls[other] != null || cameFromAbove(body, other, move))) {
                escapes.trace(byIndex[body], centre, move, hull(other).outline(), oneWay);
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
            standing.add(pairOf(body, platform));
        }
        return stands;
    }

    /** A one-way platform is solid to a body whose feet were above it before they met. A jump that falls short drops back. */
    private boolean cameFromAbove(int body, int platform, Vec move) {
        int id = ids[body];
        double feet = Double.NEGATIVE_INFINITY;
        for (ShapeDef shape : byIndex[body].body().shapes()) {
            if (!shape.sensor()) {
                feet = Math.max(
                        feet,
                        shape.hullsAt(actors.position(id), states.angle(id))
                                .get(0)
                                .extent(down));
            }
        }
        return wasStanding.contains(pairOf(body, platform))
                || feet - move.dot(down) <= -hull(platform).extent(down.times(-1)) + OneWay.FOOTING;
    }

    /** A body, and one shape of a platform. */
    private long pairOf(int body, int platform) {
        return ((long) ids[platform] * BodyDef.MAX_SHAPES + shapeIndices[platform]) * (World.MAX_ID + 1) + ids[body];
    }

    private double depth(int a, int b) {
        if (hulls[a] != null || hulls[b] != null) {
            return hull(a).depth(hull(b));
        }
        return Hull.depthOfBoxes(shape(a).shape(), shape(b).shape(), centre(a).minus(centre(b)));
    }

    private ShapeDef shape(int box) {
        return byIndex[box].body().shapes().get(shapeIndices[box]);
    }

    private Hull hull(int box) {
        Hull hull = hulls[box];
        return hull != null ? hull : Hull.of(shape(box).shape(), centre(box), 0);
    }

    private Vec centre(int box) {
        return shape(box).centreAt(actors.position(ids[box]), states.angle(ids[box]));
    }

    private void collectSolidShapes() {
        if (depthById.length < actors.idLimit()) {
            depthById = new double[actors.idLimit() + actors.idLimit() / 4];
        }
        int most = 0;
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            for (int i = 0; actor != null && i < actor.body().shapes().size(); i++) {
                Shape shape = actor.body().shapes().get(i).shape();
                most += shape.isConvex() ? 1 : shape.points().size();
            }
        }
        if (ids.length < most) {
            ids = new int[most + most / 4];
            shapeIndices = new int[ids.length];
            traced = new boolean[ids.length];
            byIndex = new Actor[ids.length];
            hulls = new Hull[ids.length];
        }
        boxes.resize(most);
        int count = 0;
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            count = actor == null ? count : placeSolidShapes(count, id, actor);
        }
        boxes.resize(count);
    }

    /** Returns the next free box. */
    private int placeSolidShapes(int firstBox, int id, Actor actor) {
        List<ShapeDef> shapes = actor.body().shapes();
        int main = actor.body().type() == BodyType.DYNAMIC ? actor.mainShape() : 0;
        int box = firstBox;
        for (int index = 0; index < shapes.size(); index++) {
            ShapeDef shape = shapes.get(index);
            if (shape.sensor()) {
                continue;
            }
            if (shape.isLevelBox(states.angle(id))) {
                traced[box] = index == main;
                place(box++, id, actor, index, null);
            } else {
                for (Hull part : shape.hullsAt(actors.position(id), states.angle(id))) {
                    traced[box] = index == main;
                    place(box++, id, actor, index, part);
                }
            }
        }
        return box;
    }

    /** The box covers the whole of the last move, so that a wall that was jumped is still found. */
    private void place(int box, int id, Actor actor, int shapeIndex, @Nullable Hull hull) {
        ids[box] = id;
        byIndex[box] = actor;
        shapeIndices[box] = shapeIndex;
        hulls[box] = hull;
        Shape shape = shape(box).shape();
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
