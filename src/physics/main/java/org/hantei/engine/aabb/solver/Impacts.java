package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Branchless;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.engine.aabb.collision.ContactLog;
import org.hantei.engine.aabb.collision.PairFinder;
import org.hantei.engine.aabb.collision.StepContext;

/**
 * Takes a step's impacts one at a time, earliest first, and sweeps both bodies again after each. Nothing else is moved
 * meanwhile: a body that is deflected has its start put back along its new path, so that {@code position + velocity * t}
 * is still where it is at time t.
 *
 * <p>A body caught between others could be hit without end. Past a limit it halts for the rest of the step, with its
 * velocity kept for the next step's solver, and so does whatever runs into it. So nothing ever goes through a wall.
 */
final class Impacts {
    /** What a body may spend on one step, and the prices. Only hits that do not bounce come in long, fading series. */
    private static final int MOST_EFFORT = 64;

    private static final int HIT_ON_WALL = 1;
    private static final int BOUNCE = 2;
    private static final int SHOVE = 8;
    private static final int HALTED = 1 << 20;

    private final SolverState state;
    private final Bodies bodies;
    private final PairFinder finder;
    private final ContactLog log;
    private final ContactGraph graph;
    private final Sleep sleep;
    private final TimeOfImpact test;
    private final ImpactQueue queue = new ImpactQueue();
    private final IntList neighbours = new IntList();
    private final IntList newPairs = new IntList();

    private int[] effort = new int[0];
    /** The time of each body's last impact. Its path holds only from then on. */
    private double[] since = new double[0];

    private final IntList deflected = new IntList();
    private final IntList halted = new IntList();
    private double[] haltedVelocity = new double[0];
    private final IntList jammed = new IntList();
    private int count;

    Impacts(StepContext context, SolverState state, ContactGraph graph, Sleep sleep) {
        this.state = state;
        this.graph = graph;
        this.sleep = sleep;
        bodies = context.bodies();
        finder = context.finder();
        log = context.log();
        test = new TimeOfImpact(state);
    }

    /** How many impacts the last step had. */
    int count() {
        return count;
    }

    /** Foresees the impacts of some pairs, and empties the list. */
    void foresee(IntList pairs) {
        if (effort.length < bodies.capacity()) {
            effort = new int[bodies.capacity()];
            since = new double[effort.length];
        }
        for (int i = 0; i < pairs.size; i += 2) {
            foresee(pairs.items[i], pairs.items[i + 1]);
        }
        pairs.clear();
    }

    private void foresee(int a, int b) {
        if (test.find(a, b, Math.max(since[a], since[b]))) {
            ImpactQueue.Impact impact = queue.blank();
            impact.a = a;
            impact.b = b;
            impact.order = test.order;
            impact.time = test.time;
            impact.normalX = test.narrowphase.gap.normalX;
            impact.normalY = test.narrowphase.gap.normalY;
            impact.efforts = effort[a] + effort[b];
            queue.add();
        }
    }

    void takeInOrder() {
        count = 0;
        while (!queue.isEmpty()) {
            ImpactQueue.Impact impact = queue.removeEarliest();
            if (impact.efforts != effort[impact.a] + effort[impact.b]) {
                continue;
            }
            if (bodies.eitherHas(impact.a, impact.b, Bodies.SENSOR)) {
                log.noteCrossing(impact.a, impact.b);
            } else {
                take(impact);
            }
        }
    }

    private void take(ImpactQueue.Impact impact) {
        sleep.wake(impact.a);
        sleep.wake(impact.b);
        boolean movesA = canBeDeflected(impact.a);
        boolean movesB = canBeDeflected(impact.b);
        if (effort[impact.a] < MOST_EFFORT && effort[impact.b] < MOST_EFFORT) {
            collide(impact);
        } else {
            log.noteHit(impact.a, impact.b, impact.time, impact.normalX, impact.normalY, 0);
            halt(impact.a, impact.b, impact.time);
            halt(impact.b, impact.a, impact.time);
        }
        count++;
        if (movesA) {
            sweepAgain(impact.a, impact.b);
        }
        if (movesB) {
            sweepAgain(impact.b, impact.a);
        }
    }

    private boolean canBeDeflected(int slot) {
        return !bodies.has(slot, Bodies.IMMOVABLE) && effort[slot] < HALTED;
    }

