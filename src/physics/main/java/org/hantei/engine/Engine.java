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

    /** The engine as a reader should see it named: with its version, and with its binding if that bears on its speed. */
    default String title() {
        return id() + " " + version();
    }

    String description();

    default List<Setting> settings() {
        return List.of();
    }

    /** For each value of the {@code preset} setting, the other settings that it changes, as {@code key=value,...}. */
    default Map<String, String> presets() {
        return Map.of();
    }

    /** What the engine declares. Callers ask {@link Entrant#support}, which also checks that the world provides it. */
    Support support(Feature feature, Settings settings);

    /**
     * Whether the engine's world implements a feature that the engine declares. By default Hantei tries the feature in
     * a scratch world. An engine whose {@link #support} names each feature, with no catch-all, may return true.
     */
    default boolean provides(Feature feature, Settings settings) {
        return FeatureProbe.finds(feature, this, settings);
    }

    /**
     * For a feature that is not fully supported, how well it is handled for one body that uses it. An engine may collide
     * static polygons exactly, say, and dynamic ones as boxes.
     */
    default Support support(Feature feature, BodyDef body, Settings settings) {
        return support(feature, settings);
    }

    /** Why the engine cannot run on this machine, if it cannot. */
    default Optional<String> unavailableBecause() {
        return Optional.empty();
    }

    /** An empty world, with gravity in px/s^2. */
    World open(Settings settings, Vec gravity);
}
