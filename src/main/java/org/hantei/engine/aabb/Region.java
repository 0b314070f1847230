package org.hantei.engine.aabb;

/** The pairs and contacts of one block of bodies. Regions share no body that can move, so they run side by side. */
final class Region {
    /** A contact that would still close by more than this many pixels in the step has not converged. */
    private static final double STRAIN = Double.parseDouble(System.getProperty("strain", "0.1"));
    static final double BOOST = Double.parseDouble(System.getProperty("boost", "1"));

    final Ints plainPairs = new Ints();
    final Ints otherPairs = new Ints();
    /** Pairs that are not in contact at the start of the step, but might hit during it. */
    final Ints apart = new Ints();

    /** Those of them that are heading for a hit. */
    final Ints closing = new Ints();

    final BoxContacts boxes = new BoxContacts();
    final Contacts others = new Contacts();
    /** Contacts with an immovable body. They are solved last, so a wall has the final word. */
    final Contacts walls = new Contacts();
    /** Whether the region takes part in the next passes. */
    boolean active;

    /** Whether a hard impact has upset the velocities here. */
    boolean shaken;

    boolean strained;

    private final Bodies bodies;
    private final Candidates candidates;
    private final Ints deep = new Ints();
    private final Gap gap;
    private double dt;

    Region(Bodies bodies, Candidates candidates) {
        this.bodies = bodies;
        this.candidates = candidates;
        gap = new Gap(bodies);
    }

    int contactCount() {
        return boxes.count + others.count + walls.count;
    }

    void begin(double seconds) {
        dt = seconds;
        active = true;
        apart.clear();
        deep.clear();
        others.count = 0;
        walls.count = 0;
    }

    void gather() {
        PairTable pairs = candidates.pairs;
        boxes.gather(plainPairs, pairs, bodies, apart, deep);
        gatherEach(deep, pairs);
        gatherEach(otherPairs, pairs);
        boxes.warmStart(pairs, bodies, dt);
        others.warmStart(pairs, bodies.velocity);
        walls.warmStart(pairs, bodies.velocity);
    }

    private void gatherEach(Ints list, PairTable pairs) {
        for (int i = 0; i < list.size; i++) {
            int pair = list.items[i];
            int a = pairs.first[pair];
            int b = pairs.second[pair];
            gap.measure(a, b);
            // A circle that already rests on a corner is no longer in doubt.
            boolean inDoubt = gap.cornered && !(gap.normalX * gap.normalY != 0 && pairs.wasPressed(pair));
            if (gap.distance >= Gap.NEAR || inDoubt) {
                apart.add(pair);
            } else if (gap.isSolid(a, b)) {
                addContact(pair, gap);
            }
        }
    }

    Contact addContact(int pair, Gap measured) {
        PairTable pairs = candidates.pairs;
        boolean wall = bodies.has(pairs.first[pair], Bodies.IMMOVABLE) || bodies.has(pairs.second[pair], Bodies.IMMOVABLE);
        Contact contact = (wall ? walls : others).next();
        contact.set(pair, pairs, measured, bodies, dt);
        return contact;
    }

    void solve(double[] speed, double boost) {
        boxes.solve(speed, boost);
        others.solve(speed);
        walls.solve(speed);
    }

    void checkStrain() {
        strained = boxes.strained(bodies.velocity, STRAIN / dt) || others.strained(bodies.velocity, STRAIN / dt);
    }

    void finish() {
        boxes.finish(candidates.pairs, bodies.velocity, dt);
        others.finish(candidates.pairs, bodies.velocity, dt);
        walls.finish(candidates.pairs, bodies.velocity, dt);
    }
}
