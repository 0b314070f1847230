package org.hantei.scene.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.hantei.engine.BadInputException;
import org.hantei.scene.Parameter;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParameterTest {
    private static final String USUAL = "{name: top speed, values: [2, 4, 8], value: 4}";

    private static String text(String parameter, String x) {
        return "version: 2\nparameter: " + parameter + "\nbodies:\n  - {box: [8, 8], at: [" + x + ", 0]}\n";
    }

    private static double x(Scene scene) {
        return scene.bodies().get(0).body().position().x();
    }

    @ParameterizedTest
    @CsvSource({
        "$(top speed), 4",
        "$(-top speed / 8), -0.5",
        "$(1 + 2 * top speed - 3), 6",
        "$(64 / top speed / 2), 8",
        "$(top speed*-1e1), -40",
        "$(0.1 * 30 - top speed), -1"
    })
    void aFormulaFollowsTheUsualOrder(String formula, double expected) {
        assertThat(x(Scenes.parse("mine.yaml", text(USUAL, formula)))).isEqualTo(expected);
    }

    @Test
    void theValueIsTheHardestUnlessOneIsGiven() {
        String text = text("{name: gap, unit: px, values: [3, 2, 1]}", "$(gap)");
        assertThat(Scenes.parse("mine.yaml", text).parameter())
                .isEqualTo(new Parameter("gap", "px", 1, List.of(3.0, 2.0, 1.0)));
        assertThat(x(Scenes.parse("mine.yaml", text, 3))).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {name: n, values: [1]}              | $(n)           | 2 | give 2 to 32 numbers
            {name: n, values: [1, 3, 2]}        | $(n)           | 2 | from easiest to hardest
            {name: n, values: [1, 1]}           | $(n)           | 2 | list each once
            {name: n, values: [1, 2], value: 3} | $(n)           | 2 | not among 'values'
            {name: <b>, values: [1, 2]}         | $(n)           | 2 | start with a letter
            {name: n, values: [1, 2]}           | 5              | 2 | nothing depends on the parameter
            {name: n, values: [1, 2]}           | $(m)           | 4 | write 'n'
            {name: n, values: [1, 2]}           | $(2 * (n + 1)) | 4 | no inner brackets
            {name: n, values: [1, 2]}           | $(n            | 4 | is not a formula
            {name: n, values: [1, 0]}           | $(1 / n)       | 4 | divides by zero
            """)
    void aMistakeIsRefusedWithItsLine(String parameter, String x, int line, String message) {
        assertThatThrownBy(() -> Scenes.parse("mine.yaml", text(parameter, x)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("mine.yaml:" + line)
                .hasMessageContaining(message);
    }

    @Test
    void aFileWithNoParameterKeepsItsDollars() {
        assertThat(Scenes.parse("mine.yaml", "{version: 1, name: $(x), bodies: [{circle: 1, at: [0, 0]}]}")
                        .name())
                .isEqualTo("$(x)");
    }

    @Test
    void everyValueOfEveryBuiltInTrialMakesAScene() {
        assertThat(Scenes.TRIALS.stream().map(Scenes::load).filter(trial -> trial.parameter() != null))
                .isNotEmpty()
                .allSatisfy(trial -> assertThat(trial.parameter().values())
                        .allSatisfy(value -> assertThat(Setup.of(Scenes.parse(trial.source(), trial.text(), value))
                                        .actors())
                                .isNotEmpty()));
    }
}
