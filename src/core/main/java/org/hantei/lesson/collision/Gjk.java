package org.hantei.lesson.collision;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;

/** Two convex polygons overlap if their Minkowski difference, every point of a minus every point of b, holds the origin. */
public final class Gjk {
    /** Rounding could otherwise keep the search going round when the origin is on an edge. */
    private static final int MOST_STEPS = 32;

    /** One support point, with the direction in which it was looked for and the simplex that it was added to. */
    public record Step(Vec direction, Vec point, List<Vec> simplex) {}

    public final List<Step> steps = new ArrayList<>();
    private final Hull a;
    private final Hull b;
    private final List<Vec> simplex = new ArrayList<>();

    public Gjk(Hull a, Hull b) {
        this.a = a;
        this.b = b;
    }

    public List<Vec> everyDifference() {
        List<Vec> points = new ArrayList<>();
        for (Vec cornerOfA : a.core()) {
            for (Vec cornerOfB : b.core()) {
                points.add(cornerOfA.minus(cornerOfB));
            }
        }
        return points;
    }

    public boolean byEveryDifference() {
        return surroundOrigin(everyDifference());
    }

    /** They do if, seen from the origin, no two neighbours are half a turn or more apart. */
    private static boolean surroundOrigin(List<Vec> points) {
        List<Double> angles = points.stream()
                .map(point -> Math.atan2(point.y(), point.x()))
                .sorted()
                .toList();
        double last = angles.get(angles.size() - 1) - 2 * Math.PI;
        for (double angle : angles) {
            if (angle - last >= Math.PI) {
                return false;
            }
            last = angle;
        }
        return true;
    }

    public boolean search() {
        Vec way = new Vec(1, 0);
        for (int step = 0; step < MOST_STEPS; step++) {
            Vec point = support(way);
            addToSimplex(point, way);
            if (point.dot(way) <= 0) {
                return false; // The origin is out of reach.
            }
            if (triangleHoldsOrigin()) {
                return true;
            }
            way = keepSideFacingOrigin();
        }
        return false;
    }

    public Vec support(Vec way) {
        return furthest(a, way).minus(furthest(b, way.times(-1)));
    }

    private static Vec furthest(Hull shape, Vec way) {
        return shape.core().stream().max(Comparator.comparingDouble(way::dot)).orElseThrow();
    }

    private void addToSimplex(Vec point, Vec way) {
        simplex.add(point);
        steps.add(new Step(way, point, List.copyOf(simplex)));
    }

    private boolean triangleHoldsOrigin() {
        return simplex.size() == 3 && !facesOrigin(0) && !facesOrigin(1);
    }

    /** Whether the origin is outside the side that joins the newest corner to corner 0 or 1. */
    private boolean facesOrigin(int corner) {
        Vec newest = simplex.get(2);
        Vec side = simplex.get(corner).minus(newest);
        return side.cross(newest.times(-1)) * side.cross(simplex.get(1 - corner).minus(newest)) < 0;
    }

    /** Drops a triangle's far corner, and returns the direction from what is left toward the origin. */
    private Vec keepSideFacingOrigin() {
        if (simplex.size() == 3) {
            simplex.remove(facesOrigin(0) ? 1 : 0);
        }
        Vec toOrigin = simplex.get(0).times(-1);
        if (simplex.size() == 1) {
            return toOrigin;
        }
        Vec normal = Hull.outwardNormal(simplex.get(0), simplex.get(1));
        return normal.dot(toOrigin) < 0 ? normal.times(-1) : normal;
    }
}
