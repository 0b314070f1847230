package org.hantei.scene.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.yaml.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The workload behind every headline figure is what the method says it is. */
class CrowdTest {
    @Test
    void aRoomOfTwoThousand() {
        List<Actor> actors = Scenes.load("crowd").populate(2000, 1);
        double side = 24 * 47;
        assertThat(named(actors, "wall").map(Actor::bounds).reduce(Bounds::union))
                .contains(new Bounds(-32, -32, side + 32, side + 32));
        assertThat(named(actors, "pillar")).hasSize(16);
        assertThat(named(actors, "gopher").map(actor -> actor.body().position()))
                .containsExactly(new Vec(side / 2 + side / 8, side / 2));
        Set<Vec> cells = new HashSet<>();
        assertThat(named(actors, "enemy")).hasSize(2000).allSatisfy(enemy -> {
            Vec at = enemy.body().position();
            Vec cell = new Vec(Math.floor(at.x() / 16) * 16 + 8, Math.floor(at.y() / 16) * 16 + 8);
            assertThat(cells.add(cell)).isTrue();
            assertThat(at.minus(cell).length()).isLessThanOrEqualTo(1.5);
            assertThat(enemy.body().shape()).isEqualTo(new Shape.Box(12, 12));
            assertThat(named(actors.subList(0, 20), "pillar")
                            .map(pillar -> pillar.body().position().minus(cell)))
                    .allMatch(gap -> Math.max(Math.abs(gap.x()), Math.abs(gap.y())) > 3 * 16);
        });
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 1", "2001, 2", "10000, 5"})
    void enemiesAreSplitEvenlyOverRooms(int enemies, int rooms) {
        List<Actor> actors = Scenes.load("crowd").populate(enemies, 1);
        assertThat(named(actors, "gopher")).hasSize(rooms);
        assertThat(named(actors, "enemy")).hasSize(enemies);
        assertThat(named(actors, "enemy")
                        .collect(
                                Collectors.groupingBy(enemy -> enemy.behaviour().goal(), Collectors.counting()))
                        .values())
                .allMatch(residents -> Math.abs(residents - enemies / rooms) <= 1);
    }

    private static Stream<Actor> named(List<Actor> actors, String group) {
        return actors.stream().filter(actor -> actor.answersTo(group));
    }
}
