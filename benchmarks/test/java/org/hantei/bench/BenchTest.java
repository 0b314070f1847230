package org.hantei.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.plugin.EngineRegistry;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.scene.yaml.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchTest {
    private static final BenchPlan LEAGUE = new BenchPlan(
            false,
            List.of(Suite.LEAGUE),
            Scenes.load("handful"),
            EngineRegistry.BUILT_IN,
            List.of(Entrant.parse("aabb"), Entrant.parse("jbox2d"), Entrant.parse("dyn4j")),
            Set.of(),
            List.of(),
            List.of("-f", "2", "-wi", "0", "-i", "1"),
            "hantei bench");

    @TempDir
    Path folder;

    @Test
    void aLeagueThatRanOutOfTimeResumesWithPairedForksAndItsRepeatIsCompared() {
        assertThatThrownBy(() -> Bench.repeat(LEAGUE, folder, false, Bench.Limits.USUAL, line -> {}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("without --repeat");
        assertThat(Bench.run(LEAGUE, folder, false, new Bench.Limits(null, Duration.ZERO), line -> {})
                        .measurements())
                .extracting(Measurement::status)
                .hasSize(3)
                .containsOnly(Measurement.Status.LEFT_OUT);

        Results first = Bench.run(LEAGUE, folder, false, null, line -> {});
        List<Measurement.Rounds> rounds = first.measurements().stream()
                .map(measurement -> measurement.timing().rounds())
                .toList();
        assertThat(rounds).hasSize(3).allSatisfy(one -> {
            assertThat(one.millis()).hasSize(2);
            assertThat(one.block()).isEqualTo(rounds.get(0).block());
        });

        assertThat(first.measurements())
                .allMatch(measurement ->
                        measurement.timing().tickMillis() > measurement.timing().millis());

        Measurement slowest = Collections.max(
                first.measurements(),
                Comparator.comparingDouble(one -> one.timing().millis()));
        assertThat(Bench.repeat(LEAGUE, folder, false, Bench.Limits.USUAL, line -> {})
                        .measurements())
                .extracting(Measurement::key)
                .hasSize(2)
                .doesNotContain(slowest.key());
        assertThat(Results.read(folder)).isEqualTo(first);
        assertThat(folder.resolve("README.md"))
                .content()
                .contains("Over the league's 1 ratio, this run and the second run differ by");
    }
}
