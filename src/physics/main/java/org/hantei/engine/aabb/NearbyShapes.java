package org.hantei.engine.aabb;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyState;
import org.hantei.engine.CharacterRegistry;
import org.hantei.engine.Hits;
import org.hantei.engine.Queries;
import org.hantei.engine.ShapeDef;
import org.hantei.engine.World;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * Asks the world for the shapes that reach a growing area during the coming step, and hands each to the
 * {@link Surroundings} once. They come in order of id, so no engine's index changes a result.
 */
final class NearbyShapes {
    /** If kinematic bodies move further than this in a step, in pixels, they get a wider search of their own. */
    private static final double SHORT_MOVE = 16;

    /** A chain's edges are passed over in blocks of this many. */
    private static final int BLOCK = 32;

    private static final int MOST_CHAINS = 1024;

    private final World world;
    private final Queries queries;
    private final CharacterRegistry registry;
    private final Surroundings surroundings;
    private final Hits hits = new Hits(this::note);
    private final BodyState state = new BodyState();
    /** For each long chain, the bounds of its blocks. */
    private final IdentityHashMap<Shape.Chain, double[]> blocks = new IdentityHashMap<>();

    /** The shapes of the latest search and of the one before, sorted: a body's id in the high half, a shape in the low. */
    private long[] found = new long[32];

    private long[] foundBefore = new long[32];
    private int count;
    private int countBefore;
    /** The centre and half the size of those two searches, in the world and then in a chain's frame. */
    private final double[] areas = new double[16];

    private int character;
    private double reach;
    private boolean onlyKinematic;

    NearbyShapes(World world, Surroundings surroundings) {
        this.world = world;
        this.surroundings = surroundings;
        queries = world.asQueries();
        registry = world.characterRegistry();
    }

    void reset(int newCharacter, int mask, double seconds) {
        character = newCharacter;
        reach = Math.max(platformSpeed(), registry.characterSpeed(mask)) * seconds;
        count = 0;
    }

    /** The highest speed of any point of a solid platform. */
    double platformSpeed() {
        if (Double.isNaN(registry.platformSpeed())) {
            double highest = 0;
            for (int id = registry.nextPlatform(0); id >= 0; id = registry.nextPlatform(id + 1)) {
                BodyDef body = world.definition(id);
                world.read(id, state);
                double turning = Math.abs(state.spin()) > 0 ? Math.abs(state.spin()) * radius(body) : 0;
                if (turning == 0) {
                    registry.relyOn(id, state.x(), state.y(), state.vx(), state.vy(), Probe.SLOP * surroundings.unit);
                }
                highest = Math.max(highest, body.sensor() ? 0 : Convex.length(state.vx(), state.vy()) + turning);
            }
            registry.setPlatformSpeed(highest);
        }
        return registry.platformSpeed();
    }

    /** No point of the body is further than this from its origin. */
    private static double radius(BodyDef body) {
        double radius = 0;
        for (int i = 0; i < body.shapes().size(); i++) {
            Shape shape = body.shapes().get(i).shape();
            boolean listsPoints = shape instanceof Shape.Polygon || shape instanceof Shape.Chain;
            double own = listsPoints ? 0 : Convex.length(shape.width(), shape.height()) / 2;
            for (int k = 0; listsPoints && k < shape.points().size(); k++) {
                own = Math.max(own, shape.points().get(k).length());
            }
            radius = Math.max(radius, own + body.shapes().get(i).offset().length());
        }
        return radius;
    }

    /** Each area must hold the one before it. */
    void search(double x, double y, double halfX, double halfY, double scale) {
        long[] recycled = foundBefore;
        foundBefore = found;
        found = recycled;
        countBefore = count;
        count = 0;
        System.arraycopy(areas, 0, areas, 4, 4);
        areas[0] = x;
        areas[1] = y;
        areas[2] = halfX + reach;
        areas[3] = halfY + reach;
        onlyKinematic = reach * scale > SHORT_MOVE;
        queries.bodiesIn(x - areas[2], y - areas[3], x + areas[2], y + areas[3], hits);
        if (onlyKinematic) {
            onlyKinematic = false;
            queries.bodiesIn(x - halfX, y - halfY, x + halfX, y + halfY, hits);
        }
        for (int i = 0; i < count; i++) {
            int id = (int) (found[i] >>> 32);
            int index = (int) found[i];
            boolean isNew = Arrays.binarySearch(foundBefore, 0, countBefore, found[i]) < 0;
            if (surroundings.addIfPlain(id, isNew)) {
                continue;
            }
            BodyDef body = world.definition(id);
            if (body.shapes().get(index).shape() instanceof Shape.Chain chain) {
                addEdges(id, body, index, chain, isNew);
            } else if (isNew) {
                surroundings.add(id, body, index, 0);
            }
        }
    }

