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
 * @param wall the thinnest wall of a room, in px
 * @param falls whether a law that can do without gravity may have it
 */
record Scope(Set<Feature> features, double massRatio, double speed, int bodies, int wall, boolean falls) {
    /** The speed is under half of the 2 m a step at which the libraries cap it, at 32 px to the metre. */
    static Scope of(Entrant entrant) {
        return new Scope(
                Stream.of(Feature.values())
                        .filter(feature -> entrant.support(feature) != Support.UNSUPPORTED)
                        .collect(Collectors.toUnmodifiableSet()),
                10_000,
                1500,
                1000,
                2,
                true);
    }

    Scope withBodies(int most) {
        return new Scope(features, massRatio, speed, most, wall, falls);
    }
}
