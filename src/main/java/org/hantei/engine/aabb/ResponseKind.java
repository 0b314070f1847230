package org.hantei.engine.aabb;

import java.util.Set;
import org.hantei.engine.Feature;

/** The responses, by the names that settings use, with what each leaves out. */
enum ResponseKind {
    NONE(Feature.BULLETS, Feature.ONE_WAY, Feature.MASS, Feature.FRICTION, Feature.RESTITUTION),
    PUSHOUT(Feature.BULLETS, Feature.FRICTION, Feature.RESTITUTION),
    AXIS(Feature.CIRCLES, Feature.BULLETS, Feature.MASS, Feature.FRICTION, Feature.RESTITUTION),
    SWEPT(Feature.MASS, Feature.FRICTION, Feature.RESTITUTION),
    IMPULSE;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Feature> ignored;

    ResponseKind(Feature... ignored) {
        this.ignored = Set.of(ignored);
    }

    /** Under every response, a capsule, a polygon or a turned shape collides as its bounding box. */
    boolean approximates(Feature feature) {
        return feature == Feature.ROTATION
                || feature == Feature.CAPSULES
                || feature == Feature.POLYGONS
                || ignored.contains(feature);
    }

    Response create(Bodies bodies, Candidates candidates, Crew crew, int iterations) {
        return switch (this) {
            case NONE -> new NoResponse(bodies, candidates);
            case PUSHOUT -> new PushOutResponse(bodies, candidates, iterations);
            case AXIS -> new AxisResponse(bodies, candidates);
            case SWEPT -> new SweptResponse(bodies, candidates);
            case IMPULSE -> new ImpulseResponse(bodies, candidates, crew, iterations);
        };
    }
}
