package org.hantei.adapter.jbox2d;

import org.hantei.engine.JointDef;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.joints.DistanceJointDef;
import org.jbox2d.dynamics.joints.PrismaticJointDef;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import org.jbox2d.dynamics.joints.RopeJointDef;
import org.jbox2d.dynamics.joints.WeldJointDef;

/** Turns a neutral joint between two of jbox2d's bodies into jbox2d's description of it. */
record Jbox2dJoints(Jbox2dBodies units, JointDef joint, Body first, Body second) {
    org.jbox2d.dynamics.joints.JointDef definition() {
        var made =
                switch (joint.type()) {
                    case HINGE -> hinge();
                    case DISTANCE -> distance();
                    case ROPE -> rope();
                    case SLIDER -> slider();
                    // Where neither body can turn, the weld's matrix is singular and it holds nothing. A pin does.
                    case WELD -> first.isFixedRotation() && second.isFixedRotation() ? hinge() : weld();
                };
        made.collideConnected = joint.collide();
        return made;
    }

    private RevoluteJointDef hinge() {
        RevoluteJointDef hinge = new RevoluteJointDef();
        hinge.initialize(first, second, units.meters(joint.firstAnchor()));
        joint.limits().ifPresent(limits -> {
            hinge.enableLimit = true;
            hinge.lowerAngle = (float) limits.lower();
            hinge.upperAngle = (float) limits.upper();
        });
        joint.motor().ifPresent(motor -> {
            hinge.enableMotor = true;
            hinge.motorSpeed = (float) motor.speed();
            hinge.maxMotorTorque = units.squareMeters(motor.maxEffort());
        });
        return hinge;
    }

    private DistanceJointDef distance() {
        DistanceJointDef rod = new DistanceJointDef();
        rod.initialize(first, second, units.meters(joint.firstAnchor()), units.meters(joint.secondAnchor()));
        rod.length = units.meters(joint.length());
        joint.spring().ifPresent(spring -> {
            rod.frequencyHz = (float) spring.hertz();
            rod.dampingRatio = (float) spring.dampingRatio();
        });
        return rod;
    }

    private RopeJointDef rope() {
        RopeJointDef rope = new RopeJointDef();
        rope.bodyA = first;
        rope.bodyB = second;
        rope.localAnchorA.set(first.getLocalPoint(units.meters(joint.firstAnchor())));
        rope.localAnchorB.set(second.getLocalPoint(units.meters(joint.secondAnchor())));
        rope.maxLength = units.meters(joint.length());
        return rope;
    }

    private PrismaticJointDef slider() {
        PrismaticJointDef slider = new PrismaticJointDef();
        slider.initialize(first, second, units.meters(joint.firstAnchor()), Jbox2dBodies.direction(joint.axis()));
        joint.limits().ifPresent(limits -> {
            slider.enableLimit = true;
            slider.lowerTranslation = units.meters(limits.lower());
            slider.upperTranslation = units.meters(limits.upper());
        });
        joint.motor().ifPresent(motor -> {
            slider.enableMotor = true;
            slider.motorSpeed = units.meters(motor.speed());
            slider.maxMotorForce = units.meters(motor.maxEffort());
        });
        return slider;
    }

    private WeldJointDef weld() {
        WeldJointDef weld = new WeldJointDef();
        weld.initialize(first, second, units.meters(joint.firstAnchor()));
        return weld;
    }
}
