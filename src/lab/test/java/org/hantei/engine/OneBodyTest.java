package org.hantei.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading one body, and one-way platforms under any gravity. */
class OneBodyTest {
    @OnEveryEngine
    void readingOneBodyAgreesWithReadingAll(String engine) {
        try (Rig rig = new Rig(engine, 900, Rig.floor(), Rig.moving(Rig.box(5, 0, 10, 10), 30, 0))) {
            rig.step(3);
            BodyState one = new BodyState();
            rig.world.read(1, one);
            rig.world.setVelocity(1, 7, -8);
            rig.world.teleport(1, 40, 20);
            rig.world.read(1, one);
            rig.step(0);
            assertThat(new double[] {one.x(), one.y(), one.vx(), one.vy()})
                    .containsExactly(rig.at.x(1), rig.at.y(1), rig.at.vx(1), rig.at.vy(1))
                    .containsExactly(40, 20, 7, -8);
            assertThat(rig.world.gravity()).isEqualTo(new Vec(0, 900));
        }
    }

    @Test
    void anEngineThatCanOnlyReadAllBodiesStillAnswersForOne() {
        try (World world = FaultyEngine.with("none").open(Vec.ZERO)) {
            BodyState one = new BodyState();
            world.add(0, Rig.box(0, 0, 10, 10));
            world.read(0, one);
            world.setVelocity(0, 60, 0);
            world.read(0, one);
            assertThat(one.vx()).isEqualTo(60);
            world.step(Rig.DT);
            world.read(0, one);
            assertThat(one.x()).isCloseTo(1, within(1e-9));
            world.teleport(0, 5, 6);
            world.read(0, one);
            assertThat(one.y()).isEqualTo(6);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"aabb", "jbox2d", "dyn4j"})
    void aOneWayPlatformIsSolidOnTheSideAgainstGravity(String engine) {
        for (int degrees : new int[] {0, 30, 90, 180, 270}) {
            double angle = Math.toRadians(degrees);
            Vec down = new Vec(0, 1).rotated(angle);
            try (World world = Entrant.parse(engine).open(down.times(900))) {
                world.add(0, Rig.wall(0, 0, 200, 8).withAngle(angle).withOneWay(true));
                world.add(1, Rig.ball(0, 0, 6).withPosition(down.times(40)).withVelocity(down.times(-400)));
                for (int tick = 0; tick < 90; tick++) {
                    world.step(Rig.DT);
                }
                BodyState ball = new BodyState();
                world.read(1, ball);
                assertThat(new Vec(ball.x(), ball.y()).dot(down))
                        .as("at %d degrees", degrees)
                        .isCloseTo(-10, within(0.7));
            }
        }
    }
}
