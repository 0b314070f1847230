package org.hantei.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.hantei.conformance.ContractCheck;
import org.hantei.engine.Engine;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.experiment.Verdict;
import org.hantei.io.Table;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.hantei.text.Text;

/** What {@code engines} and {@code scenes} print, all of it from the declarations. */
public final class Catalogue {
    private Catalogue() {}

    public static String engines(List<Engine> engines) {
        StringBuilder text = new StringBuilder();
        for (Engine engine : engines) {
            text.append(EngineNames.explained(engine.id(), engine.title()))
                    .append(": ")
                    .append(engine.description())
                    .append('\n');
            engine.unavailableBecause()
                    .ifPresent(reason -> text.append("  unavailable: ")
                            .append(Text.oneLine(reason))
                            .append('\n'));
            Table settings = new Table("setting", "default", "takes", "meaning");
            engine.settings()
                    .forEach(setting -> settings.add(
                            setting.name(), Text.value(setting.defaultValue()), setting.accepts(), setting.help()));
            text.append('\n').append(settings.text().indent(2));
            new TreeMap<>(engine.presets())
                    .forEach((name, values) -> text.append("  preset=")
                            .append(name)
                            .append(" sets ")
                            .append(values)
                            .append('\n'));
            text.append('\n');
        }
        Table features = new Table(
                Stream.concat(Stream.of("at default settings"), engines.stream().map(Engine::id))
                        .toList());
        for (Feature feature : Feature.values()) {
            features.add(Stream.concat(
                            Stream.of(feature.label()),
                            engines.stream()
                                    .map(engine -> Entrant.of(engine)
                                            .support(feature)
                                            .name()
                                            .toLowerCase(Locale.ROOT)))
                    .toList());
        }
        return text + features.text();
    }

    /** What {@code check-engine} prints. */
    public static String contract(String engine, List<ContractCheck> checks) {
        StringBuilder text = new StringBuilder();
        for (ContractCheck check : checks) {
            String verdict =
                    check.verdict() == Verdict.PASS ? "pass" : check.verdict() == Verdict.FAIL ? "FAIL" : "skip";
            text.append(verdict).append("  ").append(check.clause()).append('\n');
            Optional.ofNullable(check.problem())
                    .ifPresent(problem ->
                            text.append("      ").append(Text.oneLine(problem)).append('\n'));
        }
        ToLongFunction<Verdict> count = verdict ->
                checks.stream().filter(check -> check.verdict() == verdict).count();
        return text + Text.printable(engine) + ": " + count.applyAsLong(Verdict.PASS) + " passed, "
                + count.applyAsLong(Verdict.FAIL) + " failed, "
                + count.applyAsLong(Verdict.UNSUPPORTED) + " skipped\n\n";
    }

    public static String scenes() {
        return sceneTable("scene", Scenes.PLAYABLE) + "\n" + sceneTable("trial", Scenes.TRIALS);
    }

    private static String sceneTable(String heading, List<String> names) {
        Table table = new Table(heading, "bodies", "description");
        names.stream()
                .map(Scenes::load)
                .forEach(scene -> table.add(
                        scene.name(), Text.count(Setup.of(scene).actors().size()), Text.oneLine(scene.description())));
        return table.text();
    }
}
