package org.hantei.engine.aabb;

/**
 * A contact in full: any normal, with friction and bounce. Pushes are kept as changes in relative velocity. The objects
 * are recycled from step to step.
 */
final class Contact {
    /** A body that arrives slower than this, in px/s, is resting. */
    private static final double SLOWEST_BOUNCE = 0.01;

    int a;
    int b;
    double normalX;
    double normalY;
    double gap;
    double push;

    private int pair;
    private double shareA;
    private double allowance;
    private double friction;
    private double restitution;
    /** Friction's push, along the normal turned a quarter. */
    private double drag;

    void set(int candidate, PairTable pairs, Gap measured, Bodies bodies, double dt) {
        pair = candidate;
        a = pairs.first[pair];
        b = pairs.second[pair];
        normalX = measured.normalX;
        normalY = measured.normalY;
        gap = measured.distance;
        allowance = Math.max(0, gap) / dt;
        shareA = bodies.shareOf(a, b);
        push = 0;
        drag = 0;
        friction = 0;
        restitution = 0;
        if (bodies.has(a, Bodies.MATERIAL) || bodies.has(b, Bodies.MATERIAL)) {
            friction = Math.sqrt(bodies.definition[a].friction() * bodies.definition[b].friction());
            restitution = Math.max(bodies.definition[a].restitution(), bodies.definition[b].restitution());
        }
    }

    void warmStart(PairTable pairs, double[] velocity) {
        double x = pairs.push[2 * pair];
        double y = pairs.push[2 * pair + 1];
        push = Math.max(0, x * normalX + y * normalY);
        drag = clamp(y * normalX - x * normalY, friction * push);
        apply(velocity, push, drag);
    }

    /** Returns by how much it changed the closing speed. */
    double solve(double[] speed) {
        double change = Math.max(-push, closing(speed) - allowance);
        push += change;
        double dragChange = friction == 0 ? 0 : clamp(drag + sliding(speed), friction * push) - drag;
        drag += dragChange;
        apply(speed, change, dragChange);
        return change;
    }

    /** How much faster it is closing than it may. */
    double excess(double[] velocity) {
        return closing(velocity) - allowance;
    }

    /** Saves the push, and sets the contact to ask {@link #solve} for the nudge that would undo its overlap. */
    void finish(PairTable pairs, double[] velocity, double dt) {
        pairs.push[2 * pair] = (float) (push * normalX - drag * normalY);
        pairs.push[2 * pair + 1] = (float) (push * normalY + drag * normalX);
        restitution = push > 0 ? restitution : 0;
        push = 0;
        friction = 0;
        allowance = Math.max(-2 * ImpulseResponse.LONGEST_NUDGE, gap - closing(velocity) * dt);
    }

    /**
     * Sets the contact to ask {@link #solve} for a rebound, and returns whether it has one. A body that only gravity
     * was moving is at rest, and does not bounce.
     */
    boolean prepareBounce(PairTable pairs, Bodies bodies, double[] velocityBefore) {
        if (restitution == 0) {
            return false;
        }
        double arrival = closing(velocityBefore);
        double gained = (bodies.gainedSpeed(2 * a) - bodies.gainedSpeed(2 * b)) * normalX
                + (bodies.gainedSpeed(2 * a + 1) - bodies.gainedSpeed(2 * b + 1)) * normalY;
        if (Math.min(arrival, arrival - gained) < SLOWEST_BOUNCE) {
            return false;
        }
        push = 0;
        allowance = -restitution * arrival;
        pairs.push[2 * pair] = 0;
        pairs.push[2 * pair + 1] = 0;
        return true;
    }

    private double closing(double[] speed) {
        return (speed[2 * a] - speed[2 * b]) * normalX + (speed[2 * a + 1] - speed[2 * b + 1]) * normalY;
    }

    private double sliding(double[] speed) {
        return (speed[2 * a + 1] - speed[2 * b + 1]) * normalX - (speed[2 * a] - speed[2 * b]) * normalY;
    }

    private void apply(double[] speed, double alongNormal, double across) {
        double x = alongNormal * normalX - across * normalY;
        double y = alongNormal * normalY + across * normalX;
        speed[2 * a] -= x * shareA;
        speed[2 * a + 1] -= y * shareA;
        speed[2 * b] += x * (1 - shareA);
        speed[2 * b + 1] += y * (1 - shareA);
    }

    private static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
