package org.hantei.broadphase;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Files each box under the one cell that holds its top-left corner. No filed box is larger than a cell, so it can only
 * meet boxes in the eight cells around, and looking at four of those finds each pair once. Larger boxes look up the
 * cells that they cover, and meet one another in a coarser grid of their own.
 *
 * <p>Cost: a counting sort and a few tests per box, so linear. The table has a few cells per box, and a world with
 * more wraps around it. It breaks when many boxes are far smaller than the cell that they share.
 */
final class Grid implements Broadphase {
    private static final int CELLS_PER_BOX = 4;
    /** With no cell size given, a box up to this many times the mean size is filed; the rest count as large. */
    private static final double SMALL_FACTOR = 1.5;

    private static final int SIZE_CLASSES = 48;
    private static final int SAMPLE = 512;
    /** Covers rounding, so that two boxes that touch are never filed two cells apart. */
    private static final double SAFETY = 1.0001;

    private final double fixedCell;
    private final SortedBoxes small = new SortedBoxes();
    private final SortedBoxes large = new SortedBoxes();
    private final Candidates candidates = new Candidates(small);
    private final int[] sizeCounts = new int[SIZE_CLASSES + 1];
    private @Nullable Grid coarser;
    /** For each cell, where its boxes start in {@link #small}. Rows lie end to end, so neighbours form one run. */
    private int[] cellStart = new int[0];

    private int[] cellOfBox = new int[0];
    private int[] cellOfPlace = new int[0];
    private int[] runFrom = new int[0];
    private int[] runTo = new int[0];

    private int cellCount;
    private int rowLength;
    private double smallLimit;
    private double cellsPerPixel;
    private double originX;
    private double originY;
    /** The names of the boxes given to this grid by a finer one, or null at the finest. */
    private int @Nullable [] names;

    Grid(double cellSize) {
        fixedCell = cellSize;
    }

    @Override
    public void update(Boxes boxes) {
        layOutCells(boxes);
        countBoxesPerCell(boxes);
        fileBoxes(boxes);
        if (large.boxes.count > 0) {
            if (coarser == null) {
                coarser = new Grid(0);
            }
            coarser.names = large.names;
            coarser.update(large.boxes);
        }
    }

    @Override
    public long findPairs(Pairs pairs) {
        int firstToWrap = cellStart[cellCount - rowLength - 1];
        long tests = pairUnwrapped(firstToWrap, pairs);
        for (int place = firstToWrap; place < small.boxes.count; place++) {
            tests += pairWrapped(place, pairs);
        }
        return tests + pairLargeBoxes(pairs);
    }

    /** Each box meets the rest of its own cell and the cell to the right, and then the three below. */
    private long pairUnwrapped(int end, Pairs pairs) {
        long tests = 0;
        candidates.clear();
        for (int place = 0; place < end; place++) {
            int cell = cellOfPlace[place];
            int below = cell + rowLength;
            candidates.addRun(place, place + 1, cellStart[cell + 2]);
            candidates.addRun(place, cellStart[below - 1], cellStart[below + 2]);
            if (candidates.isFull()) {
                tests += candidates.test(pairs);
            }
        }
        return tests + candidates.test(pairs);
    }

    /** The same near the end of the table, where those cells may be at its start. */
    private int pairWrapped(int place, Pairs pairs) {
        int cell = cellOfPlace[place];
        int below = cell + rowLength;
        return small.pairWithRun(place, place + 1, cellStart[cell + 1], pairs)
                + pairWithCell(place, cell + 1, pairs)
                + pairWithCell(place, below - 1, pairs)
                + pairWithCell(place, below, pairs)
                + pairWithCell(place, below + 1, pairs);
    }

    private int pairWithCell(int place, int unwrappedCell, Pairs pairs) {
        int cell = unwrappedCell & (cellCount - 1);
        return small.pairWithRun(place, cellStart[cell], cellStart[cell + 1], pairs);
    }

