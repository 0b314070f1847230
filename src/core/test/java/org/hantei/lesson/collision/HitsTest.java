package org.hantei.lesson.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;
import org.hantei.lesson.exhibit.PixelMasks;
import org.hantei.lesson.exhibit.TwoShapes;

/** Every hit test against an oracle that shares no code with it. Small whole numbers make touching edges common. */
class HitsTest {
    @Property(tries = 2000, seed = "1")
    void boxTestsAgreeWithJava2d(@ForAll long seed) {
        Random random = new Random(seed);
        Rect a = rect(random);
        Rect b = rect(random);
        assertThat(List.of(Hits.byEdges(a, b), Hits.byEdges(b, a), Hits.byCentres(a, b), Hits.byCentres(b, a)))
                .containsOnly(awt(a).intersects(awt(b)));
    }

    /** A box of no size is a point, and a point is strictly inside when a speck around it is. */
    @Property(tries = 2000, seed = "1")
    void aPointIsInsideOnlyWhenStrictlySo(@ForAll long seed) {
        Random random = new Random(seed);
        Rect box = rect(random);
        Rect point = new Rect(random.nextInt(12), random.nextInt(12), 0, 0);
        assertThat(List.of(
                        Hits.pointInBox(point.x(), point.y(), box),
                        Hits.byEdges(point, box),
                        Hits.byCentres(box, point)))
                .containsOnly(awt(box).contains(point.x() - 0.1, point.y() - 0.1, 0.2, 0.2));
    }

    @Property(tries = 1000, seed = "1")
    void aSweptTestAgreesWithManyTinySteps(@ForAll long seed, @ForAll @IntRange(min = -20, max = 20) int move) {
        Random random = new Random(seed);
        Rect shot = rect(random);
        Rect wall = rect(random);
        boolean stepped = IntStream.rangeClosed(0, 64)
                .anyMatch(
                        step -> awt(shot.moved(new Vec(move * step / 64.0, 0))).intersects(awt(wall)));
        assertThat(List.of(Hits.swept(shot, move, wall), Hits.swept(wall, -move, shot)))
                .containsOnly(stepped);
    }

    @Property(tries = 1000, seed = "1")
    void boxesInThreeDimensionsHitWhenTwoOfTheirViewsDo(@ForAll long seed) {
        Random random = new Random(seed);
        List<Rect> fronts = List.of(rect(random), rect(random));
        List<Rect> sides = List.of(rect(random), rect(random));
        IntFunction<Box3> box = i -> new Box3(
                fronts.get(i).centre().x(),
                fronts.get(i).centre().y(),
                sides.get(i).centre().x(),
                fronts.get(i).w(),
                fronts.get(i).h(),
                sides.get(i).w());
        IntFunction<Rectangle2D> depth =
                i -> new Rectangle2D.Double(sides.get(i).x(), 0, sides.get(i).w(), 1);
        assertThat(List.of(box.apply(0).hits(box.apply(1)), box.apply(1).hits(box.apply(0))))
                .containsOnly(awt(fronts.get(0)).intersects(awt(fronts.get(1)))
                        && depth.apply(0).intersects(depth.apply(1)));
    }

    @Property(tries = 1500, seed = "1")
    void anyShapeAgainstAnyAgreesWithIntersectingTheirAreas(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<Hull> shape = () -> TwoShapes.shape(
                random.nextInt(6),
                new Vec(random.nextDouble(100), random.nextDouble(100)),
                random.nextInt(40),
                random.nextDouble(7));
        Hull a = shape.get();
        Hull b = shape.get();
        assertThat(ShapeHits.hit(a, b)).isEqualTo(ShapeHits.hit(b, a));
        // The oracle's curves are chords, so it cannot judge a graze.
        if (Math.abs(a.depth(b)) > 0.8) {
            Area shared = area(a);
            shared.intersect(area(b));
            assertThat(ShapeHits.hit(a, b)).isEqualTo(!shared.isEmpty());
        }
        assertThat(WrongHits.boxesAround(a, b) || !ShapeHits.hit(a, b))
                .as("boxes never miss a hit")
                .isTrue();
    }

    @Example
    void shapesOnOneSpotHitUnlessBothArePoints() {
        for (int kinds = 0; kinds < 36; kinds++) {
            assertThat(ShapeHits.hit(
                            TwoShapes.shape(kinds / 6, Vec.ZERO, 30, 1), TwoShapes.shape(kinds % 6, Vec.ZERO, 30, 1)))
                    .isEqualTo(kinds > 0);
        }
    }

    @Property(tries = 500, seed = "1")
    void masksHitWhenTheyShareASolidPixel(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<Sprite> sprite =
                () -> Sprite.drawn(random.nextInt(8), random.nextInt(8), 5, at -> random.nextInt(3) == 0);
        Function<Sprite, Set<Vec>> solid = mask -> IntStream.range(0, 25)
                .filter(i -> mask.rows().get(i / 5).charAt(i % 5) == '#')
                .mapToObj(i -> new Vec(mask.x() + i % 5, mask.y() + i / 5))
                .collect(Collectors.toSet());
        Sprite a = sprite.get();
        Sprite b = sprite.get();
        PixelMasks masks = new PixelMasks(true);
        assertThat(List.of(masks.boxesThenPixels(a, b), masks.boxesThenPixels(b, a)))
                .containsOnly(!Collections.disjoint(solid.apply(a), solid.apply(b)));
    }

    @Property(tries = 200, seed = "1")
    void everySearchFindsEachHitOnce(@ForAll long seed) {
        Random random = new Random(seed);
        List<Rect> boxes =
                Stream.generate(() -> rect(random)).distinct().limit(15).toList();
        Function<Consumer<PairSearch>, List<Set<Rect>>> hits = search -> {
            List<Set<Rect>> found = new ArrayList<>();
            search.accept(new PairSearch(
                    boxes, (a, b) -> found.addAll(Hits.byEdges(a, b) ? List.of(Set.of(a, b)) : List.of())));
            return found;
        };
        assertThat(hits.apply(PairSearch::sortAndSweep))
                .containsExactlyInAnyOrderElementsOf(hits.apply(PairSearch::everyPair));
        assertThat(hits.apply(search -> search.byCells(random.nextDouble(1, 5))))
                .containsExactlyInAnyOrderElementsOf(hits.apply(PairSearch::everyPair));
    }

    private static Rect rect(Random random) {
        return new Rect(random.nextInt(-2, 8), random.nextInt(-2, 8), random.nextInt(1, 7), random.nextInt(1, 7));
    }

    private static Rectangle2D awt(Rect box) {
        return new Rectangle2D.Double(box.x(), box.y(), box.w(), box.h());
    }

    private static Area area(Hull hull) {
        List<Vec> outline = new Hull(
                        hull.core(), hull.core().size() == 1 ? Math.max(0.01, hull.radius()) : hull.radius())
                .outline();
        Path2D path = new Path2D.Double();
        path.moveTo(outline.get(0).x(), outline.get(0).y());
        outline.forEach(point -> path.lineTo(point.x(), point.y()));
        return new Area(path);
    }
}
