package org.hantei.sim;

import java.util.Arrays;
import org.hantei.engine.World;

/** One tick's velocities and forces, in flat arrays, so that the clock round them times the engine and little else. */
final class CommandQueue {
    /** For a force, the body's id with its bits inverted. */
    private int[] ids = new int[16];

    private double[] vectors = new double[32];
    private int size;

    void setVelocity(int id, double x, double y) {
        add(id, x, y);
    }

    void applyForce(int id, double x, double y) {
        add(~id, x, y);
    }

    private void add(int id, double x, double y) {
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, 2 * size);
            vectors = Arrays.copyOf(vectors, 4 * size);
        }
        ids[size] = id;
        vectors[2 * size] = x;
        vectors[2 * size + 1] = y;
        size++;
    }

    /** Gives the commands in order, and empties the queue. */
    void giveTo(World world) {
        int count = size;
        size = 0;
        for (int i = 0; i < count; i++) {
            if (ids[i] >= 0) {
                world.setVelocity(ids[i], vectors[2 * i], vectors[2 * i + 1]);
            } else {
                world.applyForce(~ids[i], vectors[2 * i], vectors[2 * i + 1]);
            }
        }
    }
}
