package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.clamp;

/**
 * The solver's inner loops. Each contact in turn pushes its two bodies just hard enough. It may take back impulse that
 * it gave earlier, but never so much that it pulls. {@code delta} holds what the contacts have added to each velocity.
 */
final class SequentialImpulses {
    private SequentialImpulses() {}

    /** Applies the last step's impulses, which are nearly right again. */
    static void warmStart(Contacts contacts, double[] delta) {
        if (contacts.alongAxes) {
            warmStartAlongAxes(contacts, delta);
        } else if (contacts.rough) {
            warmStartRough(contacts, delta);
        } else {
            warmStartSmooth(contacts, delta);
        }
    }

    private static void warmStartAlongAxes(Contacts contacts, double[] delta) {
        for (int i = 0; i < contacts.count; i++) {
            double impulse = contacts.normalImpulse[i];
            double impulseA = impulse * contacts.share[i];
            delta[contacts.indexA[i]] -= impulseA;
            delta[contacts.indexB[i]] += impulse - impulseA;
        }
    }

    private static void warmStartSmooth(Contacts contacts, double[] delta) {
        for (int i = 0; i < contacts.count; i++) {
            double impulse = contacts.normalImpulse[i];
            push(contacts, i, delta, impulse * contacts.normalX[i], impulse * contacts.normalY[i]);
        }
    }

    private static void warmStartRough(Contacts contacts, double[] delta) {
        for (int i = 0; i < contacts.count; i++) {
            apply(contacts, i, delta, contacts.normalImpulse[i], contacts.tangentImpulse[i]);
        }
    }

    /** With a relaxation of 1 it does not overshoot, and a lone contact comes out exact. */
    static void pass(Contacts contacts, double[] delta, double relaxation) {
        if (contacts.alongAxes) {
            passAlongAxes(contacts, delta, relaxation);
        } else if (contacts.rough) {
            passRough(contacts, delta, relaxation);
        } else {
            passSmooth(contacts, delta, relaxation);
        }
    }

    private static void passAlongAxes(Contacts contacts, double[] delta, double relaxation) {
        for (int i = 0; i < contacts.count; i++) {
            int a = contacts.indexA[i];
            int b = contacts.indexB[i];
            double before = contacts.normalImpulse[i];
            double deltaA = delta[a];
            double deltaB = delta[b];
            double after = nextImpulse(before, contacts.bias[i], deltaA - deltaB, relaxation);
            double change = after - before;
            double changeA = change * contacts.share[i];
            contacts.normalImpulse[i] = after;
            delta[a] = deltaA - changeA;
            delta[b] = deltaB + (change - changeA);
        }
    }

    /** {@code max(0, before + relaxation * (bias + closing))}, in the order that leaves least to do once closing is known. */
    private static double nextImpulse(double before, double bias, double closing, double relaxation) {
        double halfRelaxation = 0.5 * relaxation;
        double half = (0.5 * before + halfRelaxation * bias) + halfRelaxation * closing;
        return half + Math.abs(half);
    }

    private static void passSmooth(Contacts contacts, double[] delta, double relaxation) {
        for (int i = 0; i < contacts.count; i++) {
            solveSmooth(contacts, i, delta, relaxation);
        }
    }

    private static void passRough(Contacts contacts, double[] delta, double relaxation) {
        for (int i = 0; i < contacts.count; i++) {
            solveRough(contacts, i, delta, relaxation);
        }
    }

    static void solveSmooth(Contacts contacts, int i, double[] delta, double relaxation) {
        int a = contacts.indexA[i];
        int b = contacts.indexB[i];
        double normalX = contacts.normalX[i];
        double normalY = contacts.normalY[i];
        double share = contacts.share[i];
        double before = contacts.normalImpulse[i];
        double ax = delta[a];
        double ay = delta[a + 1];
        double bx = delta[b];
        double by = delta[b + 1];
        double after = nextImpulse(before, contacts.bias[i], (ax - bx) * normalX + (ay - by) * normalY, relaxation);
        double change = after - before;
        double x = change * normalX;
        double y = change * normalY;
        contacts.normalImpulse[i] = after;
        delta[a] = ax - x * share;
        delta[a + 1] = ay - y * share;
        delta[b] = bx + (x - x * share);
        delta[b + 1] = by + (y - y * share);
    }

    /** Nothing turns, so friction and the normal impulse do not disturb each other. */
    static void solveRough(Contacts contacts, int i, double[] delta, double relaxation) {
        int a = contacts.indexA[i];
        int b = contacts.indexB[i];
        double normalX = contacts.normalX[i];
        double normalY = contacts.normalY[i];
        double share = contacts.share[i];
        double normalBefore = contacts.normalImpulse[i];
        double tangentBefore = contacts.tangentImpulse[i];
        double ax = delta[a];
        double ay = delta[a + 1];
        double bx = delta[b];
        double by = delta[b + 1];
        double closing = (ax - bx) * normalX + (ay - by) * normalY;
        double sliding = contacts.slip[i] + (ay - by) * normalX - (ax - bx) * normalY;
        double normal = nextImpulse(normalBefore, contacts.bias[i], closing, relaxation);
        double tangent = clamp(tangentBefore + sliding, contacts.friction[i] * normal);
        double x = (normal - normalBefore) * normalX - (tangent - tangentBefore) * normalY;
        double y = (normal - normalBefore) * normalY + (tangent - tangentBefore) * normalX;
        contacts.normalImpulse[i] = normal;
        contacts.tangentImpulse[i] = tangent;
        delta[a] = ax - x * share;
        delta[a + 1] = ay - y * share;
        delta[b] = bx + (x - x * share);
        delta[b + 1] = by + (y - y * share);
    }

    /** How fast, or how far, a contact's two bodies close along its normal under some motion. */
    static double closing(Contacts contacts, int i, double[] motion) {
        int a = contacts.indexA[i] & ~1;
        int b = contacts.indexB[i] & ~1;
        return (motion[a] - motion[b]) * contacts.normalX[i] + (motion[a + 1] - motion[b + 1]) * contacts.normalY[i];
    }

    /** Parts the two bodies' motions along a contact's normal and its tangent. */
    static void apply(Contacts contacts, int i, double[] motion, double normal, double tangent) {
        double normalX = contacts.normalX[i];
        double normalY = contacts.normalY[i];
        push(contacts, i, motion, normal * normalX - tangent * normalY, normal * normalY + tangent * normalX);
    }

    static void push(Contacts contacts, int i, double[] motion, double x, double y) {
        int a = contacts.indexA[i] & ~1;
        int b = contacts.indexB[i] & ~1;
        double share = contacts.share[i];
        motion[a] -= x * share;
        motion[a + 1] -= y * share;
        motion[b] += x - x * share;
        motion[b + 1] += y - y * share;
    }
}
