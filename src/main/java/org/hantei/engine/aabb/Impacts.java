package org.hantei.engine.aabb;

import java.util.Arrays;
import java.util.function.Consumer;
import org.hantei.geometry.Shape;
/**
 * Continuous collision. Once the resting contacts have had their say, each pair that is still apart is swept along its
 * velocities, and those that hit get a contact too, earliest first.
 *
 * <p>The order is what keeps a seam from snagging: by the time the next tile's corner is tested, the floor has already
 * taken the downward speed that would have run into it.
 */
final class Impacts {
    /** An impact that changes a move by more pixels than this needs another round to spread. */
    private static final double HARD = Double.parseDouble(System.getProperty("hard", "2"));

    private final Bodies bodies;
    private final Candidates candidates;
    private final Regions regions;
    private final Gap gap;
    private final Consumer<Region> shortlist = this::shortlist;
    /** A hit's time in the high bits and its pair in the low, in a binary heap. */
    private long[] queue = new long[16];

    private int queued;
    private double dt;

    Impacts(Bodies bodies, Candidates candidates, Regions regions) {
        this.bodies = bodies;
        this.candidates = candidates;
        this.regions = regions;
        gap = new Gap(bodies);
    }

    /** Adds and solves the impacts of the active regions. Marks as shaken the regions where one was hard. */
    void admit(double seconds) {
        dt = seconds;
        regions.forEachActive(shortlist);
        for (int number = 0; number < regions.count(); number++) {
            Ints closing = regions.get(number).closing;
            for (int i = 0; i < closing.size; i++) {
                enqueue((long) Float.floatToIntBits((float) Math.abs(sweep(closing.items[i]))) << 32 | closing.items[i]);
            }
            closing.clear();
        }
        while (queued > 0) {
            admitIfStillHitting((int) dequeue());
        }
    }

    private void admitIfStillHitting(int pair) {
        int a = candidates.pairs.first[pair];
        int b = candidates.pairs.second[pair];
        Region region = regions.ofPair(a, b);
        if (sweep(pair) == Gap.NEVER || !gap.isSolid(a, b)) {
            region.apart.add(pair);
        } else if (region.addContact(pair, gap).solve(bodies.velocity) * dt > HARD) {
            regions.shake(a);
            regions.shake(b);
        }
    }

    /** Moves to {@code closing} the pairs whose boxes could overlap on both axes by the end of the step. */
    private void shortlist(Region region) {
        PairTable pairs = candidates.pairs;
        Ints apart = region.apart;
        int kept = 0;
        for (int i = 0; i < apart.size; i++) {
            int pair = apart.items[i];
            int a = 2 * pairs.first[pair];
            int b = 2 * pairs.second[pair];
            if ((closesOn(a, b) & closesOn(a + 1, b + 1)) < 0) {
                region.closing.add(pair);
            } else {
                apart.items[kept++] = pair;
            }
        }
        apart.size = kept;
    }

    /** Negative if the lanes overlap by more than a graze at some time in the step. */
    private long closesOn(int a, int b) {
        double halfMove = (bodies.velocity[b] - bodies.velocity[a]) * (dt / 2);
        double nearest = Math.abs(bodies.position[b] - bodies.position[a] + halfMove) - Math.abs(halfMove);
        return Double.doubleToRawLongBits(nearest - (bodies.half[a] + bodies.half[b]) + Shape.MIN_SIZE / 4);
    }

    private double sweep(int pair) {
        int a = candidates.pairs.first[pair];
        int b = candidates.pairs.second[pair];
        double[] velocity = bodies.velocity;
        return gap.sweep(a, b, (velocity[2 * b] - velocity[2 * a]) * dt, (velocity[2 * b + 1] - velocity[2 * a + 1]) * dt);
    }

    private void enqueue(long hit) {
        if (queued == queue.length) {
            queue = Arrays.copyOf(queue, 2 * queued);
        }
        int place = queued++;
        for (; place > 0 && queue[(place - 1) / 2] > hit; place = (place - 1) / 2) {
            queue[place] = queue[(place - 1) / 2];
        }
        queue[place] = hit;
    }

    private long dequeue() {
        long earliest = queue[0];
        long last = queue[--queued];
        int place = 0;
        for (int child = 1; child < queued; child = 2 * place + 1) {
            child += child + 1 < queued && queue[child + 1] < queue[child] ? 1 : 0;
            if (queue[child] >= last) {
                break;
            }
            queue[place] = queue[child];
            place = child;
        }
        queue[place] = last;
        return earliest;
    }
}
