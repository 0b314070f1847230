package org.hantei.engine.aabb;

/** One idea of what to do about collisions. */
interface Response {
    /**
     * Moves every body through {@code dt} seconds. The candidates hold every pair that could meet at today's
     * velocities.
     *
     * @return how many contacts it dealt with
     */
    int move(double dt);
}
