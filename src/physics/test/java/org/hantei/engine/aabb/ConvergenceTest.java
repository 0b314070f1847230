package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.engine.Rig.DT;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.floor;
import static org.hantei.engine.Rig.moving;
import static org.hantei.engine.Rig.wall;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Rig;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

/** Islands and impacts that are hard to solve. */
class ConvergenceTest {
    /** The errors of the shaken boxes fall quickly, and must not hide that of the heavy one, which does not. */
    @Test
    void aHeavyBodyDoesNotSinkIntoALightOneInABusyIsland() {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed);
            try (Rig rig =
                    new Rig("aabb", 900, box(0, -5, 10, 10), box(0, -15, 10, 10).withMass(random.nextInt(30, 1000)))) {
                rig.world.add(2, wall(1500, 10, 3100, 20));
                IntStream.range(3, 300).forEach(id -> rig.world.add(id, box(10 * id - 20, -5, 10, 10)));
                for (int tick = 0; tick < 60; tick++) {
                    for (int id = 3 + tick % 2; id < 300; id += 2) {
                        rig.world.applyImpulse(id, 0, random.nextDouble(30));
                    }
                    assertThat(rig.step(1).at.y(1))
                            .as("seed %d, tick %d", seed, tick)
                            .isLessThan(-14.5);
                }
            }
        }
    }

    /** Friction locks a wedge of less than twice its own angle, which is 53 degrees here. */
    @Test
    void aLightBodyIsNotShotOutOfAWedgeAtAnyAngle() {
        Random random = new Random(1);
        for (int attempt = 0; attempt < 400; attempt++) {
            BodyDef heavy = moving(box(-70, 0, 16, 20), 220, 0)
                    .withMass(Math.pow(10, random.nextDouble(2, 4)))
                    .withRestitution(random.nextDouble(0.3));
            BodyDef slope = wall(100, 0, 32, 400).withAngle(Math.toRadians(random.nextDouble(10, 45)));
            try (Rig rig = new Rig(
                    "aabb", 0, box(0, 0, 22, 20).withFriction(0.5), heavy.withFriction(0.5), slope.withFriction(0.5))) {
                for (int tick = 0; tick < 70; tick++) {
                    rig.step(1);
                    assertThat(Math.hypot(rig.at.vx(0), rig.at.vy(0)))
                            .as("attempt %d", attempt)
                            .isLessThan(1000);
                }
            }
        }
    }

    /** Such a heap may not converge, and must not then be taken for one that a moving wall crushes. */
    @Test
    void aRoughHeapOfUnequalMassesHoldsInAMovingBin() {
        Shape kite = new Shape.Polygon(
                List.of(new Vec(4.2, 3.8), new Vec(-1.9, 6.5), new Vec(-4.2, -0.7), new Vec(1.2, -6.5)));
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed);
            Vec velocity = new Vec(100, 0).rotated(random.nextDouble(7));
            List<BodyDef> bodies = new ArrayList<>();
            for (int i = 0; i < 100; i++) {
                double x = 7.5 + i % 6 * 15 + i / 6 % 2 * 7.5 + random.nextDouble(-0.4, 0.4);
                bodies.add(BodyDef.of(BodyType.DYNAMIC, kite, x, -7.5 - i / 6 * 15)
                        .withAngle(-1.4)
                        .withMass(Math.pow(10, random.nextInt(3))));
            }
            bodies.add(BodyDef.of(BodyType.KINEMATIC, new Shape.Box(162, 32), 49, 16));
            bodies.add(BodyDef.of(BodyType.KINEMATIC, new Shape.Box(32, 600), -16, -300));
            bodies.add(BodyDef.of(BodyType.KINEMATIC, new Shape.Box(32, 600), 114, -300));
            bodies.replaceAll(body -> body.withFriction(0.9).withVelocity(velocity));
            try (Rig rig = new Rig("aabb", 1800, bodies.toArray(BodyDef[]::new)).step(100)) {
                for (int a = 0; a < 100; a++) {
                    for (int b = 0; b < a; b++) {
                        Hull first = Hull.of(kite, new Vec(rig.at.x(a), rig.at.y(a)), -1.4);
                        Hull second = Hull.of(kite, new Vec(rig.at.x(b), rig.at.y(b)), -1.4);
                        assertThat(first.depth(second)).as("seed %d", seed).isLessThan(2);
                    }
                }
            }
        }
    }

    /** At the seam the capsule has two contacts that do nearly the same, so they may share its weight in almost any way. */
    @Test
    void aSlideOverTheSeamOfAChainLosesNoMoreSpeedThanFrictionTakes() {
        Random random = new Random(1);
        for (int attempt = 0; attempt < 400; attempt++) {
            double slope = random.nextDouble(-0.02, 0.02);
            double tilt = random.nextDouble(-0.02, 0.02);
            Shape chain = new Shape.Chain(
                    List.of(new Vec(-160, 0), new Vec(random.nextDouble(10, 45), 0), new Vec(160, 0)), false);
            Vec start = new Vec(0, -17 - 6 * Math.abs(Math.sin(tilt))).rotated(slope);
            BodyDef floor =
                    BodyDef.of(BodyType.STATIC, chain, 0, 0).withAngle(slope).withFriction(0.5);
            BodyDef slider = BodyDef.of(BodyType.DYNAMIC, new Shape.Capsule(46, 34), start.x(), start.y())
                    .withAngle(slope + tilt)
                    .withVelocity(new Vec(320, 0).rotated(slope))
                    .withFriction(0.5);
            try (Rig rig = new Rig("aabb", 1800, slider, floor).step(15)) {
                double expected = 320 + 1800 * (Math.sin(slope) - 0.5) * 15 * DT;
                assertThat(rig.at.vx(0)).as("attempt %d", attempt).isCloseTo(expected, within(10.0));
            }
        }
    }
}
