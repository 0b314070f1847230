package org.hantei.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.sim.Play.run;
import static org.hantei.sim.Play.start;

import java.util.stream.IntStream;
import org.hantei.engine.OnEveryEngine;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BehavioursTest {
    /** Blending a tenth of the way for ten ticks leaves 0.9^10 of the difference. A force is shared out by mass. */
    @ParameterizedTest
    @CsvSource({"set, 0", "blend, 0.9", "force, 0.95"})
    void eachDriveClosesOnTheWantedSpeedInItsOwnWay(String drive, double keptPerTick) {
        try (Simulation chase = start("aabb", """
                bodies:
                  - {box: [8, 8], at: [0, 0], mass: 2, behaviour: {do: chase, target: bait, speed: 60, drive: %s}}
                  - {name: bait, type: static, box: [8, 8], at: [900, 0], repeat: {count: 2, step: [-2000, 0]}}
                """.formatted(drive))) {
            assertThat(run(chase, 10, Input.NOBODY).states().vx(0))
                    .isCloseTo(60 * (1 - Math.pow(keptPerTick, 10)), within(1e-9));
        }
    }

    @OnEveryEngine
    void aPathIsFollowedAndAWandererKeepsItsSpeed(String engine) {
        try (Simulation walk = start(engine, """
                bodies:
                  - {type: kinematic, box: [8, 8], at: [0, 0], behaviour: {do: path, points: [[60, 0], [60, 60]], loop: false, speed: 60}}
                  - {box: [8, 8], at: [900, 0], behaviour: {do: wander, every: 30, speed: 50}}
                """)) {
            assertThat(run(walk, 90, Input.NOBODY)
                            .position(0)
                            .minus(new Vec(60, 30))
                            .length())
                    .isLessThan(0.01);
            double earlier = walk.actors().states().vx(1);
            assertThat(run(walk, 90, Input.NOBODY)
                            .position(0)
                            .minus(new Vec(60, 60))
                            .length())
                    .isLessThan(0.01);
            assertThat(Math.hypot(
                            walk.actors().states().vx(1), walk.actors().states().vy(1)))
                    .isCloseTo(50, within(0.01));
            assertThat(walk.actors().states().vx(1)).isNotCloseTo(earlier, within(0.01));
        }
    }

    @Test
    void aPlayerIsNoFasterOnADiagonal() {
        try (Simulation play =
                start("aabb", "bodies: [{box: [8, 8], at: [0, 0], behaviour: {do: player, speed: 60}}]")) {
            assertThat(run(play, 60, new Input(true, 1, -1))
                            .position(0)
                            .minus(new Vec(1, -1).times(60 / Math.sqrt(2)))
                            .length())
                    .isLessThan(1e-9);
        }
    }

    @OnEveryEngine
    void aPlatformerJumpsOnlyFromTheGround(String engine) {
        try (Simulation play = start(engine, """
                gravity: [0, 1800]
                bodies:
                  - {box: [20, 20], at: [0, -10], behaviour: {do: platformer, speed: 60, jump: 600}}
                  - {type: static, box: [900, 20], at: [0, 10]}
                  - {type: static, box: [20, 900], at: [21, -450]}
                """)) {
            run(play, 10, Input.NOBODY);
            // It presses on a wall all the way up, and a wall is nothing to jump from.
            double highest = IntStream.range(0, 200)
                    .mapToDouble(tick ->
                            -10 - run(play, 1, new Input(true, 1, -1)).states().y(0))
                    .max()
                    .orElseThrow();
            assertThat(highest).isCloseTo(600 * 600 / (2.0 * 1800), within(12.0));
        }
    }

    @Test
    void spawningKeepsToItsTimerAndItsLimit() {
        try (Simulation rain = start(
                "aabb",
                "rules: [{spawn: {name: drop, box: [2, 2], at: [0, 0], velocity: [0, 600]}, every: 10, limit: 3}]")) {
            assertThat(run(rain, 11, Input.NOBODY).idsOf("drop")).hasSize(2);
            assertThat(run(rain, 100, Input.NOBODY).idsOf("drop")).hasSize(3);
        }
    }
}
