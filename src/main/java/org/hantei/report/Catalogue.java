package org.hantei.report;

import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hantei.engine.Engine;
import org.hantei.engine.Feature;
import org.hantei.engine.Settings;
import org.hantei.scene.Scenes;
import org.hantei.sim.Setup;

/** What {@code engines} and {@code scenes} print, all of it from the declarations. */
public final class Catalogue {
    private Catalogue() {}

    public static String engines(List<Engine> engines) {
        StringBuilder text = new StringBuilder();
        for (Engine engine : engines) {
            text.append(engine.id())
                    .append(' ')
                    .append(engine.version())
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
                                    .map(engine -> engine.support(feature, new Settings(engine, ""))
                                            .name()
                                            .toLowerCase(Locale.ROOT)))
                    .toList());
        }
        return text + features.text();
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
