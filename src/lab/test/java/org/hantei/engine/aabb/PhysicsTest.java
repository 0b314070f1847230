package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.engine.Rig.DT;
import static org.hantei.engine.Rig.ball;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.floor;
import static org.hantei.engine.Rig.moving;
import static org.hantei.engine.Rig.wall;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.Internals;
import org.hantei.engine.Rig;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.io.TextFiles;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;

/** The default response against closed forms, over the ranges that a game would use. */
class PhysicsTest {
    private static Rig rig(double gravity, int count, IntFunction<BodyDef> body, BodyDef... others) {
        return new Rig(
                "aabb",
                gravity,
                Stream.concat(IntStream.range(0, count).mapToObj(body), Stream.of(others))
                        .toArray(BodyDef[]::new));
    }

    @Test
    void meetsTheExpectationsOfEachSmallScene() {
        for (String name : List.of(
                "ball-on-crate",
                "bounce-friction",
                "bouncy-pit",
                "capsule-in-one-way-tiles",
                "circle-deflection",
                "cradle-gaps",
                "heap-boils",
                "kinematic-trigger",
                "knives",
                "loaded-slide",
                "oblique-shot",
                "polygon-on-seam",
                "resting-velocity",
                "shot-not-reported",
                "shotgun-stalls-boss",
                "slope",
                "truck-through-debris",
                "two-fast-balls")) {
            Setup setup = Setup.of(Scenes.parse(name, TextFiles.resource(PhysicsTest.class, name + ".yaml")));
            RunResult result = Runner.run(RunPlan.of(setup), Entrant.parse("aabb"));
            assertThat(result.measured().checks()).as(name).isNotEmpty();
            assertThat(result.missed()).as(name).isEmpty();
            assertThat(result.approximated()).as(name).isEmpty();
        }
    }

    @Test
    void aBounceAndItsFrictionAreTheSameWhereverInTheTickTheyFall() {
        Random random = new Random(1);
        for (int shot = 0; shot < 300; shot++) {
            double speed = random.nextDouble(20, 3000);
            double bounce = shot % 3 == 0 ? 0 : random.nextDouble();
            double friction = random.nextDouble(0.4);
            double y = 92 - speed * DT * random.nextDouble(1, 3);
            BodyDef body = (shot % 2 == 0 ? box(0, y, 16, 16) : ball(0, y, 8))
                    .withFriction(friction)
                    .withRestitution(bounce);
            try (Rig rig = new Rig("aabb", 0, moving(body, speed, speed), floor().withFriction(friction)).step(6)) {
                assertThat(rig.at.vy(0)).isCloseTo(-bounce * speed, within(1e-6));
                assertThat(rig.at.vx(0)).isCloseTo(speed * (1 - friction * (1 + bounce)), within(1e-6));
            }
        }
    }

    @Test
    void aPerfectBallNeitherGainsNorLosesHeight() {
        try (Rig rig = new Rig("aabb", 1800, ball(0, -103.3, 8).withRestitution(1), floor())) {
            double first = IntStream.range(0, 120)
                    .mapToDouble(tick -> rig.step(1).at.y(0))
                    .skip(30)
                    .min()
                    .orElseThrow();
            rig.step(6000);
            assertThat(IntStream.range(0, 120)
                            .mapToDouble(tick -> rig.step(1).at.y(0))
                            .min()
                            .orElseThrow())
                    .isCloseTo(first, within(0.1));
        }
    }

    @Test
    void onlyTheLastBallOfACradleLeaves() {
        Random random = new Random(1);
        for (int cradle = 0; cradle < 200; cradle++) {
            double speed = random.nextDouble(20, 4000);
            double pitch = 20 + (cradle % 4 == 0 ? 0 : random.nextDouble(3));
            int row = random.nextInt(2, 12);
            BodyDef striker = moving(ball(-random.nextDouble(21, 30), 0, 10).withRestitution(1), speed, 0);
            try (Rig rig = rig(0, row, i -> ball(i * pitch, 0, 10).withRestitution(1), striker)
                    .step(150)) {
                for (int id = 0; id <= row; id++) {
                    assertThat(rig.at.vx(id))
                            .as("cradle %d", cradle)
                            .isCloseTo(id == row - 1 ? speed : 0, within(1e-3));
                }
            }
        }
    }

    @Test
    void aRowWithNoBounceEndsAtOneSpeed() {
        for (double speed : new double[] {50, 300, 3000}) {
            for (double mass : new double[] {0.1, 1, 50}) {
                try (Rig rig = rig(
                                0,
                                6,
                                i -> box(20.4 * i, 0, 20, 20),
                                moving(box(-30, 0, 20, 20).withMass(mass), speed, 0))
                        .step(400)) {
                    double shared = speed * mass / (mass + 6);
                    IntStream.range(0, 7)
                            .forEach(id -> assertThat(rig.at.vx(id))
                                    .as("%s at %s", mass, speed)
                                    .isCloseTo(shared, within(0.3 + shared / 100)));
                }
            }
        }
    }

