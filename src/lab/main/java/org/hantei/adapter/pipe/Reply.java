package org.hantei.adapter.pipe;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line from a child. Each array is a table, row after row, and is absent unless it was asked for. */
@SuppressWarnings("ArrayRecordComponent") // Read once and never compared; boxed numbers would cost more than the pipe.
record Reply(
        @Nullable String error,
        @Nullable Long stepNanos,
        double @Nullable [] bodies,
        double @Nullable [] contacts,
        double @Nullable [] contactShapes,
        double @Nullable [] details,
        double @Nullable [] hits,
        double @Nullable [] hitShapes,
        @Nullable Map<String, Long> counters,
        @Nullable Map<String, Double> phaseMillis) {}
