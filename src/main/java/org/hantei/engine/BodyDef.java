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
    private static final Range ANGLE = new Range(-1e4, 1e4);
    private static final Range LAYERS = new Range(0, ALL_LAYERS);

    private final BodyType type;
    private Shape shape;
    private Vec position;
    private Vec velocity = Vec.ZERO;
    private double angle;
    private double mass = 1;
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
        return new BodyDef(type, shape, new Vec(x, y));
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

    public double mass() {
        return mass;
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

    /** Whether the two can have a contact: one must be dynamic, and each on a layer in the other's mask. */
    public boolean meets(BodyDef other) {
        return (type == BodyType.DYNAMIC || other.type == BodyType.DYNAMIC)
                && (layers & other.mask) != 0
                && (other.layers & mask) != 0;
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
        copy.mass = mass;
        copy.friction = friction;
        copy.restitution = restitution;
        copy.layers = layers;
        copy.mask = mask;
        copy.rotates = rotates;
        copy.sensor = sensor;
        copy.bullet = bullet;
        copy.oneWay = oneWay;
        change.accept(copy);
        return copy;
    }
}
