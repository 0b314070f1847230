package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.beyond;
import static org.hantei.engine.aabb.body.Branchless.bits;
import static org.hantei.engine.aabb.body.Branchless.positivePart;
import static org.hantei.engine.aabb.body.Branchless.signBit;
import static org.hantei.engine.aabb.body.Branchless.signedSquare;
import static org.hantei.engine.aabb.body.Branchless.squaredBeyond;
import static org.hantei.engine.aabb.body.Tolerances.LINEAR_SLOP;
import static org.hantei.engine.aabb.body.Tolerances.MAX_CORRECTION;
import static org.hantei.engine.aabb.body.Tolerances.TOUCHING_DISTANCE;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.Separation;

/**
 * Makes a step's contacts: one for each pair that is near, or will be by the end of the step. A pair that is about to
 * bounce, or that arrives fast, gets none, because {@link Impacts} takes it at its time.
 *
 * <p>Each geometry has two loops. The first picks the near pairs without a branch, and the second measures those.
 */
final class ContactUpdate {
    private static final double FAST_SQUARED = Tolerances.FAST_MOVE * Tolerances.FAST_MOVE;

    private final SolverState state;
    private final Bodies bodies;
    private final Narrowphase narrowphase;
    private final IntList picked = new IntList();

    ContactUpdate(SolverState state) {
        this.state = state;
        bodies = state.bodies;
        narrowphase = new Narrowphase(bodies);
    }

    /** Notes which bodies bear a load or are inside a one-way platform. Call it for every list before any update. */
    void markBodies(PairList pairs) {
        for (int i = 0; pairs.material == PairList.Material.BOUNCY && i < pairs.count; i++) {
            if (pairs.normalImpulse[i] > 0) {
                markLoaded(pairs, i);
            }
        }
        for (int i = 0; pairs.mayHaveOneWay && i < pairs.count; i++) {
            int a = pairs.first[i];
            int b = pairs.second[i];
            if (a != b
                    && bodies.eitherHas(a, b, Bodies.ONE_WAY)
                    && narrowphase.load(a, b).measure().distance < -LINEAR_SLOP) {
                state.mark(bodies.has(a, Bodies.ONE_WAY) ? b : a, SolverState.PASSING);
            }
        }
    }

    private void markLoaded(PairList pairs, int i) {
        state.mark(pairs.first[i], pairs.againstWalls ? SolverState.GROUNDED : SolverState.PRESSED);
        state.mark(pairs.second[i], SolverState.PRESSED);
    }

    void update(PairList pairs) {
        pairs.compact(picked);
        picked.clear();
        int[] near = picked.reserve(pairs.count + 1);
        int count =
                switch (pairs.geometry) {
                    case BOXES -> pickBoxes(pairs, near);
                    case CIRCLES -> pickCircles(pairs, near);
                    case ROUNDED_BOXES -> pickRoundedBoxes(pairs, near);
                    case GENERAL -> pickGeneral(pairs, near);
                    case PASSIVE -> 0;
                };
        Contacts contacts = pairs.contacts;
        contacts.reserve(count);
        contacts.count = switch (pairs.geometry) {
            case BOXES -> measureBoxes(pairs, near, count);
            case CIRCLES, ROUNDED_BOXES -> measureRoundedBoxes(pairs, near, count);
            case GENERAL -> measureGeneral(pairs, near, count);
            case PASSIVE -> 0;
        };
        if (pairs.material == PairList.Material.BOUNCY) {
            leaveOutBounces(pairs);
        }
        if (contacts.rough) {
            addFriction(pairs);
        }
    }

