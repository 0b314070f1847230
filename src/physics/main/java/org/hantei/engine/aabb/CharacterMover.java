package org.hantei.engine.aabb;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.CharacterRegistry;
import org.hantei.engine.OneWay;
import org.hantei.engine.Range;
import org.hantei.engine.ShapeDef;
import org.hantei.engine.World;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/**
 * Moves a kinematic body as a platformer's hero moves: it slides along walls, walks up slopes and steps, keeps to the
 * ground going down, and rides what it stands on. It works on any world that has queries. The game owns the hero's
 * velocity, gravity included, and calls {@link #move} once before each step, after it has set the platforms' velocities.
 *
 * <pre>{@code
 * vy = jump && mover.isGrounded() ? -600 : vy + 1800 * dt;
 * CharacterMover.Move move = mover.move(vx, vy, dt);
 * vy = move.grounded() || move.hitCeiling() ? 0 : vy;
 * world.step(dt);
 * }</pre>
 *
 * <p>Lengths and velocities are in the world's units and along its axes. A {@link Snapshot} of the world holds
 * all of a mover's state but its settings, so it is all that a rollback needs.
 */
public final class CharacterMover {
    private static final Range SLOPE = new Range(0, Math.toRadians(89));
    private static final Range LENGTH = new Range(0, 1e4);
    private static final Range PUSH = new Range(0, Range.FORCE.max());
    private static final Range SECONDS = new Range(1e-6, 1);
    private static final double DEFAULT_STEP_PIXELS = 8;

    /** Tolerances are in pixels. They shrink for a character that is thinner than this many. */
    private static final double LEAST_PIXELS_ACROSS = 8;

    /**
     * A body that a move met.
     *
     * @param shape the index in the body's {@link BodyDef#shapes} of the shape that was met
     */
    public record Collision(int id, int shape, double normalX, double normalY, double pointX, double pointY) {
        /** The unit normal points out of the body, at the character. */
        public Vec normal() {
            return new Vec(normalX, normalY);
        }

        /** Where they touched, in the world. */
        public Vec point() {
            return new Vec(pointX, pointY);
        }
    }

    /** What one move met. A mover fills two of these in turn, so each stays valid until the move after the next. */
    public static final class Move {
        private static final int FIELDS = 6;

        boolean crushed;

        private double[] rows = new double[4 * FIELDS];
        private int size;
        private int ground = -1;
        private boolean hitWall;
        private boolean hitCeiling;
        private final List<Collision> collisions = new AbstractList<>() {
            @Override
            public Collision get(int index) {
                int row = FIELDS * Objects.checkIndex(index, size);
                return new Collision(
                        (int) rows[row],
                        (int) rows[row + 1],
                        rows[row + 2],
                        rows[row + 3],
                        rows[row + 4],
                        rows[row + 5]);
            }

            @Override
            public int size() {
                return size;
            }
        };

        private Move() {}

        /** Whether the character will be standing once the world has stepped. */
        public boolean grounded() {
            return ground >= 0;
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

        /** Whether there is no room left for it, so that it ends the step overlapping something solid. */
        public boolean crushed() {
            return crushed;
        }

        /** Each body that it ran into or was shoved by, once, in the order in which they met. */
        public List<Collision> collisions() {
            return collisions;
        }

        void clear() {
            size = 0;
            crushed = false;
        }

        boolean lists(int id) {
            for (int row = 0; row < FIELDS * size; row += FIELDS) {
                if (rows[row] == id) {
                    return true;
                }
            }
            return false;
        }

        void add(int id, int shape, double normalX, double normalY, double pointX, double pointY) {
            int row = FIELDS * size++;
            rows = row < rows.length ? rows : Arrays.copyOf(rows, 2 * row);
            rows[row] = id;
            rows[row + 1] = shape;
            // Adding zero turns -0.0 into 0.0, so that a normal equals the vector that a game would write.
            rows[row + 2] = normalX + 0.0;
            rows[row + 3] = normalY + 0.0;
            rows[row + 4] = pointX;
            rows[row + 5] = pointY;
        }

        void finish(int newGround, boolean newHitWall, boolean newHitCeiling) {
            ground = newGround;
            hitWall = newHitWall;
            hitCeiling = newHitCeiling;
        }
    }

    /** The mover as its world knows it. A move may be redone until the step, so a snapshot holds its input. */
    final class Input implements CharacterRegistry.Controller {
        CharacterMover mover() {
            return CharacterMover.this;
        }

        @Override
        public Runnable saveInput() {
            double savedX = vx;
            double savedY = vy;
            double savedSeconds = seconds;
            boolean savedDrops = drops;
            boolean savedRises = rises;
            boolean savedWasRising = wasRising;
            return () -> {
                setInput(savedX, savedY, savedSeconds, savedDrops);
                rises = savedRises;
                wasRising = savedWasRising;
            };
        }
    }

    final int id;
    final Input input = new Input();
    Vec down;
    boolean hasUp = true;
    double cosSlopeLimit;
    double stepHeight;
    double snapDistance;
    /** Pixels per unit of length. */
    double scale;
    /** The layers and the masks of all its shapes together. */
    int layers;

    int mask;

    double vx;
    double vy;
    double seconds;
    boolean drops;
    /** Whether its latest move was upward, and whether the one for the step before was. */
    boolean rises;

    boolean wasRising;

    private final World world;
    private final MoveSolver solver;
    private BodyDef checkedBody;
    private double pushForce;
    private Move latest = new Move();
    private Move previous = new Move();

