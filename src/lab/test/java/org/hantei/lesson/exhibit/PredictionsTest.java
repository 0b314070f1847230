package org.hantei.lesson.exhibit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hantei.geometry.Vec;
import org.hantei.lesson.Lesson;
import org.hantei.lesson.Lessons;
import org.hantei.lesson.collision.Casts;
import org.hantei.lesson.collision.Hits;
import org.hantei.lesson.collision.Impulses;
import org.hantei.lesson.collision.Rect;
import org.hantei.lesson.collision.ShapeHits;
import org.hantei.lesson.question.Mark;
import org.hantei.lesson.question.Question;
import org.junit.jupiter.api.Test;

/** The answer that a question marks as right is what the exhibit or the quoted code gives. */
class PredictionsTest {
    private static Question question(int lesson, int index) {
        return Lessons.ALL.get(lesson - 1).questions().get(index);
    }

    /** The exhibit that a student watches after a prediction, some ticks later. */
    private static <T extends Exhibit> T watched(Class<T> type, int lesson, int index, int ticks) {
        Question.Watch watch = Objects.requireNonNull(question(lesson, index).watch());
        Exhibit exhibit = Lessons.ALL.get(lesson - 1).open(watch.mistake(), watch.fixed());
        exhibit.set(watch.knobs());
        exhibit.run(ticks);
        return type.cast(exhibit);
    }

    private static void isRight(int lesson, int index, Object answer) {
        assertThat(question(lesson, index).mark(answer.toString()).result())
                .as("%s for question %d of lesson %d", answer, index, lesson)
                .isEqualTo(Mark.Result.RIGHT);
    }

    @Test
    void everyQuestionIsMarkedAndEachOfItsAnswersIsMarkedAsListed() {
        assertThat(Lessons.ALL).flatExtracting(Lesson::questions).allSatisfy(question -> {
            assertThat(question.isMarked()).isTrue();
            assertThat(question.explanation()).isNotEmpty();
            question.answers()
                    .forEach(answer -> assertThat(question.mark(answer.text()))
                            .matches(mark -> mark.result() == (answer.right() ? Mark.Result.RIGHT : Mark.Result.WRONG))
                            .matches(mark -> mark.feedback().contains(answer.feedback())));
        });
    }

    @Test
    void hitTests() {
        isRight(1, 0, Hits.pointInBox(115, 199, new Rect(90, 200, 100, 360)) ? "Yes" : "No");
        isRight(1, 1, new Rect(100, 180, 30, 38).centre());
        isRight(3, 0, Hits.byEdges(new Rect(0, 0, 10, 10), new Rect(10, 0, 10, 10)) ? "Yes" : "No");
        isRight(3, 1, new Rect(140, 120, 64, 64).centre().minus(new Rect(100, 100, 64, 64).centre()));
        TwoBoxes boxes = watched(TwoBoxes.class, 3, 2, 1);
        isRight(3, 2, boxes.says() ? "A hit, which is right" : "");
        boxes.boxes[0] = boxes.boxes[0].moved(new Vec(36, 36));
        assertThat(boxes.says()).isNotEqualTo(Hits.byEdges(boxes.boxes[0], boxes.boxes[1]));
        TwoShapes shapes = watched(TwoShapes.class, 4, 2, 1);
        isRight(4, 2, shapes.says() == ShapeHits.hit(shapes.hull(0), shapes.hull(1)) ? "It is now right" : "");
        ColourProbes probes = (ColourProbes) Lessons.numbered("5").open(1, true);
        probes.y = 42;
        probes.run(60);
        isRight(5, 1, probes.y);
        isRight(
                9,
                2,
                watched(Tunnel.class, 9, 2, 0).stopsOn(Tunnel.Method.ONE_TEST).isPresent()
                        ? "It stops at the wall"
                        : "");
    }

