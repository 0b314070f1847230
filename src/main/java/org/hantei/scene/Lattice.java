package org.hantei.scene;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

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

    Lattice(Bounds area, Actor body) {
        this(area, Math.max(body.bounds().width(), body.bounds().height()));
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

    public int freeCount() {
        return (int) freeCells().count();
    }

    public Optional<Vec> nearestTo(Vec point) {
        return freeCells()
                .mapToObj(this::centreOf)
                .min(Comparator.comparingDouble(centre -> centre.minus(point).length()));
    }

    private IntStream freeCells() {
        return IntStream.range(0, columns * rows).filter(cell -> !blocked.get(cell));
    }

    private Vec centreOf(int cell) {
        int row = cell / columns;
        return new Vec(area.minX() + (cell % columns + 0.5) * pitch, area.minY() + (row + 0.5) * pitch);
    }

    List<Vec> pick(int count, Random random) {
        int[] free = freeCells().toArray();
        if (count > free.length) {
            throw new BadInputException("there is room for " + free.length + " enemies, not " + count
                    + "; ask for fewer, or give them more space");
        }
        List<Vec> places = new ArrayList<>(count);
        for (int taken = 0; taken < count; taken++) {
            int choice = taken + random.nextInt(free.length - taken);
            Vec centre = centreOf(free[choice]);
            free[choice] = free[taken];
            places.add(centre.plus(
                    new Vec(JITTER * Math.sqrt(random.nextDouble()), 0).rotated(2 * Math.PI * random.nextDouble())));
        }
        return places;
    }
}
