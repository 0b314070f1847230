package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.clamp;
import static org.hantei.engine.aabb.body.Branchless.positivePart;

/**
 * The solver's inner loops. Each contact in turn pushes its two bodies just hard enough. It may take back impulse that
 * it gave earlier, but never so much that it pulls.
 */
final class SequentialImpulses {
    private SequentialImpulses() {}

    /** Applies the last step's impulses, which are nearly right again. */
    static void warmStart(Contacts contacts, double[] velocity) {
        if (contacts.alongAxes) {
            warmStartAlongAxes(contacts, contacts.normalImpulse, 0, velocity);
            if (contacts.rough) {
                warmStartAlongAxes(contacts, contacts.tangentImpulse, 1, velocity);
            }
        } else if (contacts.rough) {
            warmStartRough(contacts, velocity);
        } else {
            warmStartSmooth(contacts, velocity);
        }
    }

    private static void warmStartAlongAxes(Contacts contacts, double[] impulses, int across, double[] velocity) {
        for (int i = 0; i < contacts.count; i++) {
            double impulse = impulses[i];
            double impulseA = impulse * contacts.share[i];
            velocity[contacts.bodyA[i] ^ across] -= impulseA;
            velocity[contacts.bodyB[i] ^ across] += impulse - impulseA;
        }
    }

    private static void warmStartSmooth(Contacts contacts, double[] velocity) {
        for (int i = 0; i < contacts.count; i++) {
            double impulse = contacts.normalImpulse[i];
            push(contacts, i, velocity, impulse * contacts.normalX[i], impulse * contacts.normalY[i]);
        }
    }

    private static void warmStartRough(Contacts contacts, double[] velocity) {
        for (int i = 0; i < contacts.count; i++) {
            apply(contacts, i, velocity, contacts.normalImpulse[i], contacts.tangentImpulse[i]);
        }
    }

    /**
     * With a relaxation of 1 it does not overshoot, and a lone contact comes out exact.
     *
     * @param changes gets the square of the change that it makes to each contact
     */
    static void pass(Contacts contacts, double[] velocity, double relaxation, double[] changes) {
        if (contacts.alongAxes) {
            passAlongAxes(contacts, velocity, relaxation, changes);
            if (contacts.rough) {
                passAcrossAxes(contacts, velocity, changes);
            }
        } else if (contacts.againstWalls && contacts.rough) {
            passRoughWalls(contacts, velocity, changes);
        } else if (contacts.rough) {
            passRough(contacts, velocity, relaxation, changes);
        } else {
            passSmooth(contacts, velocity, relaxation, changes);
        }
    }

    private static void passAlongAxes(Contacts contacts, double[] velocity, double relaxation, double[] changes) {
        for (int i = 0; i < contacts.count; i++) {
            changes[i] = solveAlongAxis(contacts, i, velocity, relaxation);
        }
    }

    private static void passAcrossAxes(Contacts contacts, double[] velocity, double[] changes) {
        for (int i = 0; i < contacts.count; i++) {
            changes[i] += solveAcrossAxis(contacts, i, velocity);
        }
    }

    private static void passSmooth(Contacts contacts, double[] velocity, double relaxation, double[] changes) {
        for (int i = 0; i < contacts.count; i++) {
            changes[i] = solveSmooth(contacts, i, velocity, relaxation);
        }
    }

    private static void passRough(Contacts contacts, double[] velocity, double relaxation, double[] changes) {
        for (int i = 0; i < contacts.count; i++) {
            changes[i] = solveRough(contacts, i, velocity, relaxation);
        }
    }

    /** A wall is never pushed, and never overshoots. */
    private static void passRoughWalls(Contacts walls, double[] velocity, double[] changes) {
        for (int i = 0; i < walls.count; i++) {
            int a = walls.bodyA[i];
            int b = walls.bodyB[i];
            double normalX = walls.normalX[i];
            double normalY = walls.normalY[i];
            double ax = velocity[a];
            double ay = velocity[a + 1];
            double x = ax - velocity[b];
            double y = ay - velocity[b + 1];
            double normalBefore = walls.normalImpulse[i];
            double tangentBefore = walls.tangentImpulse[i];
            double normal = positivePart((normalBefore + walls.bias[i]) + (x * normalX + y * normalY));
            double tangent =
                    clamp((tangentBefore + walls.slip[i]) + (y * normalX - x * normalY), walls.friction[i] * normal);
            double normalChange = normal - normalBefore;
            double tangentChange = tangent - tangentBefore;
            walls.normalImpulse[i] = normal;
            walls.tangentImpulse[i] = tangent;
            velocity[a] = (ax - normalChange * normalX) + tangentChange * normalY;
            velocity[a + 1] = (ay - normalChange * normalY) - tangentChange * normalX;
            changes[i] = normalChange * normalChange + tangentChange * tangentChange;
        }
    }

    /** {@code max(0, before + relaxation * (bias + closing))}, in the order that leaves least to do once closing is known. */
    private static double nextImpulse(double before, double bias, double closing, double relaxation) {
        double halfRelaxation = 0.5 * relaxation;
        double half = (0.5 * before + halfRelaxation * bias) + halfRelaxation * closing;
        return half + Math.abs(half);
    }

