package org.hantei.scene.yaml;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.Range;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.io.Node;
import org.hantei.scene.Actor;
import org.hantei.scene.Rule;
import org.hantei.scene.Scene;
import org.hantei.scene.Schedule;

/** Reads one entry of {@code rules}. */
record RuleReader(Names names, ActorReader actors) {
    private static final List<String> SPAWN =
            List.of("spawn", "every", "start", "end", "burst", "limit", "from", "spread", "aim", "fan");
    private static final List<String> CONTACT = List.of("contact", "remove", "score", "damage", "knockback");
    private static final List<String> DEATH = List.of("death", "drop", "chance", "score");

    static final List<String> KEYS =
            Stream.of(SPAWN, CONTACT, DEATH).flatMap(List::stream).distinct().toList();

    private static final Range SCORE = new Range(-1e6, 1e6);
    private static final Range BURST = new Range(1, 10_000);

    Rule read(Node node) {
        return switch (node.only(KEYS).oneOf("spawn", "contact", "death").label()) {
            case "spawn" -> spawn(node.only(SPAWN));
            case "contact" -> onContact(node.only(CONTACT));
            default -> onDeath(node.only(DEATH));
        };
    }

    /** With a start and no {@code every}, it is due once. */
    static Schedule schedule(Node node) {
        int start = node.integer("start", new Range(0, Scene.TICKS.max()), 0);
        int burst = node.integer("burst", BURST, 1);
        int end = node.integer("end", new Range(0, Scene.TICKS.max() + 1), Schedule.NEVER);
        if (end <= start) {
            throw node.get("end")
                    .refuse("this ends at tick " + end + " and starts at " + start
                            + ", so nothing would come; give a later end");
        }
        return node.find("start").isPresent() && node.find("every").isEmpty() && end == Schedule.NEVER
                ? new Schedule(start, start + 1, 1, burst)
                : new Schedule(start, end, node.get("every").integer(Scene.TICKS), burst);
    }

    private Rule spawn(Node node) {
        Node body = node.get("spawn").only(ActorReader.keysWithout("repeat", "tiles"));
        Actor actor = actors.read(body, body.get("name").text(), true);
        int limit = node.integer("limit", new Range(1, Integer.MAX_VALUE), Integer.MAX_VALUE);
        names.declareBody(body, actor.name(), limit);
        return new Rule.Spawn(
                schedule(node),
                limit,
                actor,
                node.find("from").map(names::useBody).orElse(null),
                node.find("spread")
                        .map(spread -> spread.vec(new Range(0, Shape.MAX_SIZE)))
                        .orElse(Vec.ZERO),
                node.find("aim").map(names::useBody).orElse(null),
                Math.toRadians(node.number("fan", new Range(0, 360), 0)));
    }

    private Rule onContact(Node node) {
        List<String> pair = node.get("contact").items(2, "two body names, as [shot, enemy]").stream()
                .map(names::useBody)
                .toList();
        List<String> removed = node.find("remove").map(Node::oneOrMany).orElse(List.of()).stream()
                .map(name -> name.choice(pair, word -> word))
                .toList();
        int score = node.integer("score", SCORE, 0);
        double damage = node.number("damage", new Range(0, 1e9), 0);
        double knockback = node.number("knockback", new Range(0, 1e6), 0);
        if (removed.isEmpty() && score == 0 && damage == 0 && knockback == 0) {
            throw node.refuse("this rule does nothing; give it 'remove', 'score', 'damage' or 'knockback'");
        }
        return new Rule.OnContact(
                pair.get(0),
                pair.get(1),
                removed.contains(pair.get(0)),
                removed.contains(pair.get(1)),
                score,
                damage,
                knockback);
    }

    private Rule onDeath(Node node) {
        Actor drop = node.find("drop").map(this::drop).orElse(null);
        int score = node.integer("score", SCORE, 0);
        if (drop == null && score == 0) {
            throw node.refuse("this rule does nothing; give it 'drop' or 'score'");
        }
        return new Rule.OnDeath(
                names.useBody(node.get("death")), drop, node.number("chance", new Range(0, 1), 1), score);
    }

    private Actor drop(Node node) {
        node.only(ActorReader.keysWithout("repeat", "tiles"));
        boolean placed = node.find("at").or(() -> node.find("topLeft")).isPresent();
        Actor drop = actors.read(node, node.get("name").text(), placed);
        names.declareBody(node, drop.name(), Integer.MAX_VALUE);
        return drop;
    }
}
