package org.hantei.scene.yaml;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Range;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.io.Node;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Reads one body, with its behaviour. */
final class ActorReader {
    static final List<String> KEYS = Stream.concat(
                    ShapeReader.BODY_KEYS.stream(),
                    Stream.of(
                            "name",
                            "group",
                            "type",
                            "at",
                            "topLeft",
                            "angle",
                            "velocity",
                            "spin",
                            "hold",
                            "mass",
                            "centreOfMass",
                            "inertia",
                            "gravityScale",
                            "damping",
                            "spinDamping",
                            "surfaceSpeed",
                            "rotates",
                            "bullet",
                            "oneWay",
                            "sleep",
                            "behaviour",
                            "hp",
                            "life",
                            "look",
                            "repeat"))
            .toList();

    /** Degrees a second. */
    static final Range SPIN = new Range(-100_000, 100_000);

    private static final Range SPEED = new Range(0, 1e6);
    private static final Range RATE = new Range(0.0001, 1);
    private static final int LONGEST_NAME = 100;

    private final Names names;
    private final Map<String, Node> groups = new HashMap<>();

    ActorReader(Names names) {
        this.names = names;
    }

    static List<String> keysWithout(String... unwanted) {
        return KEYS.stream().filter(key -> !List.of(unwanted).contains(key)).toList();
    }

    /** Takes the scene's {@code groups}, which give keys to all the bodies in them. */
    void declareGroups(Node section) {
        List<String> keys = keysWithout("name", "group", "at", "topLeft", "repeat", "tiles");
        section.entries().forEach((name, group) -> {
            groups.put(name, group.only(keys));
            names.useBody(new Node(group.file(), group.line(), name, name));
        });
    }

    /** A body's own keys come before its group's, and its own outline replaces the group's. */
    private Node withKeysOfGroup(Node body, String name) {
        Node group = groups.get(body.find("group").map(Node::text).orElse(name));
        if (group == null) {
            return body;
        }
        Map<String, Node> all = new LinkedHashMap<>(group.entries());
        if (body.entries().keySet().stream().anyMatch(ShapeReader.BODY_OUTLINES::contains)) {
            all.keySet().removeAll(ShapeReader.BODY_OUTLINES);
        }
        all.putAll(body.entries());
        return new Node(body.file(), body.line(), body.label(), new Node.Entries(all));
    }

