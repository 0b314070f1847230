package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.clamp;
import static org.hantei.engine.aabb.body.Branchless.positivePart;

import org.hantei.engine.aabb.body.Tolerances;

/**
 * Says how fast each measured contact may close. Bodies that are apart may close by their gap. Outside a crowd,
 * {@link PositionCorrection} alone undoes an overlap, so that no energy is added. Within one it takes only the deep ones,
 * and the contact pushes back on the rest: by no more than the impulse that is already there, so that nothing is flung
 * unless something is pressing on it.
 *
 * <p>The loops are kept short and apart, so that the JIT turns the arithmetic into vector instructions.
 */
final class ContactBias {
    private final SolverState state;
    /** For each contact of the list in hand, the overlap that its load lets it keep, divided by the step. */
    private double[] give = new double[0];

    ContactBias(SolverState state) {
        this.state = state;
    }

    void set(Contacts contacts, boolean walls) {
        if (give.length < contacts.first.length) {
            give = new double[contacts.first.length];
        }
        findGive(contacts);
        if (walls) {
            classify(contacts, Tolerances.DEFERRED_WALL_OVERLAP, Tolerances.DEFERRED_WALL_OVERLAP, 0);
        } else {
            classify(contacts, Tolerances.LINEAR_SLOP, Tolerances.DEEP_OVERLAP, state.dt);
        }
        pushBack(contacts);
    }

    private void findGive(Contacts contacts) {
        double most = state.forces.areActing() ? Tolerances.MOST_GIVE / state.dt : 0;
        double[] impulse = contacts.normalImpulse;
        double[] out = give;
        for (int i = 0; i < contacts.count; i++) {
            out[i] = clamp(Tolerances.COMPLIANCE * impulse[i], most);
        }
    }

    /** Lists the contacts that are outside crowds, and those that are deep. */
    private void classify(Contacts contacts, double tolerated, double toleratedInCrowd, double secondsOfGive) {
        contacts.uncrowded.clear();
        contacts.uncrowded.reserve(contacts.first.length);
        contacts.deep.clear();
        contacts.deep.reserve(contacts.first.length);
        for (int i = next(contacts, 0, toleratedInCrowd);
                i < contacts.count;
                i = next(contacts, i + 1, toleratedInCrowd)) {
            boolean crowded = !state.eitherIs(contacts.first[i], contacts.second[i], SolverState.UNCROWDED);
            if (crowded) {
                contacts.baumgarte[i] = Tolerances.BAUMGARTE_FACTOR;
            } else {
                contacts.uncrowded.items[contacts.uncrowded.size++] = i;
            }
            if (-contacts.separation[i] > (crowded ? toleratedInCrowd + give[i] * secondsOfGive : tolerated)) {
                contacts.deep.items[contacts.deep.size++] = i;
            }
        }
    }

    /** Skips the contacts that are known to be in a crowd, and are shallow. */
    private static int next(Contacts contacts, int from, double tolerated) {
        for (int i = from; i < contacts.count; i++) {
            if (contacts.baumgarte[i] <= 0 || contacts.separation[i] < -tolerated) {
                return i;
            }
        }
        return contacts.count;
    }

    private void pushBack(Contacts contacts) {
        double stepsPerSecond = 1 / state.dt;
        for (int i = 0; i < contacts.count; i++) {
            double allowed = contacts.separation[i] * stepsPerSecond;
            double impulse = contacts.normalImpulse[i];
            double push = positivePart(impulse - positivePart(impulse + contacts.baumgarte[i] * (allowed + give[i])));
            contacts.bias[i] = contacts.bias[i] - positivePart(allowed) + push;
        }
    }
}
