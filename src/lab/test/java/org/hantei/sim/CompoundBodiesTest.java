package org.hantei.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.hantei.engine.OnEveryEngine;
import org.hantei.referee.Quality;
import org.hantei.referee.Referee;
import org.junit.jupiter.api.Test;

/** Rules, behaviours and the referee, on bodies of several shapes. */
class CompoundBodiesTest {
    @OnEveryEngine
    void aRuleFiresOnceHoweverManyShapesTouch(String engine) {
        try (Simulation simulation = Play.start(engine, """
                bodies:
                  - {name: train, at: [0, 0], velocity: [120, 0], shapes: [{box: [10, 10]}, {circle: 5, at: [-12, 0]}]}
                  - {name: gate, type: static, sensor: true, at: [40, 0], shapes: [{box: [20, 40]}, {box: [20, 40], at: [15, 0]}]}
                rules: [{contact: [train, gate], score: 1}]
                """)) {
            Play.run(simulation, 60, Input.NOBODY);
            assertThat(simulation.score()).isEqualTo(1);
        }
    }

    @OnEveryEngine
    void aPatrolTurnsBackAtTheEndOfTheShapeThatItWalksOn(String engine) {
        try (Simulation simulation = Play.start(engine, """
                gravity: [0, 900]
                bodies:
                  - {name: guard, at: [0, -40], behaviour: {do: patrol, speed: 60},
                     shapes: [{circle: 30, sensor: true}, {box: [10, 20], at: [0, 30]}]}
                  - {name: level, type: static, at: [500, 0], shapes: [{box: [80, 10], at: [0, 5]}, {box: [80, 10], at: [-500, 5]}]}
                """)) {
            assertThat(Play.run(simulation, 240, Input.NOBODY).position(0).y()).isCloseTo(-40, within(1.0));
        }
    }

    @Test
    void overlapIsBetweenSolidShapesThatMeet() {
        Quality quality = judged("""
                bodies:
                  - {at: [0, 0], shapes: [{box: [10, 10], at: [-20, 0]}, {box: [10, 10], at: [20, 0]},
                                          {circle: 50, sensor: true}, {circle: 50, mask: []}]}
                  - {box: [10, 10], at: [0, 0]}
                  - {box: [10, 10], at: [27, 0]}
                """, 0);
        assertThat(quality.overlapMax()).isCloseTo(3, within(0.01));
    }

    @Test
    void aBodyEscapesWhenItsLargestShapeCrossesAWallAndNotWhenItsOriginDoes() {
        String scene = """
                bodies:
                  - {at: [0, 0], velocity: [6000, 0], shapes: [{circle: 1, at: [0, -90]}, {box: [10, 10], at: [0, 90]}]}
                  - {type: static, box: [4, 40], at: [50, WALL]}
                """;
        assertThat(judged(scene.replace("WALL", "90"), 1).escapes()).isEqualTo(1);
        assertThat(judged(scene.replace("WALL", "0"), 1).escapes()).isZero();
    }

    @Test
    void aOneWayPlatformIsJudgedFromAgainstGravity() {
        String scene = """
                gravity: [0, GRAVITY]
                bodies:
                  - {box: [10, 10], at: [0, 50], velocity: [0, -6000]}
                  - {type: static, oneWay: true, box: [40, 4], at: [0, 0]}
                """;
        assertThat(judged(scene.replace("GRAVITY", "-900"), 1).escapes()).isEqualTo(1);
        assertThat(judged(scene.replace("GRAVITY", "900"), 1).escapes()).isZero();
    }

    /** With no continuous collision, so that a fast body jumps a wall in one tick. */
    private static Quality judged(String scene, int ticks) {
        try (Simulation simulation = Play.start("jbox2d:continuous=false,pixelsPerMeter=64", scene)) {
            Referee referee = new Referee(simulation.actors());
            Play.run(simulation, ticks, Input.NOBODY);
            referee.observe(true);
            return referee.quality();
        }
    }
}
