package org.hantei.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.sim.Play.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.OnEveryEngine;
import org.hantei.geometry.Vec;
import org.hantei.loader.Source;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Scene;
import org.hantei.scene.level.ImportOptions;
import org.hantei.scene.level.Template;
import org.hantei.scene.yaml.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovedPlayerTest {
    private static final String LEVEL = """
            gravity: [0, 1800]
            bodies:
              - {name: gopher, type: kinematic, box: [20, 32], at: [0, -16], behaviour: {do: platformer, speed: 120, jump: 600, mover: %s}}
              - {name: floor, type: static, box: [900, 20], topLeft: [-100, 0]}
              - {name: step, type: static, box: [400, 12], topLeft: [50, -12]}
              - {name: ledge, type: static, box: [60, 8], topLeft: [-30, -60], oneWay: true}
              - {name: coin, type: static, circle: 4, at: [0, -80], sensor: true}
            rules: [{contact: [gopher, coin], remove: coin, score: 5}]
            """;

    @OnEveryEngine
    void theKeysRunJumpAndDrop(String engine) {
        try (Simulation play = Play.start(engine, LEVEL.formatted("true"))) {
            run(play, 3, new Input(true, 0, -1));
            assertThat(run(play, 60, new Input(true, 0, 0)).position(0).y()).isCloseTo(-76, within(0.01));
            assertThat(play.score()).isEqualTo(5);
            assertThat(run(play, 30, new Input(true, 0, 1)).position(0).y()).isCloseTo(-16, within(0.01));
            assertThat(run(play, 60, new Input(true, 1, 0)).position(0).x()).isCloseTo(40, within(0.01));
        }
    }

    @Test
    void itsSettingsReachTheMover() {
        try (Simulation play = Play.start("aabb", LEVEL.formatted("{stepHeight: 12}"))) {
            assertThat(run(play, 60, new Input(true, 1, 0))
                            .position(0)
                            .minus(new Vec(120, -28))
                            .length())
                    .isLessThan(1e-6);
        }
    }

    @Test
    void aPlayerThatIsSeenFromAboveSlidesAlongAWall() {
        try (Simulation play = Play.start("aabb", """
                bodies:
                  - {name: gopher, type: kinematic, circle: 10, at: [0, -10], behaviour: {do: player, speed: 100, mover: true}}
                  - {name: wall, type: static, box: [900, 20], topLeft: [-100, 0]}
                """)) {
            Vec end = run(play, 60, new Input(true, 1, 1)).position(0);
            assertThat(end.minus(new Vec(100 / Math.sqrt(2), -10)).length()).isLessThan(1e-6);
        }
    }

    @Test
    void aMoverNeedsAKinematicBody() {
        assertThatThrownBy(() -> Play.start("aabb", LEVEL.formatted("true").replace("type: kinematic, ", "")))
                .hasMessageContaining("add 'type: kinematic'");
        assertThatThrownBy(() -> Play.start("aabb", LEVEL.formatted("{slopeLimit: 90}")))
                .hasMessageContaining("slopeLimit");
    }

    @Test
    void thePlatformerTemplateKeepsTheMoverThroughItsFile(@TempDir Path folder) throws IOException {
        Path map = Files.write(
                folder.resolve("room.txt"), List.of("#          #", "#          #", "# P      E #", "############"));
        Scene filled = Source.open(map.toString())
                .scene(ImportOptions.USUAL.withMover(true).withTemplate(Template.PLATFORMER), note -> {});
        Scene saved = Scenes.parse("room.yaml", filled.text());
        Actor player =
                saved.bodies().stream().filter(Actor::isPlayer).findFirst().orElseThrow();
        assertThat(player.body().type()).isEqualTo(BodyType.KINEMATIC);
        assertThat(player.mover()).isEqualTo(new Behaviour.Mover(50, 8, 8, 6000));
        try (Simulation play = new Simulation(Setup.of(saved), Entrant.parse("aabb"))) {
            Actors actors = run(play, 300, Input.NOBODY);
            assertThat(actors.position(actors.idsOf("gopher").findFirst().orElseThrow())
                            .y())
                    .isLessThan(96);
            assertThat(play.leftLevel()).isZero();
        }
    }
}
