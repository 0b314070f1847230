package org.hantei.exercise.host;

/** Files as students write them. */
public final class Students {
    /** Files each box by its corner, and looks at its own cell and the four beside it. */
    public static final String GRID_WITHOUT_DIAGONALS =
            grid("Math.abs(dx) + Math.abs(dy) < 2 && a.number() < b.number()");

    public static final String GRID = grid("a.number() < b.number()");
    static final String GRID_FROM_BOTH_SIDES = grid("true");

    private Students() {}

    private static String grid(String condition) {
        return """
                import java.util.*;
                import org.hantei.exercise.*;

                public class Mine implements PairFinder {
                    record Cell(int x, int y) {}

                    public void findPairs(List<Box> boxes, Tester tester) {
                        double size = 0;
                        for (Box box : boxes) size = Math.max(size, Math.max(box.width(), box.height()) + 0.01);
                        Map<Cell, List<Box>> cells = new HashMap<>();
                        for (Box box : boxes)
                            cells.computeIfAbsent(new Cell((int) Math.floor(box.left() / size),
                                    (int) Math.floor(box.top() / size)), cell -> new ArrayList<>()).add(box);
                        for (Cell cell : cells.keySet())
                            for (int dx = -1; dx <= 1; dx++)
                                for (int dy = -1; dy <= 1; dy++)
                                    for (Box a : cells.get(cell))
                                        for (Box b : cells.getOrDefault(new Cell(cell.x + dx, cell.y + dy), List.of()))
                                            if (%s) tester.test(a, b);
                    }
                }
                """.formatted(condition);
    }

    /** The statements are on line 4. */
    public static String broadphaseThatDoes(String statements) {
        return """
                import org.hantei.exercise.*;
                public class Mine implements PairFinder {
                    public void findPairs(java.util.List<Box> boxes, Tester tester) {
                        %s
                    }
                }
                """.formatted(statements);
    }
}
