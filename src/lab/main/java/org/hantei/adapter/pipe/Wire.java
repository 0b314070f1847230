package org.hantei.adapter.pipe;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hantei.engine.BodyDef;
import org.hantei.engine.JointDef;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.MassData;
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

    /** A program that claims compound bodies is also given the list of shapes and the mass data of every body. */
    static Map<String, Object> body(BodyDef body, boolean listsShapes) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("type", body.type().name().toLowerCase(Locale.ROOT));
        fields.put("shape", shape(body.shape()));
        fields.put("position", point(body.position()));
        fields.put("angle", body.angle());
        fields.put("velocity", point(body.velocity()));
        fields.put("spin", body.spin());
        fields.put("mass", body.mass());
        putMaterial(body.shapes().get(0), fields);
        fields.put("rotates", body.rotates());
        fields.put("bullet", body.bullet());
        fields.put("oneWay", body.oneWay());
        fields.put("gravityScale", body.gravityScale());
        fields.put("damping", body.damping());
        fields.put("spinDamping", body.spinDamping());
        fields.put("surfaceSpeed", body.surfaceSpeed());
        if (body.sleep() != BodyDef.Sleep.ALLOWED) {
            fields.put("sleep", body.sleep().name().toLowerCase(Locale.ROOT));
        }
        if (listsShapes) {
            MassData mass = body.massData();
            fields.put("shapes", body.shapes().stream().map(Wire::placedShape).toList());
            fields.put("centreOfMass", point(mass.centre()));
            fields.put("inertia", mass.inertia());
        }
        return fields;
    }

    private static Map<String, Object> placedShape(ShapeDef shape) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("shape", shape(shape.shape()));
        fields.put("offset", point(shape.offset()));
        fields.put("angle", shape.angle());
        putMaterial(shape, fields);
        return fields;
    }

    private static void putMaterial(ShapeDef shape, Map<String, Object> fields) {
        fields.put("friction", shape.friction());
        fields.put("restitution", shape.restitution());
        fields.put("layers", shape.layers());
        fields.put("mask", shape.mask());
        if (shape.collisionGroup() != 0) {
            fields.put("collisionGroup", shape.collisionGroup());
        }
        fields.put("sensor", shape.sensor());
    }

    static Map<String, Object> shape(Shape shape) {
        String type =
                switch (shape.kind()) {
                    case BOX -> "box";
                    case CIRCLE, CAPSULE -> shape.width() == shape.height() ? "circle" : "capsule";
                    case POLYGON -> "polygon";
                    case CHAIN -> "chain";
                };
        Map<String, Object> fields = shape(type, shape.width(), shape.height(), shape.points(), shape.radius());
        if (shape instanceof Shape.Chain chain) {
            fields.put("loop", chain.loop());
        }
        return fields;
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
