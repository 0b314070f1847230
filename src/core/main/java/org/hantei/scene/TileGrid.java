package org.hantei.scene;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Solid cells of one size, numbered row by row, and the boxes that cover them. */
public record TileGrid(Vec topLeft, Vec cell, int columns, BitSet solid, boolean merged) {
    public static final int MOST_CELLS = 4_000_000;
    public static final Range CELL = new Range(0.1, 10_000);

    public TileGrid {
        CELL.check("a cell's size", cell);
    }

    /**
     * Covers each solid cell exactly once. From the first cell not yet covered, a box grows right as far as it can and
     * then down, so a floor has no seams. Time is linear in the cells.
     */
    public List<Bounds> boxes() {
        BitSet left = (BitSet) solid.clone();
        List<Bounds> boxes = new ArrayList<>();
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            int column = first % columns;
            int row = first / columns;
            int width = merged ? runFrom(left, first, columns - column) : 1;
            int height = 0;
            do {
                left.clear(first + height * columns, first + height * columns + width);
                height++;
            } while (merged && runFrom(left, first + height * columns, width) == width);
            Vec corner = topLeft.plus(new Vec(column * cell.x(), row * cell.y()));
            boxes.add(
                    new Bounds(corner.x(), corner.y(), corner.x() + width * cell.x(), corner.y() + height * cell.y()));
            if (boxes.size() > Scene.MOST_BODIES) {
                throw Scene.tooManyBodies();
            }
        }
        return boxes;
    }

    /** A numbered copy of the actor for each box. */
    public List<Actor> bodies(Actor actor) {
        List<Bounds> boxes = boxes();
        return IntStream.range(0, boxes.size())
                .mapToObj(number -> {
                    Bounds box = boxes.get(number);
                    return actor.withBody(actor.body().withShape(new Shape.Box(box.width(), box.height())))
                            .copy(number, box.centre());
                })
                .toList();
    }

    private static int runFrom(BitSet cells, int first, int most) {
        int length = 0;
        while (length < most && cells.get(first + length)) {
            length++;
        }
        return length;
    }
}
