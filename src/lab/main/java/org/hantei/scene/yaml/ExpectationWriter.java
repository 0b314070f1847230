package org.hantei.scene.yaml;

import org.hantei.geometry.Shape;
import org.hantei.io.Mapping;
import org.hantei.scene.Cast;
import org.hantei.scene.Expectation;

/** Writes one entry of {@code expect}: what {@link ExpectationReader} reads. */
final class ExpectationWriter {
    private ExpectationWriter() {}

    static Mapping write(Expectation expectation) {
        Mapping range = Mapping.line()
                .put("min", expectation.min(), Double.NEGATIVE_INFINITY)
                .put("max", expectation.max(), Double.POSITIVE_INFINITY);
        String measure = expectation.measure().key();
        Cast cast = expectation.cast();
        if (cast != null) {
            Mapping query = Mapping.line().put("from", cast.from()).put("to", cast.to());
            Shape shape = cast.shape();
            return Mapping.line()
                    .put("cast", shape == null ? query : query.putAll(ShapeWriter.outline(shape)))
                    .put(measure, range);
        }
        return expectation.body() == null
                ? Mapping.line().put("metric", measure).putAll(range)
                : Mapping.line().put("body", expectation.body()).put(measure, range);
    }
}
