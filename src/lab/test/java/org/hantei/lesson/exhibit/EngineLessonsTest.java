package org.hantei.lesson.exhibit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.lesson.exhibit.ClaimsTest.shown;

import java.util.Map;
import java.util.Random;
import org.hantei.draw.Ink;
import org.hantei.draw.Svg;
import org.hantei.draw.SvgPen;
import org.hantei.geometry.Vec;
import org.hantei.lesson.Lesson;
import org.hantei.lesson.Lessons;
import org.junit.jupiter.api.Test;

/** The outcomes that lessons 15 to 21 state for their mistakes and fixes. */
class EngineLessonsTest {
    @Test
    void onlyAnImpulseAlongTheNormalKnocksAPuckAside() {
        assertThat(shown(Glance.class, 15, 2, false).b.v).isEqualTo(new Vec(4, 0));
        Glance right = shown(Glance.class, 15, 2, true);
        assertThat(right.b.v.minus(new Vec(0.8, 0.6).times(3.2)).length()).isCloseTo(0, within(1e-9));
        assertThat(right.a.v.plus(right.b.v).minus(new Vec(4, 0)).length()).isCloseTo(0, within(1e-9));
    }

    @Test
    void aStackNeedsManyPassesOrAWarmStart() {
        assertThat(shown(StackSolver.class, 16, 0, false).sunk()).isGreaterThan(50);
        assertThat(shown(StackSolver.class, 16, 1, false).sunk()).isGreaterThan(5);
        assertThat(shown(StackSolver.class, 16, 0, true).sunk())
                .isBetween(shown(StackSolver.class, 16, 1, true).sunk(), 2.0);
        StackSolver few = shown(StackSolver.class, 16, 1, true);
        assertThat(few.isMoving()).isFalse();
        few.set(Map.of("Passes", 3));
        few.run(240);
        assertThat(few.isMoving()).isTrue();
    }

    @Test
    void sleepSavesWorkAndOnlyAWholeIslandWakesRightly() {
        assertThat(shown(SleepingStacks.class, 17, 0, false).solver.contacts()).hasSize(35);
        SleepingStacks sleeping = shown(SleepingStacks.class, 17, 0, true);
        sleeping.run(90);
        assertThat(sleeping.solver.contacts()).isEmpty();
        assertThat(shown(SleepingStacks.class, 17, 1, false).hangs()).isTrue();
        assertThat(shown(SleepingStacks.class, 17, 1, true).hangs()).isFalse();
    }

    @Test
    void bounceFrictionAndEnergy() {
        assertThat(shown(BouncingBall.class, 18, 0, false).ball.vx).isLessThan(0.1);
        assertThat(shown(BouncingBall.class, 18, 0, true).ball.vx).isEqualTo(BouncingBall.ACROSS);
        assertThat(shown(Ramp.class, 18, 1, false).slid).isGreaterThan(100);
        assertThat(shown(Ramp.class, 18, 1, true).slid).isZero();
        assertThat(shown(BouncingBall.class, 18, 2, false).peaks)
                .hasSize(4)
                .isSorted()
                .allMatch(peak -> peak > 205);
        assertThat(shown(BouncingBall.class, 18, 2, true).energy().total()).isCloseTo(1, within(1e-9));
    }

    @Test
    void theNarrowPhase() {
        assertThat(shown(SeparatingAxes.class, 19, 0, false).says()).isTrue();
        assertThat(shown(SeparatingAxes.class, 19, 0, true).says()).isFalse();
        assertThat(shown(SeparatingAxes.class, 19, 1, false).push().x()).isGreaterThan(80);
        assertThat(shown(SeparatingAxes.class, 19, 1, true)
                        .push()
                        .minus(new Vec(0, -32))
                        .length())
                .isCloseTo(0, within(1e-9));
        assertThat(shown(MinkowskiSearch.class, 19, 2, false).says())
                .isEqualTo(shown(MinkowskiSearch.class, 19, 2, true).says());
    }

    @Test
    void eachWrongCastReachesTheFarWallAndEachRightOneStopsAtTheNear() {
        double[] faces = {292, 270, 290 - 30};
        for (int mistake = 0; mistake < faces.length; mistake++) {
            assertThat(shown(CastField.class, 20, mistake, false).end().x()).isGreaterThan(479);
            assertThat(shown(CastField.class, 20, mistake, true).end().x()).isCloseTo(faces[mistake], within(1e-9));
        }
    }

    @Test
    void theControllerSlidesThenStepsThenKeepsToTheGround() {
        assertThat(shown(Stairs.class, 21, 0, false).box.x()).isLessThan(Stairs.START + 5);
        assertThat(shown(Stairs.class, 21, 0, true).box.x()).isCloseTo(Stairs.START + 2 * 55, within(0.01));
        assertThat(shown(Stairs.class, 21, 1, false).box.bottom()).isCloseTo(Stairs.FLOOR, within(0.1));
        assertThat(shown(Stairs.class, 21, 1, true).box.bottom()).isCloseTo(Stairs.FLOOR - 48, within(0.1));
        assertThat(shown(Stairs.class, 21, 2, false).ticksInTheAir).isGreaterThan(20);
        Stairs snapping = shown(Stairs.class, 21, 2, true);
        assertThat(snapping.ticksInTheAir).isZero();
        snapping.tick(new Exhibit.Keys(0, 0, true));
        snapping.run(10);
        assertThat(snapping.box.bottom()).isLessThan(Stairs.FLOOR - 40);
    }

    @Test
    void anySlidersKeysAndDragsLeaveAPictureOfFiniteNumbers() {
        Random random = new Random(2);
        for (Lesson lesson : Lessons.ALL.subList(14, Lessons.ALL.size())) {
            for (int round = 0; round < 4 * lesson.mistakes().size(); round++) {
                Exhibit exhibit = lesson.open(round / 4, round % 2 == 0);
                exhibit.knobs().forEach(knob -> knob.set(random.nextBoolean() ? knob.min : knob.max));
                exhibit.adjust();
                for (int tick = 0; tick < 150; tick++) {
                    exhibit.tick(new Exhibit.Keys(random.nextInt(3) - 1, random.nextInt(3) - 1, tick == 100));
                }
                // Both points end in one corner, which gives casts of no length and shapes with one centre.
                for (int point = 0; point < 2 && exhibit instanceof Draggable dragged; point++) {
                    dragged.points[point] = new Vec(100, 200);
                }
                Svg svg = new Svg(640, 400, "");
                exhibit.draw(new SvgPen(svg), Ink.DARK);
                assertThat(svg.finish() + exhibit.lines()).doesNotContain("NaN", "Infinity");
            }
        }
    }
}