    private long pairLargeBoxes(Pairs pairs) {
        long tests = 0;
        for (int box = 0; box < large.boxes.count; box++) {
            tests += pairLargeWithSmall(box, pairs);
        }
        return coarser != null && large.boxes.count > 0 ? tests + coarser.findPairs(pairs) : tests;
    }

    @Override
    public void query(double minX, double minY, double maxX, double maxY, IntConsumer found) {
        for (int run = 0, runs = selectRuns(minX, minY, maxX, maxY); run < runs; run++) {
            small.queryRun(runFrom[run], runTo[run], minX, minY, maxX, maxY, found);
        }
        if (coarser != null && large.boxes.count > 0) {
            coarser.query(minX, minY, maxX, maxY, found);
        }
    }

    /** The cells that have a box filed under them. */
    @Override
    public boolean outline(Outliner out) {
        for (int place = 0; place < small.boxes.count; place++) {
            double left = originX + column(small.boxes.minX[place]) / cellsPerPixel;
            double top = originY + row(small.boxes.minY[place]) / cellsPerPixel;
            out.rectangle(left, top, left + 1 / cellsPerPixel, top + 1 / cellsPerPixel);
        }
        return true;
    }

    private long pairLargeWithSmall(int box, Pairs pairs) {
        Boxes boxes = large.boxes;
        long tests = 0;
        int runs = selectRuns(boxes.minX[box], boxes.minY[box], boxes.maxX[box], boxes.maxY[box]);
        for (int run = 0; run < runs; run++) {
            tests += small.pairWithRun(boxes, box, large.names[box], runFrom[run], runTo[run], pairs);
        }
        return tests;
    }

    /** Lists the runs of small boxes that could reach an area, one or two per row, and returns how many. */
    private int selectRuns(double minX, double minY, double maxX, double maxY) {
        long firstColumn = column(minX) - 1L;
        long firstRow = row(minY) - 1L;
        long columns = column(maxX) - firstColumn + 1;
        long rows = row(maxY) - firstRow + 1;
        if (columns > rowLength || rows * rowLength > cellCount) {
            // The area wraps onto itself, so it covers most of the table anyway.
            runFrom[0] = 0;
            runTo[0] = small.boxes.count;
            return 1;
        }
        int runs = 0;
        for (long row = firstRow; row < firstRow + rows; row++) {
            int from = cellAt(firstColumn, row);
            int to = from + (int) columns;
            runFrom[runs] = cellStart[from];
            runTo[runs++] = cellStart[Math.min(to, cellCount)];
            if (to > cellCount) {
                runFrom[runs] = 0;
                runTo[runs++] = cellStart[to - cellCount];
            }
        }
        return runs;
    }

    private void layOutCells(Boxes boxes) {
        double left = Double.MAX_VALUE;
        double top = Double.MAX_VALUE;
        double right = -Double.MAX_VALUE;
        double bottom = -Double.MAX_VALUE;
        smallLimit = fixedCell > 0 ? fixedCell : usualSize(boxes);
        double largestSmall = fixedCell;
        for (int box = 0; box < boxes.count; box++) {
            double size = boxes.longerSide(box);
            if (size <= smallLimit) {
                // Branches, not Math.min: a new extreme is rare, so they predict well.
                largestSmall = size > largestSmall ? size : largestSmall;
                left = boxes.minX[box] < left ? boxes.minX[box] : left;
                top = boxes.minY[box] < top ? boxes.minY[box] : top;
                right = boxes.minX[box] > right ? boxes.minX[box] : right;
                bottom = boxes.minY[box] > bottom ? boxes.minY[box] : bottom;
            }
        }
        boolean empty = right < left;
        originX = empty ? 0 : left;
        originY = empty ? 0 : top;
        double width = empty ? 0 : right - left;
        double height = empty ? 0 : bottom - top;
        // The second term keeps a cell's number within an int, even among points.
        cellsPerPixel = 1 / Math.max(largestSmall * SAFETY, Math.max(1e-6, Math.max(width, height) * 1e-9));
        sizeTable(width * cellsPerPixel + 4, height * cellsPerPixel + 4, boxes.count);
    }

