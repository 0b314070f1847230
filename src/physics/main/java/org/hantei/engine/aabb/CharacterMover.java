package org.hantei.engine.aabb;

import java.util.OptionalInt;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Range;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.geometry.Shape;

/**
 * Moves a kinematic body as a platformer's hero moves: it slides along walls, walks up slopes and steps, keeps to the
 * ground going down, and rides what it stands on. Up is toward smaller y. The game owns the hero's velocity, gravity
 * included, and calls {@link #move} once before each step, after it has set the platforms' velocities.
 *
 * <pre>{@code
 * vy = jump && mover.isGrounded() ? -600 : vy + 1800 * dt;
 * CharacterMover.Move move = mover.move(vx, vy, dt);
 * vy = move.grounded() || move.hitCeiling() ? 0 : vy;
 * world.step(dt);
 * }</pre>
 *
 * <p>It remembers nothing from one move to the next, so a {@link Snapshot} of the world is all that a rollback needs.
 */
public final class CharacterMover {
    private static final Range SLOPE = new Range(0, Math.toRadians(89));
    private static final Range LENGTH = new Range(0, 1e4);
    private static final Range PUSH = new Range(0, Range.FORCE.max());
    private static final Range SECONDS = new Range(1e-6, 1);
    private static final int MOST_SLIDES = 8;
    private static final int NONE = Bodies.NONE;

    /** What one move met. */
    public static final class Move {
        private final int ground;
        private final boolean hitWall;
        private final boolean hitCeiling;

        private Move(int ground, boolean hitWall, boolean hitCeiling) {
            this.ground = ground;
            this.hitWall = hitWall;
            this.hitCeiling = hitCeiling;
        }

        /** Whether the character will be standing once the world has stepped. */
        public boolean grounded() {
            return ground != NONE;
        }

        /** The id of what it will stand on. */
        public OptionalInt ground() {
            return grounded() ? OptionalInt.of(ground) : OptionalInt.empty();
        }

        /** Whether a wall, or a slope that is too steep, stopped it sideways. */
        public boolean hitWall() {
            return hitWall;
        }

        public boolean hitCeiling() {
            return hitCeiling;
        }
    }

    private final AabbWorld world;
    private final Bodies bodies;
    private final Obstacles obstacles;
    private final int id;
    /** How far up a normal must point to be stood on. */
    private double leastUpwardness;

    private double stepHeight = 8;
    private double snapDistance = 8;
    private double pushForce;

    /** For a kinematic body of the world. It starts with a slope limit of 50 degrees, and 8 px of step and of snap. */
    public CharacterMover(AabbWorld world, int id) {
        this.world = world;
        this.id = id;
        bodies = world.bodies;
        obstacles = new Obstacles(bodies, world.finder);
        slot();
        setSlopeLimit(Math.toRadians(50));
    }

    /** The steepest slope that it walks up and stands on, in radians. It slides down a steeper one. */
    public void setSlopeLimit(double radians) {
        leastUpwardness = StrictMath.cos(SLOPE.check("the slope limit", radians)) - 1e-9;
    }

    /** The highest step that it walks onto, in pixels. */
    public void setStepHeight(double pixels) {
        stepHeight = LENGTH.check("the step height", pixels);
    }

    /** How far the ground may fall away in one move before the character is in the air, in pixels. */
    public void setSnapDistance(double pixels) {
        snapDistance = LENGTH.check("the snap distance", pixels);
    }

    /** The force on a dynamic body that it walks into, in mass * px/s^2. At 0, the default, that is a wall. */
    public void setPushForce(double force) {
        pushForce = PUSH.check("the push force", force);
    }

    /** Whether it is standing now. */
    public boolean isGrounded() {
        obstacles.gather(slot(), Tolerances.SPECULATIVE_DISTANCE, true);
        return findGround() != NONE;
    }

    /**
     * Works out where a velocity, in px/s, takes the character in the coming step, and sends its body there. On the
     * ground {@code vx} is kept whatever the slope, and adds to the ground's own.
     */
    public Move move(double vx, double vy, double seconds) {
        return move(vx, vy, seconds, false);
    }

    /** As {@link #move}, but it falls through any one-way platform. One such move is enough to leave a ledge. */
    public Move dropThrough(double vx, double vy, double seconds) {
        return move(vx, vy, seconds, true);
    }

