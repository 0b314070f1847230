package org.hantei.engine.aabb.solver;

/** The surfaces of a pair. */
enum Material {
    SMOOTH,
    /** With friction. */
    ROUGH,
    /** With restitution, and perhaps friction. */
    BOUNCY
}