    /**
     * For a kinematic body of a world that has queries. Its up is against gravity, or toward smaller y if there is none.
     * It starts with a slope limit of 50 degrees, and 8 px of step and of snap, or its own thickness if that is less.
     */
    public CharacterMover(World world, int id) {
        this.world = world;
        this.id = id;
        checkedBody = check(world.definition(id));
        solver = world.characterRegistry().workspace(MoveSolver.class, () -> new MoveSolver(world));
        down = OneWay.down(world.gravity());
        stepHeight = snapDistance = DEFAULT_STEP_PIXELS / scale;
        setSlopeLimit(Math.toRadians(50));
        world.characterRegistry().claim(id, input);
    }

    /** The same as for any other world. */
    public CharacterMover(AabbWorld world, int id) {
        this((World) world, id);
    }

    /** The steepest slope that it walks up and stands on, in radians. It slides down a steeper one. */
    public void setSlopeLimit(double radians) {
        cosSlopeLimit = StrictMath.cos(SLOPE.check("the slope limit", radians));
    }

    /** The highest step that it walks onto. */
    public void setStepHeight(double height) {
        stepHeight = LENGTH.check("the step height", height);
    }

    /** The highest step that it walks down without leaving the ground. It follows a walkable slope whatever this is. */
    public void setSnapDistance(double distance) {
        snapDistance = LENGTH.check("the snap distance", distance);
    }

    /** The force on a dynamic body that it walks into, as for {@link World#applyForce}. At 0, the default, that is a wall. */
    public void setPushForce(double force) {
        pushForce = PUSH.check("the push force", force);
    }

    /**
     * Which way is up, for walking on walls and ceilings. The vector may have any length. {@link Vec#ZERO} is for a game
     * that is seen from above: nothing is ground, and the character slides along everything as a wall.
     */
    public void setUp(Vec up) {
        hasUp = Range.SPEED.check("the up direction", up).length() > 0;
        down = OneWay.down(up.times(-1));
    }

    /** Whether it is standing now. */
    public boolean isGrounded() {
        return solver.isGrounded(this);
    }

    /**
     * Works out where a velocity takes the character in the coming step, and sends its body there. On the ground, the
     * sideways part of the velocity is kept whatever the slope, and adds to the ground's own.
     */
    public Move move(double vx, double vy, double seconds) {
        return move(vx, vy, seconds, false);
    }

    /** As {@link #move}, but it falls through any one-way platform. One such move is enough to leave a ledge. */
    public Move dropThrough(double vx, double vy, double seconds) {
        return move(vx, vy, seconds, true);
    }

    private Move move(double newVx, double newVy, double newSeconds, boolean newDrops) {
        body();
        setInput(
                Range.SPEED.check("a velocity", newVx),
                Range.SPEED.check("a velocity", newVy),
                SECONDS.check("the time step", newSeconds),
                newDrops);
        wasRising = isRising();
        Move move = previous;
        previous = latest;
        latest = move;
        solver.move(this, move);
        for (int row = 0; pushForce > 0 && move.hitWall && row < Move.FIELDS * move.size; row += Move.FIELDS) {
            push((int) move.rows[row], move.rows[row + 2], move.rows[row + 3]);
        }
        return move;
    }

    private void setInput(double newVx, double newVy, double newSeconds, boolean newDrops) {
        vx = newVx;
        vy = newVy;
        seconds = newSeconds;
        drops = newDrops;
    }

    /** Pushes a dynamic body that has stopped the character, level with the ground. */
    private void push(int other, double normalX, double normalY) {
        double upright = hasUp ? normalX * down.x() + normalY * down.y() : 0;
        double x = upright * down.x() - normalX;
        double y = upright * down.y() - normalY;
        boolean isWall = Math.abs(upright) < cosSlopeLimit && x * vx + y * vy > 0;
        if (isWall && world.definition(other).type() == BodyType.DYNAMIC) {
            double length = Convex.length(x, y);
            world.applyForce(other, x / length * pushForce, y / length * pushForce);
        }
    }

    /** Whether the last step's move was upward. */
    boolean isRising() {
        CharacterRegistry registry = world.characterRegistry();
        return registry.movedBy(id) != null ? wasRising : rises && registry.wasJustMoved(id);
    }

    Move latestMove() {
        return latest;
    }

    /** The body as it is defined now, which a game may change at any time. */
    @SuppressWarnings("ReferenceEquality") // A definition is immutable, so the same one needs no second check.
    BodyDef body() {
        BodyDef body = world.definition(id);
        if (body != checkedBody) {
            checkedBody = check(body);
        }
        return body;
    }

    private BodyDef check(BodyDef body) {
        if (body.type() != BodyType.KINEMATIC
                || body.anyShape(shape -> !shape.shape().isConvex())) {
            throw new BadInputException(
                    "body " + id + " cannot be a character; make it kinematic, with a convex shape");
        }
        layers = body.shapes().stream().mapToInt(ShapeDef::layers).reduce(0, (one, other) -> one | other);
        mask = body.shapes().stream().mapToInt(ShapeDef::mask).reduce(0, (one, other) -> one | other);
        Bounds bounds = body.boundsAt(Vec.ZERO, 0);
        scale = Math.max(world.pixelsPerUnit(), LEAST_PIXELS_ACROSS / Math.min(bounds.width(), bounds.height()));
        return body;
    }
}
