package org.hantei.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hantei.engine.Entrant;
import org.hantei.engine.FaultyEngine;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VersusTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 10})
    void theIntervalHoldsTheTrueRatioNineteenTimesInTwentyOnADriftingMachine(int rounds) {
        Random random = new Random(rounds);
        long held = IntStream.range(0, 2000)
                .filter(attempt -> {
                    double[] baseline = new double[rounds];
                    double[] times = new double[rounds];
                    for (int round = 0; round < rounds; round++) {
                        double slowness = 1 + random.nextDouble();
                        baseline[round] = slowness * (1 + 0.03 * random.nextGaussian());
                        times[round] = 7 * slowness * (1 + 0.03 * random.nextGaussian());
                    }
                    Ratio ratio = Ratio.of(times, baseline);
                    return ratio.low() < 7 && 7 < ratio.high();
                })
                .count();
        assertThat(held / 2000.0).isBetween(0.93, 0.97);
    }

    @Test
    void givesEachRatioBesideTheQualityOfAPlainRunAndRetiresAnEngineThatFails() {
        RunPlan plan = new RunPlan(Setup.of(Scenes.load("arena"), 10, 1), 60, 20);
        List<Entrant> entrants =
                List.of(Entrant.parse("aabb"), FaultyEngine.with("throw"), Entrant.parse("aabb:response=none"));
        List<Versus.Entry> entries =
                Versus.run(plan, entrants, 2, Progress.SILENT).entries();
        RunResult.Measured first = entries.get(0).run().measured();
        RunResult.Measured third = entries.get(2).run().measured();
        assertThat(entries.get(0).ratio()).isNull();
        assertThat(entries.get(1).run().problem().tick()).isEqualTo(4);
        assertThat(entries.get(1).ratio()).isNull();
        assertThat(entries.get(2).ratio().value())
                .isCloseTo(third.step().mean() / first.step().mean(), within(1e-9));
        assertThat(third.quality())
                .isEqualTo(Runner.run(plan, entrants.get(2)).measured().quality());
    }
}
