package org.hantei.engine.aabb.solver;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.ContactLog;
import org.hantei.engine.aabb.collision.PairFinder;
import org.hantei.engine.aabb.collision.StepContext;

/**
 * Takes a step's impacts one at a time, earliest first, and sweeps the bodies that each has deflected again. Nothing else
 * is moved meanwhile: a deflected body has its start put back along its new path, so that {@code position + velocity * t}
 * is still where it is at time t.
 *
 * <p>A body caught between others could be hit without end, so each counts its impacts. A hit counts in proportion to
 * the part of it that the body takes, so light bodies do not use up a heavy one's count. At {@link
 * Tolerances#MOST_IMPACTS} a body stops bouncing. At twice that, it leaves all but static walls to the next step. At
 * three times, a static wall stops it. So nothing ever goes through a static wall.
 */
final class Impacts {
    private final SolverState state;
    private final Bodies bodies;
    private final PairFinder finder;
    private final ContactLog log;
    private final ContactGraph graph;
    private final Sleep sleep;
    private final TimeOfImpact test;
    private final ImpactSolver solver;
    private final ImpactQueue queue = new ImpactQueue();
    private final IntList neighbours = new IntList();
    private final IntList newPairs = new IntList();

    /** By body: how many impacts it has taken in this step. */
    private double[] taken = new double[0];

    /** By body: the number of the last impact that deflected it, from 1. What was foreseen before that is void. */
    private int[] deflectedBy = new int[0];

    /** By body: the time of that impact. Its path holds only from then on. */
    private double[] since = new double[0];

    private final IntList deflected = new IntList();
    private int count;

    Impacts(StepContext context, SolverState state, ContactGraph graph, Islands islands, Sleep sleep) {
        this.state = state;
        this.graph = graph;
        this.sleep = sleep;
        bodies = context.bodies();
        finder = context.finder();
        log = context.log();
        test = new TimeOfImpact(state);
        solver = new ImpactSolver(context, state, islands, sleep);
    }

    /** How many impacts the last step had. */
    int count() {
        return count;
    }

    void beginStep() {
        if (taken.length < bodies.capacity()) {
            taken = new double[bodies.capacity()];
            since = new double[taken.length];
            deflectedBy = new int[taken.length];
        }
        count = 0;
    }

    /** Foresees the impacts of some pairs, and empties the list. */
    void foresee(IntList pairs) {
        for (int i = 0; i < pairs.size; i += 2) {
            foresee(pairs.items[i], pairs.items[i + 1]);
        }
        pairs.clear();
    }

    private void foresee(int a, int b) {
        if (test.find(a, b, Math.max(since[bodies.owner[a]], since[bodies.owner[b]]))) {
            ImpactQueue.Impact impact = queue.blank();
            impact.a = a;
            impact.b = b;
            impact.order = test.order;
            impact.rank = (long) Math.min(bodies.serial[a], bodies.serial[b]) << 32
                    | Math.max(bodies.serial[a], bodies.serial[b]);
            impact.time = test.time;
            impact.normalX = test.narrowphase.gap.normalX;
            impact.normalY = test.narrowphase.gap.normalY;
            impact.foreseenAfter = count;
            queue.add();
        }
    }

    void takeInOrder() {
        while (!queue.isEmpty()) {
            ImpactQueue.Impact impact = queue.removeEarliest();
            int a = bodies.owner[impact.a];
            int b = bodies.owner[impact.b];
            if (Math.max(deflectedBy[a], deflectedBy[b]) > impact.foreseenAfter) {
                continue;
            }
            double earlier = Math.max(taken[a], taken[b]);
            if (bodies.eitherHas(impact.a, impact.b, Bodies.SENSOR)) {
                log.noteCrossing(impact.a, impact.b);
            } else if (earlier < 2 * Tolerances.MOST_IMPACTS || bodies.has(b, Bodies.STATIC)) {
                take(impact, earlier);
            }
        }
        for (int i = 0; i < deflected.size; i++) {
            taken[deflected.items[i]] = 0;
            since[deflected.items[i]] = 0;
            deflectedBy[deflected.items[i]] = 0;
        }
        deflected.clear();
    }

    private void take(ImpactQueue.Impact impact, double earlier) {
        count++;
        sleep.wake(impact.a);
        sleep.wake(impact.b);
        double closing = bodies.closingSpeed(impact.a, impact.b, impact.normalX, impact.normalY);
        boolean solved = solver.solve(impact, earlier);
        ContactGroup group = solver.group;
        if (earlier >= 3 * Tolerances.MOST_IMPACTS) {
            group.delta[2] = -bodies.velocity[2 * impact.a];
            group.delta[3] = -bodies.velocity[2 * impact.a + 1];
        }
        for (int index = 1; index < group.slots.size; index++) {
            int body = group.slots.items[index];
            double x = group.delta[2 * index];
            double y = group.delta[2 * index + 1];
            if (x != 0 || y != 0 || index == 1) {
                deflect(body, x, y, impact.time);
                // The lighter of the two always counts a whole impact, so that the step ends.
                boolean lighter = body == bodies.owner[lighterOf(impact.a, impact.b)];
                taken[body] += lighter ? 1 : Math.min(1, Math.sqrt(x * x + y * y) / closing);
                taken[body] = solved ? taken[body] : Math.max(taken[body], 2 * Tolerances.MOST_IMPACTS);
            }
        }
        for (int index = 1; index < group.slots.size; index++) {
            int body = group.slots.items[index];
            for (int slot = body; deflectedBy[body] == count && slot != Bodies.NONE; slot = bodies.nextPart[slot]) {
                sweepAgain(slot);
            }
        }
    }

    private int lighterOf(int a, int b) {
        return bodies.inverseMass[a] >= bodies.inverseMass[b] ? a : b;
    }

    private void deflect(int body, double changeX, double changeY, double time) {
        if (deflectedBy[body] == 0) {
            deflected.add(body);
        }
        deflectedBy[body] = count;
        since[body] = time;
        for (int slot = body; slot != Bodies.NONE; slot = bodies.nextPart[slot]) {
            bodies.velocity[2 * slot] += changeX;
            bodies.velocity[2 * slot + 1] += changeY;
            bodies.position[2 * slot] -= changeX * time;
            bodies.position[2 * slot + 1] -= changeY * time;
            double endX = bodies.position[2 * slot] + bodies.velocity[2 * slot] * state.dt;
            double endY = bodies.position[2 * slot + 1] + bodies.velocity[2 * slot + 1] * state.dt;
            finder.stretch(slot, endX, endY, newPairs);
        }
        graph.addPairs(newPairs);
    }

    /** Of two bodies that the same impact has deflected, the later one tests the pair. */
    private void sweepAgain(int slot) {
        finder.alongPath(slot, since[bodies.owner[slot]], state.dt, neighbours);
        for (int i = 0; i < neighbours.size; i++) {
            int other = neighbours.items[i];
            boolean tested = deflectedBy[bodies.owner[other]] == count && bodies.serial[other] >= bodies.serial[slot];
            if (!tested && test.mayMeet(slot, other, since[bodies.owner[slot]]) && bodies.meet(slot, other)) {
                foresee(slot, other);
            }
        }
    }
}