    private void collide(ImpactQueue.Impact impact) {
        int a = impact.a;
        int b = impact.b;
        double x = impact.normalX;
        double y = impact.normalY;
        double closing = bodies.closingSpeed(a, b, x, y);
        boolean bounces = closing > state.slowestBounce(a, b, x, y);
        // A step's velocity is that of its middle. Reflecting it as it is would let gravity add energy to a bounce.
        double gained = (state.forces.along(a, x, y) - state.forces.along(b, x, y)) * (impact.time - state.dt / 2);
        double normal = bounces ? Math.max(closing, (1 + bodies.restitution(a, b)) * (closing + gained)) : closing;
        double tangent = Branchless.clamp(bodies.slidingSpeed(a, b, x, y), bodies.friction(a, b) * normal);
        log.noteHit(a, b, impact.time, x, y, normal / (bodies.inverseMass[a] + bodies.inverseMass[b]));

        int price = bounces && !state.eitherIs(a, b, SolverState.CROWDED) ? BOUNCE : SHOVE;
        price = bodies.eitherHas(a, b, Bodies.IMMOVABLE) ? HIT_ON_WALL : price;
        double changeX = normal * x - tangent * y;
        double changeY = normal * y + tangent * x;
        double share = bodies.shareOf(a, b);
        deflect(a, -share * changeX, -share * changeY, impact.time, price);
        deflect(b, (1 - share) * changeX, (1 - share) * changeY, impact.time, price);
    }

    private void halt(int slot, int other, double time) {
        if (!canBeDeflected(slot)) {
            return;
        }
        double vx = bodies.velocity[2 * slot];
        double vy = bodies.velocity[2 * slot + 1];
        if (haltedVelocity.length < 2 * halted.size + 2) {
            haltedVelocity = Arrays.copyOf(haltedVelocity, 2 * IntList.roomFor(halted.size));
        }
        // It must not keep the speed of a fall that it will not make.
        double gainedX = state.forces.along(slot, 1, 0) * (state.dt - time);
        double gainedY = state.forces.along(slot, 0, 1) * (state.dt - time);
        boolean falling = (vx - gainedX) * gainedX + (vy - gainedY) * gainedY > 0;
        haltedVelocity[2 * halted.size] = falling ? vx - gainedX : vx;
        haltedVelocity[2 * halted.size + 1] = falling ? vy - gainedY : vy;
        halted.add(slot);
        if (!bodies.has(other, Bodies.STATIC)) {
            jammed.add(slot);
        }
        deflect(slot, -vx, -vy, time, HALTED);
    }

    private void deflect(int slot, double changeX, double changeY, double time, int price) {
        if (bodies.has(slot, Bodies.IMMOVABLE)) {
            return;
        }
        if (effort[slot] == 0) {
            deflected.add(slot);
        }
        effort[slot] += price;
        since[slot] = time;
        bodies.velocity[2 * slot] += changeX;
        bodies.velocity[2 * slot + 1] += changeY;
        bodies.position[2 * slot] -= changeX * time;
        bodies.position[2 * slot + 1] -= changeY * time;
    }

    /** The two that have just met are moving apart, so they need no test. */
    private void sweepAgain(int slot, int partner) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        finder.stretch(
                slot,
                position[2 * slot] + velocity[2 * slot] * state.dt,
                position[2 * slot + 1] + velocity[2 * slot + 1] * state.dt,
                newPairs);
        graph.addPairs(newPairs);
        finder.alongPath(slot, since[slot], state.dt, neighbours);
        for (int i = 0; i < neighbours.size; i++) {
            int other = neighbours.items[i];
            boolean known = other == slot || other == partner;
            if (!known && bodies.meet(slot, other) && (canBeDeflected(slot) || canBeDeflected(other))) {
                foresee(Math.min(slot, other), Math.max(slot, other));
            }
        }
    }

    /** Call once the bodies have moved. */
    void endStep() {
        for (int i = 0; i < deflected.size; i++) {
            effort[deflected.items[i]] = 0;
            since[deflected.items[i]] = 0;
        }
        for (int i = 0; i < halted.size; i++) {
            bodies.setVelocity(halted.items[i], haltedVelocity[2 * i], haltedVelocity[2 * i + 1]);
        }
        deflected.clear();
        halted.clear();
    }

    /** Jammed bodies do not bounce in the next step's solver, which is what ends a jam. */
    void markJammed(boolean marked) {
        for (int i = 0; i < jammed.size; i++) {
            int slot = jammed.items[i];
            state.condition[slot] = (state.condition[slot] & ~SolverState.JAMMED) | (marked ? SolverState.JAMMED : 0);
        }
        jammed.size = marked ? jammed.size : 0;
    }

    void reorder(Permutation order) {
        order.rename(jammed.items, jammed.size);
    }

    void transfer(Archive archive) {
        jammed.transfer(archive);
    }
}
