package org.hantei.scene.yaml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.io.Node;
import org.hantei.io.Yaml;
import org.hantei.scene.Actor;
import org.hantei.scene.Joint;
import org.hantei.scene.Parameter;
import org.hantei.scene.Scene;

/** Reads a scene file. Anything that it does not understand is refused with the line. */
final class SceneReader {
    static final List<String> KEYS = List.of(
            "version",
            "name",
            "description",
            "ticks",
            "settle",
            "gravity",
            "groups",
            "bodies",
            "joints",
            "enemies",
            "rules",
            "expect",
            "causes",
            "parameter",
            "$schema");

    private static final Range COPIES = new Range(1, Scene.MOST_BODIES);

    private final Names names = new Names();
    private final ActorReader actors = new ActorReader(names);

    private SceneReader() {}

    /** {@code value} replaces the parameter's own. */
    static Scene read(String source, String fallbackName, String text, OptionalDouble value) {
        return new SceneReader().scene(source, fallbackName, text, value);
    }

    private Scene scene(String source, String fallbackName, String text, OptionalDouble value) {
        Node written = Yaml.parse(source, text);
        FormatVersion.check(written);
        Parameter parameter = written.only(KEYS)
                .find("parameter")
                .map(node -> ParameterReader.read(node, value))
                .orElse(null);
        Node root = parameter == null ? written : ParameterReader.fill(written, parameter);
        int ticks = root.integer("ticks", Scene.TICKS, 600);
        root.find("groups").ifPresent(actors::declareGroups);
        List<Actor> bodies = bodies(root.itemsOf("bodies"));
        List<Joint> joints = JointReader.read(root.itemsOf("joints"), bodies);
        Scene scene = new Scene(
                source,
                text,
                root.find("name").map(Node::text).orElse(fallbackName),
                root.find("description").map(Node::text).orElse("").strip(),
                ticks,
                root.integer("settle", new Range(0, ticks - 1), 0),
                root.find("gravity").map(gravity -> gravity.vec(Range.SPEED)).orElse(Vec.ZERO),
                bodies,
                joints,
                root.find("enemies")
                        .map(node -> new EnemiesReader(names, actors).read(node, bodies, joints))
                        .orElse(null),
                root.itemsOf("rules").stream()
                        .map(new RuleReader(names, actors)::read)
                        .toList(),
                root.itemsOf("expect").stream()
                        .flatMap(entry -> ExpectationReader.read(entry, names).stream())
                        .toList(),
                root.find("causes").map(SceneReader::causes).orElse(Map.of()),
                parameter);
        if (scene.bodies().isEmpty() && scene.enemies() == null && scene.rules().isEmpty()) {
            throw root.refuse("the scene has nothing in it; list at least one body under 'bodies'");
        }
        Optional<Node> growth = root.find("enemies").flatMap(enemies -> enemies.find("growAbove"));
        if (growth.isPresent() && !scene.joints().isEmpty()) {
            throw growth.get().refuse("a level with joints cannot be scaled up; leave out 'growAbove'");
        }
        names.checkUses();
        return scene;
    }

    private List<Actor> bodies(List<Node> nodes) {
        // Counted before any is made, so that a file past the limit is refused at once.
        long total = 0;
        for (Node node : nodes) {
            total += Math.max(1, copies(node));
            if (total > Scene.MOST_BODIES) {
                throw node.refuse(String.valueOf(Scene.tooManyBodies().getMessage()));
            }
        }
        List<Actor> bodies = new ArrayList<>();
        for (int index = 0; index < nodes.size(); index++) {
            Node node = nodes.get(index).only(ActorReader.KEYS);
            Actor actor = actors.read(node, "body-" + index, true);
            if (node.find("tiles").isPresent()) {
                List<Bounds> boxes = tiles(node);
                names.declareBody(node, actor.name(), boxes.size());
                node.blame(() -> bodies.addAll(tiled(actor, boxes, Scene.MOST_BODIES - bodies.size())));
            } else {
                names.declareBody(node, actor.name(), copies(node));
                bodies.addAll(node.find("repeat")
                        .map(repeat -> repeated(actor, repeat))
                        .orElse(List.of(actor)));
            }
        }
        return List.copyOf(bodies);
    }

    private static List<Bounds> tiles(Node body) {
        body.only(ActorReader.keysWithout("at", "repeat", "angle"));
        return body.blame(
                () -> TileGridReader.read(body.get("tiles"), body.get("topLeft").vec(Range.POSITION))
                        .boxes());
    }

    private static List<Actor> tiled(Actor actor, List<Bounds> boxes, int room) {
        if (boxes.size() > room) {
            throw Scene.tooManyBodies();
        }
        return IntStream.range(0, boxes.size())
                .mapToObj(number -> {
                    Bounds box = boxes.get(number);
                    return actor.withBody(actor.body().withShape(new Shape.Box(box.width(), box.height())))
                            .copy(number, box.centre());
                })
                .toList();
    }

    private static int copies(Node body) {
        return body.find("repeat")
                .map(repeat -> repeat.only("count", "step").get("count").integer(COPIES))
                .orElse(0);
    }

    private static List<Actor> repeated(Actor actor, Node repeat) {
        Vec step = repeat.get("step").vec(Range.POSITION);
        return repeat.blame(() -> IntStream.range(0, repeat.get("count").integer(COPIES))
                .mapToObj(number -> actor.copy(number, actor.body().position().plus(step.times(number))))
                .toList());
    }

    private static Map<String, String> causes(Node node) {
        Map<String, String> causes = new LinkedHashMap<>();
        node.entries()
                .forEach((engines, cause) -> Stream.of(engines.strip().split("\\s+"))
                        .forEach(engine -> causes.put(engine, cause.text().strip())));
        return Collections.unmodifiableMap(causes);
    }
}
