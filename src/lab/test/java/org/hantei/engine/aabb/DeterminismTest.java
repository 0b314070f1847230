package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What may and may not change a trajectory. */
class DeterminismTest {
    private static final List<String> RESPONSES = List.of("none", "pushout", "axis", "swept", "textbook", "impulse");

    @Test
    void theBroadphaseNeverChangesTheResultAndTheResponseAlwaysDoes() {
        Setup arena = Setup.of(Scenes.load("arena"));
        List<String> hashes = new ArrayList<>();
        for (String response : RESPONSES) {
            Set<String> distinct = Stream.of("naive", "sap", "grid", "quadtree", "tree", "grid,cellSize=100")
                    .map(broadphase -> hash(arena, 300, "response=" + response + ",broadphase=" + broadphase))
                    .collect(Collectors.toSet());
            assertThat(distinct).as(response).hasSize(1);
            hashes.addAll(distinct);
        }
        assertThat(hashes).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"crowd", "arena"})
    void neitherThreadsNorBroadphaseChangeAWorldOfManyRegions(String scene) {
        Setup setup = Setup.of(Scenes.load(scene), 6244, 5);

        assertThat(Stream.of("threads=2", "threads=3", "broadphase=quadtree")
                        .map(settings -> hash(setup, 300, settings)))
                .containsOnly(hash(setup, 300, "threads=1"));
    }

    /** A recording trusts the version to say whether it can be repeated, on any JDK. Raise it when these change. */
    @Test
    void oneVersionGivesOneResult() {
        assertThat(new AabbEngine().version()).isEqualTo("0.5.0");
        assertThat(Stream.of("dungeon", "horde", "ball-pit").map(name -> hash(Setup.of(Scenes.load(name)), 300, "")))
                .containsExactly("2e5a77dd6cd51d4a", "6937c8e43168b231", "d875ee608d72ffbf");
    }

    private static String hash(Setup setup, int ticks, String settings) {
        try (Simulation simulation = new Simulation(setup, Entrant.parse("aabb:" + settings))) {
            while (simulation.ticks() < ticks) {
                simulation.tick(Input.NOBODY);
            }
            return simulation.actors().stateHash();
        }
    }
}