    /** A body that is not {@code placed} has no position of its own, and is put at the origin. */
    Actor read(Node written, String fallbackName, boolean placed) {
        String name = written.find("name").map(Node::text).orElse(fallbackName);
        Node node = withKeysOfGroup(written, name);
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            throw node.refuse("a body's name is empty or too long; give 1 to " + LONGEST_NAME + " characters");
        }
        BodyDef body = body(node, placed);
        Actor.Hold hold = node.find("hold").map(ActorReader::hold).orElse(Actor.Hold.NONE);
        Behaviour behaviour =
                node.find("behaviour").map(found -> behaviour(found, body)).orElse(null);
        if (body.type() == BodyType.STATIC && (behaviour != null || !hold.equals(Actor.Hold.NONE))) {
            throw node.refuse("a static body cannot have a hold or a behaviour; make it kinematic");
        }
        String group = node.find("group").map(names::declareGroup).orElse(name);
        Actor.Look usual = Actor.Look.usualFor(group);
        return new Actor(
                name,
                group,
                body,
                hold,
                behaviour,
                node.find("look").map(look -> look.choice(Actor.Look.class)).orElse(usual),
                new Actor.Life(
                        node.number("hp", new Range(1e-6, 1e9), Actor.Life.USUAL.hitPoints()),
                        node.integer("life", Scene.TICKS, Actor.Life.USUAL.ticks())));
    }

    private BodyDef body(Node node, boolean placed) {
        List<ShapeDef> shapes = new ShapeReader(names).read(node);
        BodyType type =
                node.find("type").map(found -> found.choice(BodyType.class)).orElse(BodyType.DYNAMIC);
        BodyDef atOrigin = node.blame(() -> BodyDef.of(type, shapes, 0, 0));
        BodyDef body = placed ? node.blame(() -> atOrigin.withPosition(position(node, atOrigin))) : atOrigin;
        // A spin needs 'rotates', wherever the file has it.
        for (Node property : Stream.concat(node.find("rotates").stream(), node.entries().values().stream())
                .toList()) {
            BodyDef before = body;
            body = property.blame(() -> withProperty(before, property.label(), property));
        }
        return body;
    }

    private static BodyDef withProperty(BodyDef body, String key, Node value) {
        return switch (key) {
            case "angle" -> body.withAngle(Math.toRadians(value.number(ShapeReader.DEGREES)));
            case "velocity" -> body.withVelocity(value.vec(Range.SPEED));
            case "spin" -> body.withSpin(Math.toRadians(value.number(SPIN)));
            case "gravityScale" -> body.withGravityScale(value.number(BodyDef.GRAVITY_SCALE));
            case "damping" -> body.withDamping(value.number(BodyDef.DAMPING));
            case "spinDamping" -> body.withSpinDamping(value.number(BodyDef.DAMPING));
            case "surfaceSpeed" -> body.withSurfaceSpeed(value.number(Range.SPEED));
            case "mass" -> body.withMass(value.number(BodyDef.MASS));
            case "centreOfMass" -> body.withCentreOfMass(value.vec(Range.POSITION));
            case "inertia" -> body.withInertia(value.number(BodyDef.INERTIA));
            case "sleep" -> body.withSleep(value.choice(BodyDef.Sleep.class));
            case "rotates" -> body.withRotates(value.flag());
            case "bullet" -> body.withBullet(value.flag());
            case "oneWay" -> body.withOneWay(value.flag());
            default -> body;
        };
    }

    /** A chain with no position is where its points say. */
    private static Vec position(Node node, BodyDef body) {
        if (node.find("chain").isPresent()
                && node.find("at").or(() -> node.find("topLeft")).isEmpty()) {
            return ShapeReader.asDrawn(node.get("chain"));
        }
        Node place = node.oneOf("at", "topLeft");
        Vec point = place.vec(Range.POSITION);
        Bounds bounds = body.boundsAt(Vec.ZERO, 0);
        return place.label().equals("at") ? point : point.minus(new Vec(bounds.minX(), bounds.minY()));
    }

    private static Actor.Hold hold(Node node) {
        node.only("vx", "vy");
        return new Actor.Hold(
                node.find("vx").map(vx -> vx.number(Range.SPEED)).orElse(null),
                node.find("vy").map(vy -> vy.number(Range.SPEED)).orElse(null));
    }

    private Behaviour behaviour(Node node, BodyDef body) {
        Behaviour.Goal goal = goal(node);
        if (goal instanceof Behaviour.Player player
                && player.mover() != null
                && (body.type() != BodyType.KINEMATIC
                        || body.anyShape(shape -> !shape.shape().isConvex()))) {
            throw node.get("mover")
                    .refuse(
                            "a mover moves only a kinematic body with no chain; add 'type: kinematic' to the body, and give it a convex shape");
        }
        Behaviour.Drive drive = node.find("drive")
                .map(found -> found.choice(Behaviour.Drive.class))
                .orElse(Behaviour.Drive.SET);
        if (drive == Behaviour.Drive.FORCE && body.type() != BodyType.DYNAMIC) {
            throw node.refuse("no force moves a body that is not dynamic; use 'drive: set' or 'drive: blend'");
        }
        if (drive == Behaviour.Drive.SET && node.find("rate").isPresent()) {
            throw node.get("rate")
                    .refuse("a rate has no effect on a set velocity; add 'drive: blend' or 'drive: force'");
        }
        return new Behaviour(goal, node.get("speed").number(SPEED), drive, node.number("rate", RATE, 0.1));
    }

    private Behaviour.Goal goal(Node node) {
        String kind = node.get("do")
                .choice(
                        List.of("chase", "patrol", "wander", "path", "orbit", "player", "platformer", "flap"),
                        word -> word);
        Function<String, Node> allowing = own -> node.only(List.of(("do speed drive rate " + own).split(" ", -1)));
        return switch (kind) {
            case "chase" ->
                new Behaviour.Chase(
                        names.useBody(allowing.apply("target around").get("target")),
                        node.find("around").map(Node::flag).orElse(false));
            case "patrol" -> {
                node.only("do", "speed", "drive", "rate");
                yield new Behaviour.Patrol();
            }
            case "wander" -> new Behaviour.Wander(allowing.apply("every").integer("every", Scene.TICKS, 60));
            case "path" ->
                new Behaviour.FollowPath(
                        somePoints(allowing.apply("points loop").get("points")),
                        node.find("loop").map(Node::flag).orElse(true));
            case "orbit" ->
                new Behaviour.Orbit(allowing.apply("centre").get("centre").vec(Range.POSITION));
            case "flap" ->
                new Behaviour.Flap(allowing.apply("below").get("below").number(Range.POSITION));
            case "player" -> new Behaviour.Player(0, route(allowing.apply("route mover")), mover(node));
            default ->
                new Behaviour.Player(
                        allowing.apply("jump route mover").get("jump").number(new Range(1, 1e6)),
                        route(node),
                        mover(node));
        };
    }

    /** {@code mover} is a flag, or the settings that differ from the usual ones. */
    private static Behaviour.@Nullable Mover mover(Node behaviour) {
        Behaviour.Mover usual = Behaviour.Mover.USUAL;
        Node node = behaviour.find("mover").orElse(null);
        if (node == null || !(node.content() instanceof Node.Entries)) {
            return node != null && node.flag() ? usual : null;
        }
        node.only("slopeLimit", "stepHeight", "snapDistance", "pushForce");
        return new Behaviour.Mover(
                node.number("slopeLimit", new Range(0, 89), usual.slopeLimit()),
                node.number("stepHeight", new Range(0, 1e4), usual.stepHeight()),
                node.number("snapDistance", new Range(0, 1e4), usual.snapDistance()),
                node.number("pushForce", new Range(0, Range.FORCE.max()), usual.pushForce()));
    }

    private static List<Vec> route(Node node) {
        return node.find("route").map(ActorReader::somePoints).orElse(List.of());
    }

    private static List<Vec> somePoints(Node node) {
        if (node.items().isEmpty()) {
            throw node.refuse(node.label() + " is empty; give at least one point, as [[x, y]]");
        }
        return node.points();
    }
}
