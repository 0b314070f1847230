package org.hantei.release;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.hantei.cli.Main;
import org.hantei.cli.Terminal;
import org.hantei.engine.Engines;
import org.hantei.scene.yaml.Scenes;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a script can type and read: commands, flags, settings, built-in scenes, JSON fields and CSV columns. */
final class CommandSurface {
    /** Starts a line that holds a value which a setting takes. For a number, those are the ends of its range. */
    static final String SETTING = "setting ";

    /** Their keys are each engine's own. */
    private static final Set<String> OPEN_MAPS = Set.of("settings", "counters", "phaseMillis");

    /** It misses its expectation on an engine that does nothing, and one remedy cures that. */
    private static final String SCENE = """
            version: 1
            description: A box that must be stopped.
            ticks: 12
            bodies:
              - {name: wall, type: static, box: [2, 100], at: [100, 0]}
              - {name: pill, capsule: [8, 20], at: [0, 300], sensor: true, rotates: true}
              - {name: shot, box: [4, 4], at: [0, 0], velocity: [3600, 0]}
            enemies: {count: 2, area: [0, 400, 400, 400], body: {box: [8, 8]}}
            expect:
              - {body: shot, x: {max: 100}}
            """;

    /** Every engine fails it, because its rule puts a body out of range. */
    private static final String FAILING = """
            version: 1
            bodies: [{name: far, type: static, box: [8, 8], at: [900000000, 0]}]
            rules: [{spawn: {name: beyond, box: [8, 8], at: [900000000, 0]}, from: far, every: 1}]
            """;

    private static final List<String> COMMANDS = List.of(
            "run SCENE -e aabb -e jbox2d",
            "run SCENE -e aabb --bodies",
            "run FAILING -e aabb",
            "capacity SCENE -e aabb --budget 1000",
            "trials SCENE -e jbox2d:continuous=false",
            "diverge crowd --enemies 60 --ticks 300 --distance 0.05 -e jbox2d -e jbox2d:preset=fast");

    private CommandSurface() {}

    static Stream<String> flags() {
        return new CommandLine(Main.class)
                .getSubcommands().entrySet().stream()
                        .flatMap(command ->
                                flags(command.getKey(), command.getValue().getCommandSpec()));
    }

    private static Stream<String> flags(String command, CommandSpec spec) {
        return Stream.concat(
                Stream.concat(
                        Stream.of("command " + command),
                        spec.positionalParameters().stream()
                                .flatMap(argument -> takes("argument " + command, argument))),
                spec.options().stream()
                        .flatMap(option -> Stream.of(option.names())
                                .flatMap(name -> takes("flag " + command + " " + name, option))));
    }

    private static Stream<String> takes(String line, ArgSpec argument) {
        List<String> forms = new ArrayList<>(List.of(argument.arity().max() == 0 ? "" : " VALUE"));
        if (argument.isMultiValue()) {
            forms.add(" repeated");
        }
        if (!argument.required()) {
            forms.add(" optional");
        }
        for (Object choice :
                Objects.requireNonNullElse(argument.auxiliaryTypes()[0].getEnumConstants(), new Object[0])) {
            forms.add(" " + ((Enum<?>) choice).name().toLowerCase(Locale.ROOT));
        }
        return forms.stream().map(line::concat);
    }

    static Stream<String> settings() {
        return Engines.all().stream()
                .flatMap(engine -> engine.settings().stream()
                        .flatMap(setting -> Stream.of(setting.accepts().split("\\|| to "))
                                .map(value -> SETTING + engine.id() + ":" + setting.name() + "=" + value)));
    }

    static Stream<String> scenes() {
        return Scenes.builtIn().stream().map(name -> "scene " + name);
    }

    static Stream<String> fields(Path folder) throws IOException {
        Files.writeString(folder.resolve("SCENE"), SCENE);
        Files.writeString(folder.resolve("FAILING"), FAILING);
        List<String> lines = new ArrayList<>();
        for (String command : COMMANDS) {
            String name = command.split(" ", 2)[0];
            addFields(
                    "json " + name + " ",
                    JsonMapper.shared().readTree(output(command + " --format json", folder)),
                    lines);
            if (!name.equals("diverge")) {
                columns("csv " + name + " ", output(command + " --format csv", folder))
                        .forEach(lines::add);
            }
        }
        Terminal.run(
                "report",
                "src/lab/test/resources/version-1/results",
                "--markdown",
                folder,
                "-o",
                folder.resolve("page.html"));
        return Stream.concat(lines.stream(), columns("csv results ", Files.readString(folder.resolve("results.csv"))));
    }

    private static String output(String command, Path folder) {
        return Terminal.run(Stream.of(command.split(" "))
                        .map(word -> word.matches("[A-Z]+") ? folder.resolve(word) : word)
                        .toArray())
                .out();
    }

    private static Stream<String> columns(String prefix, String csv) {
        return csv.lines()
                .limit(1)
                .flatMap(header -> Stream.of(header.split(",")))
                .map(prefix::concat);
    }

    private static void addFields(String path, JsonNode node, List<String> lines) {
        node.properties().forEach(field -> {
            JsonNode value = field.getValue();
            lines.add(path + field.getKey() + " " + value.getNodeType().name().toLowerCase(Locale.ROOT));
            if (!OPEN_MAPS.contains(field.getKey())) {
                (value.isArray() ? value.values() : List.of(value))
                        .forEach(item -> addFields(path + field.getKey() + ".", item, lines));
            }
        });
    }
}
