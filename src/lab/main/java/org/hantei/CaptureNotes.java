package org.hantei;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.hantei.engine.Range;

/** What a capture could not keep. Each kind of loss is one sentence, which names the first few bodies concerned. */
final class CaptureNotes {
    static final String CONTACT_LISTENER = "the contact listener is left out, with anything that it does to contacts";
    static final String CONTACT_FILTER = "the world's own contact filter is left out; the fixtures' filters are kept";

    private static final int MOST_NAMED = 4;

    private final Map<String, Set<CapturedBody>> losses = new LinkedHashMap<>();

    void add(String loss, CapturedBody... bodies) {
        losses.computeIfAbsent(loss, first -> new LinkedHashSet<>()).addAll(List.of(bodies));
    }

    void addLostJoint(String kind, CapturedBody... bodies) {
        add((kind.matches("[aeiou].*") ? "an " : "a ") + kind + " joint is left out", bodies);
    }

    /** The nearest value that a scene allows, with a note if that is not the value itself. */
    double limited(String what, double value, Range range, CapturedBody body) {
        double allowed = Math.max(range.min(), Math.min(range.max(), CaptureScale.number(value)));
        if (value < range.min() || value > range.max()) {
            add(what + " is limited to " + Range.plain(allowed), body);
        }
        return allowed;
    }

    /** Call once the bodies have their names. */
    List<String> sentences() {
        return losses.entrySet().stream()
                .map(loss -> loss.getKey() + naming(loss.getValue()))
                .toList();
    }

    private static String naming(Set<CapturedBody> bodies) {
        String more = bodies.size() > MOST_NAMED ? " and " + (bodies.size() - MOST_NAMED) + " more" : "";
        return bodies.isEmpty()
                ? ""
                : bodies.stream()
                        .limit(MOST_NAMED)
                        .map(body -> body.name)
                        .collect(Collectors.joining(", ", ": ", more));
    }
}
