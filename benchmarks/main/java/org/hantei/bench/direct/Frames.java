package org.hantei.bench.direct;

import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.hantei.broadphase.Boxes;
import org.hantei.geometry.Vec;

/** Recorded frames of moving boxes. They play forward and then backward, so that no box ever jumps. */
public final class Frames {
    public static final int COUNT = 16;
    private static final double SIDE = 12;
    /** Each box has a square this wide to itself on average, so equal boxes cover a quarter of the area. */
    private static final double SPACING = 24;

    private static final int CLUSTER = 200;

    public enum Layout {
        UNIFORM,
        /** Bell-shaped clumps, far apart. */
        CLUSTERED,
        /** Sides from 3 to 384 px, the large ones rare. */
        MIXED,
        /** One column, which all overlaps on x. */
        LINED,
        /** Uniform, with one box in a hundred moving. */
        STILL;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One frame twice over: as our broadphases take it, and as plain numbers, four to a box, for the libraries. */
    public record Frame(Boxes boxes, DoubleBuffer edges) {}

    private final Frame[] frames = new Frame[COUNT];
    private int played;

    public Frames(Layout layout, int count, long seed) {
        Arrays.setAll(frames, number -> new Frame(new Boxes(), DoubleBuffer.allocate(4 * count)));
        Stream.of(frames).forEach(frame -> frame.boxes().resize(count));
        Random random = new Random(seed);
        double world = SPACING * Math.sqrt(count);
        Vec[] clusters = new Vec[1 + count / CLUSTER];
        Arrays.setAll(clusters, number -> anywhere(random, 4 * world));
        for (int box = 0; box < count; box++) {
            Vec start =
                    switch (layout) {
                        case CLUSTERED ->
                            clusters[random.nextInt(clusters.length)].plus(
                                    new Vec(random.nextGaussian(), random.nextGaussian())
                                            .times(4 * Math.sqrt(Math.min(count, CLUSTER))));
                        case LINED -> new Vec(0, SPACING * count * random.nextDouble());
                        default -> anywhere(random, world);
                    };
            double side = layout == Layout.MIXED ? Math.min(384, 3 / Math.pow(1 - random.nextDouble(), 0.6)) : SIDE;
            Vec move = new Vec(layout == Layout.STILL && box % 100 != 0 ? 0 : 1, 0)
                    .rotated(2 * Math.PI * random.nextDouble());
            record(box, start, layout == Layout.LINED ? new Vec(0, move.y()) : move, snapped(side));
        }
    }

    public Frame first() {
        return frames[0];
    }

    public Frame next() {
        played = (played + 1) % (2 * COUNT - 2);
        return frames[played < COUNT ? played : 2 * COUNT - 2 - played];
    }

    private void record(int box, Vec start, Vec move, double side) {
        for (int number = 0; number < COUNT; number++) {
            double left = snapped(start.x() + number * move.x());
            double top = snapped(start.y() + number * move.y());
            frames[number].boxes().set(box, left, top, left + side, top + side);
            frames[number].edges().put(4 * box, new double[] {left, top, left + side, top + side});
        }
    }

    private static Vec anywhere(Random random, double side) {
        return new Vec(side * random.nextDouble(), side * random.nextDouble());
    }

    /** A sixteenth of a pixel is exact in a float too, so jbox2d sees the very same boxes. */
    private static double snapped(double pixels) {
        return Math.rint(16 * pixels) / 16;
    }
}
