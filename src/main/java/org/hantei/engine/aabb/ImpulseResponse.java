package org.hantei.engine.aabb;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * Finds velocities at which nothing will overlap, and only then moves. Each contact in turn pushes its two bodies just
 * hard enough, and the passes repeat. They start from the last step's pushes, so a crowd's pressure builds up over many
 * steps and a few passes per step can hold it.
 *
 * <p>Cost: iterations times contacts. A light body between two heavy ones, with no wall behind, converges slowly and
 * overlaps for a while.
 */
final class ImpulseResponse implements Response {
    /** Overlap is undone by moving bodies at most this many pixels a step. Velocity is left alone, so none is flung. */
    static final double LONGEST_NUDGE = 1;

    private static final double BOOST = 1.5;

    private static final int NUDGE_PASSES = 3;
    private static final int BOUNCE_PASSES = 4;
    /** How many times one step follows a knock on to the next body. */
    private static final int MOST_ROUNDS = 8;

    private final Bodies bodies;
    private final Candidates candidates;
    private final Crew crew;
    private final int iterations;
    private final ContactGraph graph;

    private final WallSupport support;
    private final List<Contact> bouncing = new ArrayList<>();
    private final Consumer<Region> warmUp = this::warmUp;
    private final Consumer<Region> admit = this::admit;
    private final Consumer<Region> settle = this::settle;
    private final Consumer<Region> absorb = this::absorb;
    private final Consumer<Region> nudgeApart = this::nudgeApart;
    private final IntConsumer advanceBlock = this::advanceBlock;
    private double[] velocityBefore = new double[0];
    private double[] nudge = new double[0];
    private double dt;

    ImpulseResponse(Bodies bodies, Candidates candidates, Crew crew, int iterations) {
        this.bodies = bodies;
        this.candidates = candidates;
        this.crew = crew;
        this.iterations = iterations;
        graph = new ContactGraph(bodies, candidates, crew);
        support = new WallSupport(bodies, graph);
    }

    @Override
    public int move(double seconds) {
        dt = seconds;
        rememberVelocities();
        graph.update();
        graph.activateAll();
        graph.forEachActive(warmUp);
        graph.forEachActive(admit);
        graph.forEachActive(settle);
        support.holdBack();
        followKnocks();
        graph.activateAll();
        graph.forEachActive(nudgeApart);
        crew.forEach(bodies.blockCount(), advanceBlock);
        bounce();
        return graph.contactCount();
    }

    /**
     * The passes are grouped into three visits to each region, because in a large world every visit fetches the region
     * from main memory. The seam sits this one out: its neighbours are not warm yet.
     */
    private void warmUp(Region region) {
        region.renew(dt);
        region.solve(region == graph.seam() ? 0 : iterations / 2, BOOST);
    }

    private void admit(Region region) {
        region.solve((iterations - 1) / 2, BOOST);
        region.watchlist.admit(region, dt);
    }

    /** The last pass does not overshoot, so a lone contact comes out exact. */
    private void settle(Region region) {
        region.solve(1, 1);
        region.checkStrain(dt);
    }

    /** A hard knock can send a body into another, or beyond its leash and toward bodies that are not candidates. */
    private void followKnocks() {
        for (int round = 0; round < MOST_ROUNDS; round++) {
            boolean shaken = graph.activateShaken();
            if (candidates.widen(dt)) {

                graph.update();
                graph.activateAll();
            } else if (!shaken) {
                return;
            }

            graph.forEachActive(absorb);
            support.holdBack();
        }
        candidates.leashes.rein(dt);
        graph.activateShaken();
    }

    private void absorb(Region region) {
        region.watchlist.admit(region, dt);
        region.solve(iterations, 1);
        region.checkStrain(dt);
    }

    private void nudgeApart(Region region) {
        region.others.prepareNudge(bodies.velocity, dt);
        region.walls.prepareNudge(bodies.velocity, dt);
        for (int pass = 0; pass < NUDGE_PASSES; pass++) {
            region.others.solvePassing(nudge);
            region.walls.solvePassing(nudge);
        }
    }

    private void advanceBlock(int block) {
        for (int lane = 2 * block * Bodies.BLOCK, end = 2 * bodies.blockEnd(block); lane < end; lane++) {
            double limited = Math.max(-LONGEST_NUDGE, Math.min(LONGEST_NUDGE, nudge[lane]));
            bodies.position[lane] += bodies.velocity[lane] * dt + limited;
            nudge[lane] = 0;
        }
    }

    private void rememberVelocities() {
        nudge = nudge.length < bodies.position.length ? new double[bodies.position.length] : nudge;
        if (bodies.anyBouncy) {
            velocityBefore = velocityBefore.length < bodies.velocity.length
                    ? new double[bodies.velocity.length]
                    : velocityBefore;
            System.arraycopy(bodies.velocity, 0, velocityBefore, 0, 2 * bodies.count);
        }
    }

    /** Comes after the move, so that a body reaches the surface before it leaves it. */
    private void bounce() {
        bouncing.clear();
        for (int number = 0; bodies.anyBouncy && number < graph.regionCount(); number++) {
            collectBounces(graph.region(number).others);
            collectBounces(graph.region(number).walls);
        }
        for (int i = 0; i < BOUNCE_PASSES * bouncing.size(); i++) {
            bouncing.get(i % bouncing.size()).solvePassing(bodies.velocity);
        }
    }

    private void collectBounces(Contacts contacts) {
        for (int i = 0; i < contacts.count; i++) {
            Contact contact = contacts.get(i);
            if (contact.prepareBounce(bodies, velocityBefore)) {
                bouncing.add(contact);
                candidates.noteMeeting(contact.a, contact.b);
            }
        }
    }
}
