package org.hantei.cli;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hantei.engine.Engine;
import org.hantei.engine.Engines;
import org.hantei.engine.Entrant;
import org.hantei.loader.LoadedScene;
import org.hantei.plugin.EngineRegistry;
import org.hantei.report.Caveats;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code -e} option. */
final class EngineOption {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = {"-e", "--engine"},
            paramLabel = "ENGINE",
            description =
                    "An engine, as id or id:key=value,key=value. Repeat it for more. Default: aabb, jbox2d, dyn4j and any plug-ins.")
    private List<String> engines = new ArrayList<>();

    private final Set<String> warned = new HashSet<>();

    public List<Entrant> entrants() {
        return engines.isEmpty()
                ? Stream.concat(
                                Engines.DEFAULTS.stream(),
                                registry().fromPlugins().stream().map(Engine::id))
                        .map(registry()::entrant)
                        .toList()
                : chosen();
    }

    /** A recording brings its own engines, unless others are chosen. */
    public List<Entrant> entrantsFor(LoadedScene loaded) {
        return engines.isEmpty() && !loaded.takes().isEmpty() ? loaded.recordedEntrants(registry()) : entrants();
    }

    /** Empty if none was given. */
    public List<Entrant> chosen() {
        List<Entrant> chosen = engines.stream().map(registry()::entrant).toList();
        for (Entrant entrant : chosen) {
            Caveats.of(entrant)
                    .filter(caveat -> warned.add(entrant.label()))
                    .ifPresent(caveat ->
                            ((Subcommand) command.userObject()).note("hantei: " + entrant.label() + ": " + caveat));
        }
        return chosen;
    }

    /** Whether no {@code -e} was given. */
    public boolean areUsual() {
        return engines.isEmpty();
    }

    private EngineRegistry registry() {
        return ((Subcommand) command.userObject()).registry();
    }
}
