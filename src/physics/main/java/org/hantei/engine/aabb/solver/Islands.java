package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.engine.aabb.body.Tolerances;

/**
 * An island is a set of dynamic bodies that contacts join. How well the solver has done, and whether bodies may sleep,
 * is judged for each island alone. Islands merge as soon as they touch, and are split again every few steps.
 */
final class Islands {
    /** A body that rests on nothing sleeps only if it is still but for rounding error, in px/s. */
    private static final double STILL = 1e-9;

    /** Bits of {@link #verdict}. */
    private static final int RESTLESS = 1;

    private static final int DRIFTING = 2;
    private static final int SUPPORTED = 4;

    final Convergence convergence;

    private final SolverState state;
    private final Bodies bodies;
    private final ContactGraph graph;

    /** A union-find forest. After {@link #findUnconverged}, each awake body points straight at its island's root. */
    private int[] parent = new int[0];

    /** By an island's root: its number among the unconverged, or what it has against sleep. */
    private int[] verdict = new int[0];

    /** Where each body's rest began, and how many seconds ago. */
    private double[] restPosition = new double[0];

    private double[] restTime = new double[0];
    private final IntList roots = new IntList();
    private double sinceSplit;

    Islands(SolverState state, ContactGraph graph, Convergence convergence) {
        this.convergence = convergence;
        this.state = state;
        this.graph = graph;
        bodies = state.bodies;
    }

    void added(int slot) {
        reserve();
        parent[slot] = bodies.owner[slot];
        restPosition[2 * slot] = bodies.position[2 * slot];
        restPosition[2 * slot + 1] = bodies.position[2 * slot + 1];
        restTime[slot] = 0;
    }

    boolean isSplitDue() {
        return bodies.step % Tolerances.STEPS_BETWEEN_SPLITS == 0;
    }

    /** Makes each body an island of its own. This step's contacts then join them again. */
    void split(IntList awake) {
        for (int i = 0; i < awake.size; i++) {
            parent[awake.items[i]] = bodies.owner[awake.items[i]];
        }
    }

    /** Returns whether the two were in different islands. */
    boolean join(int a, int b) {
        int rootA = root(a);
        int rootB = root(b);
        parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
        return rootA != rootB;
    }

