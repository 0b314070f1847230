package org.hantei.engine;

import java.util.Objects;
import java.util.function.Consumer;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * A body described in no engine's terms. It is immutable: each {@code with} method returns a changed copy, or refuses a
 * value out of range. It is a class and not a record so that it can gain properties without breaking callers.
 */
public final class BodyDef {
    /** Layers are bits of an int, and Box2D has sixteen. */
    public static final int ALL_LAYERS = 0xFFFF;

    public static final Range MASS = new Range(1e-6, 1e9);
    public static final Range FRICTION = new Range(0, 100);
    public static final Range RESTITUTION = new Range(0, 1);
    public static final Range SPIN = new Range(-1e4, 1e4);
    public static final Range GRAVITY_SCALE = new Range(-100, 100);
    public static final Range DAMPING = new Range(0, 1000);
    private static final Range ANGLE = new Range(-1e4, 1e4);
    private static final Range LAYERS = new Range(0, ALL_LAYERS);

    private final BodyType type;
    private Shape shape;
    private Vec position;
    private Vec velocity = Vec.ZERO;
    private double angle;
    private double spin;
    private double mass = 1;
    private double gravityScale = 1;
    private double damping;
    private double spinDamping;
    private double surfaceSpeed;
    private double friction;
    private double restitution;
    private int layers = 1;
    private int mask = ALL_LAYERS;
    private boolean rotates;
    private boolean sensor;
    private boolean bullet;
    private boolean oneWay;

    private BodyDef(BodyType type, Shape shape, Vec position) {
        this.type = Objects.requireNonNull(type);
        this.shape = Objects.requireNonNull(shape);
        this.position = Range.POSITION.check("a position", position);
    }

    /** A body at rest, centred on (x, y), with mass 1 and no friction, bounce or rotation. */
    public static BodyDef of(BodyType type, Shape shape, double x, double y) {
        return new BodyDef(type, shape, new Vec(x, y)).checked();
    }

    public BodyType type() {
        return type;
    }

    public Shape shape() {
        return shape;
    }

    public Vec position() {
        return position;
    }

    public Vec velocity() {
        return velocity;
    }

    public double angle() {
        return angle;
    }

    /** Radians a second, clockwise. */
    public double spin() {
        return spin;
    }

    public double mass() {
        return mass;
    }

    /** What the world's gravity is multiplied by for this body. */
    public double gravityScale() {
        return gravityScale;
    }

    /** Drag, per second: left alone, the velocity falls as {@code exp(-damping * t)}. */
    public double damping() {
        return damping;
    }

    /** The same, for the spin. */
    public double spinDamping() {
        return spinDamping;
    }

    /**
     * How fast the surface runs clockwise round the body, like a conveyor's belt, in px/s. Above zero, friction carries
     * what lies on top to the right.
     */
    public double surfaceSpeed() {
        return surfaceSpeed;
    }

    /** A pair takes the geometric mean of its two frictions. */
    public double friction() {
        return friction;
    }

    /** A pair takes the larger of its two restitutions. */
    public double restitution() {
        return restitution;
    }

    /** The layers that this body is on, as bits. */
    public int layers() {
        return layers;
    }

    /** The layers that it collides with. */
    public int mask() {
        return mask;
    }

    public boolean rotates() {
        return rotates;
    }

    /** A sensor reports contacts and pushes nothing. */
    public boolean sensor() {
        return sensor;
    }

    /** Asks for continuous collision against other dynamic bodies too. */
    public boolean bullet() {
        return bullet;
    }

    /** Solid only from above. */
    public boolean oneWay() {
        return oneWay;
    }

    /**
     * Whether the two can have a contact. Each must be on a layer in the other's mask. One must also be dynamic, unless
     * the pair has both a kinematic body and a sensor, which needs {@link Feature#KINEMATIC_TRIGGERS}.
     */
    public boolean meets(BodyDef other) {
        return (type == BodyType.DYNAMIC
                        || other.type == BodyType.DYNAMIC
                        || ((sensor || other.sensor)
                                && (type == BodyType.KINEMATIC || other.type == BodyType.KINEMATIC)))
                && (layers & other.mask) != 0
                && (other.layers & mask) != 0;
    }

    /** Whether its angle can change: it is kinematic, or dynamic and free to rotate. */
    public boolean canTurn() {
        return rotates || type == BodyType.KINEMATIC;
    }

