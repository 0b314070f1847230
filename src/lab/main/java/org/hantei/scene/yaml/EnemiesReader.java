package org.hantei.scene.yaml;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.io.Node;
import org.hantei.scene.Actor;
import org.hantei.scene.Enemies;
import org.hantei.scene.Joint;
import org.hantei.scene.StandardBuild;
import org.hantei.scene.crowd.Rooms;
import org.hantei.scene.crowd.Scatter;

/** Reads a scene's {@code enemies}. */
record EnemiesReader(Names names, ActorReader actors) {
    static final List<String> KEYS = List.of(
            "count", "body", "kinds", "group", "area", "growAbove", "markers", "respawn", "waves", "rooms", "build");

    private static final List<String> BODY_KEYS = ActorReader.keysWithout("at", "topLeft", "repeat", "tiles");
    private static final String GROUP = "enemy";
    private static final int MOST_KINDS = 32;
    private static final Range LENGTH = new Range(1, 100_000);

    Enemies read(Node node, List<Actor> level, List<Joint> joints) {
        Node bodies = node.only(KEYS).oneOf("body", "kinds", "group");
        if (bodies.label().equals("group")) {
            return listed(node.only("group", "count", "area", "growAbove"), level, joints);
        }
        List<Enemies.Kind> kinds = bodies.label().equals("body")
                ? List.of(new Enemies.Kind(body(bodies.only(BODY_KEYS), GROUP), 1))
                : kinds(bodies);
        Node where = node.oneOf("area", "rooms", "build");
        Enemies.Placement placement =
                switch (where.label()) {
                    case "area" ->
                        new Scatter(
                                area(where),
                                growAbove(node),
                                node.itemsOf("markers").stream()
                                        .map(EnemiesReader::area)
                                        .toList());
                    case "rooms" ->
                        rooms(node.only("count", "body", "kinds", "rooms").get("rooms"));
                    default ->
                        build(node.only("count", "body", "build"), kinds.get(0).body());
                };
        return new Enemies(
                node.get("count").integer(Enemies.COUNT),
                kinds,
                placement,
                node.find("respawn").map(Node::flag).orElse(false),
                node.itemsOf("waves").stream().map(wave -> wave(wave, kinds)).toList());
    }

    /** The crowd starts with the level's own bodies of a group, and grows by copies of the first, at rest. */
    private static Enemies listed(Node node, List<Actor> level, List<Joint> joints) {
        Node name = node.get("group");
        String group = name.choice(level.stream().map(Actor::group).distinct().toList(), word -> word);
        List<Actor> members =
                level.stream().filter(actor -> actor.group().equals(group)).toList();
        Set<String> joined = joints.stream()
                .flatMap(joint -> Stream.of(joint.first(), joint.second()))
                .collect(Collectors.toSet());
        if (members.stream()
                .anyMatch(actor -> actor.body().type() != BodyType.DYNAMIC || joined.contains(actor.name()))) {
            throw name.refuse("a crowd is made of dynamic bodies with no joints; name another group");
        }
        BodyDef first = members.get(0).body();
        BodyDef atRest = first.withSleep(
                        first.sleep() == BodyDef.Sleep.NEVER ? BodyDef.Sleep.NEVER : BodyDef.Sleep.ALLOWED)
                .withPosition(Vec.ZERO)
                .withVelocity(Vec.ZERO)
                .withSpin(0);
        return new Enemies(
                node.integer("count", Enemies.COUNT, members.size()),
                members.get(0).renamed(group).withBody(atRest),
                new Scatter(area(node.get("area")), growAbove(node), List.of(), group));
    }

    private static int growAbove(Node node) {
        return node.integer("growAbove", new Range(1, Enemies.COUNT.max()), Integer.MAX_VALUE);
    }

    private Actor body(Node node, String fallbackName) {
        Actor enemy = actors.read(node, fallbackName, false);
        names.declareBody(node, enemy.name(), Integer.MAX_VALUE);
        return enemy;
    }

    private List<Enemies.Kind> kinds(Node list) {
        if (list.items().isEmpty() || list.items().size() > MOST_KINDS) {
            throw list.refuse("there are " + list.items().size() + " kinds of enemy; list 1 to " + MOST_KINDS);
        }
        List<Enemies.Kind> kinds = list.items().stream().map(this::kind).toList();
        if (kinds.stream().allMatch(kind -> kind.share() == 0)) {
            throw list.refuse("every kind's share is 0; give at least one a share");
        }
        return kinds;
    }

    /** Each kind has a name of its own, and is in the group {@code enemy} unless it says otherwise. */
    private Enemies.Kind kind(Node node) {
        node.only(Stream.concat(BODY_KEYS.stream(), Stream.of("share")).toList());
        Actor body = body(node.withDefault("group", GROUP), node.get("name").text());
        return new Enemies.Kind(body, node.number("share", new Range(0, 1e6), 1));
    }

    private static Enemies.Wave wave(Node node, List<Enemies.Kind> kinds) {
        node.only("kind", "start", "end", "every", "burst");
        return new Enemies.Wave(
                RuleReader.schedule(node),
                node.find("kind")
                        .map(name -> name.choice(kinds, kind -> kind.body().name())
                                .body()
                                .name())
                        .orElse(null));
    }

    private static Bounds area(Node node) {
        List<Node> parts = node.items(4, "four numbers, as [left, top, width, height]");
        double left = parts.get(0).number(Range.POSITION);
        double top = parts.get(1).number(Range.POSITION);
        Range size = new Range(0.1, Shape.MAX_SIZE);
        return new Bounds(
                left, top, left + parts.get(2).number(size), top + parts.get(3).number(size));
    }

    private StandardBuild build(Node node, Actor unit) {
        if (unit.body().type() != BodyType.DYNAMIC) {
            throw node.get("body").refuse("a build is made of dynamic bodies; leave out 'type'");
        }
        StandardBuild.GROUPS.forEach(name -> names.declareBody(node.get("build"), name, Integer.MAX_VALUE));
        return node.get("build").choice(StandardBuild.class);
    }

    private Rooms rooms(Node node) {
        node.only("holds", "spacing", "wall", "gap", "pillar", "pillarEvery");
        Stream.of(Rooms.GOPHER, Rooms.WALL, Rooms.PILLAR)
                .forEach(name -> names.declareBody(node, name, Integer.MAX_VALUE));
        return new Rooms(
                node.get("holds").integer(new Range(1, Enemies.COUNT.max())),
                node.get("spacing").number(new Range(1, 1000)),
                node.get("wall").number(LENGTH),
                node.get("gap").number(LENGTH),
                node.get("pillar").number(LENGTH),
                node.get("pillarEvery").number(LENGTH));
    }
}
