package org.hantei.engine.aabb.solver;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Branchless;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.ContactLog;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.PairFinder;
import org.hantei.engine.aabb.collision.Separation;
import org.hantei.engine.aabb.collision.StepContext;

/**
 * Works out one impact. The two bodies do not take it alone: whatever they rest against takes it with them, at the same
 * moment. So a ball bounces off a crate on the floor as it would off the floor, and a truck shoves a whole row of
 * pebbles at once. The group starts with the two, and grows for as long as the blow moves its outermost bodies.
 */
final class ImpactSolver {
    /** Its bodies' changes in velocity are the result. */
    final ContactGroup group;

    private final SolverState state;
    private final Bodies bodies;
    private final ConjugateGradients gradients;
    private final PairFinder finder;
    private final ContactLog log;
    private final Islands islands;
    private final Sleep sleep;
    private final Narrowphase narrowphase;
    private final IntList neighbours = new IntList();

    /** The two shapes of each contact. */
    private final IntList shapes = new IntList();

    /** For each body of the group, 1 once its neighbours have been looked for. */
    private final IntList searched = new IntList();

    private double time;

    /** The impulses that stop the approach are multiplied by this, which is 1 plus the restitution. */
    private double rebound;

    /** The sum of {@link SolverState#swamped} over the group. */
    private double swamped;

    private boolean jammed;

    ImpactSolver(StepContext context, SolverState state, Islands islands, Sleep sleep) {
        this.islands = islands;
        this.state = state;
        this.sleep = sleep;
        bodies = context.bodies();
        finder = context.finder();
        log = context.log();
        narrowphase = new Narrowphase(bodies);
        group = new ContactGroup(bodies);
        gradients = new ConjugateGradients(group);
    }

    /**
     * Returns whether it found a solution. There is none for a body that a moving wall crushes.
     *
     * @param impact its first body must be dynamic
     * @param earlierImpacts how many the two have had in this step
     */
    boolean solve(ImpactQueue.Impact impact, double earlierImpacts) {
        int a = impact.a;
        int b = impact.b;
        double closing = bodies.closingSpeed(a, b, impact.normalX, impact.normalY);
        boolean bounces =
                earlierImpacts < Tolerances.MOST_IMPACTS && state.bounce(a, b, impact.normalX, impact.normalY, closing);
        time = impact.time;
        rebound = bounces ? 1 + bodies.restitution(a, b) : 1;
        jammed = earlierImpacts >= Tolerances.JAMMED_IMPACTS;
        begin(impact);
        double spread = (bounces ? Tolerances.LINEAR_SLOP : state.deepestAtRest(a, b)) / state.dt;
        boolean solved = earlierImpacts >= 2 * Tolerances.MOST_IMPACTS || converge(spread);
        if (!solved && group.mayBeCrushed) {
            begin(impact);
        }
        group.scale(bounces ? Math.max(1, Math.min(rebound, elasticScale()) * timing()) : 1);
        for (int i = 0; i < group.contacts.count; i++) {
            report(i);
        }
        if (!bounces) {
            state.mark(a, SolverState.IN_CONTACT);
            state.mark(b, SolverState.IN_CONTACT);
        }
        return solved;
    }

    /** The factor on the impulses that would keep all the energy. Friction and loose ends can make it less than 2. */
    private double elasticScale() {
        Contacts contacts = group.contacts;
        for (int i = 0; i < contacts.count; i++) {
            contacts.bias[i] *= i > 0 && contacts.bias[i] > 0 ? rebound : 1;
            contacts.slip[i] *= rebound;
        }
        return contacts.count == 1 ? 2 : 2 * group.bestScale();
    }

    /**
     * The blow at the moment of impact, over that at the step's velocities, which are those of its middle. Without this
     * factor, gravity would add energy to a bounce late in the step or take it from an early one.
     */
    private double timing() {
        double along = 0;
        double squared = 0;
        for (int body = 1; body < group.slots.size; body++) {
            int slot = group.slots.items[body];
            double x = group.delta[2 * body];
            double y = group.delta[2 * body + 1];
            along += state.forces.along(slot, x, y) / bodies.inverseMass[slot];
            squared += (x * x + y * y) / bodies.inverseMass[slot];
        }
        return squared > 0 ? 1 - (time - state.dt / 2) * along / squared : 1;
    }

    /** Solves the two bodies alone. */
    private void begin(ImpactQueue.Impact impact) {
        group.clear();
        shapes.clear();
        searched.clear();
        swamped = 0;
        addContact(impact.a, impact.b, impact.normalX, impact.normalY, 0);
        SequentialImpulses.solveRough(group.contacts, 0, group.delta, 1);
    }

