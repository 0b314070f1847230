package org.hantei.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.hantei.engine.BodyStates;
import org.hantei.engine.Entrant;
import org.hantei.referee.Quality;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.SceneSaver;
import org.hantei.scene.yaml.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Joints and chains in a running scene, and what the referee makes of them. */
class JointsTest {
    /** The first body is at the origin and the second starts at (30, 0). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type: hinge, at: [0, 0]                         |  0 | 30 | 90 |  0
            type: hinge, at: [0, 0]                         | 33 |  4 |  0 |  5
            type: distance                                  |  0 | 28 |  0 |  2
            type: distance, spring: {hertz: 1}              | 90 |  0 |  0 |  0
            type: rope, length: 50                          | 10 |  0 |  0 |  0
            type: rope, length: 50                          |  0 | 57 |  0 |  7
            type: slider, axis: [2, 0], limits: [0, 10]     | 39 |  0 |  0 |  0
            type: slider, axis: [2, 0], limits: [0, 10]     | 43 |  4 |  0 |  5
            type: weld, at: [0, 0]                          |  0 | 30 | 90 | 42.426
            """)
    void theErrorIsMeasuredFromPositions(String joint, double x, double y, double degrees, double error) {
        Setup setup = setup("bodies: [{name: a, circle: 2, at: [0, 0]}, {name: b, circle: 2, at: [30, 0]}]\n"
                + "joints: [{bodies: [a, b], " + joint + "}]");
        BodyStates states = new BodyStates();
        states.reserve(2);
        states.set(0, 0, 0, 0, 0, 0);
        states.set(1, x, y, 0, 0, Math.toRadians(degrees));
        assertThat(setup.joints().get(0).error(states)).isCloseTo(error, within(0.001));
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 6"})
    void joinedBodiesOverlapOnlyIfTheyAreMeantToCollide(boolean collide, double overlap) {
        Quality quality = judge(
                "bodies: [{name: a, circle: 8, at: [0, 0]}, {name: b, circle: 8, at: [10, 0]}]\n"
                        + "joints: [{type: distance, bodies: [a, b], collide: " + collide + "}]",
                "jbox2d");
        assertThat(quality.overlapMax()).isCloseTo(overlap, within(1.5));
    }

    @ParameterizedTest
    @CsvSource({"jbox2d:repair=true, 0", "jbox2d:continuous=false, 1"})
    void aShotThroughAChainHasEscaped(String engine, int escapes) {
        Quality quality = judge(
                "bodies: [{circle: 2, at: [0, -70], velocity: [0, 3000]},"
                        + " {type: static, chain: [[-90, -50], [-9, 0], [9, 0], [90, -50]]}]",
                engine);
        assertThat(quality.escapes()).isEqualTo(escapes);
        assertThat(quality.wallOverlapMax()).isLessThan(1);
    }

    @Test
    void erasingAPlankTakesItsJointsAndTheRestHold() {
        try (Simulation play = new Simulation(Setup.of(Scenes.load("bridge"), 6, 1), Entrant.parse("dyn4j"))) {
            play.tick(Input.NOBODY.with(List.of(new Edit.Erase("plank.2"))));
            Play.run(play, 30, Input.NOBODY);
            assertThat(play.actors().joints())
                    .hasSize(5)
                    .allMatch(joint -> joint.error(play.actors().states()) < 1);
        }
    }

    @Test
    void aSavedHingeKeepsItsLimitsWhereTheyWere() {
        Setup setup = Setup.of(Scenes.load("motor-limit"));
        try (Simulation play = new Simulation(setup, Entrant.parse("dyn4j"))) {
            Play.run(play, 15, Input.NOBODY);
            Setup saved = Setup.of(Scenes.parse("saved", SceneSaver.text(setup.scene(), "saved", play.actors())));
            assertThat(Runner.run(RunPlan.of(saved), Entrant.parse("dyn4j"))
                            .measured()
                            .bodies()
                            .get(1)
                            .angle())
                    .isCloseTo(-45, within(0.5));
        }
    }

    @ParameterizedTest
    @CsvSource({"pyramid, 1, 0", "tumbler, 1, 0", "bridge, 1, 1", "ragdolls, 11, 10"})
    void aStandardSceneScalesAndStartsWithNothingOverlapping(String name, int bodiesEach, int jointsEach) {
        for (int count : new int[] {0, 1, 7, 40}) {
            Setup setup = Setup.of(Scenes.load(name), count, 1);
            String unit = setup.scene().enemies().body().name();
            assertThat(setup.actors())
                    .filteredOn(actor -> actor.answersTo(unit))
                    .hasSize(count * bodiesEach);
            assertThat(setup.joints().size()).isBetween(count * jointsEach, count * jointsEach + 4);
            assertThat(Runner.run(new RunPlan(setup, 1, 0), Entrant.parse("jbox2d"))
                            .measured()
                            .quality()
                            .overlapMax())
                    .isLessThan(1);
        }
    }

    private static Setup setup(String text) {
        return Setup.of(Scenes.parse("test", "version: 2\nticks: 10\n" + text));
    }

    private static Quality judge(String text, String engine) {
        return Runner.run(RunPlan.of(setup(text)), Entrant.parse(engine))
                .measured()
                .quality();
    }
}
