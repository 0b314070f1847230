package org.hantei.broadphase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds every algorithm to brute force, over several frames so that what it remembers is tested too. */
class BroadphaseTest {
    enum Layout {
        UNIFORM,
        ON_CELL_BORDERS,
        POINTS,
        IDENTICAL,
        ONE_HUGE,
        FAR_CLUSTERS,
        EVERY_SIZE,
        COLUMN,
        ROW
    }

    @Property(tries = 1500, seed = "1")
    void findsEachOverlappingPairOnce(@ForAll BroadphaseKind kind, @ForAll Layout layout, @ForAll long seed) {
        Random random = new Random(seed);
        Broadphase broadphase = kind.create(new double[] {0, 0, 1, 16, 500}[random.nextInt(5)]);
        List<double[]> frame = new ArrayList<>();
        Boxes boxes = new Boxes();
        for (int tick = 0; tick < 4; tick++) {
            change(frame, layout, random);
            load(frame, boxes);
            broadphase.update(boxes);
            assertThat(pairsOf(broadphase)).isEqualTo(bruteForce(frame));

            double[] area = box(random.nextBoolean() ? layout : Layout.EVERY_SIZE, random, random.nextInt(3));
            List<Integer> found = new ArrayList<>();
            broadphase.query(area[0], area[1], area[2], area[3], found::add);
            assertThat(found.stream().sorted().toList())
                    .isEqualTo(IntStream.range(0, frame.size())
                            .filter(i -> overlap(frame.get(i), area))
                            .boxed()
                            .toList());
        }
    }

    @Example
    void naiveMakesEveryTestAndTheGridAFewForEachBox() {
        Random random = new Random(1);
        Boxes boxes = new Boxes();
        load(
                Stream.generate(() -> at(random.nextDouble(1000), random.nextDouble(1000), 12, 12))
                        .limit(2000)
                        .toList(),
                boxes);

        assertThat(testsMade(BroadphaseKind.NAIVE, boxes)).isEqualTo(2000 * 1999 / 2);
        assertThat(testsMade(BroadphaseKind.GRID, boxes)).isBetween(500L, 4 * 2000L);
    }

    @Example
    void tooManyPairsAreRefusedWithTheRemedy() {
        Boxes boxes = new Boxes();
        load(Collections.nCopies(1000, at(0, 0, 1, 1)), boxes);
        Broadphase grid = BroadphaseKind.GRID.create(0);
        grid.update(boxes);

        assertThatThrownBy(() -> grid.findPairs(new Pairs(Integer.MAX_VALUE)))
                .hasMessageContaining("spread the bodies out");
    }

    private static long testsMade(BroadphaseKind kind, Boxes boxes) {
        Broadphase broadphase = kind.create(0);
        broadphase.update(boxes);
        return broadphase.findPairs(new Pairs(64));
    }

    /** Some boxes go, some come, some move a little and some jump. */
    private static void change(List<double[]> frame, Layout layout, Random random) {
        int count = random.nextInt(random.nextBoolean() ? 8 : 150);
        frame.subList(Math.min(count, frame.size()), frame.size()).clear();
        for (int i = 0; i < count; i++) {
            if (i == frame.size()) {
                frame.add(box(layout, random, i));
            } else if (random.nextInt(8) == 0) {
                frame.set(i, box(layout, random, i));
            } else if (random.nextBoolean()) {
                double[] old = frame.get(i);
                frame.set(
                        i,
                        at(
                                old[0] + random.nextInt(-2, 3),
                                old[1] + random.nextInt(-2, 3),
                                old[2] - old[0],
                                old[3] - old[1]));
            }
        }
    }

    private static double[] box(Layout layout, Random random, int number) {
        double x = random.nextDouble(-120, 120);
        double y = random.nextDouble(-120, 120);
        return switch (layout) {
            case UNIFORM -> at(x, y, 12, 12);
            case ON_CELL_BORDERS -> at(16 * Math.rint(x / 16), 16 * Math.rint(y / 16), 16, 16);
            case POINTS -> at(Math.rint(x / 40), Math.rint(y / 40), 0, 0);
            case IDENTICAL -> at(-5, 7, 10, 10);
            case ONE_HUGE -> number == 1 ? at(-1e6, y, 2e6, 1e6) : at(x, y, 8, 8);
            case FAR_CLUSTERS -> at(x / 3 + 5e6 * random.nextInt(-2, 3), y / 3 + 9e8 * random.nextInt(-1, 2), 20, 20);
            case EVERY_SIZE -> at(x, y, Math.pow(10, random.nextDouble(-2, 3)), Math.pow(10, random.nextDouble(-2, 3)));
            case COLUMN -> at(0, 20 * y, 12, 30);
            case ROW -> at(20 * x, 0, 30, 12);
        };
    }

    private static double[] at(double x, double y, double width, double height) {
        return new double[] {x, y, x + width, y + height};
    }

    private static void load(List<double[]> frame, Boxes boxes) {
        boxes.resize(frame.size());
        for (int i = 0; i < frame.size(); i++) {
            boxes.set(i, frame.get(i)[0], frame.get(i)[1], frame.get(i)[2], frame.get(i)[3]);
        }
    }

    private static List<Integer> pairsOf(Broadphase broadphase) {
        Pairs pairs = new Pairs(64);
        broadphase.findPairs(pairs);
        return IntStream.range(0, pairs.count())
                .map(i -> 1000 * pairs.lower(i) + pairs.higher(i))
                .sorted()
                .boxed()
                .toList();
    }

    private static List<Integer> bruteForce(List<double[]> frame) {
        List<Integer> pairs = new ArrayList<>();
        for (int a = 0; a < frame.size(); a++) {
            for (int b = a + 1; b < frame.size(); b++) {
                if (overlap(frame.get(a), frame.get(b))) {
                    pairs.add(1000 * a + b);
                }
            }
        }
        return pairs;
    }

    private static boolean overlap(double[] a, double[] b) {
        return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
    }
}
