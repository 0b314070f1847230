package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.positivePart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;

/** Solves the islands that the usual passes left unconverged, such as a heavy load on a light crate or a long queue. */
final class IslandSolver {
    private final SolverState state;
    private final Bodies bodies;
    private final ConjugateGradients gradients;
    private final ContactGraph graph;
    private final Convergence convergence;
    private final ContactGroup group;

    /** The contacts of those islands, each as its list and its index there. Those of one island are chained. */
    private final List<Contacts> lists = new ArrayList<>();

    private final IntList members = new IntList();
    private final IntList nextMember = new IntList();
    private final IntList firstMember = new IntList();

    IslandSolver(SolverState state, ContactGraph graph, Convergence convergence) {
        this.state = state;
        this.graph = graph;
        this.convergence = convergence;
        bodies = state.bodies;
        group = new ContactGroup(bodies);
        gradients = new ConjugateGradients(group);
    }

    void solveUnconverged(List<ErrorLog> logs) {
        int count = convergence.judge(logs);
        if (count == 0) {
            return;
        }
        lists.clear();
        members.clear();
        nextMember.clear();
        firstMember.clear();
        Arrays.fill(firstMember.reserve(count), 0, count, Bodies.NONE);
        // Chaining reverses the order, so this goes backward.
        for (int kind = Region.KINDS - 1; kind >= 0; kind--) {
            for (int number = graph.count() - 1; number >= 0; number--) {
                if (graph.region(number).inDoubt) {
                    gather(graph.region(number).solid[kind].contacts());
                }
            }
        }
        for (int island = 0; island < count; island++) {
            solve(island);
        }
    }

    private void gather(Contacts contacts) {
        int before = nextMember.size;
        for (int i = contacts.count - 1; i >= 0; i--) {
            int island = convergence.failedIslandOf(contacts.bodyA[i] >> 1);
            if (island != Bodies.NONE) {
                nextMember.add(firstMember.items[island]);
                firstMember.items[island] = nextMember.size - 1;
                members.add(lists.size(), i);
            }
        }
        if (nextMember.size > before) {
            lists.add(contacts);
        }
    }

    private void solve(int island) {
        int first = firstMember.items[island];
        boolean sunk = convergence.hasSunk(island);
        group.clear();
        double forgiven = 0;
        for (int member = first; member != Bodies.NONE; member = nextMember.items[member]) {
            Contacts source = lists.get(members.items[2 * member]);
            int i = members.items[2 * member + 1];
            int k = group.addCopy(source, i);
            double lift = source.lift(i, 1 / state.dt);
            // Solved closely, elastic contacts would overshoot. An island that has sunk may have no room for its lifts.
            boolean rigid = sunk || source.elastic;
            group.contacts.bias[k] -= rigid ? lift : 0;
            forgiven += source.elastic ? state.mostError / 4 : lift * lift;
        }
        group.warmStart();
        // Impulses that stopped a blow in the last step would throw the bodies back in this one, and add energy.
        if (forgiven == 0 && group.bestScale() < 0.5) {
            group.scale(group.bestScale());
        }
        boolean converged = converge(forgiven + convergence.targetError(island), Tolerances.MOST_PASSES);
        // A body that a moving wall crushes has no solution, and the search for one would only fling it.
        if (converged || !group.mayBeCrushed) {
            copyBack(first);
        }
        if (sunk && (converged || !group.mayBeCrushed)) {
            // A steered crowd may have too little room, and then no number of passes would do.
            undoOverlap(first, convergence.isSteered(island) ? Tolerances.MOST_PASSES / 16 : Tolerances.MOST_PASSES);
        }
    }

    /** Moves the whole island out of its overlaps at once, by solving its contacts again with depths in place of speeds. */
    private void undoOverlap(int first, int passes) {
        Contacts contacts = group.contacts;
        double squares = 0;
        for (int member = first, k = 0; member != Bodies.NONE; member = nextMember.items[member], k++) {
            double resting = lists.get(members.items[2 * member]).deepestAtRest();
            double excess = positivePart(-contacts.gap[k] - resting / 2);
            contacts.bias[k] = excess - positivePart(contacts.gap[k]);
            squares += excess * excess;
        }
        group.restartWithoutFriction();
        converge(Tolerances.REFINEMENT * Tolerances.REFINEMENT * squares, passes);
        double longest = Tolerances.MAX_CORRECTION * Tolerances.MAX_CORRECTION;
        for (int x = 2; x < 2 * group.slots.size; x += 2) {
            longest = Math.max(longest, group.delta[x] * group.delta[x] + group.delta[x + 1] * group.delta[x + 1]);
        }
        double scale = Tolerances.MAX_CORRECTION / Math.sqrt(longest);
        for (int body = 1; body < group.slots.size; body++) {
            graph.regionOf(group.slots.items[body]).corrected.add(group.slots.items[body]);
            state.correction[2 * group.slots.items[body]] = scale * group.delta[2 * body];
            state.correction[2 * group.slots.items[body] + 1] = scale * group.delta[2 * body + 1];
        }
    }

    private boolean converge(double tolerance, int passes) {
        gradients.restart();
        boolean converged = gradients.pass() <= tolerance;
        for (int pass = 1; pass < passes && !converged; pass++) {
            gradients.extrapolate();
            converged = gradients.pass() <= tolerance;
        }
        if (!converged) {
            gradients.returnToBest();
        }
        group.passOverWalls();
        return converged;
    }

    private void copyBack(int first) {
        for (int member = first, k = 0; member != Bodies.NONE; member = nextMember.items[member], k++) {
            Contacts contacts = lists.get(members.items[2 * member]);
            int i = members.items[2 * member + 1];
            contacts.normalImpulse[i] = group.contacts.normalImpulse[k];
            if (contacts.rough) {
                contacts.tangentImpulse[i] = contacts.tangentSign(i) * group.contacts.tangentImpulse[k];
            }
        }
        for (int body = 1; body < group.slots.size; body++) {
            int x = 2 * group.slots.items[body];
            state.solvedVelocity[x] = bodies.velocity[x] + group.delta[2 * body];
            state.solvedVelocity[x + 1] = bodies.velocity[x + 1] + group.delta[2 * body + 1];
        }
    }
}
