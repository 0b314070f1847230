package org.hantei.engine.aabb;

import static org.hantei.engine.Feature.BULLETS;
import static org.hantei.engine.Feature.CAPSULES;
import static org.hantei.engine.Feature.CHAINS;
import static org.hantei.engine.Feature.CIRCLES;
import static org.hantei.engine.Feature.CONVEYORS;
import static org.hantei.engine.Feature.FRICTION;
import static org.hantei.engine.Feature.MASS;
import static org.hantei.engine.Feature.ONE_WAY;
import static org.hantei.engine.Feature.POLYGONS;
import static org.hantei.engine.Feature.RESTITUTION;

import java.util.Set;
import org.hantei.engine.Feature;
import org.hantei.engine.aabb.collision.Response;
import org.hantei.engine.aabb.collision.SolverSettings;
import org.hantei.engine.aabb.collision.StepContext;
import org.hantei.engine.aabb.simple.AxisResponse;
import org.hantei.engine.aabb.simple.NoResponse;
import org.hantei.engine.aabb.simple.PushOutResponse;
import org.hantei.engine.aabb.simple.SweptResponse;
import org.hantei.engine.aabb.simple.TextbookResponse;
import org.hantei.engine.aabb.solver.ImpulseResponse;

/** The responses, by the names that settings use, with what each leaves out. */
enum ResponseKind {
    NONE(BULLETS, ONE_WAY, MASS, FRICTION, RESTITUTION, CONVEYORS),
    PUSHOUT(BULLETS, FRICTION, RESTITUTION, CONVEYORS),
    AXIS(CIRCLES, CAPSULES, POLYGONS, CHAINS, BULLETS, MASS, FRICTION, RESTITUTION, CONVEYORS),
    SWEPT(MASS, FRICTION, RESTITUTION, CONVEYORS),
    TEXTBOOK(BULLETS),
    IMPULSE;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Feature> ignored;

    ResponseKind(Feature... ignored) {
        this.ignored = Set.of(ignored);
    }

    boolean approximates(Feature feature) {
        return ignored.contains(feature) || (feature == Feature.SLEEP_STATE && this != IMPULSE);
    }

    boolean movesOneShapeAtATime() {
        return this == AXIS || this == SWEPT;
    }

    Response create(StepContext context, SolverSettings settings) {
        return switch (this) {
            case NONE -> new NoResponse(context);
            case PUSHOUT -> new PushOutResponse(context, settings.iterations());
            case AXIS -> new AxisResponse(context);
            case SWEPT -> new SweptResponse(context);
            case TEXTBOOK -> new TextbookResponse(context, settings);
            case IMPULSE -> new ImpulseResponse(context, settings);
        };
    }
}
