package org.hantei.adapter.dyn4j;

import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Interval;
import org.dyn4j.geometry.Matrix22;
import org.dyn4j.geometry.Rotation;
import org.dyn4j.geometry.Vector2;

/**
 * dyn4j 6.0.0's hinge with two faults worked around.
 *
 * <p>Its position solver builds the effective mass afresh, but takes one of the four entries from the start of the step.
 * A small body on a long arm makes that matrix nearly singular, and is flung away. Here all four entries are fresh.
 *
 * <p>It measures the hinge's angle between -180 and 180 degrees, so a body that passes a limit near half a turn appears
 * on the other side and is not stopped. Here the angle and the limits are measured from where each step begins.
 */
final class RepairedHinge extends RevoluteJoint<NumberedBody> {
    RepairedHinge(NumberedBody first, NumberedBody second, Vector2 anchor) {
        super(first, second, anchor);
    }

    @Override
    public void initializeConstraints(TimeStep step, Settings settings) {
        double turned = angle();
        referenceAngle = Rotation.getNormalizedAngle(referenceAngle + turned);
        adjustedLowerLimit -= turned;
        adjustedUpperLimit -= turned;
        super.initializeConstraints(step, settings);
    }

    @Override
    public boolean solvePositionConstraints(TimeStep step, Settings settings) {
        double turnA = body1.getMass().getInverseInertia();
        double turnB = body2.getMass().getInverseInertia();
        double pastLimit = limitsEnabled && turnA + turnB > 0 ? pastLimit(settings) : 0;
        if (pastLimit != 0) {
            body1.rotateAboutCenter(pastLimit * turnA / (turnA + turnB));
            body2.rotateAboutCenter(-pastLimit * turnB / (turnA + turnB));
        }
        double moveA = body1.getMass().getInverseMass();
        double moveB = body2.getMass().getInverseMass();
        Vector2 armA = body1.getWorldCenter().to(getAnchor1());
        Vector2 armB = body2.getWorldCenter().to(getAnchor2());
        Vector2 gap = getAnchor2().to(getAnchor1());
        double across = -turnA * armA.x * armA.y - turnB * armB.x * armB.y;
        Vector2 push = new Matrix22(
                        moveA + moveB + turnA * armA.y * armA.y + turnB * armB.y * armB.y,
                        across,
                        across,
                        moveA + moveB + turnA * armA.x * armA.x + turnB * armB.x * armB.x)
                .solve(gap);
        body1.translate(push.product(-moveA));
        body1.rotateAboutCenter(-turnA * armA.cross(push));
        body2.translate(push.product(moveB));
        body2.rotateAboutCenter(turnB * armB.cross(push));
        return gap.getMagnitude() <= settings.getLinearTolerance()
                && Math.abs(pastLimit) <= settings.getAngularTolerance();
    }

    private double angle() {
        return Rotation.getNormalizedAngle(body2.getTransform().getRotationAngle()
                - body1.getTransform().getRotationAngle()
                - referenceAngle
                - limitOffset);
    }

    private double pastLimit(Settings settings) {
        double angle = angle();
        double slop = settings.getAngularTolerance();
        double most = settings.getMaximumAngularCorrection();
        return Interval.clamp(
                angle - Interval.clamp(angle, adjustedLowerLimit - slop, adjustedUpperLimit + slop), -most, most);
    }
}
