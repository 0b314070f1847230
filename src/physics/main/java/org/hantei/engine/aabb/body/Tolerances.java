package org.hantei.engine.aabb.body;

/**
 * Every constant that decides what the engine does with a contact. Lengths are in pixels. A move is the distance by
 * which one body moves relative to another in one step, so no tolerance depends on the frame of reference.
 */
public final class Tolerances {
    /** In px. A shallower overlap is a graze, so that a box crosses a seam between tiles and fits an exact gap. */
    public static final double LINEAR_SLOP = 0.05;

    /** In px. A shorter move is rounding error. Nothing sinks further into a wall, and no island is solved more closely. */
    public static final double NEGLIGIBLE_MOVE = 1e-4;

    /** In px. Bodies that are closer, or will be by the end of the step, get a contact. So close, they count as touching. */
    public static final double TOUCHING_DISTANCE = 0.25;

    /** In px. A contact lasts until its gap is this wide, so that one at the edge is not made and ended in every step. */
    public static final double PARTING_DISTANCE = 0.5;

    /**
     * In px. The furthest that one step moves a body to undo an overlap, so that a pile spreads without bursting. A wall
     * gets a contact from this distance, so that no body is moved into it.
     */
    public static final double MAX_CORRECTION = 1;

    /** In px. Bodies under load may overlap by this much. Pushing back on less would keep a heap from coming to rest. */
    public static final double RESTING_OVERLAP = 0.25;

    /** A fraction. A steered or elastic contact goes this much of the way to its resting depth in a step. More would overshoot. */
    public static final double BAUMGARTE_FACTOR = 0.1;

    /**
     * A fraction. Two smooth circles under gravity settle this much of the move that their impulse would make into each other. Rigid
     * circles in a heap do not share their load in any one way, so they would pass it back and forth for ever.
     */
    public static final double COMPLIANCE = 0.1;

    /** In px. The deepest that they settle. */
    public static final double MOST_GIVE = 0.75;

    /** In px. Dynamic bodies that would overlap by less wait for the next step's solver, which costs less than an impact. */
    public static final double DEEP_OVERLAP = 1;

    /** In px. A longer move can turn a contact's normal, so it is followed to its time of impact. */
    public static final double FAST_MOVE = 2;

    /** A factor. A pass overshoots by it, because each contact's neighbours are about to undo part of its impulse. */
    public static final double OVER_RELAXATION = 1.5;

    /**
     * In px. The most by which an elastic contact may be left unconverged in a step, and a steered body by half of it.
     * Other contacts may be wrong by the slop. A contact that is already deep and closes by more than this is an impact.
     */
    public static final double MOST_ERROR = 0.15;

    /** A count. An island with fewer contacts must converge faster in proportion, which costs it little. */
    public static final double SMALL_ISLAND = 50;

    /** A fraction. A body that takes less of a contact's push is so heavy that the contact is judged by itself too. */
    public static final double LEAST_SHARE = 0.1;

    /** A fraction. Solving further goes on until the error is this much of what is allowed, so it is seldom repeated. */
    public static final double REFINEMENT = 0.1;

    /** A fraction. An island that is being shaken hard keeps up to this much more of its squared error, since the next step brings as much again. */
    public static final double SHAKEN_ERROR = 0.2;

    /** A count. The most extra passes that one island or one impact gets. It bounds the cost of a crushed body. */
    public static final int MOST_PASSES = 512;

    /** In steps. A body that gravity, a force or steering would bring back sooner does not bounce, but rests. */
    public static final double SHORTEST_BOUNCE = 1.5;

    /** A count. A body that has taken this many impacts in one step is caught between others, and bounces as one with them. */
    public static final double JAMMED_IMPACTS = 8;

    /** A count. A body that has taken this many impacts in one step stops bouncing, which bounds the step's cost. */
    public static final double MOST_IMPACTS = 128;

    /** In px. A body that stays within this distance of one spot is at rest. Box2D allows as much at 32 px a metre. */
    public static final double SLEEP_DISTANCE = 0.8;

    /** In seconds. An island sleeps once all of its bodies have been at rest for this long. Box2D uses the same. */
    public static final double TIME_TO_SLEEP = 0.5;

    /** In steps. How often islands are split and checked for sleep. In between they only merge, which costs less. */
    public static final int STEPS_BETWEEN_SPLITS = 16;

    private Tolerances() {}
}
