package org.hantei.engine.aabb;

/**
 * The fast path: contacts between plain dynamic boxes, which are nearly all of a crowd's. Each is one inequality
 * between two lanes: the one behind may gain on the one ahead by no more than the gap. {@link Contacts} does the same
 * for every other kind of pair, in two dimensions.
 */
final class BoxContacts {
    /** Deeper overlaps are rare and need more care. */
    private static final double DEEPEST = 4;

    int count;
    int[] behind = new int[0];
    int[] ahead = new int[0];
    double[] gap = new double[0];
    /** The push so far, as a change in relative velocity. Dividing out the masses once saves doing so in every pass. */
    double[] push = new double[0];

    private int[] pair = new int[0];
    private double[] allowance = new double[0];
    private double[] shareBehind = new double[0];

    /**
     * Makes a contact for each of the pairs whose faces nearly touch, and files the others as apart or deep. The choice
     * is a coin toss in a crowd, so it is made with arithmetic and not with branches.
     */
    void gather(Ints plainPairs, PairTable pairs, Bodies bodies, Ints apart, Ints deep) {
        reserve(plainPairs.size);
        apart.reserve(plainPairs.size);
        double[] position = bodies.position;
        double[] half = bodies.half;
        int made = 0;
        int apartCount = apart.size;
        for (int i = 0; i < plainPairs.size; i++) {
            int candidate = plainPairs.items[i];
            int a = 2 * pairs.first[candidate];
            int b = 2 * pairs.second[candidate];
            double gapX = Math.abs(position[b] - position[a]) - (half[a] + half[b]);
            double gapY = Math.abs(position[b + 1] - position[a + 1]) - (half[a + 1] + half[b + 1]);
            if ((isNegative(gapX + DEEPEST) & isNegative(gapY + DEEPEST)) != 0) {
                deep.add(candidate);
                continue;
            }
            int near = isNegative(gapX - Gap.NEAR) & isNegative(gapY - Gap.NEAR);
            int facing = isNegative(gapX + Gap.SKIN) | isNegative(gapY + Gap.SKIN);
            pair[made] = 2 * candidate + isNegative(gapX - gapY);
            apart.items[apartCount] = candidate;
            made += near & facing;
            apartCount += 1 - (near & facing);
        }
        count = made;
        apart.size = apartCount;
    }

    /** Works out each contact, and applies last step's push, which is nearly right again. */
    void warmStart(PairTable pairs, Bodies bodies, double dt) {
        double[] position = bodies.position;
        double perSecond = 1 / dt;
        for (int i = 0; i < count; i++) {
            int axis = pair[i] & 1;
            int a = 2 * pairs.first[pair[i] >> 1] + axis;
            int b = 2 * pairs.second[pair[i] >> 1] + axis;
            double offset = position[b] - position[a];
            int swapped = isNegative(offset);
            int back = a + swapped * (b - a);
            int front = a + b - back;
            behind[i] = back;
            ahead[i] = front;
            gap[i] = Math.abs(offset) - (bodies.half[a] + bodies.half[b]);
            allowance[i] = (positivePart(gap[i]) - BIAS * positivePart(-gap[i] - Gap.SKIN)) * perSecond;
            shareBehind[i] = bodies.shareOf(back >> 1, front >> 1);
            push[i] = positivePart(pairs.push[pair[i]] * (1 - 2 * swapped)) * WARM;
            bodies.velocity[back] -= push[i] * shareBehind[i];
            bodies.velocity[front] += push[i] * (1 - shareBehind[i]);
        }
    }
    static final double BIAS = Double.parseDouble(System.getProperty("bias", "0"));
    static final double WARM = Double.parseDouble(System.getProperty("warm", "1"));

    /** One pass. A contact may take back push that it gave earlier, but never so much that it pulls. */
    void solve(double[] speed, double boost) {
        for (int i = 0; i < count; i++) {
            double speedBehind = speed[behind[i]];
            double speedAhead = speed[ahead[i]];
            double total = positivePart(push[i] + boost * (speedBehind - speedAhead - allowance[i]));
            double change = total - push[i];
            push[i] = total;
            double changeBehind = change * shareBehind[i];
            speed[behind[i]] = speedBehind - changeBehind;
            speed[ahead[i]] = speedAhead + (change - changeBehind);
        }
    }

    /** Saves the pushes, and sets each contact to ask {@link #solve} for the nudge that would undo its overlap. */
    void finish(PairTable pairs, double[] velocity, double dt) {
        for (int i = 0; i < count; i++) {
            pairs.push[pair[i]] = (float) push[i] * (1 - 2 * ((ahead[i] - behind[i]) >>> 31));
            push[i] = 0;
            allowance[i] = gap[i] + (velocity[ahead[i]] - velocity[behind[i]]) * dt;
        }
    }

    /** Whether some contact would still close faster than {@code speed} allows. */
    boolean strained(double[] velocity, double speed) {
        for (int i = 0; i < count; i++) {
            if (velocity[behind[i]] - velocity[ahead[i]] - allowance[i] > speed) {
                return true;
            }
        }
        return false;
    }

    private static int isNegative(double value) {
        return (int) (Double.doubleToRawLongBits(value) >>> 63);
    }

    /** {@code Math.max(0, value)}, which costs several times as much because of its care over NaN and -0.0. */
    static double positivePart(double value) {
        return 0.5 * (value + Math.abs(value));
    }

    private void reserve(int contacts) {
        if (pair.length <= contacts) {
            int capacity = Ints.roomFor(contacts);
            pair = new int[capacity];
            behind = new int[capacity];
            ahead = new int[capacity];
            gap = new double[capacity];
            push = new double[capacity];
            allowance = new double[capacity];
            shareBehind = new double[capacity];
        }
    }
}
