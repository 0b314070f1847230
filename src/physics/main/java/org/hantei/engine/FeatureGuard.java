package org.hantei.engine;

import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Holds one world to what its engine supports: refuses what is unsupported, and notes what is approximated. */
final class FeatureGuard {
    private static final Feature[] FEATURES = Feature.values();

    private final String engineName;
    private final Function<Feature, Support> inGeneral;
    private final BiFunction<Feature, BodyDef, Support> forBody;
    private final Map<Feature, Support> known = new EnumMap<>(Feature.class);
    private final Set<Feature> approximated = EnumSet.noneOf(Feature.class);

    FeatureGuard(
            String engineName, Function<Feature, Support> inGeneral, BiFunction<Feature, BodyDef, Support> forBody) {
        this.engineName = engineName;
        this.inGeneral = inGeneral;
        this.forBody = forBody;
    }

    /** With no engine to ask, only a method that the world does not override refuses a call. */
    static FeatureGuard allowingAll() {
        return new FeatureGuard("this engine", feature -> Support.SUPPORTED, (feature, body) -> Support.SUPPORTED);
    }

    Support support(Feature feature) {
        return known.computeIfAbsent(feature, inGeneral);
    }

    Set<Feature> approximated() {
        return Collections.unmodifiableSet(approximated);
    }

    void require(Feature feature) {
        require(feature, support(feature));
    }

    void require(BodyDef body) {
        for (Feature feature : FEATURES) {
            if (feature.isUsedBy(body) && support(feature) != Support.SUPPORTED) {
                require(feature, forBody.apply(feature, body));
            }
        }
    }

    private void require(Feature feature, Support support) {
        if (support == Support.UNSUPPORTED) {
            throw refusal(feature);
        }
        if (support == Support.APPROXIMATED) {
            approximated.add(feature);
        }
    }

    UnsupportedOperationException refusal(Feature feature) {
        return new UnsupportedOperationException("the feature '" + feature.label() + "' is unsupported on " + engineName
                + "; do without it, or take another engine");
    }
}
