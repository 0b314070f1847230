package org.hantei.engine.aabb.simple;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;

/** The solid pairs, seen from each body and sorted, for the responses that take one body at a time. */
final class Neighbours {
    /** Slot a's neighbours run from {@code start[a]} to {@code start[a + 1]}, in slot order. */
    int[] start = new int[0];

    int[] slots = new int[0];

    void refresh(Bodies bodies, IntList pairs) {
        start = start.length > bodies.limit ? start : new int[IntList.roomFor(bodies.limit)];
        slots = slots.length >= pairs.size ? slots : new int[IntList.roomFor(pairs.size)];
        Arrays.fill(start, 0);
        for (int i = 0; i < pairs.size; i++) {
            start[pairs.items[i]] += bodies.eitherHas(pairs.items[i], pairs.items[i ^ 1], Bodies.SENSOR) ? 0 : 1;
        }
        for (int slot = 1; slot <= bodies.limit; slot++) {
            start[slot] += start[slot - 1];
        }
        for (int i = 0; i < pairs.size; i++) {
            if (!bodies.eitherHas(pairs.items[i], pairs.items[i ^ 1], Bodies.SENSOR)) {
                slots[--start[pairs.items[i]]] = pairs.items[i ^ 1];
            }
        }
        for (int slot = 0; slot < bodies.limit; slot++) {
            Arrays.sort(slots, start[slot], start[slot + 1]);
        }
    }
}
