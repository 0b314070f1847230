package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.floor;
import static org.hantei.engine.Rig.moving;
import static org.hantei.engine.Rig.wall;

import org.hantei.engine.BodyDef;
import org.hantei.engine.Entrant;
import org.hantei.engine.Rig;
import org.hantei.referee.Quality;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each response does its job, and has the weakness that it is known for. */
class ResponsesTest {
    @ParameterizedTest
    @ValueSource(strings = {"pushout", "axis", "swept", "impulse"})
    void landsOnAFloorAndSlidesAlongIt(String response) {
        try (Rig rig =
                new Rig("aabb:response=" + response, 900, moving(box(0, 50, 20, 20), 120, 0), floor()).step(60)) {
            assertThat(rig.at.x(0)).isCloseTo(120, within(1e-6));
            assertThat(rig.at.y(0)).isCloseTo(90, within(1e-6));
            assertThat(rig.contacts()).containsExactly("0-1");
        }
    }

    @Test
    void noneReportsAndHoldsNothing() {
        try (Rig rig = new Rig("aabb:response=none", 0, moving(box(0, 80, 20, 20), 0, 60), floor())) {
            assertThat(rig.step(30).contacts()).containsExactly("0-1");
            assertThat(rig.at.y(0)).isCloseTo(110, within(1e-6));
        }
    }

    //   o-->   |   -->o
    @ParameterizedTest
    @CsvSource({"pushout, true", "axis, true", "textbook, true", "swept, false", "impulse, false"})
    void tunnelling(String response, boolean tunnels) {
        try (Rig rig = new Rig("aabb:response=" + response, 0, moving(box(0, 0, 4, 4), 3000, 0), wall(125, 0, 2, 100))
                .step(5)) {
            assertThat(rig.at.x(0)).isCloseTo(tunnels ? 250 : 122, within(0.01));
        }
    }

    //     [ ]->
    //   [=][=][=]    The next tile is listed first, so its side is tested before the floor has lifted the box.
    @ParameterizedTest
    @CsvSource({"pushout, true", "axis, false", "swept, false", "impulse, false"})
    void seamSnagging(String response, boolean snags) {
        try (Rig rig = new Rig(
                        "aabb:response=" + response,
                        1800,
                        moving(box(0, 92, 16, 16), 12, 0),
                        wall(0, 116, 32, 32),
                        wall(32, 116, 32, 32))
                .step(120)) {
            assertThat(rig.at.x(0)).isCloseTo(snags ? 8 : 24, within(0.01));
        }
    }

    //   [a]-> <-[b]
    @ParameterizedTest
    @CsvSource({"pushout, false", "axis, true", "swept, true", "impulse, false"})
    void orderDependence(String response, boolean dependsOnOrder) {
        BodyDef left = moving(box(-13, 0, 20, 20), 300, 0);
        BodyDef right = moving(box(13, 0, 20, 20), -300, 0);
        try (Rig leftFirst = new Rig("aabb:response=" + response, 0, left, right).step(3);
                Rig rightFirst = new Rig("aabb:response=" + response, 0, right, left).step(3)) {
            assertThat(Math.abs(leftFirst.at.x(0) - rightFirst.at.x(1)))
                    .isCloseTo(dependsOnOrder ? 4 : 0, within(0.01));
        }
    }

    @ParameterizedTest
    @CsvSource({"pushout, 3, 12", "impulse, 0, 0.6"})
    void aCrowdSquashes(String response, double least, double most) {
        RunPlan plan = RunPlan.of(Setup.of(Scenes.load("crowd"), 2000, 1));
        Quality quality = Runner.run(plan, Entrant.parse("aabb:response=" + response))
                .measured()
                .quality();

        assertThat(quality.overlapP99()).isBetween(least, most);
    }
}
