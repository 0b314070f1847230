package org.hantei.engine.aabb.simple;

import org.hantei.engine.OneWay;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.StepContext;

/**
 * The platformer's classic. One body at a time moves along x and backs out of whatever it is now in; then the same
 * along y. The axis to back out on is never in doubt, so seams do not snag.
 *
 * <p>Cost: two tests per neighbour. Everything else stands still meanwhile, so nobody is pushed and whoever moves first
 * takes a contested spot. A move longer than an obstacle jumps it.
 */
public final class AxisResponse extends SimpleResponse {

    public AxisResponse(StepContext context) {
        super(context);
    }

    @Override
    int move(double dt) {
        int contacts = 0;
        for (int axis = 0; axis < 2; axis++) {
            for (int slot = 0; slot < bodies.limit; slot++) {
                if (bodies.has(slot, Bodies.IMMOVABLE)) {
                    bodies.position[2 * slot + axis] += bodies.velocity[2 * slot + axis] * dt;
                }
            }
            for (int slot = 0; slot < bodies.limit; slot++) {
                contacts += bodies.has(slot, Bodies.IMMOVABLE) ? 0 : moveAlong(slot, axis, dt);
            }
        }
        return contacts;
    }

    private int moveAlong(int slot, int axis, double dt) {
        int lane = 2 * slot + axis;
        double from = bodies.position[lane];
        int contacts = 0;
        bodies.position[lane] += bodies.velocity[lane] * dt;
        for (int i = neighbours.start[slot]; i < neighbours.start[slot + 1]; i++) {
            int other = neighbours.slots[i];
            double speed = bodies.velocity[lane];
            if (isInLine(slot, other, axis) && backOut(lane, from, 2 * other + axis, dt)) {
                noteHit(slot, other, axis, speed);
                contacts++;
            }
        }
        return contacts;
    }

    /** Whether two bodies overlap across an axis, and so can meet along it. */
    private boolean isInLine(int slot, int other, int axis) {
        return depth(2 * slot + (axis ^ 1), 2 * other + (axis ^ 1)) > Tolerances.LINEAR_SLOP;
    }

    private void noteHit(int slot, int other, int axis, double speedBefore) {
        double side = Math.copySign(1, bodies.position[2 * other + axis] - bodies.position[2 * slot + axis]);
        double impulse = Math.abs(speedBefore - bodies.velocity[2 * slot + axis]) / bodies.inverseMass[slot];
        log.noteHit(slot, other, 0, axis == 0 ? side : 0, axis == 0 ? 0 : side, impulse);
    }

    private boolean backOut(int lane, double from, int otherLane, double dt) {
        if (depth(lane, otherLane) <= 0) {
            return false;
        }
        double wall = bodies.position[otherLane];
        double wallSpeed = speedAsWall(otherLane);
        double offset = from - (wall - wallSpeed * dt);
        double side = Math.copySign(1, offset);
        double reach = bodies.half[lane] + bodies.half[otherLane];
        double depthBefore = reach - Math.abs(offset);
        double limit = wall + side * (reach - kept(depthBefore));
        if (letsThrough(otherLane, side, depthBefore) || side * (limit - bodies.position[lane]) <= 0) {
            return false;
        }
        bodies.position[lane] = limit;
        if (side * (bodies.velocity[lane] - wallSpeed) < 0) {
            bodies.velocity[lane] = wallSpeed;
        }
        return true;
    }

    private double speedAsWall(int lane) {
        return bodies.has(lane / 2, Bodies.IMMOVABLE) ? bodies.velocity[lane] : 0;
    }

    /** An overlap that this move did not make is only kept from deepening: backing right out could cross a wall. */
    private static double kept(double depthBefore) {
        return depthBefore > OneWay.FOOTING ? depthBefore : 0;
    }

    /** A one-way platform stops only what comes down on it from above. */
    private boolean letsThrough(int lane, double side, double depthBefore) {
        double downward = side * (lane % 2 == 0 ? bodies.down.x() : bodies.down.y());
        return bodies.has(lane / 2, Bodies.ONE_WAY) && (!OneWay.facesUp(downward) || depthBefore > OneWay.FOOTING);
    }

    private double depth(int lane, int otherLane) {
        return bodies.half[lane]
                + bodies.half[otherLane]
                - Math.abs(bodies.position[lane] - bodies.position[otherLane]);
    }
}
