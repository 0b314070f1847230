package org.hantei.engine.aabb.body;

import org.jspecify.annotations.Nullable;

/** A new order for the slots, which is applied to one array after another. */
public final class Permutation {
    /** For each new slot, the old one. The caller fills it in, and then calls {@link #invert}. */
    public final IntList oldSlots = new IntList();

    private int[] newSlots = new int[0];
    private double[] spareDoubles = new double[0];
    private int[] spareInts = new int[0];
    private @Nullable Object[] spareObjects = new Object[0];

    public void invert() {
        if (newSlots.length < oldSlots.size) {
            newSlots = new int[oldSlots.items.length];
            spareInts = new int[newSlots.length];
            spareDoubles = new double[4 * newSlots.length];
            spareObjects = new Object[newSlots.length];
        }
        for (int slot = 0; slot < oldSlots.size; slot++) {
            newSlots[oldSlots.items[slot]] = slot;
        }
    }

    public int newSlot(int oldSlot) {
        return newSlots[oldSlot];
    }

    /** For an array with up to four values for each slot. */
    public void apply(double[] values, int perSlot) {
        System.arraycopy(values, 0, spareDoubles, 0, perSlot * oldSlots.size);
        for (int slot = 0; slot < oldSlots.size; slot++) {
            for (int i = 0; i < perSlot; i++) {
                values[perSlot * slot + i] = spareDoubles[perSlot * oldSlots.items[slot] + i];
            }
        }
    }

    public void apply(int[] values) {
        System.arraycopy(values, 0, spareInts, 0, oldSlots.size);
        for (int slot = 0; slot < oldSlots.size; slot++) {
            values[slot] = spareInts[oldSlots.items[slot]];
        }
    }

    public void apply(@Nullable Object[] values) {
        System.arraycopy(values, 0, spareObjects, 0, oldSlots.size);
        for (int slot = 0; slot < oldSlots.size; slot++) {
            values[slot] = spareObjects[oldSlots.items[slot]];
        }
    }

    /** For an array whose values are slots. */
    public void rename(int[] slots, int count) {
        for (int i = 0; i < count; i++) {
            slots[i] = slots[i] == Bodies.NONE ? Bodies.NONE : newSlots[slots[i]];
        }
    }
}