    private boolean converge(double spread) {
        double tolerance = Tolerances.REFINEMENT * spread;
        gradients.restart();
        boolean done = !grow(spread);
        for (int pass = 0; pass < Tolerances.MOST_PASSES && !done; pass++) {
            boolean converged = gradients.pass() <= tolerance * tolerance * group.contacts.count + swamped / 3;
            done = !grow(spread) && converged;
            if (!done) {
                gradients.extrapolate();
            }
        }
        if (!done) {
            gradients.returnToBest();
        }
        if (group.contacts.count > 1) {
            group.scale(Math.min(1, group.bestScale()));
            group.passOverWalls();
        }
        return done;
    }

    /** Adds the contacts of each body that the blow has moved by more than a speed, and returns whether there were any. */
    private boolean grow(double spread) {
        int before = group.contacts.count;
        for (int body = 1, count = group.slots.size; body < count; body++) {
            double x = group.delta[2 * body];
            double y = group.delta[2 * body + 1];
            int owner = group.slots.items[body];
            if (searched.items[body] == 0
                    && ((jammed && body <= 2)
                            || (x * x + y * y > spread * spread + state.swamped(owner)
                                    && (body > 2 || islands.isInContact(owner))))) {
                searched.items[body] = 1;
                for (int slot = owner; slot != Bodies.NONE; slot = bodies.nextPart[slot]) {
                    addContactsOf(slot);
                }
            }
        }
        return group.contacts.count > before;
    }

    private void addContactsOf(int slot) {
        finder.around(slot, time, Tolerances.MAX_CORRECTION, neighbours);
        for (int i = 0; i < neighbours.size; i++) {
            int other = neighbours.items[i];
            int index = group.indexOf(other);
            boolean known = (index != Bodies.NONE && searched.items[index] != 0)
                    || (slot == shapes.items[0] && other == shapes.items[1])
                    || (slot == shapes.items[1] && other == shapes.items[0]);
            if (!known && bodies.meet(slot, other) && takesPart(slot, other)) {
                sleep.wake(other);
                Separation gap = narrowphase.gap;
                addContact(slot, other, gap.normalX, gap.normalY, gap.distance);
            }
        }
    }

    /** Bouncy bodies that only touch pass a blow on one by one, as in Newton's cradle. Under a load they take it as one. */
    private boolean takesPart(int slot, int other) {
        Separation gap = narrowphase.load(slot, other, time).measure();
        boolean wall = bodies.has(other, Bodies.IMMOVABLE);
        boolean apart = wall
                ? gap.distance > Tolerances.LINEAR_SLOP || state.mayPassWall(slot, other, gap.distance, gap.inset)
                : gap.distance > Tolerances.MAX_CORRECTION;
        if (apart || (gap.atCorner && !gap.rounded) || !state.isSolid(narrowphase, slot, other)) {
            return false;
        }
        if (jammed || !bodies.eitherHas(slot, other, Bodies.BOUNCY)) {
            return true;
        }
        boolean loaded = wall
                ? state.is(slot, SolverState.GROUNDED)
                : state.is(slot, SolverState.PRESSED) && state.is(other, SolverState.PRESSED);
        double closing = bodies.closingSpeed(slot, other, gap.normalX, gap.normalY);
        return loaded && !state.bounce(slot, other, gap.normalX, gap.normalY, closing);
    }

    /** The solution is later multiplied by the rebound, so what must not overshoot is divided by it here. */
    private void addContact(int a, int b, double normalX, double normalY, double gap) {
        Contacts contacts = group.contacts;
        int i = group.add(a, b, normalX, normalY, bodies.friction(a, b));
        contacts.bias[i] -= Branchless.positivePart(gap) / state.dt;
        contacts.bias[i] /= i > 0 && contacts.bias[i] > 0 ? rebound : 1;
        contacts.slip[i] /= rebound;
        shapes.add(a, b);
        while (searched.size < group.slots.size) {
            swamped += searched.size == ContactGroup.WALL ? 0 : state.swamped(group.slots.items[searched.size]);
            searched.add(0);
        }
    }

    private void report(int i) {
        Contacts contacts = group.contacts;
        double impulse = group.impulse(i);
        if (i == 0 || impulse > 0) {
            log.noteHit(
                    shapes.items[2 * i],
                    shapes.items[2 * i + 1],
                    time,
                    contacts.normalX[i],
                    contacts.normalY[i],
                    impulse);
        }
    }
}
