package org.hantei.scene.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.JointDef;
import org.hantei.engine.Range;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.io.Node;
import org.hantei.scene.Actor;
import org.hantei.scene.Joint;
import org.hantei.scene.Scene;

/** Reads {@code joints}. Each joins two of the scene's own {@code bodies}. */
final class JointReader {
    private static final Pattern COPY = Pattern.compile("(.*\\.)(0|[1-9]\\d{0,8})", Pattern.DOTALL);
    private static final Range HALF_TURN = new Range(-180, 180);
    private static final Range LENGTH = new Range(Shape.MIN_SIZE, Shape.MAX_SIZE);

    private final Map<String, Actor> byName = new HashMap<>();

    private JointReader() {}

    static List<Joint> read(List<Node> nodes, List<Actor> bodies) {
        long total = 0;
        for (Node node : nodes) {
            total += copies(node);
            if (total > Scene.MOST_BODIES) {
                throw node.refuse("there are more than " + Scene.MOST_BODIES + " joints; use fewer");
            }
        }
        JointReader reader = new JointReader();
        if (!nodes.isEmpty()) {
            bodies.forEach(body -> reader.byName.putIfAbsent(body.name(), body));
        }
        List<Joint> joints = new ArrayList<>();
        for (Node node : nodes) {
            for (int copy = 0; copy < copies(node); copy++) {
                joints.add(reader.joint(node, copy));
            }
        }
        return List.copyOf(joints);
    }

    static List<String> keysOf(JointDef.Type type) {
        Stream<String> own =
                switch (type) {
                    case HINGE -> Stream.of("at", "limits", "motor");
                    case DISTANCE -> Stream.of("anchors", "length", "spring");
                    case ROPE -> Stream.of("anchors", "length");
                    case SLIDER -> Stream.of("at", "axis", "limits", "motor");
                    case WELD -> Stream.of("at");
                };
        return Stream.concat(Stream.of("type", "bodies", "collide", "repeat"), own)
                .toList();
    }

    private static int copies(Node joint) {
        return joint.find("repeat")
                .map(repeat -> repeat.only("count", "step").get("count").integer(new Range(1, Scene.MOST_BODIES)))
                .orElse(1);
    }

    private Joint joint(Node node, int copy) {
        JointDef.Type type = node.get("type").choice(JointDef.Type.class);
        node.only(keysOf(type));
        List<Node> names = node.get("bodies").items(2, "two body names, as [hub, arm]");
        Actor first = body(names.get(0), copy);
        Actor second = body(names.get(1), copy);
        if (first.name().equals(second.name())) {
            throw names.get(1)
                    .refuse("the joint joins '" + BadInputException.shortened(first.name())
                            + "' to itself; name two different bodies");
        }
        if (first.body().type() != BodyType.DYNAMIC && second.body().type() != BodyType.DYNAMIC) {
            throw node.refuse("neither of the joint's bodies is dynamic, so it holds nothing; make one dynamic");
        }
        JointDef joint = node.blame(() -> placed(node, type, first.body(), second.body(), copy));
        for (Map.Entry<String, Node> entry : node.entries().entrySet()) {
            JointDef before = joint;
            joint = entry.getValue().blame(() -> withProperty(before, entry.getKey(), entry.getValue()));
        }
        return new Joint(first.name(), second.name(), joint);
    }

    /** Each repeat of a joint goes on to the next copy of a numbered body, and stays with any other. */
    private Actor body(Node name, int copy) {
        Matcher numbered = COPY.matcher(name.text());
        String wanted =
                numbered.matches() ? numbered.group(1) + (Integer.parseInt(numbered.group(2)) + copy) : name.text();
        Actor body = byName.get(wanted);
        if (body != null) {
            return body;
        }
        if (byName.containsKey(wanted + ".0")) {
            throw name.refuse(
                    "'" + wanted + "' is several bodies, and a joint holds one; name a copy, as '" + wanted + ".0'");
        }
        if (copy > 0) {
            throw name.refuse("the joint's repeat runs on to '" + wanted
                    + "', and there is no such body; lower its count to " + copy);
        }
        throw name.refuse(BadInputException.unknown("body", wanted, byName.keySet())
                        .getMessage() + ". A joint can only name what is listed under 'bodies'");
    }

    private static JointDef placed(Node node, JointDef.Type type, BodyDef first, BodyDef second, int copy) {
        boolean givesPoints = node.find("at").or(() -> node.find("anchors")).isPresent();
        Vec shift = node.find("repeat")
                .filter(repeat -> givesPoints)
                .map(repeat -> repeat.get("step").vec(Range.POSITION).times(copy))
                .orElse(Vec.ZERO);
        Vec at = node.find("at")
                .map(point -> point.vec(Range.POSITION).plus(shift))
                .orElse(second.position());
        List<Vec> anchors = node.find("anchors")
                .map(points -> points.items(2, "two points, as [[x, y], [x, y]]").stream()
                        .map(point -> point.vec(Range.POSITION).plus(shift))
                        .toList())
                .orElse(List.of(first.position(), second.position()));
        double apart = anchors.get(1).minus(anchors.get(0)).length();
        double length = node.number("length", LENGTH, apart);
        if ((type == JointDef.Type.DISTANCE && apart < Shape.MIN_SIZE)
                || (type == JointDef.Type.ROPE && length < Shape.MIN_SIZE)) {
            throw node.refuse("the joint's two anchors are at one point; move them apart, or use a hinge");
        }
        return switch (type) {
            case HINGE -> JointDef.hinge(0, 1, at);
            case DISTANCE ->
                JointDef.distance(0, 1, anchors.get(0), anchors.get(1)).withLength(length);
            case ROPE -> JointDef.rope(0, 1, anchors.get(0), anchors.get(1), length);
            case SLIDER ->
                node.get("axis")
                        .blame(() -> JointDef.slider(0, 1, at, node.get("axis").vec(Range.POSITION)));
            case WELD -> JointDef.weld(0, 1, at);
        };
    }

    private static JointDef withProperty(JointDef joint, String key, Node value) {
        boolean hinge = joint.type() == JointDef.Type.HINGE;
        double unit = hinge ? Math.PI / 180 : 1;
        return switch (key) {
            case "limits" -> {
                List<Node> ends = value.items(2, "two numbers, as [lower, upper]");
                Range range = hinge ? HALF_TURN : Range.POSITION;
                yield joint.withLimits(
                        unit * ends.get(0).number(range), unit * ends.get(1).number(range));
            }
            case "motor" -> {
                String effort = hinge ? "maxTorque" : "maxForce";
                yield joint.withMotor(
                        unit * value.only("speed", effort).get("speed").number(hinge ? ActorReader.SPIN : Range.SPEED),
                        value.get(effort).number(JointDef.EFFORT));
            }
            case "spring" ->
                joint.withSpring(
                        value.only("hertz", "damping").get("hertz").number(JointDef.HERTZ),
                        value.number("damping", JointDef.DAMPING_RATIO, 0));
            case "collide" -> joint.withCollide(value.flag());
            default -> joint;
        };
    }
}
