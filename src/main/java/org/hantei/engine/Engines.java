package org.hantei.engine;

import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The engines on the class path, and those of the plug-ins that have been loaded. */
public final class Engines {
    /** What is compared when nobody chooses. */
    public static final List<String> DEFAULTS = List.of("aabb", "jbox2d", "dyn4j");

    private static final List<Engine> ON_CLASS_PATH = ServiceLoader.load(Engine.class).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    private Engines() {}

    public static List<Engine> all() {
        return Stream.concat(ON_CLASS_PATH.stream(), Plugins.engines().stream()).toList();
    }

    public static Engine named(String id) {
        return all().stream()
                .filter(engine -> engine.id().equals(id))
                .findFirst()
                .orElseThrow(() -> BadInputException.unknown(
                        "engine", id, all().stream().map(Engine::id).toList()));
    }
}
