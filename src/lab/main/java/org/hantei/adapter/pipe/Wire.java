package org.hantei.adapter.pipe;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hantei.engine.BodyDef;
import org.hantei.engine.JointDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** The protocol's spelling of bodies, shapes and joints. Keys are written out, so that no rename in Java changes one. */
final class Wire {
    private Wire() {}

    static double[] point(double x, double y) {
        return new double[] {x, y};
    }

    static double[] point(Vec point) {
        return point(point.x(), point.y());
    }

    static Map<String, Object> body(BodyDef body) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("type", body.type().name().toLowerCase(Locale.ROOT));
        fields.put("shape", shape(body.shape()));
        fields.put("position", point(body.position()));
        fields.put("angle", body.angle());
        fields.put("velocity", point(body.velocity()));
        fields.put("spin", body.spin());
        fields.put("mass", body.mass());
        fields.put("friction", body.friction());
        fields.put("restitution", body.restitution());
        fields.put("layers", body.layers());
        fields.put("mask", body.mask());
        fields.put("rotates", body.rotates());
        fields.put("sensor", body.sensor());
        fields.put("bullet", body.bullet());
        fields.put("oneWay", body.oneWay());
        fields.put("gravityScale", body.gravityScale());
        fields.put("damping", body.damping());
        fields.put("spinDamping", body.spinDamping());
        fields.put("surfaceSpeed", body.surfaceSpeed());
        return fields;
    }

    static Map<String, Object> shape(Shape shape) {
        if (shape instanceof Shape.Chain chain) {
            Map<String, Object> fields = shape("chain", shape.width(), shape.height(), chain.points(), 0);
            fields.put("loop", chain.loop());
            return fields;
        }
        Hull hull = Hull.of(shape, Vec.ZERO, 0);
        String type =
                switch (hull.core().size()) {
                    case 1 -> "circle";
                    case 2 -> "capsule";
                    default -> shape instanceof Shape.Box ? "box" : "polygon";
                };
        return shape(type, shape.width(), shape.height(), hull.core(), hull.radius());
    }

    /** An area to search, which unlike a {@link Shape} may have no size. */
    static Map<String, Object> box(Bounds area) {
        double x = area.width() / 2;
        double y = area.height() / 2;
        return shape("box", 2 * x, 2 * y, List.of(new Vec(-x, -y), new Vec(x, -y), new Vec(x, y), new Vec(-x, y)), 0);
    }

    static Map<String, Object> circle(double radius) {
        return shape("circle", 2 * radius, 2 * radius, List.of(Vec.ZERO), radius);
    }

    private static Map<String, Object> shape(
            String type, double width, double height, List<Vec> points, double radius) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("type", type);
        fields.put("width", width);
        fields.put("height", height);
        fields.put("points", points.stream().map(Wire::point).toList());
        fields.put("radius", radius);
        return fields;
    }

    static Map<String, Object> joint(JointDef joint) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("type", joint.type().label());
        fields.put("bodies", List.of(joint.first(), joint.second()));
        fields.put("anchors", List.of(point(joint.firstAnchor()), point(joint.secondAnchor())));
        fields.put("collide", joint.collide());
        if (joint.type() == JointDef.Type.SLIDER) {
            fields.put("axis", point(joint.axis()));
        }
        if (joint.type() == JointDef.Type.DISTANCE || joint.type() == JointDef.Type.ROPE) {
            fields.put("length", joint.length());
        }
        joint.limits().ifPresent(limits -> fields.put("limits", List.of(limits.lower(), limits.upper())));
        joint.motor()
                .ifPresent(
                        motor -> fields.put("motor", Map.of("speed", motor.speed(), "maxEffort", motor.maxEffort())));
        joint.spring()
                .ifPresent(spring ->
                        fields.put("spring", Map.of("hertz", spring.hertz(), "dampingRatio", spring.dampingRatio())));
        return fields;
    }
}
