package org.hantei;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class HanteiTest {
    @Test
    void comparesTheUsualThree() {
        List<Outcome> outcomes = Hantei.scene("arena")
                .withEnemies(30)
                .withSeed(2)
                .withTicks(200, 100)
                .compare();
        assertThat(outcomes).extracting(Outcome::engine).containsExactly("aabb", "jbox2d", "dyn4j");
        assertThat(outcomes).extracting(Outcome::stateHash).doesNotHaveDuplicates();
        assertThat(outcomes)
                .allMatch(outcome -> outcome.passed()
                        && outcome.problem().isEmpty()
                        && outcome.stepMillis() > 0
                        && outcome.stepMillisP99() > 0);
    }

    @Test
    void reportsAMiss() {
        Outcome outcome =
                Hantei.scene("thin-wall").compare("aabb:response=none").get(0);
        assertThat(outcome.passed()).isFalse();
        assertThat(outcome.escapes()).isEqualTo(1);
        assertThat(outcome.overlapP99()).isZero();
    }

    @Test
    void refusesBadInput() {
        assertThatThrownBy(() -> Hantei.scene("arena").withEnemies(-1).compare())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("enemy count");
    }
}
