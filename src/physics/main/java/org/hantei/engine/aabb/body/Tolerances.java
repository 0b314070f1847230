package org.hantei.engine.aabb.body;

/** Every tolerance of the engine. Lengths are in pixels, and a move is a length covered in one step. */
public final class Tolerances {
    /** An overlap thinner than this is a graze. It lets a box cross a seam and fit an exact gap. */
    public static final double LINEAR_SLOP = 0.05;

    /** Bodies closer than this have a contact before they touch. */
    public static final double SPECULATIVE_DISTANCE = 1;

    /** Bodies closer than this are reported as touching. */
    public static final double TOUCHING_DISTANCE = 0.25;

    /** A round body that is no further than this from a wall's corner rests on it, and is not passing over. */
    public static final double RESTING_GAP = LINEAR_SLOP / 50;

    /** A relative move longer than this is always followed to its time of impact. */
    public static final double FAST_MOVE = 2;

    /** A slower hit between dynamic bodies waits for the next step's solver, unless it would sink in further. */
    public static final double DEFERRED_OVERLAP = 0.5;

    /** The same for a hit on a wall or a sleeper. It only has to be more than rounding. */
    public static final double DEFERRED_WALL_OVERLAP = 1e-4;

    /** A body that arrives slower than this, in px/s, does not bounce. */
    public static final double SLOWEST_BOUNCE = 0.01;

    /** In a heap, or while it is steered, a body must close by this move to bounce. Less is jostling. */
    public static final double JOSTLING_MOVE = 0.5;

    /** The part of its overlap that a contact under load tries to undo in one step. */
    public static final double BAUMGARTE_FACTOR = 0.2;

    /**
     * Under gravity or forces, it leaves alone this part of the move that the contact's load would make. Warm starting
     * already makes a deep heap a spring, and pushing back on every overlap as well would keep it boiling for ever.
     */
    public static final double COMPLIANCE = 0.2;

    /** The most overlap that is left alone for that. */
    public static final double MOST_GIVE = 1;

    /** How far a pass overshoots, because each contact's neighbours are about to undo part of its impulse. */
    public static final double OVER_RELAXATION = 1.5;

    /** A deeper overlap is also undone by moving the bodies. */
    public static final double DEEP_OVERLAP = 0.5;

    /** The furthest that this moves a body in one step. */
    public static final double MAX_CORRECTION = 1;

    /** While less than this part of a region's contacts are deep, it may do with a pass fewer. */
    public static final double FEW_DEEP = 0.01;

    /** A contact between equal masses whose move is wrong by more than this has not converged. */
    public static final double RESIDUAL = 0.002;

    /** The same with no gravity for a body that is steered, since its next command will swamp the error. */
    public static final double STEERED_RESIDUAL = 0.1;

    /** Steered bodies jostle all the time, so a contact of theirs that is not yet deep may be this many times as wrong. */
    public static final double JOSTLING_LEEWAY = 4;

    /** A crowd that would still close on a wall by more than this move is more than the passes can hold. */
    public static final double STRAIN = 0.5;

    /** So is a queue that has been pressed this far into itself. */
    public static final double SUNK = 1;

    /** A body that keeps within this distance of one spot, and below the speed, is at rest. */
    public static final double SLEEP_DISTANCE = 0.005;

    /** In px/s. */
    public static final double SLEEP_SPEED = 0.5;

    /** The seconds for which every body of an island must have been at rest. */
    public static final double TIME_TO_SLEEP = 0.5;

    private Tolerances() {}
}
