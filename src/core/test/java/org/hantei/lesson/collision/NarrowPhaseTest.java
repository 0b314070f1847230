package org.hantei.lesson.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

/** The code of lessons 19 to 21, on generated shapes, against the referee's geometry and brute force. */
class NarrowPhaseTest {
    private final Random random = new Random(5);

    private Vec point(double range) {
        return new Vec(range * random.nextDouble(), range * random.nextDouble());
    }

    private Rect rect() {
        Vec at = point(200);
        return new Rect(at.x(), at.y(), 2 + 50 * random.nextDouble(), 2 + 50 * random.nextDouble());
    }

    private Hull polygon() {
        int corners = 3 + random.nextInt(10);
        Vec centre = point(120);
        Vec radii = point(50).plus(new Vec(5, 5));
        double turn = 7 * random.nextDouble();
        return new Hull(
                IntStream.range(0, corners)
                        .mapToObj(corner -> new Vec(1, 0).rotated(2 * Math.PI * corner / corners))
                        .map(unit -> centre.plus(new Vec(unit.x() * radii.x(), unit.y() * radii.y()).rotated(turn)))
                        .toList(),
                0);
    }

    @Test
    void axesAndGjkAgreeWithTheRefereeAndTheShortestPushIsTheDepth() {
        for (int pair = 0; pair < 1_000; pair++) {
            Hull a = polygon();
            Hull b = polygon();
            boolean hit = a.depth(b) > 0;
            assertThat(List.of(
                            Separation.byBothShapes(a, b), new Gjk(a, b).search(), new Gjk(a, b).byEveryDifference()))
                    .containsOnly(hit);
            if (hit) {
                Vec push = Separation.shortestPush(a, b);
                assertThat(push.length()).isCloseTo(a.depth(b), within(1e-9));
                assertThat(new Hull(a.core().stream().map(push::plus).toList(), 0).depth(b))
                        .isCloseTo(0, within(1e-9));
            }
        }
    }

    @Test
    void aBoxCastStopsWhereSmallStepsFirstOverlap() {
        int samples = 500;
        for (int cast = 0; cast < 500; cast++) {
            Rect mover = rect();
            Rect wall = rect();
            Vec move = point(400).minus(new Vec(200, 200));
            Casts.Hit hit = Casts.box(mover, move, wall);
            IntStream.range(0, samples)
                    .filter(step -> Hits.byEdges(mover.moved(move.times((double) step / samples)), wall))
                    .findFirst()
                    .ifPresentOrElse(
                            step -> assertThat(hit.time())
                                    .isCloseTo(step == 0 ? 1 : (double) step / samples, within(1.0 / samples)),
                            () -> assertThat(hit.isMiss()
                                            || Hits.byEdges(mover.moved(move.times(hit.time() + 1e-9)), wall))
                                    .isTrue());
        }
    }

    @Test
    void aWalkerNeverEndsInsideAWall() {
        for (int level = 0; level < 40; level++) {
            Rect box = new Rect(100, 100, 14, 22);
            Rect start = box;
            List<Rect> walls = Stream.generate(this::rect)
                    .limit(14)
                    .filter(wall -> !Hits.byEdges(start, wall))
                    .toList();
            Walker walker = new Walker(walls, 12);
            for (int tick = 0; tick < 50; tick++) {
                Rect moved = walker.walkAndSnap(box, point(60).minus(new Vec(30, 30)));
                assertThat(walls).noneMatch(wall -> Hits.byEdges(moved, wall));
                box = moved;
            }
        }
    }
}
