package org.hantei.conformance;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.Support;

/**
 * One thing that every engine must do. It applies where the engine fully supports all that it uses.
 *
 * @param advice what is usually wrong when it fails
 * @param needs the features that its script uses, beyond those of its bodies
 */
public record Clause(
        String name, String advice, double gravity, List<BodyDef> bodies, Consumer<Probe> script, Set<Feature> needs) {
    Clause(String name, String advice, double gravity, List<BodyDef> bodies, Consumer<Probe> script) {
        this(name, advice, gravity, bodies, script, Set.of());
    }

    Clause needing(Feature... features) {
        return new Clause(name, advice, gravity, bodies, script, Set.of(features));
    }

    /** What it uses that the entrant does not fully support. */
    Stream<Feature> lackedBy(Entrant entrant) {
        return Stream.of(Feature.values())
                .filter(feature -> (needs.contains(feature) && entrant.support(feature) != Support.SUPPORTED)
                        || bodies.stream()
                                .anyMatch(body ->
                                        feature.isUsedBy(body) && entrant.support(feature, body) != Support.SUPPORTED));
    }
}