    @Test
    void frictionFeelsTheWholeLoad() {
        for (int height : new int[] {2, 10, 40}) {
            for (double mass : new double[] {1, 100, 1000}) {
                IntFunction<BodyDef> crate = i -> moving(box(0, 92 - 16 * i, 200, 16), 300, 0)
                        .withMass(i == height - 1 ? mass : 1)
                        .withFriction(i == 0 ? 0.5 : 1);
                try (Rig rig =
                        rig(1800, height, crate, floor().withFriction(0.5)).step(200)) {
                    assertThat(rig.at.x(height - 1))
                            .as("%d high under %s", height, mass)
                            .isCloseTo(300 * 300 / (2 * 0.5 * 1800), within(height == 40 ? 16.0 : 6.0));
                }
            }
        }
    }

    @Test
    void aTallStackAndALongQueueKeepTheirLength() {
        try (Rig stack = rig(1800, 200, i -> box(0, 92 - 16.5 * i, 16, 16).withMass(1 + i % 7 * 30), floor())
                        .step(400);
                Rig queue = rig(0, 300, i -> box(-8 - 16 * i, 0, 16, 16), wall(4, 0, 8, 100))) {
            assertThat(stack.at.y(199)).isCloseTo(92 - 16 * 199, within(16.0));
            assertThat(RandomRoomsTest.sleepers((Internals) stack.world)).isEqualTo(200);
            for (int tick = 0; tick < 200; tick++) {
                IntStream.range(0, 300).forEach(id -> queue.world.setVelocity(id, 300, 0));
                queue.step(1);
            }
            assertThat(queue.at.x(299)).isCloseTo(-8 - 16 * 299, within(48.0));
        }
    }

    @Test
    void aQueueOfAnyLengthAndPaceHoldsAtAWall() {
        for (int length : new int[] {3, 8, 20, 50, 99, 120}) {
            for (double speed : new double[] {30, 100, 300, 900}) {
                try (Rig queue = rig(0, length, i -> box(-8 - 17 * i, 0, 16, 16), wall(4, 0, 8, 100))) {
                    for (int tick = 0; tick < 400; tick++) {
                        IntStream.range(0, length).forEach(id -> queue.world.setVelocity(id, speed, 0));
                        queue.step(1);
                    }
                    for (int id = 1; id < length; id++) {
                        assertThat(queue.at.x(id - 1) - queue.at.x(id))
                                .as("%d long at %s", length, speed)
                                .isCloseTo(16, within(1.5));
                    }
                }
            }
        }
    }

    @Test
    void aDeepBouncyHeapFallsAsleep() {
        for (boolean round : new boolean[] {false, true}) {
            IntFunction<BodyDef> body = i -> {
                double x = 8 + i % 20 * 14 + i / 20 % 3 * 2;
                double y = 90 - i / 20 * 14;
                return (round ? ball(x, y, 6) : box(x, y, 12, 12))
                        .withRestitution(0.6)
                        .withFriction(0.3);
            };
            try (Rig rig = rig(
                            1800,
                            400,
                            body,
                            floor().withFriction(0.3),
                            wall(-16, -400, 32, 1000),
                            wall(306, -400, 32, 1000))
                    .step(1200)) {
                assertThat(RandomRoomsTest.sleepers((Internals) rig.world))
                        .as("round: %s", round)
                        .isEqualTo(400);
            }
        }
    }

    @Test
    void aSensorIsMetOnThePathAfterABounceAndNotOnTheOneBeforeIt() {
        BodyDef shot = moving(ball(0, 0, 1), 6000, 3000).withRestitution(1).withBullet(true);
        try (Rig rig = new Rig(
                "aabb",
                0,
                shot,
                wall(43, 0, 4, 400),
                wall(20, 30, 2, 2).withSensor(true),
                wall(60, 30, 2, 2).withSensor(true))) {
            assertThat(rig.step(1).contacts()).containsExactly("0-1", "0-2");
        }
    }

    @Test
    void aDrivenBodyGoesUpASlopeOfEitherHandAndOverItsTop() {
        List<Shape> shapes = List.of(new Shape.Box(16, 32), new Shape.Capsule(16, 32), new Shape.Circle(16));
        for (int side : new int[] {-1, 1}) {
            for (double degrees = 5; degrees <= 50; degrees += 15) {
                double run = 60 / Math.tan(Math.toRadians(degrees));
                Shape ramp =
                        new Shape.Polygon(List.of(new Vec(0, 60), new Vec(side * run, 60), new Vec(side * run, 0)));
                for (Shape shape : shapes) {
                    List<BodyDef> level = new ArrayList<>(List.of(BodyDef.of(BodyType.DYNAMIC, shape, 0, 84), floor()));
                    level.add(BodyDef.of(BodyType.STATIC, ramp, side * (40 + run / 2), 70));
                    level.add(wall(side * (1040 + run), 70, 2000, 60));
                    try (Rig rig = new Rig("aabb", 1800, level.toArray(BodyDef[]::new))) {
                        for (int tick = 0; tick < 480; tick++) {
                            rig.world.setVelocity(0, side * 130, rig.at.vy(0));
                            rig.step(1);
                        }
                        assertThat(rig.at.y(0)).as("%s at %s", shape, degrees).isCloseTo(24, within(0.06));
                    }
                }
            }
        }
    }
}
