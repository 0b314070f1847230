package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Branchless;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.engine.aabb.body.Tolerances;

/**
 * An island is a set of dynamic bodies that contacts join. A census every few steps finds the islands, marks the large
 * ones as crowds, and puts those that have come to rest to sleep. In between, a step pays nothing for either.
 */
final class Islands {
    /** An island with more contacts under load than this is a crowd. */
    static final int LARGEST_SMALL = 100;

    private static final int STEPS_BETWEEN = 16;
    /** A body that rests on nothing sleeps only if it is still but for rounding, in px/s. */
    private static final double STILL = 1e-9;

    /** Bits of {@link #verdict}. */
    private static final int RESTLESS = 1;

    private static final int DRIFTING = 2;

    private final SolverState state;
    private final Bodies bodies;
    private final ContactGraph graph;
    private final Sleep sleep;
    private final boolean maySleep;
    private final UnionFind islands = new UnionFind();
    /** Both by an island's root. */
    private int[] loadedContacts = new int[0];

    private int[] verdict = new int[0];
    /** Where each body's rest began, and how many seconds ago. */
    private double[] restPosition = new double[0];

    private double[] restTime = new double[0];
    private final IntList sleepers = new IntList();
    private double sinceCensus;

    Islands(SolverState state, ContactGraph graph, Sleep sleep, boolean maySleep) {
        this.state = state;
        this.graph = graph;
        this.sleep = sleep;
        this.maySleep = maySleep;
        bodies = state.bodies;
    }

    void added(int slot) {
        reserve();
        restPosition[2 * slot] = bodies.position[2 * slot];
        restPosition[2 * slot + 1] = bodies.position[2 * slot + 1];
        restTime[slot] = 0;
    }

    /** Returns whether it took a census. */
    boolean endStep(double seconds) {
        sinceCensus += seconds;
        if (bodies.step % STEPS_BETWEEN != 0) {
            return false;
        }
        sleep.restoreWoken();
        for (int number = 1; number < graph.count(); number++) {
            isolate(graph.region(number).awake);
        }
        for (int number = 0; number < graph.count(); number++) {
            for (Contacts contacts : graph.region(number).contacts) {
                join(contacts);
                contacts.forgetCrowds();
            }
        }
        for (int number = 1; number < graph.count(); number++) {
            sumUp(graph.region(number).awake);
        }
        for (int number = 1; number < graph.count(); number++) {
            judge(graph.region(number).awake);
        }
        sleep.putToSleep(sleepers, islands);
        sinceCensus = 0;
        return true;
    }

    private void isolate(IntList awake) {
        for (int i = 0; i < awake.size; i++) {
            int slot = awake.items[i];
            islands.isolate(slot);
            loadedContacts[slot] = 0;
            verdict[slot] = timeRest(slot);
        }
    }

    /** Brings a body's time at rest up to date, and returns what it has against sleep. */
    private int timeRest(int slot) {
        int x = 2 * slot;
        double speed = Math.abs(bodies.velocity[x]) + Math.abs(bodies.velocity[x + 1]);
        double moved =
                Math.abs(bodies.position[x] - restPosition[x]) + Math.abs(bodies.position[x + 1] - restPosition[x + 1]);
        boolean commanded = bodies.step - bodies.commandedAt[slot] < STEPS_BETWEEN;
        if (commanded || speed > Tolerances.SLEEP_SPEED || moved > Tolerances.SLEEP_DISTANCE) {
            restPosition[x] = bodies.position[x];
            restPosition[x + 1] = bodies.position[x + 1];
            restTime[slot] = 0;
            return RESTLESS;
        }
        restTime[slot] += sinceCensus;
        boolean adrift = speed > STILL || state.forces.along(slot, 1, 0) != 0 || state.forces.along(slot, 0, 1) != 0;
        return (restTime[slot] < Tolerances.TIME_TO_SLEEP ? RESTLESS : 0) | (adrift ? DRIFTING : 0);
    }

    private void join(Contacts contacts) {
        for (int i = 0; i < contacts.count; i++) {
            int a = contacts.first[i];
            int b = contacts.second[i];
            int dynamic = bodies.has(a, Bodies.IMMOVABLE) ? b : a;
            loadedContacts[dynamic] += Branchless.signBit(0 - contacts.normalImpulse[i]);
            if (!bodies.eitherHas(a, b, Bodies.IMMOVABLE)) {
                islands.join(a, b);
            } else if (isMoving(a + b - dynamic)) {
                verdict[dynamic] |= RESTLESS;
            }
        }
    }

    private boolean isMoving(int slot) {
        return bodies.velocity[2 * slot] != 0 || bodies.velocity[2 * slot + 1] != 0;
    }

    private void sumUp(IntList awake) {
        for (int i = 0; i < awake.size; i++) {
            int slot = awake.items[i];
            int root = islands.root(slot);
            verdict[root] |= verdict[slot];
            loadedContacts[root] += root == slot ? 0 : loadedContacts[slot];
        }
    }

    private void judge(IntList awake) {
        for (int i = 0; i < awake.size; i++) {
            int slot = awake.items[i];
            int root = islands.root(slot);
            state.setCrowded(slot, loadedContacts[root] > LARGEST_SMALL);
            boolean rests = verdict[root] == 0 || (verdict[root] == DRIFTING && loadedContacts[root] > 0);
            if (rests && maySleep && !bodies.has(slot, Bodies.KINEMATIC)) {
                sleepers.add(slot);
                restTime[slot] = 0;
            }
        }
    }

    void reorder(Permutation order) {
        order.apply(restPosition, 2);
        order.apply(restTime, 1);
    }

    void transfer(Archive archive) {
        reserve();
        sinceCensus = archive.transfer(sinceCensus);
        archive.transfer(restPosition, 2 * bodies.limit);
        archive.transfer(restTime, bodies.limit);
    }

    private void reserve() {
        int capacity = bodies.capacity();
        if (restTime.length < capacity) {
            restTime = Arrays.copyOf(restTime, capacity);
            restPosition = Arrays.copyOf(restPosition, 2 * capacity);
            loadedContacts = new int[capacity];
            verdict = new int[capacity];
            islands.reserve(capacity);
        }
    }
}
