package org.hantei.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @Test
    void aGivenValueBeatsThePresetAndThePresetTheDefault() {
        Settings settings = Entrant.parse("jbox2d:continuous=true,preset=fast").settings();

        assertThat(settings.flag("continuous")).isTrue();
        assertThat(settings.flag("repair")).isTrue();
        assertThat(Entrant.parse("jbox2d").settings().flag("repair")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            jbox                           | the nearest is 'jbox2d'
            aabb:brodphase=grid            | the nearest is 'broadphase'
            aabb:broadphase=gird           | the nearest is 'grid'
            aabb:iterations=0              | give a number from 1 to 1000
            aabb:iterations=2.5            | give a whole number
            aabb:cellSize=NaN              | cellSize is 'NaN'
            aabb:threads                   | write threads=1
            aabb:threads=1,threads=2       | given twice
            """)
    void aBadChoiceIsRefusedWithTheRemedy(String text, String remedy) {
        assertThatThrownBy(() -> Entrant.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(remedy);
    }
}
