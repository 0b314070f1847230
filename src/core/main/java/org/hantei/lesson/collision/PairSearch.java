package org.hantei.lesson.collision;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Three plain ways to choose which pairs of boxes to test. The engine's own are faster, and harder to read. */
public final class PairSearch {
    /** Hears of each pair that is put to the test. */
    public interface Tester {
        void test(Rect a, Rect b);
    }

    private final List<Rect> boxes;
    private final Tester tester;
    private final Map<Rect, List<Rect>> lists =
            new TreeMap<>(Comparator.comparingDouble(Rect::y).thenComparingDouble(Rect::x));
    private Tester shared = this::inOneCell;
    /** The cell that is being gone through. */
    public Rect cell = new Rect(0, 0, 0, 0);

    public PairSearch(List<Rect> boxes, Tester tester) {
        this.boxes = boxes;
        this.tester = tester;
    }

    public void everyPair() {
        for (int i = 0; i < boxes.size(); i++) {
            for (int k = i + 1; k < boxes.size(); k++) {
                tester.test(boxes.get(i), boxes.get(k));
            }
        }
    }

    public void byCells(double size) {
        // List each box in every cell that it covers.
        for (Rect box : boxes) {
            for (Rect square : box.cells(size)) {
                listOf(square).add(box);
            }
        }
        // Then try every pair, but only within a cell.
        for (Rect square : lists.keySet()) {
            cell = square;
            List<Rect> list = listOf(square);
            for (int i = 0; i < list.size(); i++) {
                for (int k = i + 1; k < list.size(); k++) {
                    shared.test(list.get(i), list.get(k));
                }
            }
        }
    }

    /** From now on, a pair that shares two cells is tested in both. */
    public void forgetHomeCells() {
        shared = this::inEveryCell;
    }

    private List<Rect> listOf(Rect square) {
        return lists.computeIfAbsent(square, empty -> new ArrayList<>());
    }

    /** How many entries the cells' lists have between them. */
    public int listings() {
        return lists.values().stream().mapToInt(List::size).sum();
    }

    private void inEveryCell(Rect a, Rect b) {
        tester.test(a, b);
    }

    private void inOneCell(Rect a, Rect b) {
        // Where the two would start to overlap.
        double x = Math.max(a.x(), b.x());
        double y = Math.max(a.y(), b.y());
        // Only the first cell they share has that point.
        if (x >= cell.x() && y >= cell.y()) {
            tester.test(a, b);
        }
    }

    public void sortAndSweep() {
        List<Rect> sorted = new ArrayList<>(boxes);
        sorted.sort(Comparator.comparingDouble(Rect::x));
        sweep(sorted);
    }

    public void sweep(List<Rect> list) {
        for (int i = 0; i < list.size(); i++) {
            for (int k = i + 1; k < list.size(); k++) {
                if (list.get(k).x() >= list.get(i).right()) {
                    break; // The rest start even later.
                }
                tester.test(list.get(i), list.get(k));
            }
        }
    }
}
