package org.hantei;

import static org.hantei.Dyn4jCapture.vec;

import java.util.Locale;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.dynamics.joint.PrismaticJoint;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.dynamics.joint.WeldJoint;
import org.dyn4j.dynamics.joint.WheelJoint;
import org.dyn4j.geometry.Vector2;
import org.hantei.engine.JointDef;

/** Reads one joint of a dyn4j world. */
record Dyn4jJointCapture(Joint<?> joint, CapturedWorld out) {
    private static final double UNLIMITED = Double.POSITIVE_INFINITY;

    static void add(Joint<?> joint, CapturedWorld out) {
        Dyn4jJointCapture capture = new Dyn4jJointCapture(joint, out);
        if (joint instanceof RevoluteJoint<?> hinge) {
            out.add(limited(
                            capture.as(JointDef.Type.HINGE, hinge.getAnchor1(), hinge.getAnchor2()),
                            hinge.isLimitsEnabled(),
                            hinge.getLowerLimit(),
                            hinge.getUpperLimit(),
                            hinge.getAngularTranslation())
                    .motor(
                            hinge.isMotorEnabled(),
                            hinge.getMotorSpeed(),
                            hinge.isMaximumMotorTorqueEnabled() ? hinge.getMaximumMotorTorque() : UNLIMITED));
        } else if (joint instanceof PrismaticJoint<?> slider) {
            out.add(capture.slider(slider));
        } else if (joint instanceof DistanceJoint<?> rod) {
            capture.addDistance(rod);
        } else if (joint instanceof WeldJoint<?> weld) {
            out.add(capture.as(JointDef.Type.WELD, weld.getAnchor1(), weld.getAnchor2())
                    .spring(weld.isSpringEnabled() ? weld.getSpringFrequency() : 0, 0));
        } else if (joint instanceof WheelJoint<?> wheel) {
            out.add(capture.as(JointDef.Type.HINGE, wheel.getAnchor1(), wheel.getAnchor2())
                    .motor(
                            wheel.isMotorEnabled(),
                            wheel.getMotorSpeed(),
                            wheel.isMaximumMotorTorqueEnabled() ? wheel.getMaximumMotorTorque() : UNLIMITED)
                    .inPlaceOfWheel(out.notes));
        } else {
            String kind = joint.getClass().getSimpleName().replace("Joint", "").toLowerCase(Locale.ROOT);
            out.notes.addLostJoint(
                    kind.isEmpty() ? "custom" : kind,
                    joint.getBodies().stream().map(out::body).toArray(CapturedBody[]::new));
        }
    }

    /** dyn4j's limits may wrap round half a turn, with the lower one above the upper. */
    private static CapturedJoint limited(CapturedJoint hinge, boolean enabled, double lower, double upper, double now) {
        double top = upper < lower ? upper + 2 * Math.PI : upper;
        double middle = (lower + top) / 2;
        return hinge.limits(enabled, lower, top, middle + Math.IEEEremainder(now - middle, 2 * Math.PI));
    }

    private CapturedJoint slider(PrismaticJoint<?> slider) {
        return as(JointDef.Type.SLIDER, slider.getAnchor1(), slider.getAnchor2())
                .axis(vec(slider.getAxis()))
                .limits(
                        slider.isLowerLimitEnabled() || slider.isUpperLimitEnabled(),
                        slider.isLowerLimitEnabled() ? slider.getLowerLimit() : -UNLIMITED,
                        slider.isUpperLimitEnabled() ? slider.getUpperLimit() : UNLIMITED,
                        slider.getLinearTranslation())
                .motor(
                        slider.isMotorEnabled(),
                        slider.getMotorSpeed(),
                        slider.isMaximumMotorForceEnabled() ? slider.getMaximumMotorForce() : UNLIMITED)
                .spring(slider.isSpringEnabled() ? slider.getSpringFrequency() : 0, 0);
    }

    /** This one joint is dyn4j's rod, its spring and its rope, and may be the last two at once. */
    private void addDistance(DistanceJoint<?> rod) {
        boolean hasRange = rod.getLowerLimit() < rod.getUpperLimit();
        if (rod.isSpringEnabled() || !hasRange) {
            out.add(as(JointDef.Type.DISTANCE, rod.getAnchor1(), rod.getAnchor2())
                    .length(rod.getRestDistance())
                    .spring(
                            rod.isSpringEnabled() ? hertzOf(rod) : 0,
                            rod.isSpringDamperEnabled() ? rod.getSpringDampingRatio() : 0));
        }
        if (hasRange && rod.isUpperLimitEnabled()) {
            out.add(as(JointDef.Type.ROPE, rod.getAnchor1(), rod.getAnchor2()).length(rod.getUpperLimit()));
        }
        if (hasRange && rod.isLowerLimitEnabled() && rod.getLowerLimit() > 0) {
            out.notes.add("a distance joint's lower limit is left out", body(0), body(1));
        }
        if (rod.isSpringEnabled() && rod.isMaximumSpringForceEnabled()) {
            out.notes.add("a spring's maximum force is left out", body(0), body(1));
        }
    }

    /** A spring that was given a stiffness learns its frequency only in a step. */
    private double hertzOf(DistanceJoint<?> rod) {
        if (rod.getSpringMode() == Joint.SPRING_MODE_FREQUENCY) {
            return rod.getSpringFrequency();
        }
        double inverseMass = rod.getBody1().getMass().getInverseMass()
                + rod.getBody2().getMass().getInverseMass();
        return Math.sqrt(rod.getSpringStiffness() * inverseMass) / (2 * Math.PI);
    }

    private CapturedJoint as(JointDef.Type type, Vector2 onFirst, Vector2 onSecond) {
        return new CapturedJoint(type, body(0), body(1), joint.isCollisionAllowed())
                .anchors(vec(onFirst), vec(onSecond));
    }

    private CapturedBody body(int index) {
        return out.body(joint.getBody(index));
    }
}
