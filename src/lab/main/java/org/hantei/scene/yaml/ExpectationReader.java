package org.hantei.scene.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hantei.engine.Range;
import org.hantei.geometry.Vec;
import org.hantei.io.Node;
import org.hantei.scene.Cast;
import org.hantei.scene.Expectation;
import org.jspecify.annotations.Nullable;

/** Reads {@code expect}. An entry that could check nothing is refused, never skipped. */
final class ExpectationReader {
    private static final Range ANY = new Range(-1e15, 1e15);

    private ExpectationReader() {}

    static List<Expectation> read(Node node, Names names) {
        node.only(Stream.of(
                        List.of("body", "metric", "cast", "min", "max"),
                        keys(Expectation.Measure.OF_A_BODY),
                        keys(Expectation.Measure.OF_A_CAST))
                .flatMap(List::stream)
                .toList());
        Node subject = node.oneOf("body", "metric", "cast");
        if (subject.label().equals("metric")) {
            return List.of(range(
                    node.only("metric", "min", "max"),
                    null,
                    null,
                    subject.choice(Expectation.Measure.OF_A_RUN, Expectation.Measure::key)));
        }
        Cast cast = subject.label().equals("cast") ? cast(subject) : null;
        String body = cast == null ? names.useBody(subject) : null;
        Set<Expectation.Measure> measures =
                cast == null ? Expectation.Measure.OF_A_BODY : Expectation.Measure.OF_A_CAST;
        List<Expectation> found = new ArrayList<>();
        for (Expectation.Measure measure : measures) {
            node.find(measure.key())
                    .ifPresent(limits -> found.add(range(limits.only("min", "max"), body, cast, measure)));
        }
        if (found.isEmpty() || found.size() < node.entries().size() - 1) {
            throw node.refuse("an expectation about a " + subject.label() + " needs a measure around each range, as "
                    + keys(measures).get(0) + ": {min: 0, max: 9}; choose from " + String.join(", ", keys(measures)));
        }
        return found;
    }

    private static List<String> keys(Set<Expectation.Measure> measures) {
        return measures.stream().map(Expectation.Measure::key).toList();
    }

    private static Cast cast(Node node) {
        node.only("from", "to", "box", "circle", "capsule", "polygon");
        Vec from = node.get("from").vec(Range.POSITION);
        Vec to = node.get("to").vec(Range.POSITION);
        if (to.minus(from).length() == 0) {
            throw node.refuse("the cast ends where it starts, so it could hit nothing; move 'to'");
        }
        boolean ray = node.entries().size() == 2;
        return new Cast(ray ? null : ShapeReader.shape(node.oneOf("box", "circle", "capsule", "polygon")), from, to);
    }

    private static Expectation range(
            Node node, @Nullable String body, @Nullable Cast cast, Expectation.Measure measure) {
        double min = node.number("min", ANY, Double.NEGATIVE_INFINITY);
        double max = node.number("max", ANY, Double.POSITIVE_INFINITY);
        if (Double.isInfinite(min) && Double.isInfinite(max)) {
            throw node.refuse(measure.key() + " has no limits, so it could never fail; give min, max or both");
        }
        if (min > max) {
            throw node.refuse(measure.key() + " has a min above its max, so it could never pass; swap them");
        }
        return new Expectation(body, cast, measure, min, max);
    }
}
