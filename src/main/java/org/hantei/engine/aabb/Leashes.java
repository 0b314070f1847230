package org.hantei.engine.aabb;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.hantei.broadphase.Boxes;

/**
 * How far each body may stray before it could meet a new neighbour. The broadphase sees a box around everywhere that
 * the leash allows, so while every body keeps within its leash, the pairs that it found are still all there are.
 */
final class Leashes {
    /** The room that a step starts with, in pixels, because a collision can change where a body is going. */
    static final double SPARE = 0.5;

    /** Room beyond the leash, for the nudge that parts overlapping bodies and for contacts that almost touch. */
    private static final double PADDING = Gap.NEAR / 2 + ImpulseResponse.LONGEST_NUDGE;
    /** With the padding this is just under half of a small body, so in a packed crowd only the first ring is near. */
    private static final double USUAL_LENGTH = 4.4;
    /** A leash is pegged this many steps ahead of its body, so that one going straight uses its whole width. */
    private static final double STEPS_AHEAD = 2.5;

    final Boxes boxes = new Boxes();
    /** The slots that the last {@link #findStrays} found. */
    final Ints strays = new Ints();

    private final Bodies bodies;
    private final Crew crew;
    private final double shortest;
    private final List<Ints> straysByBlock = new ArrayList<>();
    private final IntConsumer checkBlock = this::checkBlock;
    private final IntConsumer pegBlock = this::pegBlock;
    private double[] peg = new double[0];
    private double[] length = new double[0];
    private double dt;
    private double wantedSpare;

    Leashes(Bodies bodies, Crew crew, boolean reusable) {
        this.bodies = bodies;
        this.crew = crew;
        shortest = reusable ? USUAL_LENGTH : 0;
    }

    /** Lists the bodies that the coming move would leave with less than {@code spare} pixels of leash. */
    void findStrays(double seconds, double spare) {
        dt = seconds;
        wantedSpare = spare;
        while (straysByBlock.size() < bodies.blockCount()) {
            straysByBlock.add(new Ints());
        }
        crew.forEach(bodies.blockCount(), checkBlock);
        strays.clear();
        for (int block = 0; block < bodies.blockCount(); block++) {
            strays.addAll(straysByBlock.get(block));
        }
    }

    private void checkBlock(int block) {
        Ints found = straysByBlock.get(block);
        int end = 2 * bodies.blockEnd(block);
        found.clear();
        for (int lane = nextStray(2 * block * Bodies.BLOCK, end); lane < end; lane = nextStray((lane | 1) + 1, end)) {
            found.add(lane / 2);
        }
    }

    private int nextStray(int from, int end) {
        for (int lane = from; lane < end; lane++) {
            double offset = bodies.position[lane] - peg[lane];
            if (Math.abs(offset + bodies.velocity[lane] * dt) + wantedSpare > length[lane]
                    || Math.abs(offset) > length[lane]) {
                return lane;
            }
        }
        return end;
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
        double longestLead = Math.max(0, shortest - 2 * SPARE);
        for (int slot = block * Bodies.BLOCK, end = bodies.blockEnd(block); slot < end; slot++) {
            for (int lane = 2 * slot; lane < 2 * slot + 2; lane++) {
                double move = bodies.velocity[lane] * dt;
                boolean slow = Math.abs(move) * STEPS_AHEAD < longestLead;
                peg[lane] = bodies.position[lane] + (slow ? move * STEPS_AHEAD : Math.copySign(longestLead, move));
                length[lane] = slow ? shortest : Math.max(shortest, Math.abs(move) + 2 * SPARE);
            }
            placeBox(slot);
        }
    }

    /** Lengthens a stray's leash to last a few more moves. Its box only grows, so it keeps every pair that it had. */
    void lengthen(int slot) {
        for (int lane = 2 * slot; lane < 2 * slot + 2; lane++) {
            double offset = bodies.position[lane] - peg[lane];
            double move = bodies.velocity[lane] * dt;
            double reach = Math.max(Math.abs(offset), Math.abs(offset + STEPS_AHEAD * move));
            length[lane] = Math.max(length[lane], reach + 2 * SPARE);
        }
        placeBox(slot);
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