    /** A size that most boxes fit. Those well above the mean are left out, and then the largest few of the rest. */
    private double usualSize(Boxes boxes) {
        double sum = 0;
        for (int box = 0; box < boxes.count; box++) {
            sum += boxes.longerSide(box);
        }
        double classWidth = Math.max(Double.MIN_NORMAL, SMALL_FACTOR * sum / Math.max(1, boxes.count) / SIZE_CLASSES);
        Arrays.fill(sizeCounts, 0);
        for (int box = 0; box < boxes.count; box += 1 + boxes.count / SAMPLE) {
            sizeCounts[Math.min(SIZE_CLASSES, (int) (boxes.longerSide(box) / classWidth))]++;
        }
        int classes = SIZE_CLASSES;
        for (int spare = Math.min(SAMPLE, boxes.count) / 64;
                classes > 0 && spare >= sizeCounts[classes - 1];
                classes--) {
            spare -= sizeCounts[classes - 1];
        }
        return classWidth * (classes == 0 ? SIZE_CLASSES : classes) * SAFETY;
    }

    /** Rows are at least 3 cells long and the table at least 3 rows tall, so no neighbour is seen from both sides. */
    private void sizeTable(double columns, double rows, int boxCount) {
        int largestTable = Integer.highestOneBit(2 * CELLS_PER_BOX * boxCount + 64);
        if (columns * rows <= largestTable) {
            cellCount = 2 * Integer.highestOneBit((int) (columns * rows) - 1);
            rowLength = (int) columns;
        } else {
            cellCount = largestTable;
            rowLength = (int) Math.min(columns, Math.max(Math.sqrt(cellCount), cellCount / rows - 1)) | 1;
        }
        if (cellStart.length < largestTable + 2) {
            cellStart = new int[largestTable + 2];
            runFrom = new int[largestTable / 3 + 2];
            runTo = new int[runFrom.length];
        }
        if (cellOfBox.length < boxCount) {
            cellOfBox = new int[boxCount + boxCount / 4];
            cellOfPlace = new int[cellOfBox.length];
        }
    }

    /** Leaves the end of each cell's run in {@link #cellStart}. Large boxes go in a cell past the last. */
    private void countBoxesPerCell(Boxes boxes) {
        Arrays.fill(cellStart, 0, cellCount + 1, 0);
        for (int box = 0; box < boxes.count; box++) {
            boolean isSmall = boxes.longerSide(box) <= smallLimit;
            int cell = isSmall ? cellAt(column(boxes.minX[box]), row(boxes.minY[box])) : cellCount;
            cellOfBox[box] = cell;
            cellStart[cell]++;
        }
        large.resize(cellStart[cellCount]);
        small.resize(boxes.count - large.boxes.count);
        cellStart[cellCount] = 0;
        int filed = 0;
        for (int cell = 0; cell <= cellCount; cell++) {
            filed += cellStart[cell];
            cellStart[cell] = filed;
        }
    }

    /** Fills each run from its end, which leaves {@link #cellStart} at the starts. */
    private void fileBoxes(Boxes boxes) {
        int largeCount = 0;
        for (int box = 0; box < boxes.count; box++) {
            int cell = cellOfBox[box];
            int name = names == null ? box : names[box];
            if (cell == cellCount) {
                large.boxes.copy(largeCount, boxes, box);
                large.names[largeCount++] = name;
            } else {
                int place = --cellStart[cell];
                small.boxes.copy(place, boxes, box);
                small.names[place] = name;
                cellOfPlace[place] = cell;
            }
        }
    }

    /** Anything left of the origin is before every small box, so it may as well be in column 0. */
    private int column(double x) {
        return Math.max(0, (int) ((x - originX) * cellsPerPixel));
    }

    private int row(double y) {
        return Math.max(0, (int) ((y - originY) * cellsPerPixel));
    }

    private int cellAt(long column, long row) {
        return (int) (row * rowLength + column) & (cellCount - 1);
    }
}
