package org.hantei.exercise.host;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.hantei.broadphase.Boxes;
import org.hantei.broadphase.Broadphase;
import org.hantei.broadphase.BroadphaseKind;
import org.hantei.broadphase.Pairs;
import org.hantei.exercise.Box;
import org.hantei.exercise.PairFinder;
import org.hantei.geometry.Bounds;
import org.hantei.plugin.Steps;

/** A student's {@link PairFinder} as a {@link Broadphase}. The engine gets what the student found, misses and all. */
final class StudentBroadphase implements Broadphase {
    /** A box more than this many times the median size is paired here, so that a simple grid can be right. */
    private static final double LARGE = 4;

    static final int HEAP_BYTES_PER_PAIR = 320;

    private final StudentThread thread;
    private final PairFinder finder;
    private final Pairs found = new Pairs(HEAP_BYTES_PER_PAIR);
    private final Broadphase reference = BroadphaseKind.GRID.create(0);
    private final BitSet large = new BitSet();
    private Boxes boxes = new Boxes();
    private List<Box> given = List.of();
    /** For each box that the student is given, its number in {@link #boxes}. */
    private int[] numbers = new int[0];

    private long[] sortedPairs = new long[0];
    private long tests;
    private long steps;

    StudentBroadphase(StudentThread thread) {
        this.thread = thread;
        finder = thread.instantiate(PairFinder.class);
    }

    @Override
    public void update(Boxes newBoxes) {
        boxes = newBoxes;
    }

    @Override
    public long findPairs(Pairs pairs) {
        setLargeBoxesAside();
        found.clear();
        tests = 0;
        // The student gets a copy, and so may sort it.
        List<Box> copy = new ArrayList<>(given);
        thread.run(() -> steps = Steps.takenBy(() -> finder.findPairs(copy, this::test)));
        sortedPairs = sorted(found);
        for (int i = 0; i < sortedPairs.length; i++) {
            if (i == 0 || sortedPairs[i] != sortedPairs[i - 1]) {
                pairs.add(numbers[lower(sortedPairs[i])], numbers[higher(sortedPairs[i])]);
            }
        }
        large.stream().forEach(box -> {
            for (int other = 0; other < boxes.count(); other++) {
                if ((other > box || !large.get(other)) && boxes.overlap(box, other)) {
                    pairs.add(box, other);
                }
            }
        });
        return tests;
    }

    /** The work of the last search. Each box test is at least one step. */
    long steps() {
        return Math.max(steps, tests);
    }

    private void setLargeBoxesAside() {
        double[] sizes = new double[boxes.count()];
        Arrays.setAll(sizes, box -> Math.max(boxes.right(box) - boxes.left(box), boxes.bottom(box) - boxes.top(box)));
        double[] ascending = sizes.clone();
        Arrays.sort(ascending);
        large.clear();
        IntStream.range(0, sizes.length)
                .filter(box -> sizes[box] > LARGE * ascending[sizes.length / 2])
                .forEach(large::set);
        numbers =
                IntStream.range(0, sizes.length).filter(box -> !large.get(box)).toArray();
        given = IntStream.range(0, numbers.length)
                .mapToObj(number -> new Box(
                        number,
                        boxes.left(numbers[number]),
                        boxes.top(numbers[number]),
                        boxes.right(numbers[number]),
                        boxes.bottom(numbers[number])))
                .toList();
    }

    /** A box tested against itself is a wasted test, and no pair. A parallel stream may call this from several threads. */
    private synchronized void test(Box a, Box b) {
        tests++;
        if (boxes.overlap(numbers[a.number()], numbers[b.number()]) && a.number() != b.number()) {
            found.add(a.number(), b.number());
        }
    }

    @Override
    public void query(double minX, double minY, double maxX, double maxY, IntConsumer report) {
        Broadphase everyBox = BroadphaseKind.NAIVE.create(0);
        everyBox.update(boxes);
        everyBox.query(minX, minY, maxX, maxY, report);
    }

    /** Boxes that only touch may be found or left out, as the lessons teach. */
    Marks marks() {
        Boxes same = new Boxes();
        same.resize(given.size());
        given.forEach(box -> same.set(box.number(), box.left(), box.top(), box.right(), box.bottom()));
        Pairs right = new Pairs(HEAP_BYTES_PER_PAIR);
        reference.update(same);
        reference.findPairs(right);
        return new Marks(
                LongStream.of(sorted(right))
                        .filter(pair -> Arrays.binarySearch(sortedPairs, pair) < 0)
                        .mapToObj(this::describe)
                        .filter(pair -> sharesArea(pair.a(), pair.b()))
                        .toList(),
                IntStream.range(1, sortedPairs.length)
                        .filter(i -> sortedPairs[i] == sortedPairs[i - 1])
                        .mapToLong(i -> sortedPairs[i])
                        .distinct()
                        .mapToObj(this::describe)
                        .toList());
    }

    private static boolean sharesArea(Bounds a, Bounds b) {
        return a.minX() < b.maxX() && b.minX() < a.maxX() && a.minY() < b.maxY() && b.minY() < a.maxY();
    }

    private Marks.Pair describe(long pair) {
        Box a = given.get(lower(pair));
        Box b = given.get(higher(pair));
        return new Marks.Pair(
                new Bounds(a.left(), a.top(), a.right(), a.bottom()),
                new Bounds(b.left(), b.top(), b.right(), b.bottom()));
    }

    private static long[] sorted(Pairs pairs) {
        return IntStream.range(0, pairs.count())
                .mapToLong(pair -> (long) pairs.lower(pair) << Integer.SIZE | pairs.higher(pair))
                .sorted()
                .toArray();
    }

    private static int lower(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    private static int higher(long pair) {
        return (int) pair;
    }
}