    /** Boxes must also face each other on one axis, or they would catch on a corner that they only pass. */
    private int pickBoxes(PairList pairs, int[] near) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
            double x = position[b] - position[a];
            double y = position[b + 1] - position[a + 1];
            double halfX = pairs.coreX[i];
            double halfY = pairs.coreY[i];
            double gapX = Math.abs(x) - halfX;
            double gapY = Math.abs(y) - halfY;
            double endX = Math.abs(x + (velocity[b] - velocity[a]) * dt) - halfX;
            double endY = Math.abs(y + (velocity[b + 1] - velocity[a + 1]) * dt) - halfY;
            double margin = pairs.reach[i] + TOUCHING_DISTANCE;
            long close = (bits(gapX - margin) | bits(endX - margin)) & (bits(gapY - margin) | bits(endY - margin));
            near[count] = i;
            count += (int) ((close & (bits(gapX + LINEAR_SLOP) | bits(gapY + LINEAR_SLOP))) >>> 63);
        }
        return count;
    }

    private int pickCircles(PairList pairs, int[] near) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
            double x = position[b] - position[a];
            double y = position[b + 1] - position[a + 1];
            double endX = x + (velocity[b] - velocity[a]) * dt;
            double endY = y + (velocity[b + 1] - velocity[a + 1]) * dt;
            double limit = signedSquare(pairs.reach[i] + TOUCHING_DISTANCE);
            near[count] = i;
            count += (int) ((bits(x * x + y * y - limit) | bits(endX * endX + endY * endY - limit)) >>> 63);
        }
        return count;
    }

    private int pickRoundedBoxes(PairList pairs, int[] near) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
            double x = position[b] - position[a];
            double y = position[b + 1] - position[a + 1];
            double now = squaredBeyond(x, y, pairs.coreX[i], pairs.coreY[i]);
            double endX = x + (velocity[b] - velocity[a]) * dt;
            double endY = y + (velocity[b + 1] - velocity[a + 1]) * dt;
            double end = squaredBeyond(endX, endY, pairs.coreX[i], pairs.coreY[i]);
            double limit = signedSquare(pairs.reach[i] + TOUCHING_DISTANCE);
            near[count] = i;
            count += (int) ((bits(now - limit) | bits(end - limit)) >>> 63);
        }
        return count;
    }

    /** Two shapes are at least as far apart as any plane between them shows. */
    private int pickGeneral(PairList pairs, int[] near) {
        double[] position = bodies.position;
        double margin = pairs.againstWalls ? MAX_CORRECTION : TOUCHING_DISTANCE;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = pairs.first[i];
            int b = pairs.second[i];
            double normalX = pairs.normalX[i];
            double normalY = pairs.normalY[i];
            double x = position[2 * b] - position[2 * a];
            double y = position[2 * b + 1] - position[2 * a + 1];
            double spare = x * normalX + y * normalY - pairs.reach[i] - margin;
            double closed = bodies.closingSpeed(a, b, normalX, normalY) * state.dt;
            near[count] = i;
            count += (int) ((bits(spare) | bits(spare - closed)) >>> 63);
        }
        return count;
    }

    private int measureBoxes(PairList pairs, int[] near, int nearCount) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        Contacts contacts = pairs.contacts;
        double rate = 1 / state.dt;
        int axisMask = contacts.alongAxes ? -1 : ~1;
        int count = 0;
        for (int k = 0; k < nearCount; k++) {
            int i = near[k];
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
            double gapX = Math.abs(position[b] - position[a]) - pairs.coreX[i];
            double gapY = Math.abs(position[b + 1] - position[a + 1]) - pairs.coreY[i];
            double gap = gapX + positivePart(gapY - gapX);
            if (isLeftToImpacts(a, b, gap, pairs.normalImpulse[i])) {
                continue;
            }
            // The two are put in the order that makes the normal point up its axis.
            int axis = signBit(gapX - gapY);
            int swap = (a ^ b) & -signBit(position[b + axis] - position[a + axis]);
            int behind = (a ^ swap) + axis;
            int ahead = (b ^ swap) + axis;
            contacts.pair[count] = i;
            contacts.normalImpulse[count] = pairs.normalImpulse[i];
            contacts.setGeometry(count, 1 - axis, axis, gap, velocity[behind] - velocity[ahead], rate);
            contacts.setBodies(
                    count++,
                    behind & axisMask,
                    ahead & axisMask,
                    bodies.inverseMass[behind >> 1],
                    bodies.inverseMass[ahead >> 1]);
        }
        return count;
    }

    private int measureRoundedBoxes(PairList pairs, int[] near, int nearCount) {
        double[] position = bodies.position;
        Contacts contacts = pairs.contacts;
        boolean circles = pairs.geometry == PairList.Geometry.CIRCLES;
        double rate = 1 / state.dt;
        int count = 0;
        for (int k = 0; k < nearCount; k++) {
            int i = near[k];
            int a = pairs.first[i];
            int b = pairs.second[i];
            double x = position[2 * b] - position[2 * a];
            double y = position[2 * b + 1] - position[2 * a + 1];
            if (!circles) {
                x = beyond(x, pairs.coreX[i]);
                y = beyond(y, pairs.coreY[i]);
            }
            double length = Math.sqrt(x * x + y * y);
            double gap = length - pairs.reach[i];
            if (length == 0) {
                Separation inside = narrowphase.load(a, b).measure();
                x = inside.normalX;
                y = inside.normalY;
                gap = inside.distance;
                length = 1;
            } else if (isLeftToImpacts(2 * a, 2 * b, gap, pairs.normalImpulse[i])) {
                continue;
            }
            double scale = 1 / length;
            contacts.pair[count] = i;
            contacts.normalImpulse[count] = pairs.normalImpulse[i];
            contacts.setGeometry(count, x * scale, y * scale, gap, bodies.closingSpeed(a, b, x, y) * scale, rate);
            contacts.setBodies(count++, 2 * a, 2 * b, bodies.inverseMass[a], bodies.inverseMass[b]);
        }
        return count;
    }

    /** Takes the two bodies' places in an array of vectors. */
    private boolean isLeftToImpacts(int a, int b, double gap, double impulse) {
        double x = (bodies.velocity[a] - bodies.velocity[b]) * state.dt;
        double y = (bodies.velocity[a + 1] - bodies.velocity[b + 1]) * state.dt;
        return x * x + y * y > FAST_SQUARED && gap > LINEAR_SLOP && (impulse == 0 || gap > MAX_CORRECTION);
    }

    private int measureGeneral(PairList pairs, int[] near, int nearCount) {
        double[] position = bodies.position;
        Contacts contacts = pairs.contacts;
        double margin = pairs.againstWalls ? MAX_CORRECTION : TOUCHING_DISTANCE;
        double rate = 1 / state.dt;
        int count = 0;
        for (int k = 0; k < nearCount; k++) {
            int i = near[k];
            int a = pairs.first[i];
            int b = pairs.second[i];
            double x = position[2 * b] - position[2 * a];
            double y = position[2 * b + 1] - position[2 * a + 1];
            double gap = x * pairs.normalX[i] + y * pairs.normalY[i] - pairs.reach[i];
            double inset =
                    pairs.sideHalf[i] - Math.abs(y * pairs.normalX[i] - x * pairs.normalY[i] - pairs.sideMiddle[i]);
            boolean onSameSide = inset > LINEAR_SLOP && inset > -gap && gap > -Tolerances.DEEP_OVERLAP;
            if (!onSameSide || (pairs.mayHaveOneWay && bodies.eitherHas(a, b, Bodies.ONE_WAY))) {
                if (!measureAgain(pairs, i)) {
                    continue;
                }
                gap = narrowphase.gap.distance;
                inset = narrowphase.gap.inset;
            }
            double normalX = pairs.normalX[i];
            double normalY = pairs.normalY[i];
            double closing = bodies.closingSpeed(a, b, normalX, normalY);
            if (gap - positivePart(closing) * state.dt >= margin
                    || isLeftToImpacts(2 * a, 2 * b, gap, pairs.normalImpulse[i])
                    || (pairs.againstWalls && pairs.normalImpulse[i] == 0 && state.mayPassWall(a, b, gap, inset))) {
                continue;
            }
            contacts.pair[count] = i;
            contacts.normalImpulse[count] = pairs.normalImpulse[i];
            contacts.setGeometry(count, normalX, normalY, gap, closing, rate);
            if (pairs.againstWalls) {
                state.mark(a, SolverState.IN_CONTACT);
                contacts.setBodyAndWall(count++, 2 * bodies.owner[a], 2 * b, bodies.inverseMass[a]);
            } else {
                contacts.setBodies(
                        count++,
                        2 * bodies.owner[a],
                        2 * bodies.owner[b],
                        bodies.inverseMass[a],
                        bodies.inverseMass[b]);
            }
        }
        return count;
    }

    /** Runs the narrowphase, and returns whether the two may push on each other. */
    private boolean measureAgain(PairList pairs, int i) {
        int a = pairs.first[i];
        int b = pairs.second[i];
        Separation gap = narrowphase.load(a, b).measure();
        pairs.keepPlane(i, bodies, gap);
        return (gap.rounded || !gap.atCorner) && state.isSolid(narrowphase, a, b);
    }

    /** A load takes back as much of a bounce in each step as gravity would. */
    private void leaveOutBounces(PairList pairs) {
        Contacts contacts = pairs.contacts;
        int kept = 0;
        for (int i = 0; i < contacts.count; i++) {
            int a = pairs.first[contacts.pair[i]];
            int b = pairs.second[contacts.pair[i]];
            double closing = contacts.bias[i] + positivePart(contacts.gap[i]) / state.dt;
            if (closing <= Tolerances.SHORTEST_BOUNCE * contacts.normalImpulse[i]
                    || !state.bounce(a, b, contacts.normalX[i], contacts.normalY[i], closing)) {
                contacts.indexA[kept] = contacts.indexA[i];
                contacts.indexB[kept] = contacts.indexB[i];
                contacts.copy(kept++, contacts, i);
            }
        }
        contacts.count = kept;
    }

    private void addFriction(PairList pairs) {
        Contacts contacts = pairs.contacts;
        for (int i = 0; i < contacts.count; i++) {
            int a = contacts.indexA[i] >> 1;
            int b = contacts.indexB[i] >> 1;
            contacts.friction[i] = pairs.friction[contacts.pair[i]];
            contacts.tangentImpulse[i] = pairs.tangentImpulse[contacts.pair[i]];
            contacts.slip[i] = bodies.slidingSpeed(a, b, contacts.normalX[i], contacts.normalY[i]);
        }
    }
}
