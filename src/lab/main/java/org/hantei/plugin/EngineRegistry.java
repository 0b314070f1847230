package org.hantei.plugin;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Engine;
import org.hantei.engine.Engines;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;

/** The engines that one run can choose from. It is immutable: adding a plug-in gives a new registry. */
public final class EngineRegistry {
    public static final EngineRegistry BUILT_IN = new EngineRegistry(List.of(), List.of());

    /** A path goes to the first kind that accepts it. */
    private static final List<PluginKind> KINDS = List.of(new FolderPlugins(), new SourcePlugins(), new JarPlugins());

    private static final String INHERITED = "hantei.plugin";
    private static final Pattern ID = Pattern.compile("[A-Za-z][\\w.-]{0,39}");

    private final List<Path> plugins;
    private final List<Engine> added;

    private EngineRegistry(List<Path> plugins, List<Engine> added) {
        this.plugins = List.copyOf(plugins);
        this.added = List.copyOf(added);
    }

    /** The built-in engines and those of the plug-ins, loaded afresh. Each broken thing is left out, with a problem. */
    public static EngineRegistry load(List<Path> plugins, Consumer<String> problems) {
        EngineRegistry registry = BUILT_IN;
        for (Path plugin : plugins) {
            registry = registry.with(plugin, problems);
        }
        return registry;
    }

    /** The JVM option by which a child's {@link #inherited} finds this engine. */
    public static String jvmOptionFor(Engine engine) {
        return "-D" + INHERITED + "="
                + (engine instanceof PluginEngine loaded
                        ? loaded.plugin().toUri().toASCIIString()
                        : "");
    }

    /** In a child JVM: the built-in engines, and the plug-in that the parent passed on. */
    public static EngineRegistry inherited() {
        String uri = System.getProperty(INHERITED, "");
        return uri.isEmpty() ? BUILT_IN : BUILT_IN.with(Path.of(URI.create(uri)), problem -> {});
    }

    public List<Engine> all() {
        return Stream.concat(Engines.all().stream(), added.stream()).toList();
    }

    public List<Engine> fromPlugins() {
        return added;
    }

    /** The absolute path of every plug-in that was given, whether or not it worked. */
    public List<Path> plugins() {
        return plugins;
    }

    /** Reads {@code id} or {@code id:key=value,key=value}. */
    public Entrant entrant(String text) {
        return Entrant.parse(text, all());
    }

    public EngineRegistry with(Path plugin, Consumer<String> problems) {
        Path absolute = plugin.toAbsolutePath().normalize();
        if (plugins.contains(absolute)) {
            return this;
        }
        List<Engine> engines = new ArrayList<>(added);
        for (PluginKind.Declared declared : declaredBy(plugin, problems)) {
            try {
                engines.add(new PluginEngine(absolute, checked(declared.maker().call(), engines)));
            } catch (Exception | LinkageError failure) {
                Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
                problems.accept(plugin + ": the engine " + declared.name() + " is left out ("
                        + (cause instanceof BadInputException ? cause.getMessage() : cause)
                        + "); fix the plug-in and build it again");
            }
        }
        return new EngineRegistry(
                Stream.concat(plugins.stream(), Stream.of(absolute)).toList(), engines);
    }

    /** Without one plug-in and its engines, so that it can be loaded afresh. */
    public EngineRegistry without(Path plugin) {
        Path absolute = plugin.toAbsolutePath().normalize();
        return new EngineRegistry(
                plugins.stream().filter(other -> !other.equals(absolute)).toList(),
                added.stream()
                        .filter(engine -> !(engine instanceof PluginEngine loaded
                                && loaded.plugin().equals(absolute)))
                        .toList());
    }

    private static List<PluginKind.Declared> declaredBy(Path plugin, Consumer<String> problems) {
        PluginKind kind = KINDS.stream()
                .filter(candidate -> candidate.accepts(plugin))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        plugin,
                        "there is no such plug-in; give the path of "
                                + KINDS.stream().map(PluginKind::description).collect(Collectors.joining(", or "))));
        try {
            return kind.open(plugin);
        } catch (IOException broken) {
            problems.accept(plugin + ": this plug-in is left out: " + broken.getMessage());
            return List.of();
        }
    }

    /** Asks for every declaration now, so that a broken one cannot stop a listing later. */
    private static Engine checked(Engine engine, List<Engine> earlier) {
        if (!ID.matcher(engine.id()).matches()
                || Stream.concat(Engines.all().stream(), earlier.stream())
                        .anyMatch(other -> other.id().equals(engine.id()))) {
            throw new BadInputException("its id '" + engine.id() + "' is taken, or is not one short word");
        }
        Entrant entrant = Entrant.of(engine);
        engine.presets().values().forEach(entrant::with);
        // Only the declarations: checking what the world provides would run the plug-in.
        Stream.of(Feature.values()).forEach(entrant::declaredSupport);
        Objects.requireNonNull(engine.version(), "version");
        Objects.requireNonNull(engine.description(), "description");
        Objects.requireNonNull(engine.unavailableBecause(), "unavailableBecause");
        return engine;
    }

    /** The engine as its plug-in made it, without the registry's wrapper. */
    public static Engine unwrapped(Engine engine) {
        return engine instanceof PluginEngine loaded ? loaded.engine() : engine;
    }
}
