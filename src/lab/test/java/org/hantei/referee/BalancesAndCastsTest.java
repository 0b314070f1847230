package org.hantei.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.engine.OnEveryEngine;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BalancesAndCastsTest {
    private static final String FLOOR = "{type: static, box: [400, 20], at: [0, 110]}";

    private static List<Double> measured(String engine, String keys) {
        Scene scene = Scenes.parse("a.yaml", "{version: 3, " + keys + "}");
        return Runner.run(RunPlan.of(Setup.of(scene)), Entrant.parse(engine)).measured().checks().stream()
                .map(Check::measured)
                .toList();
    }

    @Test
    void aDrivenBodyGainsTheEnergyAndMomentumThatItIsGiven() {
        List<Double> values = measured("aabb", """
                ticks: 5, bodies: [{box: [9, 9], at: [0, 0], mass: 3, hold: {vx: 100}}, {box: [9, 9], at: [0, 50]}],
                expect: [{metric: energyGain, max: 0}, {metric: momentumError, max: 0}]""");
        assertThat(values.get(0)).isCloseTo(0.75 * 100 * 100 / 2, within(1e-3));
        assertThat(values.get(1)).isCloseTo(75, within(1e-3));
    }

    @OnEveryEngine
    void aFreeFallAndAReportedLandingUpsetNoBalance(String engine) {
        String falling = "gravity: [0, 900], bodies: [" + FLOOR + ", {circle: 5, at: [0, 0]}], ";
        assertThat(measured(
                        engine,
                        falling + "ticks: 10, expect: [{metric: momentumError, max: 0}, {metric: energyGain, max: 0}]"))
                .allMatch(value -> value < 0.01);
        assertThat(measured(engine, falling + "ticks: 90, expect: [{metric: unreportedPushes, max: 0}]"))
                .containsExactly(0.0);
    }

    @OnEveryEngine
    void aCastGivesItsDistanceAndNormalAndAMissGoesTheWholeWay(String engine) {
        List<Double> values = measured(engine, "ticks: 1, bodies: [" + FLOOR + """
                ], expect: [{cast: {from: [0, 0], to: [0, 200]}, distance: {min: 0}, normalY: {max: 0}},
                  {cast: {from: [0, 0], to: [0, 200], circle: 10}, distance: {min: 0}},
                  {cast: {from: [0, 0], to: [30, -40]}, distance: {min: 0}, normalY: {max: 0}}]""");
        assertThat(values)
                .usingElementComparator((a, b) -> Math.abs(a - b) < 0.6 ? 0 : 1)
                .containsExactly(100.0, -1.0, 90.0, 50.0, 0.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {cast: {from: [0, 0], to: [0, 0]}, distance: {min: 0}} | ends where it starts
            {cast: {from: [0, 0], to: [0, 9]}, x: {min: 0}}        | choose from distance, normalX, normalY
            {cast: {from: [0, 0], to: [0, 9]}}                     | needs a measure
            {metric: distance, max: 0}                             | distance
            """)
    void aCastThatCouldCheckNothingIsRefused(String expectation, String message) {
        assertThatThrownBy(() -> measured("aabb", "bodies: [" + FLOOR + "], expect: [" + expectation + "]"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