    /** Each of these solves one contact, and returns the square of the change. */
    private static double solveAlongAxis(Contacts contacts, int i, double[] velocity, double relaxation) {
        int a = contacts.bodyA[i];
        int b = contacts.bodyB[i];
        double before = contacts.normalImpulse[i];
        double speedA = velocity[a];
        double speedB = velocity[b];
        double after = nextImpulse(before, contacts.bias[i], speedA - speedB, relaxation);
        double change = after - before;
        double changeA = change * contacts.share[i];
        contacts.normalImpulse[i] = after;
        velocity[a] = speedA - changeA;
        velocity[b] = speedB + (change - changeA);
        return change * change;
    }

    private static double solveAcrossAxis(Contacts contacts, int i, double[] velocity) {
        int a = contacts.bodyA[i] ^ 1;
        int b = contacts.bodyB[i] ^ 1;
        double before = contacts.tangentImpulse[i];
        double speedA = velocity[a];
        double speedB = velocity[b];
        double after = clamp(before + (speedA - speedB), contacts.friction[i] * contacts.normalImpulse[i]);
        double change = after - before;
        double changeA = change * contacts.share[i];
        contacts.tangentImpulse[i] = after;
        velocity[a] = speedA - changeA;
        velocity[b] = speedB + (change - changeA);
        return change * change;
    }

    static double solveSmooth(Contacts contacts, int i, double[] velocity, double relaxation) {
        int a = contacts.bodyA[i];
        int b = contacts.bodyB[i];
        double normalX = contacts.normalX[i];
        double normalY = contacts.normalY[i];
        double share = contacts.share[i];
        double before = contacts.normalImpulse[i];
        double ax = velocity[a];
        double ay = velocity[a + 1];
        double bx = velocity[b];
        double by = velocity[b + 1];
        double after = nextImpulse(before, contacts.bias[i], (ax - bx) * normalX + (ay - by) * normalY, relaxation);
        double change = after - before;
        double x = change * normalX;
        double y = change * normalY;
        contacts.normalImpulse[i] = after;
        velocity[a] = ax - x * share;
        velocity[a + 1] = ay - y * share;
        velocity[b] = bx + (x - x * share);
        velocity[b + 1] = by + (y - y * share);
        return change * change;
    }

    /** Nothing turns, so friction and the normal impulse do not disturb each other. */
    static double solveRough(Contacts contacts, int i, double[] velocity, double relaxation) {
        int a = contacts.bodyA[i];
        int b = contacts.bodyB[i];
        double normalX = contacts.normalX[i];
        double normalY = contacts.normalY[i];
        double share = contacts.share[i];
        double normalBefore = contacts.normalImpulse[i];
        double tangentBefore = contacts.tangentImpulse[i];
        double ax = velocity[a];
        double ay = velocity[a + 1];
        double bx = velocity[b];
        double by = velocity[b + 1];
        double closing = (ax - bx) * normalX + (ay - by) * normalY;
        double sliding = contacts.slip[i] + (ay - by) * normalX - (ax - bx) * normalY;
        double normal = nextImpulse(normalBefore, contacts.bias[i], closing, relaxation);
        double tangent = clamp(tangentBefore + sliding, contacts.friction[i] * normal);
        double normalChange = normal - normalBefore;
        double tangentChange = tangent - tangentBefore;
        double x = normalChange * normalX - tangentChange * normalY;
        double y = normalChange * normalY + tangentChange * normalX;
        contacts.normalImpulse[i] = normal;
        contacts.tangentImpulse[i] = tangent;
        velocity[a] = ax - x * share;
        velocity[a + 1] = ay - y * share;
        velocity[b] = bx + (x - x * share);
        velocity[b + 1] = by + (y - y * share);
        return x * x + y * y;
    }

    /** How fast, or how far, a contact's two bodies close along its normal under some motion. */
    static double closing(Contacts contacts, int i, double[] motion) {
        int a = contacts.bodyA[i] & ~1;
        int b = contacts.bodyB[i] & ~1;
        return (motion[a] - motion[b]) * contacts.normalX(i) + (motion[a + 1] - motion[b + 1]) * contacts.normalY(i);
    }

    /** Parts the two bodies' motions along the normal and the tangent of a contact that is not along an axis. */
    static void apply(Contacts contacts, int i, double[] motion, double normal, double tangent) {
        double normalX = contacts.normalX[i];
        double normalY = contacts.normalY[i];
        push(contacts, i, motion, normal * normalX - tangent * normalY, normal * normalY + tangent * normalX);
    }

    static void push(Contacts contacts, int i, double[] motion, double x, double y) {
        int a = contacts.bodyA[i] & ~1;
        int b = contacts.bodyB[i] & ~1;
        double share = contacts.share[i];
        motion[a] -= x * share;
        motion[a + 1] -= y * share;
        motion[b] += x - x * share;
        motion[b + 1] += y - y * share;
    }
}
