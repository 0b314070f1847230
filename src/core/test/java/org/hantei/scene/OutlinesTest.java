package org.hantei.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

/** The convex parts of an outline cover each point inside it once, and no other point. */
class OutlinesTest {
    private static final int OUTLINES = 100;

    @Test
    void stars() {
        check(random -> ring(random.nextInt(4, 30), random, 20));
    }

    @Test
    void convexOutlinesWithManyCorners() {
        check(random -> ring(random.nextInt(9, 60), random, 99.999));
    }

    /** Level edges and corners in line, as a map's grid gives them. */
    @Test
    void skylines() {
        check(random -> {
            List<Vec> top = new ArrayList<>();
            List<Vec> bottom = new ArrayList<>();
            for (int x = 0, end = 16 * random.nextInt(2, 12); x < end; x += 16) {
                int up = -16 * random.nextInt(1, 4);
                int down = 16 * random.nextInt(0, 3);
                top.addAll(List.of(new Vec(x, up), new Vec(x + 16, up)));
                bottom.addAll(0, List.of(new Vec(x + 16, down), new Vec(x, down)));
            }
            top.addAll(bottom);
            return random.nextBoolean()
                    ? top
                    : top.stream().map(point -> new Vec(point.y(), point.x())).toList();
        });
    }

    /** A room drawn as one outline, which goes in to the hole and comes back along the same line. */
    @Test
    void keyholes() {
        check(random -> {
            double near = random.nextInt(8, 40);
            double far = random.nextInt(60, 92);
            List<Vec> room = List.of(
                    new Vec(0, 0),
                    new Vec(100, 0),
                    new Vec(100, 100),
                    new Vec(0, 100),
                    new Vec(0, 0),
                    new Vec(near, near),
                    new Vec(near, far),
                    new Vec(far, far),
                    new Vec(far, near),
                    new Vec(near, near));
            int quarters = random.nextInt(4);
            return room.stream()
                    .map(point -> quarters % 2 == 0 ? point : new Vec(-point.y(), point.x()))
                    .map(point -> quarters < 2 ? point : point.times(-1))
                    .toList();
        });
    }

    @Test
    void anOutlineThatCrossesItselfOrHasNoAreaGivesNothing() {
        assertThat(fill(List.of(new Vec(0, 0), new Vec(9, 9), new Vec(9, 0), new Vec(0, 8))))
                .isEmpty();
        assertThat(fill(List.of(new Vec(0, 0), new Vec(4, 4), new Vec(9, 9)))).isEmpty();
    }

    private static List<Vec> ring(int corners, Random random, double nearest) {
        return IntStream.range(0, corners)
                .mapToObj(i -> new Vec(random.nextDouble(nearest, 100), 0).rotated(2 * Math.PI * i / corners))
                .toList();
    }

    private static void check(Function<Random, List<Vec>> generator) {
        for (int seed = 0; seed < OUTLINES; seed++) {
            Random random = new Random(seed * 7919L);
            List<Vec> outline = new ArrayList<>(generator.apply(random));
            Collections.rotate(outline, seed);
            if (seed % 2 == 0) {
                Collections.reverse(outline);
            }
            List<Path2D> parts =
                    fill(outline).stream().map(part -> path(part.points())).toList();
            Path2D whole = path(outline);
            Bounds area = Bounds.around(outline);
            for (int probe = 0; probe < 100; probe++) {
                double x = random.nextDouble(area.minX(), area.maxX());
                double y = random.nextDouble(area.minY(), area.maxY());
                assertThat(parts.stream().filter(part -> part.contains(x, y)).count())
                        .as("%s", outline)
                        .isEqualTo(whole.contains(x, y) ? 1 : 0);
            }
        }
    }

    private static List<ShapeDef> fill(List<Vec> outline) {
        return Outlines.fill(outline, ShapeDef.of(new Shape.Circle(1)));
    }

    private static Path2D path(List<Vec> polygon) {
        Path2D path = new Path2D.Double();
        path.moveTo(polygon.get(0).x(), polygon.get(0).y());
        polygon.forEach(corner -> path.lineTo(corner.x(), corner.y()));
        return path;
    }
}
