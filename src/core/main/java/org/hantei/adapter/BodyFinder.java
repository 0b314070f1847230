package org.hantei.adapter;

import java.util.function.IntConsumer;

/** A library's broadphase, and where it has each body, in pixels. */
public interface BodyFinder {
    /** Visits every body whose bounds may reach the box, perhaps more than once. */
    void forEachNear(double minX, double minY, double maxX, double maxY, IntConsumer visitor);

    /** Fills {@code out} with the body's shape as it lies now, and returns it. */
    PlacedShape place(int id, PlacedShape out);

    default void forEachNear(PlacedShape shape, IntConsumer visitor) {
        forEachNear(shape.minX(), shape.minY(), shape.maxX(), shape.maxY(), visitor);
    }
}