    private Move move(double vx, double vy, double seconds, boolean drops) {
        int slot = slot();
        double moveX = Range.SPEED.check("a velocity", vx) * SECONDS.check("the time step", seconds);
        double moveY = Range.SPEED.check("a velocity", vy) * seconds;
        obstacles.gather(slot, Tolerances.SPECULATIVE_DISTANCE, true);
        int ground = findGround();
        double carryX = ground == NONE ? 0 : bodies.velocity[2 * ground] * seconds;
        double carryY =
                ground == NONE || !bodies.has(ground, Bodies.KINEMATIC) ? 0 : bodies.velocity[2 * ground + 1] * seconds;
        moveX += ground == NONE ? 0 : bodies.definition[ground].surfaceSpeed() * seconds;
        boolean leavesLedge = drops && ground != NONE && bodies.has(ground, Bodies.ONE_WAY);
        boolean walks = ground != NONE && moveY >= 0 && !leavesLedge;

        double climb = Math.abs(moveX) / leastUpwardness;
        obstacles.gather(
                slot,
                climb + Math.abs(moveY) + Math.abs(carryX) + Math.abs(carryY) + stepHeight + snapDistance + 1,
                !drops);
        obstacles.lookAhead(seconds);
        ride(carryX, carryY, ground == NONE ? NONE : bodies.id[ground]);
        boolean hitWall = !moveSideways(moveX, walks);
        boolean hitCeiling = moveUpOrDown(leavesLedge ? Math.max(moveY, 2 * Obstacles.PASSING) : moveY);
        if (walks && findGround() == NONE) {
            snapDown(snapDistance + Math.sqrt(climb * climb - moveX * moveX));
        }
        ground = moveY < 0 ? NONE : findGround();
        world.setVelocity(
                id,
                (obstacles.x - bodies.position[2 * slot]) / seconds,
                (obstacles.y - bodies.position[2 * slot + 1]) / seconds);
        return new Move(ground == NONE ? NONE : bodies.id[ground], hitWall, hitCeiling);
    }

    private int slot() {
        BodyDef body = world.definition(id);
        if (body.type() != BodyType.KINEMATIC || body.shape() instanceof Shape.Chain) {
            throw new BadInputException(
                    "body " + id + " cannot be a character; make it kinematic, with a convex shape");
        }
        return bodies.slotOf(id);
    }

    private int findGround() {
        return obstacles.wouldHit(0, Obstacles.PASSING) && canStand() ? obstacles.hit : NONE;
    }

    private boolean isGentle() {
        return -obstacles.normalY >= leastUpwardness;
    }

    private boolean canStand() {
        return isGentle() || (obstacles.normalY < 0 && obstacles.upwardnessPastTouch() >= leastUpwardness);
    }

    /** Goes with the ground, and gets out of whatever else has moved into it. */
    private void ride(double carryX, double carryY, int groundId) {
        obstacles.moveBy(0, carryY, groundId);
        obstacles.moveBy(carryX, 0, groundId);
        int tries = 0;
        while (tries < MOST_SLIDES && obstacles.leaveDeepest()) {
            tries++;
        }
    }

    /** Returns whether it got all the way. */
    private boolean moveSideways(double moveX, boolean walks) {
        double left = moveX;
        double rise = 0;
        for (int slides = 0; slides < MOST_SLIDES; slides++) {
            left *= 1 - obstacles.moveBy(left, left * rise, NONE);
            int obstacle = obstacles.hit;
            if (obstacle == NONE) {
                return true;
            }
            if (isGentle()) {
                rise = -obstacles.normalX / obstacles.normalY;
            } else if (walks && stepUp(left)) {
                return true;
            } else {
                if (!bodies.has(obstacle, Bodies.IMMOVABLE) && pushForce > 0) {
                    world.applyForce(bodies.id[obstacle], Math.signum(moveX) * pushForce, 0);
                }
                return false;
            }
        }
        return false;
    }

    /** Up, across and down again. It is undone unless that ends on ground no higher than a step. */
    private boolean stepUp(double moveX) {
        double fromX = obstacles.x;
        double fromY = obstacles.y;
        double highest = obstacles.feet() - stepHeight - Tolerances.LINEAR_SLOP;
        double lifted = stepHeight * obstacles.moveBy(0, -stepHeight, NONE);
        boolean gains = Math.abs(moveX) * obstacles.moveBy(moveX, 0, NONE)
                > Math.min(Math.abs(moveX) / 2, Tolerances.LINEAR_SLOP);
        obstacles.moveBy(0, lifted + Obstacles.PASSING, NONE);
        if (gains && obstacles.hit != NONE && canStand() && obstacles.touchY() >= highest) {
            return true;
        }
        obstacles.x = fromX;
        obstacles.y = fromY;
        return false;
    }

    /** Stops on ground, and slides along anything steeper. Returns whether it met a ceiling. */
    private boolean moveUpOrDown(double moveY) {
        double left = moveY;
        double lean = 0;
        for (int slides = 0; slides < MOST_SLIDES; slides++) {
            left *= 1 - obstacles.moveBy(left * lean, left, NONE);
            if (obstacles.hit == NONE) {
                return false;
            }
            if (moveY > 0 ? canStand() : obstacles.normalY >= leastUpwardness) {
                return moveY < 0;
            }
            lean = obstacles.normalX == 0 ? 0 : -obstacles.normalY / obstacles.normalX;
            left *= obstacles.normalX * obstacles.normalX;
        }
        return moveY < 0;
    }

    private void snapDown(double distance) {
        double fromY = obstacles.y;
        obstacles.moveBy(0, distance, NONE);
        if (obstacles.hit == NONE || !canStand()) {
            obstacles.y = fromY;
        }
    }
}
