package org.hantei.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatioTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "35.7 | 13.2 | 71.5 | 40 (10 to 80)",
                "22.34 | 20.6 | 24.2 | 22 (20 to 25)",
                "9.66 | 9.51 | 9.82 | 9.7 (9.5 to 9.9)",
                "0.372 | 0.324 | 0.427 | 0.37 (0.32 to 0.43)",
                "1.013 | 1.004 | 1.022 | 1.01 (1.00 to 1.03)",
                "1934 | 1710 | 2187 | 1,900 (1,700 to 2,200)",
                "3 | 0.04 | 225 | 3 (0.04 to 300)"
            })
    void itShowsNoDigitBeyondTheFirstInDoubtAndNeverNarrowsItsInterval(
            double value, double low, double high, String text) {
        assertThat(new Ratio(value, low, high).text()).isEqualTo(text);
    }

    @Test
    void theErrorOfAMeanIsStudents() {
        // The standard deviation is 1, and the tables give 4.303 for two degrees of freedom.
        assertThat(Ratio.errorOfMean(List.of(1.0, 2.0, 3.0))).isCloseTo(4.303 / Math.sqrt(3), within(1e-3));
    }
}
