package org.hantei;

import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyType;
import org.hantei.engine.JointDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Joint;
import org.jspecify.annotations.Nullable;

/** One joint as a library holds it: in metres and radians, with y up, and with its anchors and axis in the world. */
final class CapturedJoint {
    /** Anchors that should coincide are reported if they are more than this many px apart. */
    private static final double TORN = 0.5;

    final CapturedBody first;
    final CapturedBody second;
    private final JointDef.Type type;
    private Vec firstAnchor = Vec.ZERO;
    private Vec secondAnchor = Vec.ZERO;
    private Vec axis = Vec.ZERO;
    private double length;
    private JointDef.@Nullable Limits limits;
    private JointDef.@Nullable Motor motor;
    private JointDef.@Nullable Spring spring;
    private final boolean collide;

    CapturedJoint(JointDef.Type type, CapturedBody first, CapturedBody second, boolean collide) {
        this.type = type;
        this.first = first;
        this.second = second;
        this.collide = collide;
    }

    CapturedJoint anchors(Vec onFirst, Vec onSecond) {
        firstAnchor = onFirst;
        secondAnchor = onSecond;
        return this;
    }

    CapturedJoint axis(Vec direction) {
        axis = direction;
        return this;
    }

    CapturedJoint length(double meters) {
        length = meters;
        return this;
    }

    /** A scene's limits count from how the bodies lie at its start, which is {@code now} in the library's measure. */
    CapturedJoint limits(boolean enabled, double lower, double upper, double now) {
        limits = enabled ? new JointDef.Limits(lower - now, upper - now) : null;
        return this;
    }

    CapturedJoint motor(boolean enabled, double speed, double maxEffort) {
        motor = enabled ? new JointDef.Motor(speed, maxEffort) : null;
        return this;
    }

    /** At 0 Hz it is rigid. */
    CapturedJoint spring(double hertz, double dampingRatio) {
        spring = hertz > 0 ? new JointDef.Spring(hertz, dampingRatio) : null;
        return this;
    }

    /** A scene has no wheel joint, but a hinge in its place keeps the vehicle whole and driving. */
    CapturedJoint inPlaceOfWheel(CaptureNotes notes) {
        notes.add("a wheel joint becomes a hinge, without its suspension", first, second);
        return anchors(secondAnchor, secondAnchor);
    }

    boolean holdsAnything(CaptureNotes notes) {
        if (!first.active || !second.active) {
            notes.add("a joint to an inactive body is left out", first, second);
        } else if (first.type != BodyType.DYNAMIC && second.type != BodyType.DYNAMIC) {
            notes.add("a joint between bodies that are not dynamic is left out", first, second);
        } else {
            return true;
        }
        return false;
    }

    Joint convert(CaptureScale scale, CaptureNotes notes) {
        try {
            JointDef joint = withLimits(placed(scale, notes), scale, notes).withCollide(collide);
            return new Joint(first.name, second.name, withSpring(withMotor(joint, scale), notes));
        } catch (IllegalArgumentException pastALimit) {
            throw BadInputException.placed(pastALimit, "the joint of '" + first.name + "' and '" + second.name + "'");
        }
    }

    private JointDef placed(CaptureScale scale, CaptureNotes notes) {
        Vec from = scale.point(firstAnchor);
        Vec to = scale.point(secondAnchor);
        Vec gap = to.minus(from);
        Vec direction = new Vec(CaptureScale.number(axis.x()), CaptureScale.number(-axis.y()));
        double torn =
                switch (type) {
                    case HINGE, WELD -> gap.length();
                    case SLIDER -> Math.abs(gap.cross(direction));
                    case DISTANCE, ROPE -> 0;
                };
        if (torn > TORN) {
            notes.add("a joint whose anchors were apart now holds its bodies as they lay", first, second);
        }
        // A scene's distance joint needs a direction.
        Vec end = gap.length() < 2 * Shape.MIN_SIZE ? from.plus(new Vec(0, 2 * Shape.MIN_SIZE)) : to;
        double pixels = Math.max(Shape.MIN_SIZE, Math.min(Shape.MAX_SIZE, scale.length(length)));
        return switch (type) {
            case HINGE -> JointDef.hinge(0, 1, to);
            case WELD -> JointDef.weld(0, 1, to);
            case SLIDER -> JointDef.slider(0, 1, to, direction);
            case DISTANCE -> JointDef.distance(0, 1, from, end).withLength(pixels);
            case ROPE -> JointDef.rope(0, 1, from, to, pixels);
        };
    }

    private JointDef withLimits(JointDef joint, CaptureScale scale, CaptureNotes notes) {
        if (limits == null) {
            return joint;
        }
        if (type == JointDef.Type.SLIDER) {
            return joint.withLimits(
                    within(scale.length(limits.lower()), Shape.MAX_SIZE),
                    within(scale.length(limits.upper()), Shape.MAX_SIZE));
        }
        if (Math.max(-limits.lower(), limits.upper()) > Math.PI + 1e-6) {
            notes.add("a hinge's limit more than half a turn away is brought in to half a turn", first, second);
        }
        return joint.withLimits(
                within(CaptureScale.turn(limits.upper()), Math.PI), within(CaptureScale.turn(limits.lower()), Math.PI));
    }

    private JointDef withMotor(JointDef joint, CaptureScale scale) {
        if (motor == null) {
            return joint;
        }
        boolean hinge = type == JointDef.Type.HINGE;
        double effort = hinge
                ? scale.squared(motor.maxEffort())
                : CaptureScale.number(motor.maxEffort() * scale.pixelsPerMeter());
        return joint.withMotor(
                hinge ? CaptureScale.turn(motor.speed()) : scale.length(motor.speed()),
                within(effort, JointDef.EFFORT.max()));
    }

    private JointDef withSpring(JointDef joint, CaptureNotes notes) {
        if (spring == null) {
            return joint;
        }
        if (type != JointDef.Type.DISTANCE) {
            notes.add("the spring of a " + type.label() + " joint is left out", first, second);
            return joint;
        }
        return joint.withSpring(
                notes.limited("a spring's frequency", spring.hertz(), JointDef.HERTZ, second),
                notes.limited("a spring's damping ratio", spring.dampingRatio(), JointDef.DAMPING_RATIO, second));
    }

    private static double within(double value, double most) {
        return Math.max(-most, Math.min(most, value));
    }
}
