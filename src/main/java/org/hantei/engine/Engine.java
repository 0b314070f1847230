package org.hantei.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hantei.geometry.Vec;

/** A physics engine: what it can do, how it is set up, and a source of worlds. Found by {@code ServiceLoader}. */
public interface Engine {
    /** The name typed after {@code -e}. */
    String id();

    /** The version of the code that does the physics. */
    String version();

    String description();

    default List<Setting> settings() {
        return List.of();
    }

    /** For each value of the {@code preset} setting, the other settings that it changes, as {@code key=value,...}. */
    default Map<String, String> presets() {
        return Map.of();
    }

    Support support(Feature feature, Settings settings);

    /** Why the engine cannot run on this machine, if it cannot. */
    default Optional<String> unavailableBecause() {
        return Optional.empty();
    }

    /** An empty world, with gravity in px/s^2. */
    World open(Settings settings, Vec gravity);
}
