package org.hantei.engine.aabb;

import java.util.Arrays;
/** A list of {@link Contact}s that keeps its objects for the next step. */
final class Contacts {
    int count;
    private Contact[] items = new Contact[0];

    Contact get(int index) {
        return items[index];
    }

    Contact next() {
        if (count == items.length) {
            items = Arrays.copyOf(items, Ints.roomFor(2 * count));
            for (int i = count; i < items.length; i++) {
                items[i] = new Contact();
            }
        }
        return items[count++];
    }

    void warmStart(PairTable pairs, double[] velocity) {
        for (int i = 0; i < count; i++) {
            items[i].warmStart(pairs, velocity);
        }
    }

    void solve(double[] speed) {
        for (int i = 0; i < count; i++) {
            items[i].solve(speed);
        }
    }

    void finish(PairTable pairs, double[] velocity, double dt) {
        for (int i = 0; i < count; i++) {
            items[i].finish(pairs, velocity, dt);
        }
    }

    boolean strained(double[] velocity, double speed) {
        for (int i = 0; i < count; i++) {
            if (items[i].excess(velocity) > speed) {
                return true;
            }
        }
        return false;
    }
}
