package org.hantei.scene.level;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.TileGrid;
import org.hantei.scene.level.reader.Level;

/** Judges a choice of what is solid by the geometry that it gives, whatever the layers are called. */
final class Plausibility {
    /** The share of the level that is solid, above which there is no room to play. */
    private static final double NEARLY_ALL = 0.9;
    /** The share of the level that is solid, below which the real walls have probably been missed. */
    private static final double NEARLY_NONE = 0.01;
    /** For that, an unused layer must also have this many times the solid area. */
    private static final double LARGER_LAYER = 10;

    private static final int SAMPLES_A_SIDE = 47;

    /** A text grid with no more kinds of cell than this is always taken for a level. */
    private static final int FEW_SYMBOLS = 5;
    /** The share of neighbouring cells that are equal. English and source code have under 0.1. */
    private static final double FEWEST_REPEATS = 0.2;

    private record Wall(Bounds bounds, BodyDef body) {}

    private final Level level;
    private final List<TileGrid> grids;
    private final List<Wall> shapes;

    Plausibility(Level level, List<TileGrid> grids, List<Actor> shaped) {
        this.level = level;
        this.grids = grids;
        shapes = shaped.stream()
                .filter(actor -> actor.body().type() == BodyType.STATIC)
                .map(actor -> new Wall(actor.bounds(), actor.body()))
                .toList();
    }

    /**
     * What is wrong, if anything.
     *
     * @param unusedCells the size of the largest layer or value that was left out for no known reason
     */
    Optional<String> doubt(Optional<Bounds> player, int unusedCells) {
        if (player.isPresent() && isBuried(player.get())) {
            return Optional.of("the player starts inside a wall");
        }
        Bounds extent = level.extent();
        if (solidShare(extent, SAMPLES_A_SIDE) > NEARLY_ALL) {
            return Optional.of("nearly the whole level is solid");
        }
        double area = grids.stream()
                        .mapToDouble(grid -> grid.solid().cardinality()
                                * grid.cell().x()
                                * grid.cell().y())
                        .sum()
                + shapes.stream().mapToDouble(wall -> areaOf(wall.bounds())).sum();
        boolean missed = area < NEARLY_NONE * areaOf(extent)
                && unusedCells * level.cellSize() * level.cellSize() >= LARGER_LAYER * area;
        return missed ? Optional.of((area == 0 ? "nothing" : "nearly nothing") + " is solid") : Optional.empty();
    }

    /** A marker that only reaches into a wall, such as a point on the floor, is not buried. */
    private boolean isBuried(Bounds marker) {
        return solidShare(marker, 2) == 1;
    }

    private static double areaOf(Bounds box) {
        return box.width() * box.height();
    }

    private double solidShare(Bounds area, int side) {
        return IntStream.range(0, side * side)
                        .mapToObj(index -> new Vec(
                                area.minX() + area.width() * (index % side + 0.5) / side,
                                area.minY() + area.height() * (Math.floorDiv(index, side) + 0.5) / side))
                        .filter(this::isSolid)
                        .count()
                / (double) (side * side);
    }

    private boolean isSolid(Vec point) {
        return grids.stream().anyMatch(grid -> covers(grid, point))
                || shapes.stream().anyMatch(wall -> covers(wall, point));
    }

    private static boolean covers(TileGrid grid, Vec point) {
        double column =
                Math.floor((point.x() - grid.topLeft().x()) / grid.cell().x());
        double row = Math.floor((point.y() - grid.topLeft().y()) / grid.cell().y());
        return column >= 0
                && column < grid.columns()
                && row >= 0
                && grid.solid().get((int) Math.min(TileGrid.MOST_CELLS, row * grid.columns() + column));
    }

    private static boolean covers(Wall wall, Vec point) {
        Bounds box = wall.bounds();
        BodyDef body = wall.body();
        return point.x() >= box.minX()
                && point.x() <= box.maxX()
                && point.y() >= box.minY()
                && point.y() <= box.maxY()
                && !body.oneWay()
                && body.shapes().stream()
                        .flatMap(shape -> shape.hullsAt(body.position(), body.angle()).stream())
                        .anyMatch(part -> part.depth(new Hull(List.of(point), 0)) >= 0);
    }

    /**
     * Whether a text grid is really prose, code or a table of data. A level has runs of the same cell, such as walls and
     * floors. In text, a character is rarely the same as the next one or the one below.
     */
    static boolean isOrdinaryText(Level level) {
        if (level.form() == Level.Form.LAYERS || level.layers().get(0).tiles().size() <= FEW_SYMBOLS) {
            return false;
        }
        Level.Chunk grid = level.layers().get(0).chunks().get(0);
        int[] cells = grid.cells();
        int[] pairs = new int[2];
        int[] equal = new int[2];
        for (int index = 0; index < cells.length; index++) {
            int right = (index + 1) % grid.width() == 0 ? 0 : cells[index + 1];
            int below = index + grid.width() < cells.length ? cells[index + grid.width()] : 0;
            for (int direction = 0; direction < 2 && cells[index] != 0; direction++) {
                int neighbour = direction == 0 ? right : below;
                pairs[direction] += neighbour == 0 ? 0 : 1;
                equal[direction] += neighbour == cells[index] ? 1 : 0;
            }
        }
        // Lines of code often repeat the line above, so only runs along a row count, unless the rows have no
        // neighbours.
        int direction = pairs[0] > 0 ? 0 : 1;
        return equal[direction] < FEWEST_REPEATS * pairs[direction];
    }
}