    /** {@link Hits} would keep one shape of each body, so this filter takes them all for itself. */
    private boolean note(int id, int shape) {
        if (id == character || (onlyKinematic && !registry.isKinematic(id)) || !surroundings.mayMatter(id)) {
            return false;
        }
        long key = (long) id << 32 | shape;
        int place = -1 - Arrays.binarySearch(found, 0, count, key);
        if (place >= 0) {
            found = count < found.length ? found : Arrays.copyOf(found, 2 * count);
            for (int i = count++; i > place; i--) {
                found[i] = found[i - 1];
            }
            found[place] = key;
        }
        return false;
    }

    private void addEdges(int id, BodyDef body, int index, Shape.Chain chain, boolean isNew) {
        ShapeDef shape = body.shapes().get(index);
        world.read(id, state);
        for (int area = 0; area < 8; area += 4) {
            areas[8 + area] = areas[area] - state.x();
            areas[9 + area] = areas[1 + area] - state.y();
            areas[10 + area] = areas[2 + area];
            areas[11 + area] = areas[3 + area];
            turnBack(8 + area, state.angle());
            areas[8 + area] -= shape.offset().x();
            areas[9 + area] -= shape.offset().y();
            turnBack(8 + area, shape.angle());
        }
        double[] bounds = chain.edges() > BLOCK ? blocksOf(chain) : null;
        for (int first = 0; first < chain.edges(); first += BLOCK) {
            int row = 4 * first / BLOCK;
            if (bounds != null && !reaches(8, bounds[row], bounds[row + 1], bounds[row + 2], bounds[row + 3])) {
                continue;
            }
            for (int edge = first; edge < Math.min(first + BLOCK, chain.edges()); edge++) {
                Vec from = chain.point(edge);
                Vec to = chain.point(edge + 1);
                if (reaches(8, from.x(), from.y(), to.x(), to.y())
                        && (isNew || !reaches(12, from.x(), from.y(), to.x(), to.y()))) {
                    surroundings.add(id, body, index, edge);
                }
            }
        }
    }

    /** Replaces an area with its bounds as seen from a frame that is turned by an angle. */
    private void turnBack(int area, double angle) {
        if (angle != 0) {
            double cos = StrictMath.cos(angle);
            double sin = StrictMath.sin(angle);
            double x = areas[area];
            double halfX = areas[area + 2];
            areas[area] = cos * x + sin * areas[area + 1];
            areas[area + 1] = cos * areas[area + 1] - sin * x;
            areas[area + 2] = Math.abs(cos) * halfX + Math.abs(sin) * areas[area + 3];
            areas[area + 3] = Math.abs(sin) * halfX + Math.abs(cos) * areas[area + 3];
        }
    }

    /** Whether the bounds of two points reach an area. */
    private boolean reaches(int area, double fromX, double fromY, double toX, double toY) {
        return Math.abs((fromX + toX) / 2 - areas[area]) <= areas[area + 2] + Math.abs(toX - fromX) / 2
                && Math.abs((fromY + toY) / 2 - areas[area + 1]) <= areas[area + 3] + Math.abs(toY - fromY) / 2;
    }

    private double[] blocksOf(Shape.Chain chain) {
        double[] bounds = blocks.get(chain);
        if (bounds == null) {
            bounds = new double[4 * ((chain.edges() + BLOCK - 1) / BLOCK)];
            List<Vec> points = chain.points();
            for (int row = 0; row < bounds.length; row += 4) {
                bounds[row] = bounds[row + 1] = Convex.NEVER;
                bounds[row + 2] = bounds[row + 3] = -Convex.NEVER;
                for (int i = row / 4 * BLOCK; i <= Math.min(row / 4 * BLOCK + BLOCK, chain.edges()); i++) {
                    Vec point = points.get(i % points.size());
                    bounds[row] = Math.min(bounds[row], point.x());
                    bounds[row + 1] = Math.min(bounds[row + 1], point.y());
                    bounds[row + 2] = Math.max(bounds[row + 2], point.x());
                    bounds[row + 3] = Math.max(bounds[row + 3], point.y());
                }
            }
            if (blocks.size() == MOST_CHAINS) {
                // Otherwise every chain that a game has ever streamed in would stay in memory.
                blocks.clear();
            }
            blocks.put(chain, bounds);
        }
        return bounds;
    }
}
