package org.hantei.engine.aabb.solver;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;

/**
 * Finishes the small islands that the usual passes left unsettled: a heavy load on a light crate, a queue, a sandwich.
 * A pass carries news about one body further, and from a light body to a heavy one hardly at all, so they need many.
 * Between passes the impulses are carried on the way that they were going, as in conjugate gradients, which cuts hundreds
 * of passes to dozens. A crowd is too large for this.
 */
final class IslandSolver {
    private static final int MOST_PASSES = 200;
    /** An island that is only a little out gets only a few. */
    private static final double PASSES_PER_TOLERANCE = 8;
    /** Contacts solved in one step, over all islands, beside one for every four contacts of the world. */
    private static final int BUDGET = 2000;
    /** How far below its tolerance an island is taken, so that it stays settled for a while. */
    private static final double OVERSHOOT = 0.1;
    /** In tolerances. */
    private static final double NEARLY_SETTLED = 5;

    private final SolverState state;
    private final Bodies bodies;
    private final ContactGraph graph;
    private final UnionFind islands = new UnionFind();

    /** The contacts outside crowds, each as its list and its place there. */
    private final IntList lists = new IntList();

    private final IntList places = new IntList();
    /** They are chained by island. */
    private final IntList nextMember = new IntList();

    private int[] firstMember = new int[0];
    private final Contacts island = new Contacts(Contacts.Kind.ROUGH);
    /** For each contact of the island, normal and tangent: the search direction, and the last pass's change. */
    private double[] direction = new double[0];

    private double[] change = new double[0];
    private int budget;

    IslandSolver(SolverState state, ContactGraph graph) {
        this.state = state;
        this.graph = graph;
        bodies = state.bodies;
    }

    /** Takes a body of each unsettled island. Where it cannot settle one, it marks the region as strained. */
    void solve(IntList seeds) {
        reserve();
        if (seeds.size == 0) {
            return;
        }
        findIslands();
        budget = BUDGET + graph.contactCount() / 4;
        for (int i = 0; i < seeds.size; i++) {
            int root = islands.root(seeds.items[i]);
            if (firstMember[root] != Bodies.NONE && !solveIsland(firstMember[root], state.tolerance(seeds.items[i]))) {
                graph.regionOf(root).strained = true;
            }
            firstMember[root] = Bodies.NONE;
        }
    }

    /** Ahead of need, so that a world which has long been settled does not allocate for its first unsettled island. */
    private void reserve() {
        if (firstMember.length < bodies.capacity()) {
            firstMember = new int[bodies.capacity()];
            islands.reserve(firstMember.length);
        }
        int contacts = Math.min(bodies.capacity(), BUDGET);
        island.reserve(Math.min(contacts, 2 * Islands.LARGEST_SMALL));
        reserveDirections();
        lists.clear();
        lists.reserve(contacts);
        places.clear();
        places.reserve(contacts);
        nextMember.clear();
        nextMember.reserve(contacts);
    }

    private void reserveDirections() {
        if (direction.length < 2 * island.first.length) {
            direction = new double[2 * island.first.length];
            change = new double[direction.length];
        }
    }

    private void findIslands() {
        // Chaining reverses the order, and leaves the walls last.
        for (int kind = graph.boundary().contacts.length - 1; kind >= 0; kind--) {
            for (int number = 0; number < graph.count(); number++) {
                gather(graph.region(number).contacts[kind]);
            }
        }
        for (int member = 0; member < places.size; member++) {
            int a = listOf(member).first[places.items[member]];
            int b = listOf(member).second[places.items[member]];
            if (!bodies.eitherHas(a, b, Bodies.IMMOVABLE)) {
                islands.join(a, b);
            }
        }
        for (int member = 0; member < places.size; member++) {
            int a = listOf(member).first[places.items[member]];
            int root = islands.root(bodies.has(a, Bodies.IMMOVABLE) ? listOf(member).second[places.items[member]] : a);
            nextMember.add(firstMember[root]);
            firstMember[root] = member;
        }
    }

    private void gather(Contacts contacts) {
        for (int i = 0; i < contacts.uncrowded.size; i++) {
            int place = contacts.uncrowded.items[i];
            lists.add(contacts.number);
            places.add(place);
            isolate(contacts.first[place]);
            isolate(contacts.second[place]);
        }
    }

    private Contacts listOf(int member) {
        return graph.list(lists.items[member]);
    }

    private void isolate(int slot) {
        islands.isolate(slot);
        firstMember[slot] = Bodies.NONE;
    }

