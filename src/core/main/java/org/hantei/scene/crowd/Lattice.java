package org.hantei.scene.crowd;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.jspecify.annotations.Nullable;

/** Starting places: distinct cells of a lattice a little wider than a body, each moved slightly off its centre. */
public final class Lattice {
    /** The player starts with this much room around it, in pixels. */
    public static final double PLAYER_CLEARANCE = 48;

    private static final double GAP = 4;
    private static final double JITTER = 1.5;
    /** A vast area gets wider cells, not more. */
    private static final int MOST_CELLS = 4_000_000;

    private final Bounds area;
    private final double pitch;
    private final int columns;
    private final int rows;
    private final BitSet blocked = new BitSet();
    private final BitSet avoided = new BitSet();
    private int @Nullable [] bestCells;

    Lattice(Bounds area, Actor body) {
        this(area, sideOf(body));
    }

    static double sideOf(Actor body) {
        Bounds bounds = body.body().isCompound()
                ? FlowField.outlineOf(body.body())
                        .boundsAt(Vec.ZERO, body.body().angle())
                : body.bounds();
        return Math.max(bounds.width(), bounds.height());
    }

    public Lattice(Bounds area, double bodySide) {
        this.area = area;
        double snug = bodySide + GAP;
        pitch = Math.max(snug, Math.sqrt(area.width() * area.height() / MOST_CELLS));
        columns = (int) Math.min(MOST_CELLS, area.width() / pitch);
        rows = (int) Math.min(MOST_CELLS, area.height() / pitch);
    }

    /** Rules out every cell that overlaps the bounds. */
    public void block(Bounds bounds) {
        int firstColumn = (int) Math.max(0, Math.floor((bounds.minX() - area.minX()) / pitch));
        int endColumn = (int) Math.min(columns, Math.ceil((bounds.maxX() - area.minX()) / pitch));
        int firstRow = (int) Math.max(0, Math.floor((bounds.minY() - area.minY()) / pitch));
        int endRow = (int) Math.min(rows, Math.ceil((bounds.maxY() - area.minY()) / pitch));
        for (int row = firstRow; row < endRow && firstColumn < endColumn; row++) {
            blocked.set(row * columns + firstColumn, row * columns + endColumn);
        }
    }

    /** Rules out each of a wall's shapes that would stop the walker, and leaves the space between them. */
    void blockShapes(BodyDef wall, BodyDef walker) {
        for (ShapeDef shape : wall.shapes()) {
            if (shape.sensor() || !walker.anyShape(shape::accepts)) {
                continue;
            }
            Bounds whole = shape.boundsAt(wall.position(), wall.angle());
            if (shape.shape().isConvex()) {
                block(whole);
            } else {
                shape.hullsAt(wall.position(), wall.angle()).forEach(edge -> blockBehind(edge, whole));
            }
        }
    }

    /** Behind a chain's edge is solid ground: below a floor and above a ceiling, as far as the chain reaches. */
    private void blockBehind(Hull edge, Bounds chain) {
        Bounds own = edge.bounds().grown(JITTER);
        double facing =
                Hull.outwardNormal(edge.core().get(0), edge.core().get(1)).y();
        block(new Bounds(
                own.minX(),
                facing > 0 ? chain.minY() : own.minY(),
                own.maxX(),
                facing < 0 ? chain.maxY() : own.maxY()));
    }

    /** Leaves these places until no others are free. */
    void avoid(Predicate<Vec> unsuitable) {
        freeCells().filter(cell -> unsuitable.test(centreOf(cell))).forEach(avoided::set);
    }

    /** Avoids the places that have nothing blocked below them. */
    void avoidPits() {
        for (int column = 0; column < columns; column++) {
            for (int cell = (rows - 1) * columns + column; cell >= 0 && !blocked.get(cell); cell -= columns) {
                avoided.set(cell);
            }
        }
    }

    public int freeCount() {
        return columns * rows - blocked.cardinality();
    }

    public Optional<Vec> nearestTo(Vec point) {
        return freeCells()
                .mapToObj(this::centreOf)
                .min(Comparator.comparingDouble(centre -> centre.minus(point).length()));
    }

    private IntStream freeCells() {
        return IntStream.range(0, columns * rows).filter(cell -> !blocked.get(cell));
    }

    private int[] freeCells(boolean amongAvoided) {
        return freeCells().filter(cell -> avoided.get(cell) == amongAvoided).toArray();
    }

    private Vec centreOf(int cell) {
        int row = cell / columns;
        return new Vec(area.minX() + (cell % columns + 0.5) * pitch, area.minY() + (row + 0.5) * pitch);
    }

    /** There must be that many free cells. */
    List<Vec> pick(int count, Random random) {
        List<Vec> places = new ArrayList<>(count);
        for (int[] free : List.of(freeCells(false), freeCells(true))) {
            for (int taken = 0; taken < free.length && places.size() < count; taken++) {
                int choice = taken + random.nextInt(free.length - taken);
                places.add(jittered(free[choice], random));
                free[choice] = free[taken];
            }
        }
        return places;
    }

    /** A place, which may come up again. Nothing may be blocked after the first call. */
    public Optional<Vec> any(Random random) {
        if (bestCells == null) {
            int[] suitable = freeCells(false);
            bestCells = suitable.length > 0 ? suitable : freeCells(true);
        }
        return bestCells.length == 0
                ? Optional.empty()
                : Optional.of(jittered(bestCells[random.nextInt(bestCells.length)], random));
    }

    private Vec jittered(int cell, Random random) {
        return centreOf(cell)
                .plus(new Vec(JITTER * Math.sqrt(random.nextDouble()), 0).rotated(2 * Math.PI * random.nextDouble()));
    }
}