    public BodyDef withShape(Shape value) {
        return changed(copy -> copy.shape = Objects.requireNonNull(value));
    }

    public BodyDef withPosition(Vec value) {
        return changed(copy -> copy.position = Range.POSITION.check("a position", value));
    }

    public BodyDef withVelocity(Vec value) {
        if (type == BodyType.STATIC && value.length() != 0) {
            throw new BadInputException("a static body cannot have a velocity; make it kinematic");
        }
        return changed(copy -> copy.velocity = Range.SPEED.check("a velocity", value));
    }

    public BodyDef withAngle(double radians) {
        return changed(copy -> copy.angle = ANGLE.check("an angle", radians));
    }

    public BodyDef withSpin(double radiansPerSecond) {
        return changed(copy -> copy.spin = SPIN.check("a spin", radiansPerSecond));
    }

    public BodyDef withGravityScale(double value) {
        return changed(copy -> copy.gravityScale = GRAVITY_SCALE.check("the gravity scale", value));
    }

    public BodyDef withDamping(double perSecond) {
        return changed(copy -> copy.damping = DAMPING.check("damping", perSecond));
    }

    public BodyDef withSpinDamping(double perSecond) {
        return changed(copy -> copy.spinDamping = DAMPING.check("spin damping", perSecond));
    }

    public BodyDef withSurfaceSpeed(double value) {
        return changed(copy -> copy.surfaceSpeed = Range.SPEED.check("a surface speed", value));
    }

    public BodyDef withMass(double value) {
        return changed(copy -> copy.mass = MASS.check("mass", value));
    }

    public BodyDef withFriction(double value) {
        return changed(copy -> copy.friction = FRICTION.check("friction", value));
    }

    public BodyDef withRestitution(double value) {
        return changed(copy -> copy.restitution = RESTITUTION.check("restitution", value));
    }

    public BodyDef withLayers(int bits) {
        return changed(copy -> copy.layers = (int) LAYERS.check("layers", bits));
    }

    public BodyDef withMask(int bits) {
        return changed(copy -> copy.mask = (int) LAYERS.check("mask", bits));
    }

    public BodyDef withRotates(boolean value) {
        if (value && type != BodyType.DYNAMIC) {
            throw new BadInputException("only a dynamic body rotates; give any other a fixed angle");
        }
        return changed(copy -> copy.rotates = value);
    }

    public BodyDef withSensor(boolean value) {
        return changed(copy -> copy.sensor = value);
    }

    public BodyDef withBullet(boolean value) {
        return changed(copy -> copy.bullet = value);
    }

    public BodyDef withOneWay(boolean value) {
        if (value && type == BodyType.DYNAMIC) {
            throw new BadInputException("a one-way platform cannot be dynamic; make it static or kinematic");
        }
        return changed(copy -> copy.oneWay = value);
    }

    private BodyDef changed(Consumer<BodyDef> change) {
        BodyDef copy = new BodyDef(type, shape, position);
        copy.velocity = velocity;
        copy.angle = angle;
        copy.spin = spin;
        copy.mass = mass;
        copy.gravityScale = gravityScale;
        copy.damping = damping;
        copy.spinDamping = spinDamping;
        copy.surfaceSpeed = surfaceSpeed;
        copy.friction = friction;
        copy.restitution = restitution;
        copy.layers = layers;
        copy.mask = mask;
        copy.rotates = rotates;
        copy.sensor = sensor;
        copy.bullet = bullet;
        copy.oneWay = oneWay;
        change.accept(copy);
        return copy.checked();
    }

    /** Refuses properties that make no sense together, whichever was given last. */
    private BodyDef checked() {
        if (shape instanceof Shape.Chain && (type == BodyType.DYNAMIC || sensor)) {
            throw new BadInputException(
                    "a chain has no inside, so it cannot be dynamic or a sensor; make it static or kinematic, and solid");
        }
        if (spin != 0 && !canTurn()) {
            throw new BadInputException("this body cannot spin; make it kinematic, or dynamic with 'rotates' on");
        }
        if (spinDamping != 0 && !rotates) {
            throw new BadInputException("spin damping slows only a dynamic body with 'rotates' on; leave it out");
        }
        if ((gravityScale != 1 || damping != 0) && type != BodyType.DYNAMIC) {
            throw new BadInputException("gravity and damping act only on a dynamic body; leave them out");
        }
        return this;
    }
}
