package org.hantei.scene;

import org.hantei.geometry.Vec;

/** Touching bodies on ground at y = 0, one fewer in each row. A count that is no triangular number leaves the top off. */
final class Pyramid {
    private Pyramid() {}

    static Structure of(Actor unit, int count) {
        double width = unit.size().x();
        double height = unit.size().y();
        int base = (int) Math.ceil((Math.sqrt(8.0 * count + 1) - 1) / 2);
        double reach = (0.6 * base + 2) * width;
        Structure pyramid = new Structure(unit);
        pyramid.wall(-reach, 0, reach, 2 * height);
        for (int row = 0, placed = 0; placed < count; row++) {
            for (int column = 0; column < base - row && placed < count; column++, placed++) {
                pyramid.copy(unit.body(), new Vec((column - (base - row - 1) / 2.0) * width, -(row + 0.5) * height));
            }
        }
        return pyramid;
    }
}