    @Test
    void pairs() {
        assertThat(watched(ManyPairs.class, 10, 1, 0).naive.tests).isEqualTo(44_850);
        isRight(10, 1, "45,000");
        ManyPairs pairs = watched(ManyPairs.class, 10, 2, 0);
        assertThat(pairs.grid.tests).isEqualTo(4_950);
        isRight(10, 2, "4,950");
        pairs.set(Map.of("Bodies", 20));
        isRight(10, 0, pairs.naive.tests);
        List<Long> work = List.of(12, 30, 72).stream()
                .map(size -> {
                    pairs.set(Map.of("Bodies", 500, "Cell size", size));
                    return pairs.grid.tests + pairs.grid.listings;
                })
                .toList();
        assertThat(work.get(1)).as("cells two or three bodies wide").isLessThan(Math.min(work.get(0), work.get(2)));
    }

    @Test
    void impulses() {
        isRight(15, 0, Impulses.collide(new Impulses.Cart(2, 0, 6), new Impulses.Cart(1, 1, 0), 0));
        Impulses.Cart cart = new Impulses.Cart(1, 0, 5);
        Impulses.collide(cart, new Impulses.Cart(Double.POSITIVE_INFINITY, 1, 0), 0.6);
        isRight(15, 1, cart.v);
        isRight(15, 2, watched(OneImpulse.class, 15, 2, 60).a.v == 0 ? "It stops" : "");
        Glance pucks = watched(Glance.class, 15, 3, 0);
        isRight(
                15,
                3,
                Math.round(Math.toDegrees(Math.atan2(pucks.a.v.cross(pucks.b.v), pucks.a.v.dot(pucks.b.v)))) + "°");
    }

    @Test
    void stacksAndSleep() {
        StackSolver stack = (StackSolver) Lessons.numbered("16").open(1, true);
        stack.set(Map.of("Crates", 10, "Passes", 20));
        stack.run(300);
        isRight(16, 0, Math.round(stack.impulseUnder(9)));
        isRight(16, 1, watched(StackSolver.class, 16, 1, 100).sunk() < 0.01 ? "Yes, it stands" : "");
        SleepingStacks stacks = watched(SleepingStacks.class, 17, 1, 149);
        assertThat(stacks.asleep()).isEqualTo(36);
        stacks.run(2);
        isRight(17, 1, stacks.crates.size() - stacks.asleep());
        stacks.run(90);
        assertThat(stacks.asleep()).isEqualTo(35);
    }

    @Test
    void bounceAndFriction() {
        BouncingBall ball = watched(BouncingBall.class, 18, 0, 100);
        isRight(18, 0, Math.round(ball.peaks.get(0)) + " px");
        ball.set(Map.of("Bounce, %", 80));
        ball.run(100);
        assertThat(ball.peaks.get(0) / BouncingBall.DROP).isCloseTo(0.64, within(1e-6));
        isRight(18, 1, 0.8);
        Ramp ramp = watched(Ramp.class, 18, 2, 60);
        isRight(18, 2, ramp.slid > 0 ? "It slides" : "");
        for (int slope : List.of(26, 27)) {
            ramp.set(Map.of("Slope, degrees", slope));
            ramp.run(60);
            assertThat(ramp.slid > 0).isEqualTo(slope == 27);
        }
    }

    @Test
    void shapesCastsAndCharacters() {
        isRight(19, 2, watched(MinkowskiSearch.class, 19, 2, 0).searched().steps.size() < 10 ? "Fewer than 10" : "");
        isRight(
                20,
                0,
                Casts.ray(new Vec(20, 5), new Vec(200, 0), new Rect(70, 0, 20, 10))
                        .time());
        isRight(
                20,
                1,
                Casts.ray(Vec.ZERO, new Vec(10, 10), new Rect(2, 5, 2, 4)).isMiss() ? "No" : "");
        isRight(20, 2, Math.round(watched(CastField.class, 20, 2, 0).end().x()) == 480 - 15 ? "At the far wall" : "");
        isRight(
                21,
                1,
                Math.round(watched(Stairs.class, 21, 1, 200).box.right()) == 190 ? "It stops at the first step" : "");
    }
}
