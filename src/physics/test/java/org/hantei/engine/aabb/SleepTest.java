package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.engine.Rig.ball;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.moving;
import static org.hantei.engine.Rig.wall;

import java.util.function.Consumer;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Internals;
import org.hantei.engine.Readouts;
import org.hantei.engine.Rig;
import org.hantei.engine.World;
import org.hantei.geometry.Shape;
import org.junit.jupiter.api.Test;

/** Bodies 0 and 1 are a stack on body 2. Bodies 3 and 4 are a crate and its floor, far away. */
class SleepTest {
    private static Rig scene(String engine, BodyType support) {
        return new Rig(
                        engine,
                        1800,
                        box(0, 90, 20, 20),
                        box(0, 70, 20, 20),
                        BodyDef.of(support, new Shape.Box(200, 20), 0, 110),
                        box(900, 90, 20, 20),
                        wall(900, 110, 200, 20))
                .step(90);
    }

    private static int sleepers(Rig rig) {
        return RandomRoomsTest.sleepers((Internals) rig.world);
    }

    /** The stack wakes, the far crate does not, and all ends as it would have with no sleep. */
    private static void wakes(BodyType support, Consumer<World> change) {
        try (Rig sleepy = scene("aabb", support);
                Rig awake = scene("aabb:sleep=false", support)) {
            assertThat(sleepers(sleepy)).isEqualTo(3);
            assertThat(sleepers(awake)).isZero();
            change.accept(sleepy.world);
            change.accept(awake.world);
            assertThat(sleepers(sleepy.step(12))).isEqualTo(1);
            awake.step(12);
            assertThat(new double[] {sleepy.at.x(1), sleepy.at.y(1)})
                    .containsExactly(new double[] {awake.at.x(1), awake.at.y(1)}, within(1.0));
        }
    }

    @Test
    void aCommandWakesTheIsland() {
        wakes(BodyType.STATIC, world -> world.setVelocity(0, 300, 0));
        wakes(BodyType.STATIC, world -> world.applyForce(0, 0, -90_000));
        wakes(BodyType.STATIC, world -> world.applyImpulse(0, 0, -900));
        wakes(BodyType.STATIC, world -> world.teleport(0, 60, 90));
        wakes(BodyType.STATIC, world -> world.redefine(0, world.definition(0).withShape(new Shape.Box(20, 8))));
    }

    @Test
    void soDoesATouch() {
        wakes(BodyType.STATIC, world -> world.add(5, moving(ball(-60, 64, 4), 900, 0)));
        wakes(
                BodyType.STATIC,
                world -> world.add(5, moving(BodyDef.of(BodyType.KINEMATIC, new Shape.Box(8, 8), -20, 70), 120, 0)));
        wakes(BodyType.STATIC, world -> world.add(5, wall(-12, 70, 10, 10)));
    }

    @Test
    void soDoesALostOrMovedSupport() {
        wakes(BodyType.STATIC, world -> world.remove(0));
        wakes(BodyType.STATIC, world -> world.remove(2));
        wakes(BodyType.STATIC, world -> world.teleport(2, 0, 130));
        wakes(BodyType.KINEMATIC, world -> world.teleport(2, 0, 110.5));
        wakes(BodyType.KINEMATIC, world -> world.setVelocity(2, 0, 60));
    }

    @Test
    void sleepersCostNothingAndAreStillReported() {
        try (Rig rig = scene("aabb", BodyType.STATIC)) {
            assertThat(((Readouts) rig.world).counters().values()).containsOnly(0L);
            rig.world.add(5, wall(0, 60, 6, 6).withSensor(true));
            assertThat(rig.step(40).contacts()).containsExactly("0-1", "0-2", "1-5", "3-4");
            rig.world.remove(5);
            rig.step(1).world.add(5, wall(500, 0, 6, 6).withSensor(true));
            assertThat(rig.step(1).contacts()).containsExactly("0-1", "0-2", "3-4");
            assertThat(sleepers(rig)).isEqualTo(3);
        }
    }

    @Test
    void aSlowDrifterAndASlowLiftsLoadStayAwake() {
        try (Rig drifter = new Rig("aabb", 0, moving(ball(0, 0, 4), 0.01, 0)).step(6000);
                Rig lift = scene("aabb", BodyType.KINEMATIC)) {
            assertThat(drifter.at.x(0)).isCloseTo(1, within(1e-6));
            lift.world.setVelocity(2, 0, 0.01);
            assertThat(lift.step(6000).at.y(1)).isCloseTo(71, within(0.05));
        }
    }
}
