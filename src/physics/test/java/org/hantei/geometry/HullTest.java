package org.hantei.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class HullTest {
    /** The oracle: the least overlap of two outlines' shadows, over thousands of directions. */
    @Property(tries = 300, seed = "1")
    void depthIsTheShortestWayOut(@ForAll long seed) {
        Random random = new Random(seed);
        Hull a = randomHull(random);
        Hull b = randomHull(random);
        double least = IntStream.range(0, 4000)
                .mapToObj(step -> new Vec(1, 0).rotated(step * Math.PI / 2000))
                .mapToDouble(direction -> reach(a, direction) + reach(b, direction.times(-1)))
                .min()
                .orElseThrow();

        assertThat(a.depth(b)).isCloseTo(least, within(0.06)).isCloseTo(b.depth(a), within(1e-9));
    }

    @Example
    void aConcavePolygonIsRefused() {
        List<Vec> arrow = List.of(new Vec(0, 0), new Vec(10, 5), new Vec(0, 10), new Vec(3, 5));

        assertThatThrownBy(() -> new Shape.Polygon(arrow)).hasMessageContaining("concave");
    }

    private static double reach(Hull hull, Vec direction) {
        return hull.core().stream().mapToDouble(direction::dot).max().orElseThrow() + hull.radius();
    }

    private static Hull randomHull(Random random) {
        double width = random.nextDouble(2, 40);
        double height = random.nextDouble(2, 40);
        Shape shape = List.of(
                        new Shape.Box(width, height),
                        new Shape.Circle(width / 2),
                        new Shape.Capsule(width, height),
                        new Shape.Polygon(List.of(Vec.ZERO, new Vec(0, height), new Vec(width, height / 3))))
                .get(random.nextInt(4));
        return Hull.of(
                shape, new Vec(random.nextDouble(30), random.nextDouble(30)), random.nextInt(2) * random.nextDouble(7));
    }
}
