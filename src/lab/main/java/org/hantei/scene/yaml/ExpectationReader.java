package org.hantei.scene.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.Range;
import org.hantei.io.Node;
import org.hantei.scene.Expectation;
import org.jspecify.annotations.Nullable;

/** Reads {@code expect}. An entry that could check nothing is refused, never skipped. */
final class ExpectationReader {
    private static final Range ANY = new Range(-1e15, 1e15);

    private ExpectationReader() {}

    static List<Expectation> read(Node node, Names names) {
        List<String> bodyMeasures = Expectation.Measure.OF_A_BODY.stream()
                .map(Expectation.Measure::key)
                .toList();
        node.only(Stream.concat(Stream.of("body", "metric", "min", "max"), bodyMeasures.stream())
                .toList());
        Node subject = node.oneOf("body", "metric");
        if (subject.label().equals("metric")) {
            return List.of(range(
                    node.only("metric", "min", "max"),
                    null,
                    subject.choice(Expectation.Measure.OF_A_RUN, Expectation.Measure::key)));
        }
        String body = names.useBody(subject);
        List<Expectation> found = new ArrayList<>();
        for (Expectation.Measure measure : Expectation.Measure.OF_A_BODY) {
            node.find(measure.key()).ifPresent(limits -> found.add(range(limits.only("min", "max"), body, measure)));
        }
        if (found.isEmpty() || found.size() < node.entries().size() - 1) {
            throw node.refuse(
                    "an expectation about a body needs a measure around each range, as x: {min: 0, max: 9}; choose from "
                            + String.join(", ", bodyMeasures));
        }
        return found;
    }

    private static Expectation range(Node node, @Nullable String body, Expectation.Measure measure) {
        double min = node.number("min", ANY, Double.NEGATIVE_INFINITY);
        double max = node.number("max", ANY, Double.POSITIVE_INFINITY);
        if (Double.isInfinite(min) && Double.isInfinite(max)) {
            throw node.refuse(measure.key() + " has no limits, so it could never fail; give min, max or both");
        }
        if (min > max) {
            throw node.refuse(measure.key() + " has a min above its max, so it could never pass; swap them");
        }
        return new Expectation(body, measure, min, max);
    }
}
