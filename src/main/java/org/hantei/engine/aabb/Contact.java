package org.hantei.engine.aabb;

/** A contact in full: any normal, with friction and bounce. Pushes are kept as changes in relative velocity. */
final class Contact {
    /** A body that arrives slower than this, in px/s, is resting. */
    private static final double SLOWEST_BOUNCE = 0.01;

    int a;
    int b;
    double normalX;
    double normalY;
    /** How fast the two may close. */
    double allowance;

    private double gap;
    private double shareA;
    private double friction;
    private double restitution;
    private double push;
    /** Friction's push, along the normal turned a quarter. */
    private double drag;
    /** The push of the nudge or of the bounce, neither of which is carried to the next step. */
    private double passingPush;

    void begin(int first, int second, Gap measured, Bodies bodies, double dt) {
        a = first;
        b = second;
        shareA = bodies.shareOf(a, b);
        boolean material = bodies.has(a, Bodies.MATERIAL) || bodies.has(b, Bodies.MATERIAL);
        friction = material ? Math.sqrt(bodies.definition[a].friction() * bodies.definition[b].friction()) : 0;
        restitution = material ? Math.max(bodies.definition[a].restitution(), bodies.definition[b].restitution()) : 0;
        push = 0;
        drag = 0;
        face(measured, dt);
    }

    /** Starts a step and applies last step's push, or returns false if the contact has ended. */
    boolean renew(Gap measured, double[] velocity, double dt) {
        measured.measure(a, b);
        // A circle that already rests on a corner is not going to slide past it.
        boolean resting = push > 0 && measured.normalX * measured.normalY != 0;
        if (measured.distance > Gap.NEAR || (measured.cornered && !resting) || !measured.isSolid(a, b)) {
            return false;
        }
        double alignment = Math.max(0, measured.normalX * normalX + measured.normalY * normalY);
        push *= alignment;
        drag *= alignment;
        face(measured, dt);
        apply(velocity, push, drag);
        return true;
    }

    private void face(Gap measured, double dt) {
        normalX = measured.normalX;
        normalY = measured.normalY;
        gap = measured.distance;
        allowance = Math.max(0, gap) / dt;
    }

    void solve(double[] velocity) {
        double change = Math.max(-push, excess(velocity));
        push += change;
        double dragChange = friction == 0
                ? 0
                : Math.max(-friction * push, Math.min(friction * push, drag + sliding(velocity))) - drag;
        drag += dragChange;
        apply(velocity, change, dragChange);
    }

    /** How much faster it is closing than it may. */
    double excess(double[] velocity) {
        return closing(velocity) - allowance;
    }

    boolean isSunk() {
        return gap < -BoxContacts.SUNK && push > 0;
    }

    /** Sets the contact to ask {@link #solvePassing} for the move that would undo its overlap. */
    void prepareNudge(double[] velocity, double dt) {
        passingPush = 0;
        allowance = Math.max(-2 * ImpulseResponse.LONGEST_NUDGE, gap - closing(velocity) * dt);
    }

    /**
     * Sets the contact to ask {@link #solvePassing} for a rebound, and returns whether it has one. A body that only
     * gravity was moving is at rest, and does not bounce.
     */
    boolean prepareBounce(Bodies bodies, double[] velocityBefore) {
        if (restitution == 0 || push == 0) {
            return false;
        }
        double arrival = closing(velocityBefore);
        double gained = (bodies.gainedSpeed(2 * a) - bodies.gainedSpeed(2 * b)) * normalX
                + (bodies.gainedSpeed(2 * a + 1) - bodies.gainedSpeed(2 * b + 1)) * normalY;
        if (Math.min(arrival, arrival - gained) < SLOWEST_BOUNCE) {
            return false;
        }
        push = 0;
        drag = 0;
        passingPush = 0;
        allowance = -restitution * arrival;
        return true;
    }

    void solvePassing(double[] motion) {
        double change = Math.max(-passingPush, excess(motion));
        passingPush += change;
        apply(motion, change, 0);
    }

    private double closing(double[] motion) {
        return (motion[2 * a] - motion[2 * b]) * normalX + (motion[2 * a + 1] - motion[2 * b + 1]) * normalY;
    }

    private double sliding(double[] motion) {
        return (motion[2 * a + 1] - motion[2 * b + 1]) * normalX - (motion[2 * a] - motion[2 * b]) * normalY;
    }

    private void apply(double[] motion, double alongNormal, double across) {
        double x = alongNormal * normalX - across * normalY;
        double y = alongNormal * normalY + across * normalX;
        motion[2 * a] -= x * shareA;
        motion[2 * a + 1] -= y * shareA;
        motion[2 * b] += x * (1 - shareA);
        motion[2 * b + 1] += y * (1 - shareA);
    }
}
