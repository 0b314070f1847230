package org.hantei.choice;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.JointDef;
import org.hantei.engine.Range;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.MassData;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Builds a line of a generated project's level or script. Numbers keep every bit, and default values are left out. */
final class ScriptLine {
    private final StringBuilder text;

    ScriptLine(String command) {
        text = new StringBuilder(command);
    }

    /** Everything about a body but its place and its motion: one line, and one more for each shape. */
    static String kindOf(BodyDef body) {
        ScriptLine kind = new ScriptLine("kind")
                .with("type", body.type())
                .unless(1, "mass", body.mass())
                .unless(1, "gravityScale", body.gravityScale())
                .unless(0, "damping", body.damping())
                .unless(0, "spinDamping", body.spinDamping())
                .unless(0, "surfaceSpeed", body.surfaceSpeed())
                .flag("rotates", body.rotates())
                .flag("bullet", body.bullet())
                .flag("oneWay", body.oneWay());
        if (body.sleep() != BodyDef.Sleep.ALLOWED) {
            kind.with("sleep", body.sleep());
        }
        if (body.type() == BodyType.DYNAMIC
                && (body.isCompound() || body.shape().kind() == Shape.Kind.CAPSULE)) {
            MassData mass = body.massData();
            kind.point("centre", mass.centre()).number("inertia", mass.inertia());
        }
        return Stream.concat(Stream.of(kind), body.shapes().stream().map(ScriptLine::shapeOf))
                .map(ScriptLine::toString)
                .collect(Collectors.joining("\n"));
    }

    private static ScriptLine shapeOf(ShapeDef placed) {
        Shape shape = placed.shape();
        ScriptLine line = new ScriptLine("  shape").with("form", shape.kind());
        ScriptLine sized =
                switch (shape.kind()) {
                    case BOX, CIRCLE, CAPSULE -> line.point("size", new Vec(shape.width(), shape.height()));
                    case POLYGON -> line.points("points", shape.points());
                    case CHAIN -> line.points("points", shape.points()).flag("loop", ((Shape.Chain) shape).loop());
                };
        return sized.unlessZero("offset", placed.offset())
                .unless(0, "angle", placed.angle())
                .unless(0, "friction", placed.friction())
                .unless(0, "restitution", placed.restitution())
                .unless(1, "layers", placed.layers())
                .unless(BodyDef.ALL_LAYERS, "mask", placed.mask())
                .unless(0, "group", placed.collisionGroup())
                .flag("sensor", placed.sensor());
    }

    static ScriptLine add(int id, int kind, BodyDef body) {
        return new ScriptLine("add")
                .with("id", id)
                .with("kind", kind)
                .point("at", body.position())
                .unlessZero("velocity", body.velocity())
                .unless(0, "angle", body.angle())
                .unless(0, "spin", body.spin());
    }

    static ScriptLine joint(JointDef joint) {
        ScriptLine line = new ScriptLine("joint")
                .with("type", joint.type())
                .with("first", joint.first())
                .with("second", joint.second())
                .point("at", joint.firstAnchor())
                .point("to", joint.secondAnchor())
                .unlessZero("axis", joint.axis())
                .unless(0, "length", joint.length())
                .flag("collide", joint.collide());
        joint.limits().ifPresent(limits -> line.number("lower", limits.lower()).number("upper", limits.upper()));
        joint.motor().ifPresent(motor -> line.number("speed", motor.speed()).number("effort", motor.maxEffort()));
        joint.spring()
                .ifPresent(
                        spring -> line.number("hertz", spring.hertz()).number("dampingRatio", spring.dampingRatio()));
        return line;
    }

    ScriptLine with(String key, Object value) {
        text.append(' ').append(key).append('=').append(value);
        return this;
    }

    ScriptLine number(String key, double value) {
        return with(key, Range.plain(value));
    }

    ScriptLine unless(double usual, String key, double value) {
        return value == usual ? this : number(key, value);
    }

    ScriptLine point(String key, Vec point) {
        return points(key, List.of(point));
    }

    private ScriptLine unlessZero(String key, Vec point) {
        return point.length() == 0 ? this : point(key, point);
    }

    private ScriptLine points(String key, List<Vec> points) {
        return with(
                key,
                points.stream()
                        .map(point -> Range.plain(point.x()) + "," + Range.plain(point.y()))
                        .collect(Collectors.joining(",")));
    }

    private ScriptLine flag(String key, boolean isSet) {
        text.append(isSet ? " " + key : "");
        return this;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
