package org.hantei.experiment;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How an engine did on a trial, or on a clause of the contract. */
public enum Verdict {
    PASS,
    FAIL,
    UNSUPPORTED;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
