package org.hantei.adapter.dyn4j;

import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.dynamics.joint.PrismaticJoint;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.dynamics.joint.WeldJoint;
import org.dyn4j.geometry.Vector2;
import org.hantei.engine.JointDef;
import org.hantei.geometry.Vec;

/** Turns a neutral joint between two of dyn4j's bodies into dyn4j's own. */
record Dyn4jJoints(double scale, boolean repair, JointDef joint, NumberedBody first, NumberedBody second) {
    /** dyn4j wraps a limit of exactly half a turn round to the other side. */
    private static final double WIDEST_LIMIT = Math.PI - 1e-9;

    Joint<NumberedBody> create() {
        Joint<NumberedBody> made =
                switch (joint.type()) {
                    case HINGE -> hinge();
                    case DISTANCE -> distance();
                    case ROPE -> rope();
                    case SLIDER -> slider();
                    case WELD -> new WeldJoint<>(first, second, meters(joint.firstAnchor()));
                };
        made.setCollisionAllowed(joint.collide());
        return made;
    }

    private Joint<NumberedBody> hinge() {
        Vector2 at = meters(joint.firstAnchor());
        RevoluteJoint<NumberedBody> hinge =
                repair ? new RepairedHinge(first, second, at) : new RevoluteJoint<>(first, second, at);
        joint.limits()
                .ifPresent(limits -> hinge.setLimitsEnabled(unwrapped(limits.lower()), unwrapped(limits.upper())));
        joint.motor().ifPresent(motor -> {
            hinge.setMotorEnabled(true);
            hinge.setMotorSpeed(motor.speed());
            hinge.setMaximumMotorTorqueEnabled(true);
            hinge.setMaximumMotorTorque(motor.maxEffort() / (scale * scale));
        });
        return hinge;
    }

    private DistanceJoint<NumberedBody> distance() {
        DistanceJoint<NumberedBody> rod =
                new DistanceJoint<>(first, second, meters(joint.firstAnchor()), meters(joint.secondAnchor()));
        rod.setRestDistance(joint.length() / scale);
        joint.spring().ifPresent(spring -> {
            rod.setSpringEnabled(true);
            rod.setSpringFrequency(spring.hertz());
            rod.setSpringDamperEnabled(true);
            rod.setSpringDampingRatio(spring.dampingRatio());
        });
        return rod;
    }

    /** A distance joint with only an upper limit is dyn4j's rope. */
    private Joint<NumberedBody> rope() {
        DistanceJoint<NumberedBody> rope = distance();
        rope.setLimits(0, joint.length() / scale);
        rope.setUpperLimitEnabled(true);
        return rope;
    }

    private Joint<NumberedBody> slider() {
        Vector2 axis = new Vector2(joint.axis().x(), joint.axis().y());
        PrismaticJoint<NumberedBody> slider = new PrismaticJoint<>(first, second, meters(joint.firstAnchor()), axis);
        joint.limits().ifPresent(limits -> slider.setLimitsEnabled(limits.lower() / scale, limits.upper() / scale));
        joint.motor().ifPresent(motor -> {
            slider.setMotorEnabled(true);
            slider.setMotorSpeed(motor.speed() / scale);
            slider.setMaximumMotorForceEnabled(true);
            slider.setMaximumMotorForce(motor.maxEffort() / scale);
        });
        return slider;
    }

    private static double unwrapped(double limit) {
        return Math.max(-WIDEST_LIMIT, Math.min(WIDEST_LIMIT, limit));
    }

    private Vector2 meters(Vec pixels) {
        return new Vector2(pixels.x() / scale, pixels.y() / scale);
    }
}
