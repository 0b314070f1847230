package org.hantei.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.sim.Play.run;

import java.util.List;
import org.hantei.engine.Entrant;
import org.hantei.engine.OnEveryEngine;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.SceneSaver;
import org.hantei.scene.yaml.Scenes;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EditsTest {
    @OnEveryEngine
    void aDrawnWallStopsADragUntilItIsErased(String engine) {
        try (Simulation play = Play.start(engine, "bodies: [{name: crate, box: [20, 20], at: [0, 0]}]")) {
            Input drag = Input.NOBODY.with(List.of(new Edit.Drag("crate", new Vec(200, 0))));
            play.tick(Input.NOBODY.with(List.of(new Edit.AddWall(new Bounds(60, -50, 140, 50)))));
            assertThat(run(play, 60, drag).states().x(0)).isCloseTo(50, within(1.0));
            play.tick(Input.NOBODY.with(List.of(new Edit.Erase("drawn-wall+1"), new Edit.Erase("drawn-wall+1"))));
            assertThat(run(play, 60, drag).states().x(0)).isCloseTo(200, within(1.0));
        }
    }

    static List<String> scenes() {
        return Scenes.builtIn();
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void aSavedSceneHoldsEveryBodyAsItWas(String name) {
        Setup setup = Setup.of(Scenes.load(name), Math.min(20, Scenes.load(name).defaultEnemyCount()), 1);
        try (Simulation play =
                new Simulation(setup, Entrant.parse(setup.joints().isEmpty() ? "aabb" : "jbox2d"))) {
            play.tick(Input.NOBODY.with(List.of(
                    new Edit.SpawnEnemy(new Vec(-500, -500)),
                    new Edit.Shoot(new Vec(-600, -600), new Vec(-700, -600)))));
            run(play, 20, Input.NOBODY);
            List<Actor> bodies = SceneSaver.asTheyAre(play.actors());
            Scene saved = Scenes.parse("saved", SceneSaver.text(setup.scene(), "saved", play.actors()));
            assertThat(saved.rules()).hasSameSizeAs(setup.scene().rules());
            assertThat(saved.bodies()).hasSameSizeAs(bodies);
            assertThat(saved.joints()).hasSameSizeAs(setup.joints());
            int from = Math.max(0, bodies.size() - 40);
            assertThat(saved.bodies().subList(from, bodies.size()))
                    .usingRecursiveComparison()
                    .ignoringFields("name", "behaviour.rate")
                    .ignoringFieldsMatchingRegexes("body\\..*mask")
                    .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-9, Double.class)
                    .isEqualTo(bodies.subList(from, bodies.size()));
        }
    }
}
