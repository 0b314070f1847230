package org.hantei.exercise.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hantei.plugin.SourcePlugins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GradeTest {
    /** Each answer below tests only the pairs that overlap, so its count of box tests is perfect. */
    private static final String ANSWER = """
            import java.util.*;
            import java.util.stream.*;
            import org.hantei.exercise.*;
            public class Mine implements PairFinder {
                static boolean hit(Box a, Box b) {
                    return a.number() < b.number() && a.left() < b.right() && b.left() < a.right()
                            && a.top() < b.bottom() && b.top() < a.bottom();
                }
                static void halve(List<Box> one, List<Box> other, Tester tester) {
                    if (one.size() > 1) {
                        halve(other, one.subList(0, one.size() / 2), tester);
                        halve(other, one.subList(one.size() / 2, one.size()), tester);
                    } else if (other.size() > 1) halve(other, one, tester);
                    else if (hit(one.get(0), other.get(0))) tester.test(one.get(0), other.get(0));
                }
                public void findPairs(List<Box> boxes, Tester tester) { %s }
            }
            """;

    @TempDir
    Path folder;

    private Grade grade(String source) throws IOException {
        return Grade.of(SourcePlugins.compile(Files.writeString(folder.resolve("Mine.java"), source)))
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                // The boxes are read once, into arrays.
                """
                double[] x = boxes.stream().mapToDouble(box -> box.left()).toArray();
                for (int i = 0; i < x.length; i++) for (int k = i + 1; k < x.length; k++)
                    if (Math.abs(x[i] - x[k]) < 17 && hit(boxes.get(i), boxes.get(k))) tester.test(boxes.get(i), boxes.get(k));
                """,
                """
                boxes.forEach(a -> boxes.parallelStream().filter(b -> Math.abs(a.top() - b.top()) < 17).toList()
                        .stream().filter(b -> hit(a, b)).forEach(b -> tester.test(a, b)));
                """
            })
    void lookingAtEveryPairFailsHoweverItIsWritten(String body) throws IOException {
        Grade grade = grade(ANSWER.formatted(body));
        assertThat(grade.passed()).isFalse();
        assertThat(grade.verdict()).contains("steps a box");
        assertThat(grade.rounds()).allMatch(round -> round.tests() < round.boxes() && round.missed() == 0);
    }

    /** Each statement runs once for each box of a sweep that passes without it. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "if (!seen.contains(i)) seen.add(i);",
                "seen.add(0, i);",
                "linked.get(i);",
                "new ArrayList<>(boxes.subList(i, boxes.size()));",
                "boxes.stream().mapToDouble(Box::width).max();",
                "System.arraycopy(numbers, 0, numbers, 1, i);",
                "Arrays.fill(numbers, 0, i, 1);",
                "numbers.clone();",
                "boolean[] tested = new boolean[boxes.size()];",
                "bits.set(i); new BitSet().or(bits);",
                "text.append('a').indexOf(\"b\");"
            })
    void aLoopInsideTheLibraryTakesStepsToo(String statement) throws IOException {
        assertThat(grade(sweepThatDoes(statement)).verdict()).contains("That is O(n²).");
    }

    @Test
    void libraryCallsThatDoNotGoThroughEverythingPass() throws IOException {
        assertThat(grade(sweepThatDoes("""
                        if (!set.contains(i)) set.add(i);
                        seen.add(i);
                        if (i % 2 == 0) seen.remove(seen.size() - 1);
                        linked.remove(0);
                        bits.set(i);
                        Arrays.fill(numbers, i, i + 1, Arrays.binarySearch(numbers, i));
                        Collections.unmodifiableList(boxes).subList(i, boxes.size()).stream().findFirst();
                        """)).verdict()).startsWith("Passed");
    }

    private static String sweepThatDoes(String statements) {
        return ANSWER.formatted("""
                List<Integer> seen = new ArrayList<>();
                Collection<Integer> set = new HashSet<>();
                List<Box> linked = new LinkedList<>(boxes);
                int[] numbers = new int[boxes.size()];
                BitSet bits = new BitSet();
                StringBuilder text = new StringBuilder();
                boxes.sort(Comparator.comparingDouble(Box::left));
                for (int i = 0; i < boxes.size(); i++) {
                    %s
                    for (int k = i + 1; k < boxes.size() && boxes.get(k).left() < boxes.get(i).right(); k++)
                        tester.test(boxes.get(i), boxes.get(k));
                }
                """.formatted(statements));
    }

    @Test
    void recursionTakesStepsToo() throws IOException {
        assertThat(grade(ANSWER.formatted("halve(boxes, boxes, tester);"))
                        .rounds()
                        .get(0)
                        .steps())
                .isGreaterThan(1_000 * 1_000);
    }

    @Test
    void aFixedNumberOfCellsIsStillQuadratic() throws IOException {
        String coarse = Students.GRID.replace("Math.max(box.width(), box.height()) + 0.01", "box.right() / 40");
        assertThat(grade(coarse).verdict()).startsWith("Not passed").contains("That is O(n²).");
    }

    @Test
    void aGridAndASweepPass() throws IOException {
        assertThat(grade(Students.GRID).verdict()).startsWith("Passed").contains("take 4.0 times the steps");
        assertThat(grade(ANSWER.formatted("""
                        boxes.sort(Comparator.comparingDouble(box -> box.left()));
                        for (int i = 0; i < boxes.size(); i++)
                            for (int k = i + 1; k < boxes.size() && boxes.get(k).left() < boxes.get(i).right(); k++)
                                tester.test(boxes.get(i), boxes.get(k));
                        """)).verdict()).startsWith("Passed");
    }

    @Test
    void theStartingFileAndWrongGridsFail() throws IOException {
        assertThat(grade(Exercise.BROADPHASE.startingText(Path.of("Mine.java"))).verdict())
                .startsWith("Not passed");
        assertThat(grade(Students.GRID_WITHOUT_DIAGONALS).verdict()).contains("it misses");
    }

    @Test
    void countingStepsDoesNotChangeWhatCompiles() throws IOException {
        assertThat(grade(ANSWER.formatted("""
                        record Cell(int x) { Cell { x++; } int twice() { return 2 * x; } }
                        enum Side { LEFT }
                        List<Box> kept = new ArrayList<>();
                        boxes.forEach(box -> kept.add(box));
                        java.util.function.Function<Box, Runnable> later = box -> () -> kept.remove(box);
                        Comparator<Box> order = (a, b) -> Double.compare(a.top(), b.top());
                        Runnable cast = (Runnable & java.io.Serializable) () -> kept.size();
                        java.util.function.IntSupplier pick = () -> switch (Side.LEFT) { case LEFT -> 1; };
                        class Pile extends ArrayList<Box> {
                            Pile() { super(kept); }
                            public Box get(int index) { return super.contains(null) ? null : super.get(index); }
                        }
                        List<? extends List<Box>> piles = List.of(new Pile(), new ArrayList<>(kept) {});
                        List<Box>[][] cells = new List[2][(Integer) 2];
                        List raw = new ArrayList(piles.get(0));
                        raw.add(0, raw.remove(0));
                        var sorted = new TreeSet<>(List.of(1, 2));
                        new PriorityQueue<>(sorted).remove();
                        kept.addAll(kept.isEmpty() ? Collections.emptyList() : new ArrayList<>(Set.of()));
                        Stream<Object> all = Arrays.stream(kept.toArray(new Box[0]).clone());
                        String name = String.format("%d%s", (int)"a".chars().count(), String.valueOf(new char[1]));
                        Object unordered = new TreeMap<Box, Box>(order).keySet().stream().collect(Collectors.toList());
                        Optional.of(1).stream().forEach(one->sorted.remove(one));
                        rows: for (Box a : kept) for (Box b : List.of(a)) continue rows;
                        do kept.clear(); while (new Object() { boolean more() { return false; } }.more());
                        """)).verdict()).contains("it misses");
    }
}
