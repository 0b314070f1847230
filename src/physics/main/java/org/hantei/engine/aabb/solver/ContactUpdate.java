package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.beyond;
import static org.hantei.engine.aabb.body.Branchless.positivePart;
import static org.hantei.engine.aabb.body.Tolerances.LINEAR_SLOP;
import static org.hantei.engine.aabb.body.Tolerances.SPECULATIVE_DISTANCE;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.Separation;

/**
 * Starts a step for lasting contacts: measures the gap of each, and how fast it is closing. A contact that has ended
 * becomes a candidate again. So does one that is about to be an impact, which {@code Impacts} then takes at its time.
 */
final class ContactUpdate {
    private final SolverState state;
    private final Bodies bodies;
    private final Narrowphase narrowphase;

    ContactUpdate(SolverState state) {
        this.state = state;
        bodies = state.bodies;
        narrowphase = new Narrowphase(bodies);
    }

    void update(Contacts contacts, Region region) {
        for (int i = measureFrom(contacts, 0); i < contacts.count; i = measureFrom(contacts, i)) {
            int a = contacts.first[i];
            int b = contacts.second[i];
            boolean present = !bodies.eitherHas(a, b, Bodies.REMOVED);
            if (present && review(contacts, i)) {
                i++;
            } else {
                contacts.remove(i);
                if (present) {
                    region.addPair(a, b, bodies);
                }
            }
        }
        if (contacts.rough) {
            measureSlip(contacts);
        }
    }

    /** Measures contacts until one needs {@link #review}. The loops have no call in them, so they stay in registers. */
    private int measureFrom(Contacts contacts, int from) {
        return contacts.betweenBoxes ? measureBoxes(contacts, from) : measureRoundedBoxes(contacts, from);
    }

    private int measureBoxes(Contacts contacts, int from) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        for (int i = from; i < contacts.count; i++) {
            int a = contacts.behind[i];
            int b = contacts.ahead[i];
            double separation = position[b] - position[a] - contacts.coreX[i];
            double sideways = Math.abs(position[b ^ 1] - position[a ^ 1]) - contacts.coreY[i];
            double closing = velocity[a] - velocity[b];
            if (!(sideways <= -LINEAR_SLOP && sideways <= separation)
                    || separation > SPECULATIVE_DISTANCE
                    || closing * closing > contacts.reviewSpeedSquared[i]) {
                return i;
            }
            contacts.separation[i] = separation;
            contacts.bias[i] = closing;
        }
        return contacts.count;
    }

    private int measureRoundedBoxes(Contacts contacts, int from) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        for (int i = from; i < contacts.count; i++) {
            int a = 2 * contacts.first[i];
            int b = 2 * contacts.second[i];
            double x = position[b] - position[a];
            double y = position[b + 1] - position[a + 1];
            if (contacts.coreX[i] + contacts.coreY[i] > 0) {
                x = beyond(x, contacts.coreX[i]);
                y = beyond(y, contacts.coreY[i]);
            }
            double length = Math.sqrt(x * x + y * y);
            double separation = length - contacts.radius[i];
            double vx = velocity[a] - velocity[b];
            double vy = velocity[a + 1] - velocity[b + 1];
            if (!(length > 0)
                    || separation > SPECULATIVE_DISTANCE
                    || vx * vx + vy * vy > contacts.reviewSpeedSquared[i]) {
                return i;
            }
            double scale = 1 / length;
            contacts.normalX[i] = x * scale;
            contacts.normalY[i] = y * scale;
            contacts.separation[i] = separation;
            contacts.bias[i] = (vx * x + vy * y) * scale;
        }
        return contacts.count;
    }

    /** Measures any contact, and returns whether it goes on. */
    private boolean review(Contacts contacts, int i) {
        int a = contacts.first[i];
        int b = contacts.second[i];
        Separation gap = narrowphase.load(a, b).measure();
        boolean loaded = contacts.normalImpulse[i] > 0;
        boolean roundOnWall = gap.rounded && bodies.eitherHas(a, b, Bodies.IMMOVABLE);
        // The corner of a floor tile must not push on a ball that only passes over it.
        boolean slidesPast =
                gap.atCorner && (!gap.rounded || (roundOnWall && !loaded && gap.distance > Tolerances.RESTING_GAP));
        if (gap.distance > SPECULATIVE_DISTANCE || slidesPast || !narrowphase.isSolid(a, b)) {
            return false;
        }
        double closing = bodies.closingSpeed(a, b, gap.normalX, gap.normalY);
        double slowestBounce = loaded ? Double.POSITIVE_INFINITY : state.slowestBounce(a, b, gap.normalX, gap.normalY);
        if (closing > slowestBounce || (!loaded && gap.distance > LINEAR_SLOP && state.areFast(a, b))) {
            return false;
        }
        turn(contacts, i, gap);
        double reviewSpeed = Math.min(slowestBounce, Tolerances.FAST_MOVE / state.dt);
        boolean unusual = roundOnWall || bodies.eitherHas(a, b, Bodies.POLYGON | Bodies.ONE_WAY);
        contacts.reviewSpeedSquared[i] = unusual ? Contacts.ALWAYS : reviewSpeed * reviewSpeed;
        contacts.separation[i] = gap.distance;
        contacts.bias[i] = closing;
        return true;
    }

    /** Gives a contact its new normal, and keeps as much of its impulses as still points that way. */
    private void turn(Contacts contacts, int i, Separation gap) {
        int a = contacts.first[i];
        int b = contacts.second[i];
        double alignment = positivePart(gap.normalX * contacts.normalX[i] + gap.normalY * contacts.normalY[i]);
        contacts.normalImpulse[i] *= alignment;
        if (contacts.rough) {
            contacts.tangentImpulse[i] *= alignment;
        }
        contacts.normalX[i] = gap.normalX;
        contacts.normalY[i] = gap.normalY;
        double radius = bodies.radius[a] + bodies.radius[b];
        int along = radius == 0 && gap.normalX == 0 ? 1 : 0;
        if (contacts.betweenBoxes && gap.normalX + gap.normalY < 0) {
            contacts.flip(i);
        }
        contacts.setAxis(i, along);
        if (!contacts.betweenBoxes) {
            contacts.radius[i] = radius;
        }
        contacts.coreX[i] = bodies.half[2 * a + along] + bodies.half[2 * b + along] - radius;
        contacts.coreY[i] = bodies.half[2 * a + 1 - along] + bodies.half[2 * b + 1 - along] - radius;
    }

    private void measureSlip(Contacts contacts) {
        for (int i = 0; i < contacts.count; i++) {
            int a = contacts.first[i];
            int b = contacts.second[i];
            contacts.slip[i] = bodies.slidingSpeed(a, b, contacts.normalX[i], contacts.normalY[i]);
        }
    }
}
