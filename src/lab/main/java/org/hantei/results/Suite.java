package org.hantei.results;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The parts of a benchmark run, most important first. */
public enum Suite {
    LEAGUE,
    DUELS,
    PAIRS,
    ALLOCATION,
    ADAPTERS,
    QUERIES,
    STEP,
    LOSSES,
    RESPONSES,
    QUALITY,
    TRIALS;

    /** Whether its benchmarks play a scene, and so come with the quality that they bought. */
    public boolean playsAScene() {
        return this != PAIRS && this != QUERIES;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
