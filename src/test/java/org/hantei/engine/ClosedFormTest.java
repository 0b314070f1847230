package org.hantei.engine;

import java.util.stream.IntStream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import static org.hantei.engine.Rig.ball;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.floor;
import static org.hantei.engine.Rig.moving;

/** Every engine against textbook answers. A tolerance is what a step of 1/60 s must cost, and no more. */
class ClosedFormTest {
    private static final double GRAVITY = 900;

    @OnEveryEngine
    void freeFall(String engine) {
        try (Rig rig = new Rig(engine, GRAVITY, box(0, 0, 10, 10).withMass(7)).step(60)) {
            assertThat(rig.at.vy(0)).isCloseTo(GRAVITY, within(0.01));
            // Adding speed before moving gains half a step.
            assertThat(rig.at.y(0)).isCloseTo(GRAVITY * (1 + Rig.DT) / 2, within(0.01));
        }
    }

    @OnEveryEngine
    void unequalMassesStickAndKeepTheirMomentum(String engine) {
        try (Rig rig = new Rig(engine, 0, moving(box(0, 0, 20, 20).withMass(3), 200, 0), moving(box(60, 0, 20, 20), -40, 0)).step(40)) {
            assertThat(rig.at.vx(0)).isCloseTo((3 * 200 - 40) / 4.0, within(0.1));
            assertThat(rig.at.vx(1)).isCloseTo((3 * 200 - 40) / 4.0, within(0.1));
        }
    }

    @OnEveryEngine
    void unequalMassesBounceAndKeepTheirEnergy(String engine) {
        try (Rig rig = new Rig(engine, 0, moving(ball(0, 0, 10).withMass(3).withRestitution(1), 200, 0), ball(61, 0, 10)).step(40)) {
            assertThat(rig.at.vx(0)).isCloseTo(100, within(0.1));
            assertThat(rig.at.vx(1)).isCloseTo(300, within(0.1));
        }
    }

    @OnEveryEngine
    void circlesGlanceOffAlongTheLineOfTheirCentres(String engine) {
        try (Rig rig = new Rig(engine, 0, moving(ball(0, 0, 40).withRestitution(1), 60, 0), ball(100, 40, 40)).step(90)) {
            assertThat(Math.toDegrees(Math.atan2(rig.at.vy(1), rig.at.vx(1)))).isCloseTo(30, within(1.0));
            assertThat(Math.hypot(rig.at.vx(1), rig.at.vy(1))).isCloseTo(60 * Math.cos(Math.PI / 6), within(1.0));
        }
    }

    @OnEveryEngine
    void stoppingDistanceUnderFriction(String engine) {
        BodyDef crate = moving(box(0, 90, 20, 20).withFriction(0.9), 300, 0);
        try (Rig rig = new Rig(engine, GRAVITY, crate, floor().withFriction(0.1)).step(120)) {
            assertThat(rig.at.x(0)).isCloseTo(300 * 300 / (2 * Math.sqrt(0.9 * 0.1) * GRAVITY), within(300 * Rig.DT));
            assertThat(rig.at.vx(0)).isCloseTo(0, within(0.01));
        }
    }

    @OnEveryEngine
    void bounceHeight(String engine) {
        try (Rig rig = new Rig(engine, GRAVITY, ball(0, -310, 10).withRestitution(0.7), floor()).step(60)) {
            double highest = IntStream.range(0, 60).mapToDouble(tick -> 90 - rig.step(1).at.y(0)).max().orElseThrow();

            // The floor may be noticed a step late, which costs one move and the speed gained during it.
assertThat(highest).isCloseTo(0.49 * 400, within((1 + 0.49) * Math.sqrt(2 * GRAVITY * 400) * Rig.DT));
        }
    }
}
