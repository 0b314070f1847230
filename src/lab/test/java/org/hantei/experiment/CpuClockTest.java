package org.hantei.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CpuClockTest {
    /** In microseconds: a step of 1,000 in a tick of 1,500. */
    @ParameterizedTest
    @CsvSource({
        "undisturbed, 1000, 1520, 1500, 1000",
        "descheduled in the step, 4000, 4500, 1500, 1000",
        "descheduled outside it, 1000, 4500, 1500, 1000",
        "descheduled in both, 4000, 9500, 1500, 1500",
        "a coarse clock that stood still, 1000, 1500, 0, 1000",
        "a coarse clock that jumped, 1000, 1500, 15600, 1000"
    })
    void timeOffTheProcessorIsTakenOut(String name, long step, long wall, long cpu, long expected) {
        assertThat(CpuClock.running(1000 * step, 1000 * wall, 1000 * cpu)).isEqualTo(1000 * expected);
    }

    @ParameterizedTest
    @CsvSource({"0.99, 0.5, false", "0.5, 0.3, true", "0.6, 0.98, false"})
    void theMachineIsBusyOnlyIfOtherProgramsTookTheTime(double thread, double process, boolean busy) {
        assertThat(CpuClock.isBusy(thread, process)).isEqualTo(busy);
    }
}
