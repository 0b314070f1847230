package org.hantei.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.sim.Play.run;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.engine.OnEveryEngine;
import org.hantei.geometry.Shape;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Kinds, waves, shots, hit points and drops. */
class GameRulesTest {
    private static final Scene WAVES = Scenes.parse("waves", """
            version: 2
            enemies:
              count: 40
              area: [0, 0, 900, 900]
              kinds:
                - {name: zombie, share: 3, circle: 7}
                - {name: brute, share: 1, box: [28, 28]}
                - {name: bat, share: 0, circle: 4}
              waves:
                - {kind: bat, start: 10, end: 30, every: 10, burst: 5}
                - {start: 40, burst: 8}
            """);

    @ParameterizedTest
    @CsvSource({"40, 10, 30, 10, 0", "40, 11, 30, 10, 5", "40, 60, 36, 12, 10", "200, 60, 180, 60, 50"})
    void kindsAndWavesScaleWithTheCrowd(int enemies, int ticks, long zombies, long brutes, long bats) {
        try (Simulation play = new Simulation(Setup.of(WAVES, enemies, 1), Entrant.parse("aabb"))) {
            Actors actors = run(play, ticks, Input.NOBODY);
            assertThat(Stream.of("zombie", "brute", "bat", "enemy")
                            .map(name -> actors.idsOf(name).count()))
                    .containsExactly(zombies, brutes, bats, zombies + brutes + bats);
            assertThat(actors.idsOf("enemy")
                            .mapToDouble(id -> actors.velocity(id).length()))
                    .as("none arrived on top of another")
                    .containsOnly(0.0);
        }
    }

    @Test
    void aCrowdThatDoesNotFitIsToldWhatWouldAndWhatWasAsked() {
        int room = WAVES.enemies().placement().room(List.of(), WAVES.enemies().kinds(), 3000);
        assertThat(Setup.of(WAVES, room, 1).actors()).hasSize(room);
        assertThatThrownBy(() -> Setup.of(WAVES, 3000, 1))
                .hasMessageContaining("room for " + room + " enemies, not 3000");
    }

    @Test
    void anEnemyOnAMarkerKeepsItsShapeAndCountsInWhatWasAsked() {
        Scene scene = Scenes.parse("marked", """
                version: 1
                enemies: {count: 2, area: [0, 0, 120, 120], body: {box: [8, 8]}, markers: [[0, 0, 40, 40]]}
                """);
        assertThat(Setup.of(scene).actors())
                .extracting(actor -> actor.body().shape())
                .containsOnly(new Shape.Box(8, 8));
        assertThatThrownBy(() -> Setup.of(scene, 3000, 1)).hasMessageContaining("enemies, not 3000");
    }

    @OnEveryEngine
    void aimedShotsWearDownTheNearestAndItDropsAGemWhereItDied(String engine) {
        try (Simulation play = Play.start(engine, """
                bodies:
                  - {name: gun, type: static, sensor: true, box: [4, 4], at: [0, 0]}
                  - {name: near, group: enemy, circle: 8, at: [-60, 80], hp: 3}
                  - {name: far, group: enemy, circle: 8, at: [900, 0]}
                rules:
                  - {spawn: {name: shot, circle: 2, at: [10, 0], velocity: [300, 0], sensor: true, life: 25}, every: 30, from: gun, aim: enemy}
                  - {contact: [shot, enemy], remove: shot, damage: 1}
                  - {death: enemy, score: 7, drop: {name: gem, type: static, circle: 3, sensor: true}}
                """)) {
            assertThat(run(play, 60, Input.NOBODY).idsOf("near")).hasSize(1);
            Actors actors = run(play, 58, Input.NOBODY);
            assertThat(actors.idsOf("enemy")).containsExactly(2);
            assertThat(play.score()).isEqualTo(7);
            assertThat(actors.idsOf("gem").mapToDouble(actors.states()::y))
                    .singleElement()
                    .satisfies(y -> assertThat(y).isCloseTo(80, within(0.01)));
            assertThat(actors.idsOf("shot")).as("the fourth ran out of life").isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"mass: 2|50", "mass: 4, behaviour: {do: wander, speed: 0}|25"})
    void knockbackIsAnImpulseAlongTheShot(String keys, double speed) {
        try (Simulation play = Play.start("aabb", """
                bodies:
                  - {name: shot, circle: 2, at: [0, 0], velocity: [120, 0], sensor: true}
                  - {name: enemy, circle: 8, at: [30, 5], %s}
                rules: [{contact: [shot, enemy], remove: shot, knockback: 100}]
                """.formatted(keys))) {
            while (play.actors().actor(0) != null) {
                play.tick(Input.NOBODY);
            }
            assertThat(run(play, 1, Input.NOBODY).states().vx(1)).isCloseTo(speed, within(1e-3));
            assertThat(play.actors().states().vy(1)).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"false, 3, 3", "true, 4, 100"})
    void thoseWhoFallOutOfALevelAreCountedAndCanBeReplaced(boolean respawn, int fewest, int most) {
        try (Simulation play = Play.start("aabb", """
                gravity: [0, 1800]
                bodies: [{type: static, box: [100, 10], topLeft: [0, 100]}, {box: [8, 8], at: [50, 90]}]
                enemies: {count: 3, area: [110, 0, 90, 90], body: {box: [8, 8]}, respawn: %s}
                """.formatted(respawn))) {
            assertThat(run(play, 120, Input.NOBODY).idsOf("enemy")).hasSize(3);
            assertThat(play.leftLevel()).isBetween(fewest, most);
        }
    }
}
