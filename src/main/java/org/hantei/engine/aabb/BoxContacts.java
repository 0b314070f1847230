package org.hantei.engine.aabb;

import java.util.Arrays;

/**
 * The fast path: contacts between plain dynamic boxes, which are nearly all of a crowd's. Each is one inequality
 * between two lanes: the one behind may gain on the one ahead by no more than the gap. {@link Contact} does the same for
 * every other kind of pair, in two dimensions.
 */
final class BoxContacts {
    /** Boxes that overlap by more pixels than this, and are not being pressed together, need a {@link Contact}. */
    static final double DEEPEST = 0.5;
    /** The part of its overlap that a contact under pressure tries to undo in one step. */
    private static final double RECOVERY = 0.15;

    /** Bodies pressed together by more pixels than this are more than the passes can hold. */
    static final double SUNK = 1;

    int count;
    boolean sunk;
    int[] behind = new int[0];
    int[] ahead = new int[0];
    /** How fast the two may close. */
    double[] allowance = new double[0];
    /** The push so far, as a change in relative velocity. Dividing out the masses once saves doing so in every pass. */
    double[] push = new double[0];

    private double[] shareBehind = new double[0];
    /** The distance between the centres at which the boxes touch, along the contact and across it. */
    private double[] reachAlong = new double[0];

    private double[] reachAcross = new double[0];
    private final Bodies bodies;

    BoxContacts(Bodies bodies) {
        this.bodies = bodies;
    }

    void add(int behindLane, int aheadLane, double startingPush, double closingAllowed) {
        reserve();
        behind[count] = behindLane;
        ahead[count] = aheadLane;
        push[count] = startingPush;
        allowance[count] = closingAllowed;
        shareBehind[count] = bodies.shareOf(behindLane / 2, aheadLane / 2);
        reachAlong[count] = bodies.half[behindLane] + bodies.half[aheadLane];
        reachAcross[count++] = bodies.half[behindLane ^ 1] + bodies.half[aheadLane ^ 1];
    }

    void renew(double dt, Watchlist watchlist) {
        sunk = false;
        for (int i = renewUntilOneEnds(0, 1 / dt); i < count; i = renewUntilOneEnds(i, 1 / dt)) {
            watchlist.ended(behind[i] / 2, ahead[i] / 2);
            count--;
            behind[i] = behind[count];
            ahead[i] = ahead[count];
            push[i] = push[count];
            shareBehind[i] = shareBehind[count];
            reachAlong[i] = reachAlong[count];
            reachAcross[i] = reachAcross[count];
        }
    }

    /** Measures each gap, and applies last step's push, which is nearly right again. */
    private int renewUntilOneEnds(int from, double stepsPerSecond) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        for (int i = from; i < count; i++) {
            int back = behind[i];
            int front = ahead[i];
            double gap = position[front] - position[back] - reachAlong[i];
            double sideGap = Math.abs(position[front ^ 1] - position[back ^ 1]) - reachAcross[i];
            if (gap > Gap.NEAR || sideGap > -Gap.SKIN || sideGap > gap) {
                return i;
            }
            if (gap < -DEEPEST) {
                if (push[i] == 0) {
                    return i;
                }
                sunk |= gap < -SUNK;
            }
            // Recovery is held to the push already there, so that it cannot fling bodies that nothing is pressing.
            double closing = gap * stepsPerSecond;
            double recovery = push[i] - positivePart(push[i] + RECOVERY * closing);
            allowance[i] = positivePart(closing) - positivePart(recovery);
            double pushBehind = push[i] * shareBehind[i];
            velocity[back] -= pushBehind;
            velocity[front] += push[i] - pushBehind;
        }
        return count;
    }

    /**
     * One pass. A contact may take back push that it gave earlier, but never so much that it pulls.
     *
     * @param boost how far to overshoot: each contact's neighbours are about to undo part of its push
     */
    void solve(int from, double boost) {
        double[] velocity = bodies.velocity;
        for (int i = from; i < count; i++) {
            double speedBehind = velocity[behind[i]];
            double speedAhead = velocity[ahead[i]];
            double total = positivePart(push[i] + boost * (speedBehind - speedAhead - allowance[i]));
            double change = total - push[i];
            double changeBehind = change * shareBehind[i];
            push[i] = total;
            velocity[behind[i]] = speedBehind - changeBehind;
            velocity[ahead[i]] = speedAhead + (change - changeBehind);
        }
    }

    /** Whether some contact is closing too fast by more than {@code speed}. */
    boolean strained(double speed) {
        double[] velocity = bodies.velocity;
        for (int i = 0; i < count; i++) {
            if (velocity[behind[i]] - velocity[ahead[i]] - allowance[i] > speed) {
                return true;
            }
        }
        return false;
    }

    /** {@code Math.max(0, value)}, which costs several times as much because of its care over NaN and -0.0. */
    private static double positivePart(double value) {
        return 0.5 * (value + Math.abs(value));
    }

    private void reserve() {
        if (count == behind.length) {
            int capacity = Ints.roomFor(count + count / 4);
            behind = Arrays.copyOf(behind, capacity);
            ahead = Arrays.copyOf(ahead, capacity);
            allowance = Arrays.copyOf(allowance, capacity);
            push = Arrays.copyOf(push, capacity);
            shareBehind = Arrays.copyOf(shareBehind, capacity);
            reachAlong = Arrays.copyOf(reachAlong, capacity);
            reachAcross = Arrays.copyOf(reachAcross, capacity);
        }
    }
}