    /** Returns false if it has not settled, and a wall could hold it. */
    private boolean solveIsland(int first, double tolerance) {
        if (isCrowd(first)) {
            for (int member = first; member != Bodies.NONE; member = nextMember.items[member]) {
                state.setCrowded(listOf(member).first[places.items[member]], true);
                state.setCrowded(listOf(member).second[places.items[member]], true);
            }
            return true;
        }
        island.count = 0;
        for (int member = first; member != Bodies.NONE; member = nextMember.items[member]) {
            island.addCopy(listOf(member), places.items[member]);
        }
        boolean settled = converge(tolerance);
        for (int member = first, i = 0; member != Bodies.NONE; member = nextMember.items[member], i++) {
            Contacts contacts = listOf(member);
            contacts.normalImpulse[places.items[member]] = island.normalImpulse[i];
            if (contacts.rough) {
                contacts.tangentImpulse[places.items[member]] = island.tangentImpulse[i];
            }
        }
        return settled || !hasWall();
    }

    private boolean hasWall() {
        for (int i = 0; i < island.count; i++) {
            if (bodies.eitherHas(island.first[i], island.second[i], Bodies.IMMOVABLE)) {
                return true;
            }
        }
        return false;
    }

    private boolean isCrowd(int first) {
        int loaded = 0;
        for (int member = first; member != Bodies.NONE; member = nextMember.items[member]) {
            Contacts contacts = listOf(member);
            int place = places.items[member];
            loaded += contacts.normalImpulse[place] > 0 ? 1 : 0;
            if (loaded > Islands.LARGEST_SMALL
                    || state.eitherIs(contacts.first[place], contacts.second[place], SolverState.CROWDED)) {
                return true;
            }
        }
        return false;
    }

    /** Nonsmooth nonlinear conjugate gradients. It ends on a plain pass, which puts every impulse within its limits. */
    private boolean converge(double tolerance) {
        reserveDirections();
        scaleBack();
        double former = 0;
        double worst = pass(tolerance);
        double passes = Math.min(MOST_PASSES, PASSES_PER_TOLERANCE * worst);
        for (int done = 1; done < passes && worst > OVERSHOOT && budget > 0; done++) {
            double squares = 0;
            for (int i = 0; i < 2 * island.count; i++) {
                squares += change[i] * change[i];
            }
            carryOn(squares < former ? squares / former : 0);
            former = squares;
            worst = pass(tolerance);
        }
        if (worst > 1) {
            scaleBack();
            worst = pass(tolerance);
        }
        return worst < NEARLY_SETTLED;
    }

    /**
     * Impulses that stopped a blow in the last step would throw the bodies back in this one. This scales them all by the
     * factor that leaves the least energy, which is 1 if they are right.
     */
    private void scaleBack() {
        double[] delta = state.deltaVelocity;
        double wanted = 0;
        double given = 0;
        for (int i = 0; i < island.count; i++) {
            double mass = 1 / (bodies.inverseMass[island.first[i]] + bodies.inverseMass[island.second[i]]);
            double normal = island.normalImpulse[i];
            double tangent = island.tangentImpulse[i];
            double x = normal * island.normalX[i] - tangent * island.normalY[i];
            double y = normal * island.normalY[i] + tangent * island.normalX[i];
            wanted += mass * (normal * island.bias[i] + tangent * island.slip[i]);
            given -= mass * SequentialImpulses.closing(island, i, delta, x, y);
        }
        double surplus = given > Math.max(0, wanted) ? 1 - Math.max(0, wanted) / given : 0;
        for (int i = 0; surplus > 0 && i < island.count; i++) {
            add(i, -surplus * island.normalImpulse[i], -surplus * island.tangentImpulse[i]);
        }
    }

    private void add(int i, double normal, double tangent) {
        island.normalImpulse[i] += normal;
        island.tangentImpulse[i] += tangent;
        SequentialImpulses.apply(island, i, state.deltaVelocity, normal, tangent);
    }

    /** Returns the largest change, in tolerances. */
    private double pass(double tolerance) {
        budget -= island.count;
        double worst = 0;
        for (int i = 0; i < island.count; i++) {
            double size = solveAndRecord(i) / SequentialImpulses.tolerance(island, i, tolerance);
            if (size > worst) {
                worst = size;
            }
        }
        return worst;
    }

    private double solveAndRecord(int i) {
        double normal = island.normalImpulse[i];
        double tangent = island.tangentImpulse[i];
        SequentialImpulses.solveRough(island, i, state.deltaVelocity, 1);
        change[2 * i] = island.normalImpulse[i] - normal;
        change[2 * i + 1] = island.tangentImpulse[i] - tangent;
        return Math.abs(change[2 * i]) + Math.abs(change[2 * i + 1]);
    }

    private void carryOn(double beta) {
        for (int i = 0; i < island.count; i++) {
            double normal = beta == 0 ? 0 : beta * direction[2 * i];
            double tangent = beta == 0 ? 0 : beta * direction[2 * i + 1];
            add(i, normal, tangent);
            direction[2 * i] = normal + change[2 * i];
            direction[2 * i + 1] = tangent + change[2 * i + 1];
        }
    }
}
