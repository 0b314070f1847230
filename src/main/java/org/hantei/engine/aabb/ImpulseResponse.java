package org.hantei.engine.aabb;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.List;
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
    static final double LONGEST_NUDGE = Double.parseDouble(System.getProperty("nudge", "1"));

    private static final int NUDGE_PASSES = Integer.getInteger("np", 2);
    private static final double NB = Double.parseDouble(System.getProperty("nb", "1"));
    /** The passes that are kept for after the impacts have joined. */
    private static final int LATE_PASSES = Integer.getInteger("late", 2);

    private static final int BOUNCE_PASSES = 4;
    /** How many times one step follows a knock on to the next body. */
    private static final int MOST_ROUNDS = 8;

    private final Bodies bodies;
    private final Candidates candidates;
    private final Crew crew;
    private final int iterations;
    private final Regions regions;
    private final Impacts impacts;
    private final WallSupport support;
    private final List<Contact> bouncing = new ArrayList<>();
    private final Consumer<Region> earlyPass = this::earlyPass;
    private final Consumer<Region> latePass = this::latePass;
    private final Consumer<Region> nudgePass = this::nudgePass;
    private final IntConsumer advanceBlock = this::advanceBlock;
    private double[] velocityBefore = new double[0];
    private double[] nudge = new double[0];
    private double dt;
    static int redo; static int rounds;

    ImpulseResponse(Bodies bodies, Candidates candidates, Crew crew, int iterations) {
        this.bodies = bodies;
        this.candidates = candidates;
        this.crew = crew;
        this.iterations = iterations;
        regions = new Regions(bodies, candidates, crew);
        impacts = new Impacts(bodies, candidates, regions);
        support = new WallSupport(bodies, regions);
    }

    @Override
    public int move(double seconds) {
        dt = seconds;
        rememberVelocities();
        solveVelocities();
        solveAgainWhileBodiesStray();
        savePushes();
        repeat(NUDGE_PASSES, nudgePass);
        crew.forEach(bodies.blockCount(), advanceBlock);
        bounce();
        return regions.contactCount();
    }

    private void solveVelocities() {
        regions.begin(dt);
        regions.forEachActive(Region::gather);
        int late = Math.min(LATE_PASSES, iterations / 2);
        repeat(iterations - late, earlyPass);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            impacts.admit(dt);
            repeat(round == 0 ? late : iterations, latePass);
            support.holdBack(dt);
            if (!regions.activateShaken()) {
                break;
            }
            rounds++;
        }
        regions.setAllActive(true);
    }

    /** A body that is knocked beyond its leash could meet bodies that are not among the candidates. */
    private void solveAgainWhileBodiesStray() {
        for (int round = 0; !candidates.leashes.hold(dt); round++) {
            if (round == MOST_ROUNDS) {
                candidates.leashes.rein(dt);
                return;
            }
            redo++;
            candidates.widen(dt);
            System.arraycopy(velocityBefore, 0, bodies.velocity, 0, 2 * bodies.count);
            solveVelocities();
        }
    }

    private void rememberVelocities() {
        if (velocityBefore.length < bodies.velocity.length) {
            velocityBefore = new double[bodies.velocity.length];
            nudge = new double[bodies.velocity.length];
        }
        System.arraycopy(bodies.velocity, 0, velocityBefore, 0, 2 * bodies.count);
    }

    private void savePushes() {
        Arrays.fill(candidates.pairs.push, 0, 2 * candidates.count(), 0);
        regions.forEachActive(Region::finish);
    }

    private void repeat(int passes, Consumer<Region> pass) {
        for (int i = 0; i < passes; i++) {
            regions.forEachActive(pass);
        }
    }

    private void earlyPass(Region region) {
        region.solve(bodies.velocity, Region.BOOST);
    }

    private void latePass(Region region) {
        region.solve(bodies.velocity, 1);
    }

    private void nudgePass(Region region) {
        region.solve(nudge, NB);
    }

    private void advanceBlock(int block) {
        for (int lane = 2 * block * Bodies.BLOCK, end = 2 * bodies.blockEnd(block); lane < end; lane++) {
            double limited = Math.abs(nudge[lane]) > LONGEST_NUDGE ? Math.copySign(LONGEST_NUDGE, nudge[lane]) : nudge[lane];
            bodies.position[lane] += bodies.velocity[lane] * dt + limited;
            nudge[lane] = 0;
        }
    }

    /** Comes after the move, so that a body reaches the surface before it leaves it. */
    private void bounce() {
        bouncing.clear();
        for (int number = 0; number < regions.count(); number++) {
            collectBounces(regions.get(number).others);
        }
        for (int number = 0; number < regions.count(); number++) {
            collectBounces(regions.get(number).walls);
        }
        for (int i = 0; i < BOUNCE_PASSES * bouncing.size(); i++) {
            bouncing.get(i % bouncing.size()).solve(bodies.velocity);
        }
    }

    private void collectBounces(Contacts contacts) {
        for (int i = 0; i < contacts.count; i++) {
            Contact contact = contacts.get(i);
            if (contact.prepareBounce(candidates.pairs, bodies, velocityBefore)) {
                bouncing.add(contact);
                candidates.noteMeeting(contact.a, contact.b);
            }
        }
    }
}
