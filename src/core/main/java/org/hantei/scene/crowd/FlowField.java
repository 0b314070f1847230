package org.hantei.scene.crowd;

import java.util.Arrays;
import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * The way to the nearest target from everywhere in a level, shared by all bodies of one size. It is Dijkstra's algorithm
 * with a bucket for each distance (Dial's), so it takes time linear in the level's area.
 */
public final class FlowField {
    private static final int STRAIGHT = 5;
    private static final int DIAGONAL = 7;
    /** Keeps paths off the walls, and so marks any path that grazes one as a detour. */
    private static final int BESIDE_WALL = 2;

    private static final int BUCKETS = DIAGONAL + BESIDE_WALL + 1;
    private static final int UNREACHED = Integer.MAX_VALUE;
    private static final int[] EAST = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] SOUTH = {0, 1, 0, -1, 1, 1, -1, -1};

    /** In cells. A small target can stand where its hunter cannot, and a crowd presses a walker into a wall. */
    private static final int TARGET_REACH = 4;

    private static final int WALKER_REACH = 2;

    private final NavigationGrid grid;
    /** For each cell, one bit for each of the eight ways that leads on from it. */
    private final byte[] exits;
    /** What each way adds to a cell's index. */
    private final int[] strides = new int[EAST.length];

    private final int[] distance;
    /** The cell that each cell's path goes on to, and the target at which it ends. */
    private final int[] next;

    private final int[] target;
    private final int[][] buckets = new int[BUCKETS][16];
    private final int[] bucketSizes = new int[BUCKETS];
    private int[] targetCells = new int[0];

    /** Of the bodies, those count as walls that are static and would stop the walker from every side. */
    public FlowField(List<BodyDef> bodies, BodyDef walker) {
        grid = new NavigationGrid(bodies, walker);
        exits = new byte[cells()];
        for (int cell = 0; cell < exits.length; cell++) {
            exits[cell] = exitsOf(cell);
        }
        Arrays.setAll(strides, way -> SOUTH[way] * grid.columns + EAST[way]);
        distance = new int[cells()];
        next = new int[cells()];
        target = new int[cells()];
        Arrays.fill(distance, UNREACHED);
    }

    public int cells() {
        return grid.columns * grid.rows;
    }

    /** Finds the paths afresh, unless every target is in the cell that it was in. */
    public void leadTo(List<Vec> targets) {
        int[] cells = targets.stream()
                .mapToInt(at -> grid.openCellNear(at.x(), at.y(), TARGET_REACH))
                .toArray();
        if (Arrays.equals(cells, targetCells)) {
            return;
        }
        targetCells = cells;
        Arrays.fill(distance, UNREACHED);
        for (int index = 0; index < cells.length; index++) {
            if (cells[index] != NavigationGrid.NOWHERE) {
                reach(cells[index], 0, cells[index], index);
            }
        }
        for (int now = 0, idle = 0; idle < BUCKETS; now++) {
            int bucket = now % BUCKETS;
            idle = bucketSizes[bucket] == 0 ? idle + 1 : 0;
            for (int i = 0; i < bucketSizes[bucket]; i++) {
                if (distance[buckets[bucket][i]] == now) {
                    relaxNeighbours(buckets[bucket][i]);
                }
            }
            bucketSizes[bucket] = 0;
        }
    }

    /** A diagonal step needs both cells beside it, or it would cut a corner. */
    private byte exitsOf(int cell) {
        int column = cell % grid.columns;
        int row = cell / grid.columns;
        int open = 0;
        for (int way = 0; way < EAST.length; way++) {
            int c = column + EAST[way];
            int r = row + SOUTH[way];
            boolean inside = c >= 0 && c < grid.columns && r >= 0 && r < grid.rows;
            if (inside
                    && grid.isOpen(r * grid.columns + c)
                    && grid.isOpen(row * grid.columns + c)
                    && grid.isOpen(r * grid.columns + column)) {
                open |= 1 << way;
            }
        }
        return (byte) open;
    }

    private void relaxNeighbours(int cell) {
        int open = exits[cell];
        int straight = distance[cell] + STRAIGHT;
        int diagonal = distance[cell] + DIAGONAL;
        for (int way = 0; way < 8; way++) {
            int neighbour = cell + strides[way];
            int through = way < 4 ? straight : diagonal;
            if ((open >> way & 1) != 0 && through < distance[neighbour]) {
                reach(neighbour, through + (grid.touchesWall(neighbour) ? BESIDE_WALL : 0), cell, target[cell]);
            }
        }
    }

    private void reach(int cell, int length, int from, int targetIndex) {
        if (length < distance[cell]) {
            distance[cell] = length;
            next[cell] = from;
            target[cell] = targetIndex;
            int bucket = length % BUCKETS;
            if (bucketSizes[bucket] == buckets[bucket].length) {
                buckets[bucket] = Arrays.copyOf(buckets[bucket], 2 * bucketSizes[bucket]);
            }
            buckets[bucket][bucketSizes[bucket]++] = cell;
        }
    }

    /** The index of the target that is the shortest walk from a point, or -1 if walls cut it off from all. */
    public int targetFrom(double x, double y) {
        int cell = grid.openCellNear(x, y, WALKER_REACH);
        return cell == NavigationGrid.NOWHERE || distance[cell] == UNREACHED ? -1 : target[cell];
    }

    /** Where to head next. Null if that is straight at the target, because no wall is in the way or no way is open. */
    public @Nullable Vec waypoint(double x, double y) {
        int cell = grid.openCellNear(x, y, WALKER_REACH);
        if (cell == NavigationGrid.NOWHERE || distance[cell] == UNREACHED || !grid.covers(x, y)) {
            return null;
        }
        int goal = targetCells[target[cell]];
        int across = Math.abs(cell % grid.columns - goal % grid.columns);
        int down = Math.abs(cell / grid.columns - goal / grid.columns);
        int unobstructed = DIAGONAL * Math.min(across, down) + STRAIGHT * Math.abs(across - down);
        return distance[cell] == unobstructed ? null : new Vec(grid.x(next[cell]), grid.y(next[cell]));
    }

    /** The room that a body needs round its origin: its one shape, or a box that holds all its solid shapes. */
    public static Shape outlineOf(BodyDef body) {
        if (!body.isCompound()) {
            return body.shape();
        }
        Bounds bounds = body.boundsAt(Vec.ZERO, 0);
        return new Shape.Box(2 * Math.max(-bounds.minX(), bounds.maxX()), 2 * Math.max(-bounds.minY(), bounds.maxY()));
    }
}
