package org.hantei.engine.aabb;

/** The contacts within one block of bodies. Regions share no body that can move, so they run side by side. */
final class Region {
    /** An impact that changes a move by more pixels than this needs another round to spread. */
    private static final double HARD = 2;
    /** A contact that would still close by more than this many pixels in the step has not converged. */
    private static final double STRAIN = 0.5;

    final BoxContacts boxes;
    final Contacts others = new Contacts();
    /** Contacts with an immovable body. They are solved last, so a wall has the final word. */
    final Contacts walls = new Contacts();

    final Watchlist watchlist;
    /** Whether the region takes part in the next passes. */
    boolean active;
    /** Whether a hard impact has upset the velocities here. */
    boolean shaken;
    /** Whether the passes left some contact far from satisfied. */
    boolean strained;

    /** Only written, which keeps {@link Bodies#prefetch} alive. */
    double prefetched;

    private final Bodies bodies;
    private final Gap gap;

    Region(Bodies bodies) {
        this.bodies = bodies;
        boxes = new BoxContacts(bodies);
        watchlist = new Watchlist(bodies);
        gap = new Gap(bodies);
    }

    int contactCount() {
        return boxes.count + others.count + walls.count;
    }

    /** Starts a step: drops the contacts that have ended, and warm-starts the others. */
    void renew(double dt) {
        boxes.renew(dt, watchlist);
        others.renew(gap, bodies.velocity, dt, watchlist);
        walls.renew(gap, bodies.velocity, dt, watchlist);
    }

    void solve(int passes, double boost) {
        for (int pass = 0; pass < passes; pass++) {
            boxes.solve(0, boost);
            others.solve(bodies.velocity);
            walls.solve(bodies.velocity);
        }
    }

    /** Makes a contact from a measurement, and solves it once. */
    void join(int a, int b, Gap measured, double dt) {
        double change;
        if (bodies.arePlain(a, b) && measured.distance >= -BoxContacts.DEEPEST) {
            int axis = measured.normalX == 0 ? 1 : 0;
            boolean forward = measured.normalX + measured.normalY > 0;
            boxes.add(
                    2 * (forward ? a : b) + axis, 2 * (forward ? b : a) + axis, 0, Math.max(0, measured.distance) / dt);
            boxes.solve(boxes.count - 1, 1);
            change = boxes.push[boxes.count - 1];
        } else {
            Contact contact = listFor(a, b).next();
            contact.begin(a, b, measured, bodies, dt);
            change = contact.excess(bodies.velocity);
            contact.solve(bodies.velocity);
        }
        shaken |= change * dt > HARD;
    }

    Contacts listFor(int a, int b) {
        return bodies.has(a, Bodies.IMMOVABLE) || bodies.has(b, Bodies.IMMOVABLE) ? walls : others;
    }

    /** Under gravity every stack counts as strained: left to the passes alone, it would slowly bob and never rest. */
    void checkStrain(double dt) {
        strained = bodies.haveWeight()
                || boxes.sunk
                || boxes.strained(STRAIN / dt)
                || others.strained(bodies.velocity, STRAIN / dt);
    }

    void listContacts(PairSet out) {
        out.reset(contactCount());
        for (int i = 0; i < boxes.count; i++) {
            out.add(boxes.behind[i] >> 1, boxes.ahead[i] >> 1);
        }
        others.list(out);
        walls.list(out);
    }
}
