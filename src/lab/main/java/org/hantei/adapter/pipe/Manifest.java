package org.hantei.adapter.pipe;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Feature;
import org.hantei.engine.Range;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;
import org.hantei.io.Json;
import tools.jackson.databind.JsonNode;

/** What a plug-in's folder says about one of its engines. With it, an engine is listed and set up without being started. */
record Manifest(
        String id,
        String version,
        String title,
        String description,
        List<String> command,
        Duration timeout,
        List<Setting> settings,
        Map<String, String> presets,
        Map<Feature, Support> features) {
    static final String FILE = "engines.json";

    private static final int VERSION = 1;
    /** Below a trial's own limit, so that a hang is explained from here. */
    private static final double USUAL_TIMEOUT_SECONDS = 15;

    private static final Range TIMEOUT_SECONDS = new Range(0.1, 3600);
    private static final String STOCK = "stock";

    static List<Manifest> read(Path folder) {
        Path file = folder.resolve(FILE);
        if (!Files.exists(file)) {
            throw new BadInputException(
                    folder + ": this folder has no " + FILE + "; give a folder that has one, or a jar");
        }
        JsonNode root = Json.read(file, "manifest");
        try {
            int version = new Fields(root).integer("version");
            if (version != VERSION) {
                throw new BadInputException("this manifest is version " + version + ", and this Hantei reads version "
                        + VERSION + "; " + (version > VERSION ? "use a newer Hantei" : "write that"));
            }
            List<Manifest> engines = new Fields(root, "version", "engines").list("engines", Manifest::of);
            if (engines.isEmpty()) {
                throw new BadInputException("it declares no engine; list one under 'engines'");
            }
            return engines;
        } catch (BadInputException refusal) {
            throw refusal.at(file.toString());
        }
    }

    private static Manifest of(JsonNode entry) {
        Fields fields = new Fields(
                entry,
                "id",
                "version",
                "title",
                "description",
                "command",
                "timeoutSeconds",
                "settings",
                "presets",
                "supported",
                "approximated");
        List<String> command = fields.words("command");
        if (command.isEmpty() || command.get(0).isBlank() || command.stream().anyMatch(word -> word.contains("\0"))) {
            throw new BadInputException(
                    "'command' names no program; give one and its arguments, such as [\"node\", \"main.js\"]");
        }
        double timeout = fields.has("timeoutSeconds")
                ? TIMEOUT_SECONDS.check("timeoutSeconds", fields.number("timeoutSeconds"))
                : USUAL_TIMEOUT_SECONDS;
        Map<String, String> presets = presetsOf(fields);
        List<Setting> settings = new ArrayList<>(fields.list("settings", Manifest::settingOf));
        if (!presets.isEmpty()) {
            List<String> names = Stream.concat(Stream.of(STOCK), presets.keySet().stream())
                    .distinct()
                    .toList();
            settings.add(0, Setting.choice(Settings.PRESET, STOCK, names, "as shipped, or tuned"));
        }
        if (settings.stream().map(Setting::name).distinct().count() < settings.size()) {
            throw new BadInputException("two settings share a name; keep one, and leave 'preset' to Hantei");
        }
        Map<Feature, Support> features = new EnumMap<>(Feature.class);
        fields.words("supported").forEach(label -> features.put(featureOf(label), Support.SUPPORTED));
        fields.words("approximated").forEach(label -> features.put(featureOf(label), Support.APPROXIMATED));
        String id = fields.text("id");
        String version = fields.text("version");
        return new Manifest(
                id,
                version,
                fields.has("title") ? fields.text("title") : id + " " + version,
                fields.text("description"),
                command,
                Duration.ofMillis(Math.round(timeout * 1000)),
                List.copyOf(settings),
                presets,
                features);
    }

    private static Map<String, String> presetsOf(Fields engine) {
        Map<String, String> presets = new LinkedHashMap<>();
        if (engine.has("presets")) {
            Fields declared = engine.object("presets");
            declared.keys().forEach(name -> presets.put(word(name), declared.text(name)));
        }
        return presets;
    }

    private static Setting settingOf(JsonNode entry) {
        Fields fields = new Fields(entry, "name", "type", "default", "min", "max", "choices", "help");
        String name = word(fields.text("name"));
        String help = fields.text("help");
        return switch (fields.text("type")) {
            case "flag" -> Setting.flag(name, fields.flag("default"), help);
            case "integer" -> {
                checkDefault(fields);
                yield Setting.integer(
                        name, fields.integer("default"), fields.integer("min"), fields.integer("max"), help);
            }
            case "number" -> {
                checkDefault(fields);
                yield Setting.number(name, fields.number("default"), fields.number("min"), fields.number("max"), help);
            }
            case "choice" -> {
                List<String> choices =
                        fields.words("choices").stream().map(Manifest::word).toList();
                if (!choices.contains(fields.text("default"))) {
                    throw BadInputException.unknown("default", fields.text("default"), choices);
                }
                yield Setting.choice(name, fields.text("default"), choices, help);
            }
            default ->
                throw BadInputException.unknown(
                        "type", fields.text("type"), List.of("flag", "integer", "number", "choice"));
        };
    }

    private static void checkDefault(Fields setting) {
        new Range(setting.number("min"), setting.number("max")).check("the default", setting.number("default"));
    }

    /** Settings are typed as {@code key=value,key=value}, which leaves no room for other characters. */
    private static String word(String name) {
        if (!name.matches("[\\w.-]{1,40}")) {
            throw new BadInputException(
                    "'" + BadInputException.shortened(name) + "' cannot be typed as a setting; use one short word");
        }
        return name;
    }

    private static Feature featureOf(String label) {
        return Stream.of(Feature.values())
                .filter(feature -> feature.label().equals(label))
                .findFirst()
                .orElseThrow(() -> BadInputException.unknown(
                        "feature",
                        label,
                        Stream.of(Feature.values()).map(Feature::label).toList()));
    }
}
