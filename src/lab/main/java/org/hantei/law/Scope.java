package org.hantei.law;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.Support;

/**
 * What a generator may put in a scene.
 *
 * @param massRatio the most by which one mass may exceed another
 * @param speed the highest starting speed, in px/s
 * @param bodies the most dynamic bodies
 */
record Scope(Set<Feature> features, double massRatio, double speed, int bodies) {
    /** The speed is half of the 2 m a step at which the libraries cap it, at 32 px to the metre. */
    static Scope of(Entrant entrant) {
        return new Scope(
                Stream.of(Feature.values())
                        .filter(feature -> entrant.support(feature) != Support.UNSUPPORTED)
                        .collect(Collectors.toUnmodifiableSet()),
                10_000,
                1920,
                1000);
    }

    Scope withBodies(int most) {
        return new Scope(features, massRatio, speed, most);
    }
}
