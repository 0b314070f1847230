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

    private final SolverState state;
    private final Bodies bodies;
    private final ContactGraph graph;

    /** A union-find forest. Once the passes are over, each awake body points straight at its island's root. */
    int[] parent = new int[0];

    /** 1 for a body that has been joined to another since the last split, else 0. */
    private int[] joined = new int[0];

    /** By an island's root: what it has against sleep. */
    private int[] verdict = new int[0];

    /** Where each body's rest began, and how many seconds ago. */
    private double[] restPosition = new double[0];

    private double[] restTime = new double[0];
    private boolean hasLostRoot;
    private double sinceSplit;

    Islands(SolverState state, ContactGraph graph) {
        this.state = state;
        this.graph = graph;
        bodies = state.bodies;
    }

    void added(int slot) {
        reserve();
        parent[slot] = bodies.owner[slot];
        joined[slot] = 0;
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
            joined[awake.items[i]] = 0;
        }
    }

    /** Returns whether the two were in different islands. */
    boolean join(int a, int b) {
        int rootA = root(a);
        int rootB = root(b);
        parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
        joined[a] = 1;
        joined[b] = 1;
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

    /** Lists the bodies of those contacts from an index on that join two islands, two by two. */
    void findJoins(Contacts contacts, int from, IntList joins) {
        int[] listed = joins.reserve(2 * (contacts.count - from));
        int size = joins.size;
        for (int i = from; i < contacts.count; i++) {
            int a = contacts.bodyA[i] >> 1;
            int b = contacts.bodyB[i] >> 1;
            if (parent[a] != parent[b]) {
                listed[size++] = a;
                listed[size++] = b;
            }
        }
        joins.size = size;
    }

    /** Joins the islands that new contacts have brought together. A body takes the place of a root that was removed. */
    void merge() {
        for (int number = 0; number < graph.count(); number++) {
            IntList joins = graph.region(number).joins;
            for (int i = 0; i < joins.size; i += 2) {
                join(joins.items[i], joins.items[i + 1]);
            }
            joins.clear();
        }
        for (int number = 1; hasLostRoot && number < graph.count(); number++) {
            IntList awake = graph.region(number).awake;
            for (int i = 0; i < awake.size; i++) {
                int slot = awake.items[i];
                int root = root(slot);
                if (bodies.has(root, Bodies.REMOVED)) {
                    parent[root] = slot;
                    parent[slot] = slot;
                }
            }
        }
        hasLostRoot = false;
    }

    void removing(int slot) {
        hasLostRoot |= parent[slot] == slot && !bodies.has(slot, Bodies.IMMOVABLE);
    }

    /** As {@link #root}, but it changes nothing, so threads may call it at once. */
    int find(int slot) {
        int at = slot;
        while (parent[at] != at) {
            at = parent[at];
        }
        return at;
    }

    /** Whether a body has a contact, or has had a hit in this step that did not bounce. */
    boolean isInContact(int body) {
        return joined[body] != 0 || state.is(body, SolverState.IN_CONTACT);
    }

    /** Points a body straight at its root, and returns that. */
    int flatten(int slot) {
        int root = parent[slot];
        if (parent[root] != root) {
            root = find(root);
            parent[slot] = root;
        }
        return root;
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
            for (PairKind kind : graph.region(number).solid) {
                noteSupport(kind.contacts());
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
        boolean commanded = bodies.steering.stepsSinceCommand(slot) < Tolerances.STEPS_BETWEEN_SPLITS;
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

    private void noteSupport(Contacts contacts) {
        for (int i = 0; contacts.againstWalls && i < contacts.count; i++) {
            int wall = contacts.bodyB[i];
            boolean moves = bodies.velocity[wall] != 0 || bodies.velocity[wall + 1] != 0;
            verdict[contacts.bodyA[i] >> 1] |= (moves ? RESTLESS : 0) | (contacts.normalImpulse[i] > 0 ? SUPPORTED : 0);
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
        order.apply(joined);
        order.rename(parent, bodies.limit);
        order.apply(restPosition, 2);
        order.apply(restTime, 1);
    }

    void transfer(Archive archive) {
        reserve();
        sinceSplit = archive.transfer(sinceSplit);
        hasLostRoot = archive.transfer(hasLostRoot);
        archive.transfer(parent, bodies.limit);
        archive.transfer(joined, bodies.limit);
        archive.transfer(restPosition, 2 * bodies.limit);
        archive.transfer(restTime, bodies.limit);
    }

    private void reserve() {
        int capacity = bodies.capacity();
        if (restTime.length < capacity) {
            parent = Arrays.copyOf(parent, capacity);
            joined = Arrays.copyOf(joined, capacity);
            restTime = Arrays.copyOf(restTime, capacity);
            restPosition = Arrays.copyOf(restPosition, 2 * capacity);
            verdict = new int[capacity];
        }
    }
}