    /** Halves the path on the way. */
    int root(int slot) {
        int at = slot;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    /** Lists the bodies of the contacts that join two islands, two by two. */
    void findJoins(Contacts contacts, IntList joins) {
        int[] listed = joins.reserve(2 * contacts.count);
        int size = joins.size;
        for (int i = 0; i < contacts.count; i++) {
            int a = contacts.indexA[i] >> 1;
            int b = contacts.indexB[i] >> 1;
            if (parent[a] != parent[b]) {
                listed[size++] = a;
                listed[size++] = b;
            }
        }
        joins.size = size;
    }

    /** Numbers the islands that {@link Convergence} fails, and returns how many there are. */
    int findUnconverged() {
        roots.clear();
        for (int number = 0; number < graph.count(); number++) {
            IntList joins = graph.region(number).joins;
            for (int i = 0; i < joins.size; i += 2) {
                join(joins.items[i], joins.items[i + 1]);
            }
            joins.clear();
        }
        for (int number = 1; number < graph.count(); number++) {
            sumByIsland(graph.region(number).awake);
        }
        convergence.beginJudging();
        for (int i = 0; i < roots.size; i++) {
            verdict[roots.items[i]] = convergence.judge(roots.items[i]);
        }
        return convergence.failures();
    }

    private void sumByIsland(IntList awake) {
        int[] listed = roots.reserve(awake.size);
        for (int i = 0; i < awake.size; i++) {
            int slot = awake.items[i];
            int root = parent[slot];
            if (parent[root] != root || bodies.has(root, Bodies.REMOVED)) {
                root = adopt(slot);
            }
            if (root == slot) {
                listed[roots.size++] = slot;
            } else {
                convergence.addToIsland(slot, root);
                state.condition[slot] |= SolverState.IN_CONTACT;
                state.condition[root] |= SolverState.IN_CONTACT;
            }
        }
    }

    /** Points a body straight at its root. It takes the place of a root that has been removed. */
    private int adopt(int slot) {
        int root = root(slot);
        if (bodies.has(root, Bodies.REMOVED)) {
            parent[root] = slot;
            root = slot;
        }
        parent[slot] = root;
        return root;
    }

    /** The number that {@link #findUnconverged} gave to a body's island, or {@link Bodies#NONE}. */
    int unconvergedIslandOf(int slot) {
        return verdict[parent[slot]];
    }

    /** Lists the bodies of the islands that have come to rest, if this step has split the islands. */
    void findResting(double seconds, IntList resting) {
        sinceSplit += seconds;
        if (!isSplitDue()) {
            return;
        }
        for (int number = 1; number < graph.count(); number++) {
            IntList awake = graph.region(number).awake;
            for (int i = 0; i < awake.size; i++) {
                verdict[awake.items[i]] = timeRest(awake.items[i]);
            }
        }
        for (int number = 0; number < graph.count(); number++) {
            for (PairList pairs : graph.region(number).solid) {
                noteSupport(pairs);
            }
        }
        for (int number = 1; number < graph.count(); number++) {
            IntList awake = graph.region(number).awake;
            for (int i = 0; i < awake.size; i++) {
                verdict[root(awake.items[i])] |= verdict[awake.items[i]];
            }
        }
        for (int number = 1; number < graph.count(); number++) {
            listResting(graph.region(number).awake, resting);
        }
        sinceSplit = 0;
    }

    /** Brings a body's time at rest up to date, and returns what it has against sleep. */
    private int timeRest(int slot) {
        int x = 2 * slot;
        double speed =
                Math.sqrt(bodies.velocity[x] * bodies.velocity[x] + bodies.velocity[x + 1] * bodies.velocity[x + 1]);
        double movedX = bodies.position[x] - restPosition[x];
        double movedY = bodies.position[x + 1] - restPosition[x + 1];
        double moved = Math.sqrt(movedX * movedX + movedY * movedY) + speed * state.dt;
        boolean commanded = bodies.step - bodies.commandedAt[slot] < Tolerances.STEPS_BETWEEN_SPLITS;
        if (commanded || moved > Tolerances.SLEEP_DISTANCE || bodies.has(slot, Bodies.KINEMATIC | Bodies.SLEEPLESS)) {
            restPosition[x] = bodies.position[x];
            restPosition[x + 1] = bodies.position[x + 1];
            restTime[slot] = 0;
            return RESTLESS;
        }
        restTime[slot] += sinceSplit;
        boolean adrift = speed > STILL || state.forces.isPulled(slot);
        return (restTime[slot] < Tolerances.TIME_TO_SLEEP ? RESTLESS : 0) | (adrift ? DRIFTING : 0);
    }

    private void noteSupport(PairList pairs) {
        Contacts contacts = pairs.contacts;
        for (int i = 0; pairs.againstWalls && i < contacts.count; i++) {
            int wall = contacts.indexB[i];
            boolean moves = bodies.velocity[wall] != 0 || bodies.velocity[wall + 1] != 0;
            verdict[contacts.indexA[i] >> 1] |=
                    (moves ? RESTLESS : 0) | (contacts.normalImpulse[i] > 0 ? SUPPORTED : 0);
        }
    }

    private void listResting(IntList awake, IntList resting) {
        for (int i = 0; i < awake.size; i++) {
            int slot = awake.items[i];
            int island = verdict[root(slot)];
            if ((island & RESTLESS) == 0 && island != DRIFTING) {
                resting.add(slot);
                restTime[slot] = 0;
            }
        }
    }

    void reorder(Permutation order) {
        order.apply(parent);
        order.rename(parent, bodies.limit);
        order.apply(restPosition, 2);
        order.apply(restTime, 1);
    }

    void transfer(Archive archive) {
        reserve();
        sinceSplit = archive.transfer(sinceSplit);
        archive.transfer(parent, bodies.limit);
        archive.transfer(restPosition, 2 * bodies.limit);
        archive.transfer(restTime, bodies.limit);
    }

    private void reserve() {
        int capacity = bodies.capacity();
        if (restTime.length < capacity) {
            parent = Arrays.copyOf(parent, capacity);
            restTime = Arrays.copyOf(restTime, capacity);
            restPosition = Arrays.copyOf(restPosition, 2 * capacity);
            convergence.reserve();
            verdict = new int[capacity];
        }
    }
}
