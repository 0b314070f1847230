package org.hantei.engine;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds one world to what its engine declares: refuses what is unsupported, and notes what is approximated. */
final class FeatureGuard {
    private final @Nullable Entrant entrant;
    private final Support[] byFeature;
    /** The only features that a body needs to be checked for. */
    private final Feature[] notFullySupported;

    private final Set<Feature> approximated = EnumSet.noneOf(Feature.class);

    /** With no entrant to ask, the first contract's features are taken on trust, and the rest are refused. */
    FeatureGuard(@Nullable Entrant entrant) {
        this.entrant = entrant;
        byFeature = Stream.of(Feature.values())
                .map(feature -> entrant != null
                        ? entrant.support(feature)
                        : feature.isPartOf(1) ? Support.SUPPORTED : Support.UNSUPPORTED)
                .toArray(Support[]::new);
        notFullySupported = Stream.of(Feature.values())
                .filter(feature -> support(feature) != Support.SUPPORTED)
                .toArray(Feature[]::new);
    }

    boolean isAnonymous() {
        return entrant == null;
    }

    @SuppressWarnings("EnumOrdinal") // Every command asks, and the array is made from the same enum.
    Support support(Feature feature) {
        return byFeature[feature.ordinal()];
    }

    Set<Feature> approximated() {
        return Collections.unmodifiableSet(approximated);
    }

    void require(Feature feature) {
        require(feature, support(feature));
    }

    void require(BodyDef body) {
        for (Feature feature : notFullySupported) {
            if (feature.isUsedBy(body)) {
                require(feature, entrant == null ? support(feature) : entrant.support(feature, body));
            }
        }
    }

    private void require(Feature feature, Support support) {
        if (support == Support.UNSUPPORTED) {
            throw new UnsupportedOperationException("the feature '" + feature.label() + "' is unsupported on "
                    + (entrant == null ? "this engine" : entrant.label()) + "; do without it, or take another engine");
        }
        if (support == Support.APPROXIMATED) {
            approximated.add(feature);
        }
    }
}
