package org.hantei.scene.crowd;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * Where one body's centre can be: its configuration space, in which each wall is grown by the body. A cell keeps the
 * largest rectangle that the walls leave of it, so a corridor that the body barely fits is open wherever the cells fall.
 */
final class NavigationGrid {
    static final int NOWHERE = -1;

    /** A vast level gets wider cells, not more. */
    private static final int MOST_CELLS = 1_000_000;

    private static final double SMALLEST_PITCH = 2;
    /** Cells of open ground round the outermost walls. */
    private static final int MARGIN = 2;

    final int columns;
    final int rows;

    private final Bounds extent;
    private final double pitch;
    private final Shape footprint;
    private final BitSet blocked = new BitSet();
    private final BitSet clipped = new BitSet();
    /** For each cell, how far its free rectangle is set in from the left, the top, the right and the bottom. */
    private final float[] insets;

    NavigationGrid(List<BodyDef> bodies, BodyDef walker) {
        List<Wall> walls = bodies.stream()
                .filter(body -> body.type() == BodyType.STATIC && !body.oneWay())
                .flatMap(body -> body.shapes().stream().map(part -> new Wall(body, part)))
                .filter(wall -> wall.stops(walker))
                .toList();
        Shape shape = FlowField.outlineOf(walker);
        Bounds level = walls.stream()
                .flatMap(wall -> wall.parts().stream())
                .map(Hull::bounds)
                .reduce(Bounds::union)
                .orElse(new Bounds(0, 0, 0, 0))
                .grown(Math.max(shape.width(), shape.height()) / 2);
        // A grown wall is then at least two cells thick, so it blocks one whole and nothing leaks through.
        pitch = Math.max(
                Math.max(SMALLEST_PITCH, Math.min(shape.width(), shape.height()) / 2),
                Math.max(
                        Math.sqrt(level.width() * level.height() / MOST_CELLS),
                        (level.width() + level.height()) * 2 * MARGIN / MOST_CELLS));
        footprint = shape.kind() == Shape.Kind.CIRCLE
                ? new Shape.Circle(Math.max(pitch, shape.radius()))
                : new Shape.Box(Math.max(2 * pitch, shape.width()), Math.max(2 * pitch, shape.height()));
        extent = level.grown(MARGIN * pitch);
        columns = (int) Math.ceil(extent.width() / pitch);
        rows = (int) Math.ceil(extent.height() / pitch);
        insets = new float[4 * columns * rows];
        walls.forEach(this::add);
    }

    private record Wall(BodyDef body, ShapeDef shape) {
        List<Hull> parts() {
            return shape.hullsAt(body.position(), body.angle());
        }

        boolean stops(BodyDef walker) {
            return !shape.sensor() && walker.anyShape(own -> own.sensor() == walker.sensor() && own.accepts(shape));
        }
    }

    private void add(Wall wall) {
        double x = footprint.width() / 2;
        double y = footprint.height() / 2;
        for (Hull part : wall.parts()) {
            Bounds bounds = part.bounds();
            Bounds grown = new Bounds(bounds.minX() - x, bounds.minY() - y, bounds.maxX() + x, bounds.maxY() + y);
            if (wall.shape().isLevelBox(wall.body().angle())) {
                forEachOpenCell(grown, cell -> clip(cell, grown));
            } else {
                forEachOpenCell(grown, cell -> probe(cell, part));
            }
        }
    }

    private void forEachOpenCell(Bounds bounds, IntConsumer action) {
        for (int row = rowAt(bounds.minY()); row <= rowAt(bounds.maxY()); row++) {
            for (int column = columnAt(bounds.minX()); column <= columnAt(bounds.maxX()); column++) {
                if (isOpen(row * columns + column)) {
                    action.accept(row * columns + column);
                }
            }
        }
    }

    /** Keeps the largest of the four strips that lie beside a grown wall. */
    private void clip(int cell, Bounds wall) {
        double width = right(cell) - left(cell);
        double height = bottom(cell) - top(cell);
        double[] kept = {
            (right(cell) - wall.maxX()) / width,
            (bottom(cell) - wall.maxY()) / height,
            (wall.minX() - left(cell)) / width,
            (wall.minY() - top(cell)) / height
        };
        int side = 0;
        for (int other = 1; other < kept.length; other++) {
            side = kept[other] > kept[side] ? other : side;
        }
        if (kept[side] < 0.01) {
            blocked.set(cell);
        } else if (kept[side] < 1) {
            clipped.set(cell);
            insets[4 * cell + side] += (float) ((1 - kept[side]) * (side % 2 == 0 ? width : height));
        }
    }

    /** A wall of any other shape is only tested at the middle of the cell. */
    private void probe(int cell, Hull wall) {
        double depth = Hull.of(footprint, new Vec(x(cell), y(cell)), 0).depth(wall);
        if (depth > pitch / 4) {
            blocked.set(cell);
        } else if (depth > -pitch / 2) {
            clipped.set(cell);
        }
    }

    boolean isOpen(int cell) {
        return !blocked.get(cell);
    }

    boolean touchesWall(int cell) {
        return clipped.get(cell);
    }

    boolean covers(double x, double y) {
        return x >= extent.minX() && x < extent.maxX() && y >= extent.minY() && y < extent.maxY();
    }

    /** The cell that holds a point if that is open, or else the nearest that is, up to {@code reach} cells away. */
    int openCellNear(double x, double y, int reach) {
        int column = columnAt(x);
        int row = rowAt(y);
        if (isOpen(row * columns + column)) {
            return row * columns + column;
        }
        int nearest = NOWHERE;
        double least = Double.POSITIVE_INFINITY;
        for (int r = Math.max(0, row - reach); r <= Math.min(rows - 1, row + reach); r++) {
            for (int c = Math.max(0, column - reach); c <= Math.min(columns - 1, column + reach); c++) {
                int cell = r * columns + c;
                double squared = (x(cell) - x) * (x(cell) - x) + (y(cell) - y) * (y(cell) - y);
                if (isOpen(cell) && squared < least) {
                    least = squared;
                    nearest = cell;
                }
            }
        }
        return nearest;
    }

    /** The middle of a cell's free rectangle. */
    double x(int cell) {
        return (left(cell) + right(cell)) / 2;
    }

    double y(int cell) {
        return (top(cell) + bottom(cell)) / 2;
    }

    private double left(int cell) {
        return extent.minX() + cell % columns * pitch + insets[4 * cell];
    }

    private double top(int cell) {
        int row = cell / columns;
        return extent.minY() + row * pitch + insets[4 * cell + 1];
    }

    private double right(int cell) {
        return extent.minX() + (cell % columns + 1) * pitch - insets[4 * cell + 2];
    }

    private double bottom(int cell) {
        int row = cell / columns;
        return extent.minY() + (row + 1) * pitch - insets[4 * cell + 3];
    }

    private int columnAt(double x) {
        return (int) Math.max(0, Math.min(columns - 1, (x - extent.minX()) / pitch));
    }

    private int rowAt(double y) {
        return (int) Math.max(0, Math.min(rows - 1, (y - extent.minY()) / pitch));
    }
}
