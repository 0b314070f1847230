package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.clamp;
import static org.hantei.engine.aabb.body.Branchless.positivePart;

/**
 * The solver's inner loops. Each contact in turn pushes its two bodies just hard enough. It may take back impulse that
 * it gave earlier, but never so much that it pulls. {@code delta} is {@code SolverState.deltaVelocity}.
 */
final class SequentialImpulses {
    private SequentialImpulses() {}

    /** Applies the last step's impulses, which are nearly right again. */
    static void warmStart(Contacts contacts, double[] delta) {
        switch (contacts.kind) {
            case BOXES -> warmStartBoxes(contacts, delta);
            case ROUGH_BOXES -> warmStartRoughBoxes(contacts, delta);
            case SMOOTH -> warmStartSmooth(contacts, delta);
            case ROUGH -> warmStartRough(contacts, delta);
        }
    }

    private static void warmStartBoxes(Contacts contacts, double[] delta) {
        for (int i = 0; i < contacts.count; i++) {
            double impulse = contacts.normalImpulse[i];
            double impulseA = impulse * contacts.share[i];
            delta[contacts.behind[i]] -= impulseA;
            delta[contacts.ahead[i]] += impulse - impulseA;
        }
    }

    private static void warmStartRoughBoxes(Contacts contacts, double[] delta) {
        for (int i = 0; i < contacts.count; i++) {
            int a = contacts.behind[i];
            int b = contacts.ahead[i];
            double share = contacts.share[i];
            double normal = contacts.normalImpulse[i];
            double across = contacts.tangentImpulse[i] * tangentSign(contacts, i);
            delta[a] -= normal * share;
            delta[b] += normal - normal * share;
            delta[a ^ 1] -= across * share;
            delta[b ^ 1] += across - across * share;
        }
    }

    /** Between boxes, the tangent of a normal along x points up y, and that of one along y points down x. */
    private static double tangentSign(Contacts contacts, int i) {
        return contacts.normalX[i] - contacts.normalY[i];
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
        switch (contacts.kind) {
            case BOXES -> passBoxes(contacts, delta, relaxation);
            case ROUGH_BOXES -> {
                passBoxes(contacts, delta, relaxation);
                passBoxFriction(contacts, delta);
            }
            case SMOOTH -> passSmooth(contacts, delta, relaxation);
            case ROUGH -> passRough(contacts, delta, relaxation);
        }
    }

    private static void passBoxes(Contacts contacts, double[] delta, double relaxation) {
        for (int i = 0; i < contacts.count; i++) {
            int a = contacts.behind[i];
            int b = contacts.ahead[i];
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

    private static void passBoxFriction(Contacts contacts, double[] delta) {
        for (int i = 0; i < contacts.count; i++) {
            int a = contacts.behind[i] ^ 1;
            int b = contacts.ahead[i] ^ 1;
            double sign = tangentSign(contacts, i);
            double before = contacts.tangentImpulse[i];
            double deltaA = delta[a];
            double deltaB = delta[b];
            double limit = contacts.friction[i] * (contacts.normalImpulse[i] + contacts.held[i]);
            double after = clamp(before + contacts.slip[i] + sign * (deltaA - deltaB), limit);
            double change = sign * (after - before);
            double changeA = change * contacts.share[i];
            contacts.tangentImpulse[i] = after;
            delta[a] = deltaA - changeA;
            delta[b] = deltaB + (change - changeA);
        }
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

    /**
     * The speed itself between equal masses, or at a wall. A pass hands less on between unequal ones, so there the same
     * residual hides a larger error.
     */
    static double tolerance(Contacts contacts, int i, double speed) {
        double share = contacts.share[i];
        double evenness = 4 * share * (1 - share);
        return evenness == 0 ? speed : speed * (evenness + 1e-3);
    }

    /** How much a pass would still change a contact. */
    static double residual(Contacts contacts, int i, double[] delta) {
        double impulse = contacts.normalImpulse[i];
        double residual = Math.abs(positivePart(impulse + excess(contacts, i, delta)) - impulse);
        if (contacts.rough) {
            double sliding = contacts.slip[i] + closing(contacts, i, delta, -contacts.normalY[i], contacts.normalX[i]);
            double limit = contacts.friction[i] * (impulse + contacts.held[i]);
            residual += Math.abs(clamp(contacts.tangentImpulse[i] + sliding, limit) - contacts.tangentImpulse[i]);
        }
        return residual;
    }

    /** How much faster a contact is closing than it may. */
    static double excess(Contacts contacts, int i, double[] delta) {
        return contacts.bias[i] + closing(contacts, i, delta, contacts.normalX[i], contacts.normalY[i]);
    }

    static double closing(Contacts contacts, int i, double[] motion, double x, double y) {
        int a = 2 * contacts.first[i];
        int b = 2 * contacts.second[i];
        return (motion[a] - motion[b]) * x + (motion[a + 1] - motion[b + 1]) * y;
    }

    private static void solveSmooth(Contacts contacts, int i, double[] delta, double relaxation) {
        int a = 2 * contacts.first[i];
        int b = 2 * contacts.second[i];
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
        delta[b] = (bx + x) - x * share;
        delta[b + 1] = (by + y) - y * share;
    }

    /** Nothing turns, so friction and the normal impulse do not disturb each other. */
    static void solveRough(Contacts contacts, int i, double[] delta, double relaxation) {
        int a = 2 * contacts.first[i];
        int b = 2 * contacts.second[i];
        double normalX = contacts.normalX[i];
        double normalY = contacts.normalY[i];
        double share = contacts.share[i];
        double normalBefore = contacts.normalImpulse[i];
        double tangentBefore = contacts.tangentImpulse[i];
        double ax = delta[a];
        double ay = delta[a + 1];
        double bx = delta[b];
        double by = delta[b + 1];
        double excess = contacts.bias[i] + (ax - bx) * normalX + (ay - by) * normalY;
        double sliding = contacts.slip[i] + (ay - by) * normalX - (ax - bx) * normalY;
        double normal = positivePart(normalBefore + relaxation * excess);
        double tangent = clamp(tangentBefore + sliding, contacts.friction[i] * (normal + contacts.held[i]));
        double x = (normal - normalBefore) * normalX - (tangent - tangentBefore) * normalY;
        double y = (normal - normalBefore) * normalY + (tangent - tangentBefore) * normalX;
        contacts.normalImpulse[i] = normal;
        contacts.tangentImpulse[i] = tangent;
        delta[a] = ax - x * share;
        delta[a + 1] = ay - y * share;
        delta[b] = bx + (x - x * share);
        delta[b + 1] = by + (y - y * share);
    }

    /** Parts the two bodies' motions along a contact's normal and its tangent. */
    static void apply(Contacts contacts, int i, double[] motion, double normal, double tangent) {
        double normalX = contacts.normalX[i];
        double normalY = contacts.normalY[i];
        push(contacts, i, motion, normal * normalX - tangent * normalY, normal * normalY + tangent * normalX);
    }

    private static void push(Contacts contacts, int i, double[] motion, double x, double y) {
        int a = 2 * contacts.first[i];
        int b = 2 * contacts.second[i];
        double share = contacts.share[i];
        motion[a] -= x * share;
        motion[a + 1] -= y * share;
        motion[b] += x - x * share;
        motion[b + 1] += y - y * share;
    }
}
