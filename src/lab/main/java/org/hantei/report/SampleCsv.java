package org.hantei.report;

import java.util.List;
import java.util.Map;
import org.hantei.io.Csv;
import org.hantei.io.Json;
import org.hantei.results.TickSample;

/** The window's live charts as CSV. */
public final class SampleCsv {
    private final Csv csv = new Csv("engine tick stepMillis overlapP99 pairs boxTests broadphaseMillis");

    public void add(String engine, List<TickSample> samples) {
        for (TickSample sample : samples) {
            Map<String, Object> row = Json.fieldsOf(sample);
            row.put("engine", engine);
            csv.add(row);
        }
    }

    public String text() {
        return csv.toString();
    }
}
