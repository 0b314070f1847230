package org.hantei.exercise.host;

import java.util.Set;
import org.hantei.engine.Engine;
import org.hantei.engine.Feature;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;
import org.hantei.plugin.WatchedCalls;

/** A student's class, as an engine that goes by the class's name. */
record ExerciseEngine(Exercise exercise, Class<?> type) implements Engine, WatchedCalls.SelfWatched {
    /** What a {@link org.hantei.exercise.Body} can tell a response, or the world around it takes care of. */
    private static final Set<Feature> GIVEN_TO_A_RESPONSE =
            Set.of(Feature.KINEMATIC, Feature.SENSORS, Feature.MASS, Feature.LAYERS);

    private static final Set<Feature> NOT_PASSED_ON = Set.of(Feature.QUERIES, Feature.CONTACT_DETAILS);

    /** A response has plain boxes only. This answers without running the student's code. */
    @Override
    public boolean provides(Feature feature, Settings settings) {
        return exercise == Exercise.BROADPHASE || feature.compareTo(Feature.LAYERS) <= 0;
    }

    @Override
    public String id() {
        return type.getSimpleName();
    }

    @Override
    public String version() {
        return exercise.version();
    }

    @Override
    public String description() {
        return exercise == Exercise.BROADPHASE ? "Your broadphase, inside aabb" : "Your response";
    }

    @Override
    public Support support(Feature feature, Settings settings) {
        if (exercise == Exercise.BROADPHASE) {
            return NOT_PASSED_ON.contains(feature) ? Support.UNSUPPORTED : BroadphaseWorld.HOST.support(feature);
        }
        return GIVEN_TO_A_RESPONSE.contains(feature) ? Support.SUPPORTED : Support.APPROXIMATED;
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        StudentThread thread = new StudentThread(type);
        return exercise == Exercise.BROADPHASE
                ? new BroadphaseWorld(thread, gravity)
                : new ResponseWorld(thread, gravity);
    }
}
