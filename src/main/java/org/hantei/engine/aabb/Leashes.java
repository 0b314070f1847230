package org.hantei.engine.aabb;

import org.hantei.broadphase.Boxes;
import java.util.function.IntConsumer;
/**
 * How far each body may stray before pairs must be found again. The broadphase sees a box around everywhere that the
 * leash allows, so until one body reaches the end of its leash no new pair is possible.
 */
final class Leashes {
    /** Room beyond the leash, for the nudge that parts overlapping bodies and for contacts that almost touch. */
    private static final double PADDING = Gap.NEAR / 2 + ImpulseResponse.LONGEST_NUDGE;
    /** Room that a step starts with, because a collision can change where a body is going. */
    private static final double SPARE = Double.parseDouble(System.getProperty("spare", "0.5"));

    private static final double REUSABLE_LENGTH = Double.parseDouble(System.getProperty("leash", "3.5"));
    /** A leash is pegged this many steps ahead of its body, so that one going straight uses its whole width. */
    private static final double STEPS_AHEAD = Double.parseDouble(System.getProperty("ahead", "2"));

    final Boxes boxes = new Boxes();

    private final Bodies bodies;
    private final Crew crew;
    private final double shortest;
    private final IntConsumer checkBlock = this::checkBlock;
    private final IntConsumer pegBlock = this::pegBlock;
    private double[] peg = new double[0];
    private double[] length = new double[0];
    private double dt;
    private double wantedSpare;
    private volatile boolean strayed;

    Leashes(Bodies bodies, Crew crew, boolean reusable) {
        this.bodies = bodies;
        this.crew = crew;
        shortest = reusable ? REUSABLE_LENGTH : 0;
    }

    /** Whether every body has room for the coming move, and some to spare. */
    boolean haveRoom(double seconds) {
        return hold(seconds, SPARE);
    }

    /** Whether every body would end the move within its leash. */
    boolean hold(double seconds) {
        return hold(seconds, 0);
    }

    private boolean hold(double seconds, double spare) {
        dt = seconds;
        wantedSpare = spare;
        strayed = false;
        crew.forEach(bodies.blockCount(), checkBlock);
        return !strayed;
    }

    private void checkBlock(int block) {
        for (int lane = 2 * block * Bodies.BLOCK, end = 2 * bodies.blockEnd(block); lane < end; lane++) {
            double offset = bodies.position[lane] - peg[lane];
            if (Math.abs(offset + bodies.velocity[lane] * dt) + wantedSpare > length[lane] || Math.abs(offset) > length[lane]) {
                strayed = true;
                return;
            }
        }
    }

    /** Gives every body a new leash. */
    void pegAll(double seconds) {
        dt = seconds;
        if (peg.length < 2 * bodies.count) {
            peg = new double[bodies.position.length];
            length = new double[bodies.position.length];
        }
        boxes.resize(bodies.count);
        crew.forEach(bodies.blockCount(), pegBlock);
    }

    private void pegBlock(int block) {
        for (int slot = block * Bodies.BLOCK, end = bodies.blockEnd(block); slot < end; slot++) {
            for (int lane = 2 * slot; lane < 2 * slot + 2; lane++) {
                double move = bodies.velocity[lane] * dt;
                boolean slow = Math.abs(move) * STEPS_AHEAD + 2 * SPARE <= shortest;
                peg[lane] = bodies.position[lane] + (slow ? move * STEPS_AHEAD : 0);
                length[lane] = slow ? shortest : Math.max(shortest, Math.abs(move) + 2 * SPARE);
            }
            placeBox(slot);
        }
    }

    /** Lengthens the leashes that the coming move would break. */
    void lengthen(double seconds) {
        for (int lane = 0; lane < 2 * bodies.count; lane++) {
            double reach = Math.abs(bodies.position[lane] + bodies.velocity[lane] * seconds - peg[lane]);
            if (reach > length[lane]) {
                length[lane] = 1.5 * reach;
                placeBox(lane / 2);
            }
        }
    }

    /** Slows whatever would break its leash. The last resort, which keeps a body from crossing what it never met. */
    void rein(double seconds) {
        for (int lane = 0; lane < 2 * bodies.count; lane++) {
            double toPeg = peg[lane] - bodies.position[lane];
            double slowest = (toPeg - length[lane]) / seconds;
            double fastest = (toPeg + length[lane]) / seconds;
            bodies.velocity[lane] = Math.max(slowest, Math.min(fastest, bodies.velocity[lane]));
        }
    }

    private void placeBox(int slot) {
        int x = 2 * slot;
        double reachX = bodies.half[x] + length[x] + PADDING;
        double reachY = bodies.half[x + 1] + length[x + 1] + PADDING;
        boxes.set(slot, peg[x] - reachX, peg[x + 1] - reachY, peg[x] + reachX, peg[x + 1] + reachY);
    }
}
