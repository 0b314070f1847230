package org.hantei.engine.aabb.solver;

/** The shapes of a pair. Each geometry has its own loops. All give the results that {@link #GENERAL} would, but for rounding. */
enum Geometry {
    /** Two unturned boxes. */
    BOXES,
    CIRCLES,
    /** Any other two of unturned boxes, circles and unturned capsules. */
    ROUNDED_BOXES,
    /** Any two shapes. The pair keeps the plane that last separated them, so it seldom needs the narrowphase. */
    GENERAL,
    /** Pairs that get no contact, because one of the two is a sensor or asleep. */
    PASSIVE
}
