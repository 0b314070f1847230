package org.hantei.engine.aabb;

/**
 * A region's candidates that have no contact yet. Once the old contacts have had their say, each is tested: it joins if
 * its faces nearly touch, or if sweeping it along its velocities shows a hit. So nothing tunnels.
 *
 * <p>They join earliest first, and that keeps a seam from snagging: by the time the next tile's corner is tested, the
 * floor has already taken the downward speed that would have run into it.
 */
final class Watchlist {
    /** A queue entry is a time and two slots. Sorting those makes the order the same under every broadphase. */
    private static final int SLOT_BITS = 22;

    private static final int SLOT_MASK = (1 << SLOT_BITS) - 1;
    private static final int TIME_STEPS = 1 << 18;
    /** One for each thread and not each region, so that it is always in cache. */
    private static final ThreadLocal<PairSet> SCRATCH = ThreadLocal.withInitial(PairSet::new);

    private final Bodies bodies;
    private final Gap gap;
    /** Slots, two by two, the lower first. */
    private final Ints apart = new Ints();

    private final Heap meetings = new Heap();
    /** Whether the list is straight from the broadphase, and so holds pairs that do have a contact. */
    private boolean fresh;

    Watchlist(Bodies bodies) {
        this.bodies = bodies;
        gap = new Gap(bodies);
    }

    void startAfresh() {
        apart.clear();
        fresh = true;
    }

    void add(int lower, int higher) {
        apart.reserve(2);
        apart.items[apart.size++] = lower;
        apart.items[apart.size++] = higher;
    }

    /** Takes back a pair whose contact has ended. */
    void ended(int a, int b) {
        if (!fresh) {
            add(Math.min(a, b), Math.max(a, b));
        }
    }

    /** Gives the region a contact for each pair that meets during this step. */
    void admit(Region region, double dt) {
        if (fresh) {
            dropJoined(region);
        }
        findMeetings(dt);
        while (!meetings.isEmpty()) {
            long earliest = meetings.removeSmallest();
            int a = (int) (earliest >> SLOT_BITS) & SLOT_MASK;
            int b = (int) earliest & SLOT_MASK;
            // An earlier meeting may have turned one of the two aside.
            if (meetingTime(a, b, dt) == Gap.NEVER) {
                add(a, b);
            } else {
                region.join(a, b, gap, dt);
            }
        }
    }

    private void dropJoined(Region region) {
        PairSet joined = SCRATCH.get();
        region.listContacts(joined);
        int[] slots = apart.items;
        int kept = 0;
        for (int i = 0; i < apart.size; i += 2) {
            int a = slots[i];
            int b = slots[i + 1];
            slots[kept] = a;
            slots[kept + 1] = b;
            kept += 2 * joined.lacks(a, b);
        }
        apart.size = kept;
        fresh = false;
    }

    private void findMeetings(double dt) {
        for (int i = nextClose(0, dt); i < apart.size; i = nextClose(i, dt)) {
            int a = apart.items[i];
            int b = apart.items[i + 1];
            double time = meetingTime(a, b, dt);
            if (time == Gap.NEVER) {
                i += 2;
            } else {
                meetings.add(((long) Math.ceil(time * TIME_STEPS) << SLOT_BITS | a) << SLOT_BITS | b);
                apart.items[i + 1] = apart.items[--apart.size];
                apart.items[i] = apart.items[--apart.size];
            }
        }
    }

    /** The fraction of the step at which two bodies meet, or never. Leaves the surface in {@link #gap}. */
    private double meetingTime(int a, int b, double dt) {
        double[] velocity = bodies.velocity;
        gap.measure(a, b);
        double time = gap.distance <= Gap.NEAR && !gap.cornered
                ? 0
                : gap.sweep(
                        a,
                        b,
                        (velocity[2 * b] - velocity[2 * a]) * dt,
                        (velocity[2 * b + 1] - velocity[2 * a + 1]) * dt);
        return time != Gap.NEVER && gap.isSolid(a, b) ? time : Gap.NEVER;
    }

    /** The next pair whose bounds come near on one axis while they overlap on the other. Most do not. */
    private int nextClose(int from, double dt) {
        int[] slots = apart.items;
        for (int i = from; i < apart.size; i += 2) {
            double x = smallestGap(2 * slots[i], 2 * slots[i + 1], dt / 2);
            double y = smallestGap(2 * slots[i] + 1, 2 * slots[i + 1] + 1, dt / 2);
            if ((bits(x - Gap.NEAR) & bits(y - Gap.NEAR) & (bits(x) | bits(y))) < 0) {
                return i;
            }
        }
        return apart.size;
    }

    /** Signs are combined as bits, because each test alone is a coin toss and a branch on it would be mispredicted. */
    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }

    /** The gap between two lanes when they are closest during the step. */
    private double smallestGap(int a, int b, double halfStep) {
        double halfMove = (bodies.velocity[b] - bodies.velocity[a]) * halfStep;
        return Math.abs(bodies.position[b] - bodies.position[a] + halfMove)
                - Math.abs(halfMove)
                - (bodies.half[a] + bodies.half[b]);
    }
}
