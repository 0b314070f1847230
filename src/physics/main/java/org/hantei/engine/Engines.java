package org.hantei.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** The engines on the class path. */
public final class Engines {
    /** What is compared when nobody chooses. */
    public static final List<String> DEFAULTS = List.of("aabb", "jbox2d", "dyn4j");

    private static final List<Engine> ON_CLASS_PATH = load();

    private Engines() {}

    /** The defaults come first, whatever the order of the class path. */
    private static List<Engine> load() {
        List<Engine> found = new ArrayList<>();
        ServiceLoader.load(Engine.class).forEach(found::add);
        found.sort(Comparator.comparingInt(
                engine -> DEFAULTS.contains(engine.id()) ? DEFAULTS.indexOf(engine.id()) : DEFAULTS.size()));
        return List.copyOf(found);
    }

    public static List<Engine> all() {
        return ON_CLASS_PATH;
    }

    public static Engine named(String id) {
        return named(id, all());
    }

    static Engine named(String id, List<Engine> engines) {
        return engines.stream()
                .filter(engine -> engine.id().equals(id))
                .findFirst()
                .orElseThrow(() -> BadInputException.unknown(
                        "engine", id, engines.stream().map(Engine::id).toList()));
    }
}
