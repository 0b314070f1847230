package org.hantei.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.hantei.choice.PricedEngine;
import org.hantei.engine.Entrant;
import org.hantei.referee.RunPlan;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With n enemies, a step of this engine costs 1 ms and n squared ns. */
class CapacitySearchTest {
    private static final Entrant PRICED = Entrant.of(new PricedEngine()).with("iterations=1,continuous=false");

    /** The engine never reports where its bodies are, so the scene lasts one tick. */
    private static Capacity search(int start, double budgetMillis, Predicate<RunTimer> wasBusy) {
        RunPlan plan = RunPlan.of(Setup.of(Scenes.parse(
                "field",
                "{version: 1, ticks: 1, enemies: {count: " + start
                        + ", area: [0, 0, 4000, 4000], body: {box: [8, 8]}}}")));
        return CapacitySearch.forTicks(
                plan, CrowdRun.of(plan, PRICED), budgetMillis, Duration.ofDays(1), wasBusy, Progress.SILENT);
    }

    @ParameterizedTest
    @CsvSource({"10, 1.25, 500", "900, 1.25, 500", "100, 1.0025, 50", "400, 2, 1000"})
    void itFindsTheCrowdThatMeetsTheBudgetFromEitherSide(int start, double budgetMillis, int exact) {
        Capacity found = search(start, budgetMillis, timer -> false);
        assertThat(found.end()).isEqualTo(Capacity.End.BUDGET);
        assertThat(found.enemies()).isBetween(exact * 95 / 100, exact);
        assertThat(found.estimate()).isBetween(found.enemies(), found.tooMany());
        assertThat(found.tooMany()).isGreaterThanOrEqualTo(exact);
    }

    @Test
    void aDisturbedRunIsMadeAgainAndASecondGivesNoFigure() {
        AtomicInteger runs = new AtomicInteger();
        assertThat(search(100, 1.25, timer -> runs.getAndIncrement() % 2 == 0).enemies())
                .isBetween(475, 500);
        Capacity busy = search(100, 1.25, timer -> true);
        assertThat(busy.isKnown()).isFalse();
        assertThat(busy.limit().orElseThrow()).contains("the machine is busy");
    }
}
