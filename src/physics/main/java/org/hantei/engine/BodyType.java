package org.hantei.engine;

/** What moves a body. */
public enum BodyType {
    /** Gravity, forces and collisions. */
    DYNAMIC,
    /** Only its own velocity. It pushes and is never pushed. */
    KINEMATIC,
    /** Nothing. */
    STATIC
}
