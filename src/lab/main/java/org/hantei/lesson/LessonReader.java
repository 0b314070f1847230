package org.hantei.lesson;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.draw.Layer;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Engines;
import org.hantei.engine.Entrant;
import org.hantei.io.Node;
import org.hantei.io.Yaml;
import org.hantei.lesson.exhibit.Exhibits;
import org.hantei.lesson.exhibit.Staging;
import org.hantei.plugin.EngineRegistry;
import org.hantei.plugin.WatchedCalls;
import org.hantei.scene.Enemies;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.hantei.text.Text;

/** Reads a lesson's file, built in or a teacher's own. docs/teaching.md has the format. */
final class LessonReader {
    private static final int VERSION = 2;
    private static final int MOST_ENGINES = 6;
    private static final List<String> STAGING_KEYS = List.of("scene", "enemies", "engines", "layers");

    private final Node root;
    private final int version;
    private final EngineRegistry registry;
    private final Function<String, Scene> sceneFiles;

    /** {@code sceneFiles} opens a scene that is not built in. */
    LessonReader(String file, String text, EngineRegistry registry, Function<String, Scene> sceneFiles) {
        root = Yaml.parse(file, text);
        Node given = root.get("version");
        if (!given.text().matches("[1-" + VERSION + "]")) {
            throw given.refuse("this Hantei reads lessons of versions 1 to " + VERSION + "; write " + VERSION
                    + ", or use a newer Hantei");
        }
        version = Integer.parseInt(given.text());
        this.registry = registry;
        this.sceneFiles = sceneFiles;
    }

    Lesson read(int number) {
        only(root, "version", "title", "exhibit", "text", "table", "play", "mistakes", "exercises");
        List<Node> mistakes = root.get("mistakes").items();
        if (mistakes.isEmpty()) {
            throw root.get("mistakes").refuse("there is nothing to show; give at least one mistake");
        }
        String exhibit = root.find("exhibit")
                .map(name -> name.blame(() -> Exhibits.check(name.text(), mistakes.size())))
                .orElse(Exhibits.SCENES);
        String title = line(root.get("title"));
        if (title.isBlank()) {
            throw root.get("title").refuse("the title is empty; give the lesson a name");
        }
        return new Lesson(
                number,
                title,
                exhibit,
                lines(root.get("text").oneOrMany()),
                table(),
                root.find("play").map(LessonReader::line).orElse("Space starts again."),
                mistakes.stream()
                        .map(mistake -> mistake(mistake, Exhibits.runsEngines(exhibit)))
                        .toList(),
                root.itemsOf("exercises").stream()
                        .map(new QuestionReader(exhibit, mistakes.size())::read)
                        .toList());
    }

    private List<List<String>> table() {
        List<Node> rows = root.itemsOf("table");
        for (Node row : rows) {
            if (row.items().size() != rows.get(0).items().size() || row.items().isEmpty()) {
                throw row.refuse("this row has " + row.items().size()
                        + " cells; give every row as many as the first, and at least one");
            }
        }
        return rows.stream().map(row -> lines(row.items())).toList();
    }

    private Lesson.Mistake mistake(Node node, boolean runsEngines) {
        only(
                node,
                "name",
                "mistake",
                "mistakeCode",
                "mistakeMark",
                "mistakeEngine",
                "fix",
                "fixCode",
                "fixMark",
                "fixEngine");
        Staging staging = staging(node, runsEngines);
        return new Lesson.Mistake(
                line(node.get("name")),
                side(node, "mistake", "fix", staging, 0),
                side(node, "fix", "mistake", staging, staging.names().size() - 1),
                staging);
    }

    private Lesson.Side side(Node node, String side, String other, Staging staging, int usualEngine) {
        String source = source(node, side);
        Excerpt code = node.find(side + "Mark")
                .map(mark -> mark.blame(() -> Excerpt.marking(
                        source, mark.oneOrMany().stream().map(Node::text).toList())))
                .orElseGet(() -> Excerpt.against(source, source(node, other)));
        int engine = node.find(side + "Engine")
                .map(name -> staging.names().indexOf(name.choice(staging.names(), each -> each)))
                .orElse(usualEngine);
        return new Lesson.Side(line(node.get(side)), code, engine);
    }

    private String source(Node node, String side) {
        return node.find(side + "Code")
                .map(code -> code.blame(() -> Sources.expand(code.text(), version)))
                .orElse("");
    }

    /** A mistake's own keys come before the lesson's. */
    private Staging staging(Node mistake, boolean needed) {
        Function<String, Optional<Node>> find = key -> mistake.find(key).or(() -> root.find(key));
        Scene scene = find.apply("scene")
                .or(() -> needed ? Optional.of(mistake.get("scene")) : Optional.empty())
                .map(name -> name.blame(
                        () -> name.text().contains(".") ? sceneFiles.apply(name.text()) : Scenes.load(name.text())))
                .orElseGet(() -> Scenes.load(Scenes.PLAYABLE.get(0)));
        Map<String, Entrant> engines = new LinkedHashMap<>();
        find.apply("engines")
                .ifPresentOrElse(
                        given -> {
                            given.entries().forEach((name, text) -> engines.put(Text.oneLine(name), entrant(text)));
                            if (engines.isEmpty() || engines.size() > MOST_ENGINES) {
                                throw given.refuse(
                                        "there are " + engines.size() + " engines; give 1 to " + MOST_ENGINES);
                            }
                        },
                        () -> Engines.DEFAULTS.forEach(id -> engines.put(id, registry.entrant(id))));
        return new Staging(
                scene,
                find.apply("enemies")
                        .map(count -> count.blame(() -> placeable(scene, count.integer(Enemies.COUNT))))
                        .orElse(scene.defaultEnemyCount()),
                List.copyOf(engines.keySet()),
                List.copyOf(engines.values()),
                find.apply("layers").stream()
                        .flatMap(layers -> layers.oneOrMany().stream())
                        .map(layer -> layer.choice(List.of(Layer.values()), Layer::flag))
                        .collect(Collectors.toSet()),
                WatchedCalls::into);
    }

    private Entrant entrant(Node text) {
        String given = text.text();
        try {
            return registry.entrant(given);
        } catch (BadInputException refusal) {
            throw text.refuse(String.valueOf(refusal.getMessage()));
        }
    }

    private static int placeable(Scene scene, int enemies) {
        return Setup.of(scene, enemies, Setup.DEFAULT_SEED).enemies();
    }

    private static void only(Node node, String... keys) {
        node.only(Stream.concat(Stream.of(keys), STAGING_KEYS.stream()).toArray(String[]::new));
    }

    private static List<String> lines(List<Node> nodes) {
        return nodes.stream().map(LessonReader::line).toList();
    }

    private static String line(Node node) {
        return Text.oneLine(node.text());
    }
}
