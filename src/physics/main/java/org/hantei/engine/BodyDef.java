package org.hantei.engine;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.MassData;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A body described in no engine's terms. It is immutable: each {@code with} method returns a changed copy, or refuses a
 * value out of range. It is a class and not a record so that it can gain properties without breaking callers.
 *
 * <p>A body has one or more {@linkplain #shapes shapes}. A method such as {@link #withFriction} changes all of them.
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
    public static final Range INERTIA = new Range(1e-12, 1e24);
    public static final int MAX_SHAPES = 10_000;
    static final Range ANGLE = new Range(-1e4, 1e4);

    /** How a dynamic body takes part in sleeping, on an engine that puts resting bodies to sleep. */
    public enum Sleep {
        /** It starts awake, and may fall asleep. */
        ALLOWED,
        /** It starts asleep, so it stays where it is until something wakes it. */
        ASLEEP,
        NEVER
    }

    private final BodyType type;
    private List<ShapeDef> shapes;
    private ShapeDef first; // Kept at hand, because every contact is checked against it.
    private Vec position;
    private Vec velocity = Vec.ZERO;
    private double angle;
    private double spin;
    private double mass = 1;
    private double gravityScale = 1;
    private double damping;
    private double spinDamping;
    private double surfaceSpeed;
    private @Nullable Vec centreOfMass;
    private @Nullable Double inertia;
    private Sleep sleep = Sleep.ALLOWED;
    private boolean rotates;
    private boolean bullet;
    private boolean oneWay;

    private BodyDef(BodyType type, List<ShapeDef> shapes, Vec position) {
        this.type = Objects.requireNonNull(type);
        this.shapes = shapes;
        this.first = shapes.get(0);
        this.position = Range.POSITION.check("a position", position);
    }

    /** A body at rest, centred on (x, y), with mass 1 and no friction, bounce or rotation. */
    public static BodyDef of(BodyType type, Shape shape, double x, double y) {
        return of(type, List.of(ShapeDef.of(shape)), x, y);
    }

    /** A body of several shapes, at rest, with its origin at (x, y), mass 1 and no rotation. */
    public static BodyDef of(BodyType type, List<ShapeDef> shapes, double x, double y) {
        return new BodyDef(type, ShapeLists.checked(type, shapes), new Vec(x, y));
    }

    public BodyType type() {
        return type;
    }

    /** Contacts and query hits name a shape by its index in this list. */
    public List<ShapeDef> shapes() {
        return shapes;
    }

    /** The first shape. That describes the whole body unless it {@linkplain #isCompound is compound}. */
    public Shape shape() {
        return first.shape();
    }

    /**
     * Whether it needs {@link Feature#COMPOUND_BODIES}: it has several shapes, or one that is offset or turned, or a
     * centre of mass or an inertia that was given and not derived.
     */
    public boolean isCompound() {
        return shapes.size() > 1 || !first.isCentred() || centreOfMass != null || inertia != null;
    }

    public boolean anyShape(Predicate<ShapeDef> test) {
        return test.test(first) || (shapes.size() > 1 && shapes.stream().anyMatch(test));
    }

    /** The bounds of its solid shapes, or of its sensors if it has nothing else. */
    public Bounds boundsAt(Vec at, double turn) {
        return shapes.size() == 1 ? first.boundsAt(at, turn) : ShapeLists.bounds(shapes, at, turn);
    }

    /** The origin, which offsets are measured from and which a world reports, wherever the centre of mass is. */
    public Vec position() {
        return position;
    }

    /** The velocity of the centre of mass. */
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

    /**
     * The mass, the centre of mass measured from the origin, and the inertia, which every engine uses. They follow from
     * the shapes' areas and densities, unless they were given. Sensors weigh nothing on a body that has a solid shape.
     */
    public MassData massData() {
        MassData derived = ShapeLists.spread(shapes, mass);
        return new MassData(
                mass,
                centreOfMass == null ? derived.centre() : centreOfMass,
                inertia == null ? derived.inertia() : inertia);
    }

    /** The centre of mass, if it was given and not derived. */
    public @Nullable Vec givenCentreOfMass() {
        return centreOfMass;
    }

    /** The inertia, if it was given and not derived. */
    public @Nullable Double givenInertia() {
        return inertia;
    }

    /** A body that was given a velocity or a spin starts awake. */
    public Sleep sleep() {
        return sleep == Sleep.ASLEEP && (velocity.length() != 0 || spin != 0) ? Sleep.ALLOWED : sleep;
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

    /** The first shape's {@linkplain ShapeDef#friction friction}. */
    public double friction() {
        return first.friction();
    }

    /** The first shape's {@linkplain ShapeDef#restitution restitution}. */
    public double restitution() {
        return first.restitution();
    }

    /** The layers that its first shape is on, as bits. */
    public int layers() {
        return first.layers();
    }

    /** The layers that its first shape collides with. */
    public int mask() {
        return first.mask();
    }

    public boolean rotates() {
        return rotates;
    }

    /** Whether every shape is a sensor, so that the body reports contacts and pushes nothing. */
    public boolean sensor() {
        return first.sensor() && ShapeLists.areAllSensors(shapes);
    }

    /** Asks for continuous collision against other dynamic bodies too. */
    public boolean bullet() {
        return bullet;
    }

    /** Solid only from above. */
    public boolean oneWay() {
        return oneWay;
    }

    /** Whether any shape of this body {@linkplain #meets(int, BodyDef, int) can have a contact} with any of the other. */
    public boolean meets(BodyDef other) {
        return ShapeLists.anyMeet(this, other);
    }

    /**
     * Whether two shapes can have a contact. Their {@linkplain ShapeDef#accepts filters} must allow it. One body must also
     * be dynamic, unless the pair has both a kinematic body and a sensor, which needs {@link Feature#KINEMATIC_TRIGGERS}.
     */
    public boolean meets(int shape, BodyDef other, int otherShape) {
        ShapeDef ours = shape == 0 ? first : shapes.get(shape);
        ShapeDef theirs = otherShape == 0 ? other.first : other.shapes.get(otherShape);
        return (type == BodyType.DYNAMIC
                        || other.type == BodyType.DYNAMIC
                        || ((ours.sensor() || theirs.sensor())
                                && (type == BodyType.KINEMATIC || other.type == BodyType.KINEMATIC)))
                && ours.accepts(theirs);
    }

    /** Whether its angle can change: it is kinematic, or dynamic and free to rotate. */
    public boolean canTurn() {
        return rotates || type == BodyType.KINEMATIC;
    }

    /** Replaces all the shapes with one, centred, that has the material and the filter of the first. */
    public BodyDef withShape(Shape value) {
        return withShapes(List.of(first.withShape(value).withOffset(Vec.ZERO).withAngle(0)));
    }

    public BodyDef withShapes(List<ShapeDef> value) {
        return changed(copy -> {
            copy.shapes = ShapeLists.checked(type, value);
            copy.first = copy.shapes.get(0);
        });
    }

    public BodyDef withEachShape(UnaryOperator<ShapeDef> change) {
        return withShapes(shapes.stream().map(change).toList());
    }

    /** The same body, {@code factor} times as large. Its position and its mass stay. */
    public BodyDef scaled(double factor) {
        return withEachShape(shape -> shape.scaled(factor))
                .withCentreOfMass(centreOfMass == null ? null : centreOfMass.times(factor))
                .withInertia(inertia == null ? null : inertia * factor * factor);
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

    /** Measured from the origin. Null derives it from the shapes. */
    public BodyDef withCentreOfMass(@Nullable Vec value) {
        return changed(
                copy -> copy.centreOfMass = value == null ? null : Range.POSITION.check("a centre of mass", value));
    }

    /** About the centre of mass, in mass * px^2. Null derives it from the shapes. */
    public BodyDef withInertia(@Nullable Double value) {
        return changed(copy -> copy.inertia = value == null ? null : INERTIA.check("inertia", value));
    }

    public BodyDef withSleep(Sleep value) {
        return changed(copy -> copy.sleep = Objects.requireNonNull(value));
    }

    public BodyDef withFriction(double value) {
        return withEachShape(shape -> shape.withFriction(value));
    }

    public BodyDef withRestitution(double value) {
        return withEachShape(shape -> shape.withRestitution(value));
    }

    public BodyDef withLayers(int bits) {
        return withEachShape(shape -> shape.withLayers(bits));
    }

    public BodyDef withMask(int bits) {
        return withEachShape(shape -> shape.withMask(bits));
    }

    public BodyDef withRotates(boolean value) {
        if (value && type != BodyType.DYNAMIC) {
            throw new BadInputException("only a dynamic body rotates; give any other a fixed angle");
        }
        return changed(copy -> copy.rotates = value);
    }

    public BodyDef withSensor(boolean value) {
        return withEachShape(shape -> shape.withSensor(value));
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
        BodyDef copy = new BodyDef(type, shapes, position);
        copy.velocity = velocity;
        copy.angle = angle;
        copy.spin = spin;
        copy.mass = mass;
        copy.gravityScale = gravityScale;
        copy.damping = damping;
        copy.spinDamping = spinDamping;
        copy.surfaceSpeed = surfaceSpeed;
        copy.centreOfMass = centreOfMass;
        copy.inertia = inertia;
        copy.sleep = sleep;
        copy.rotates = rotates;
        copy.bullet = bullet;
        copy.oneWay = oneWay;
        change.accept(copy);
        return copy.checked();
    }

    /** Refuses properties that make no sense together, whichever was given last. */
    private BodyDef checked() {
        if ((centreOfMass != null || inertia != null || sleep != Sleep.ALLOWED) && type != BodyType.DYNAMIC) {
            throw new BadInputException(
                    "only a dynamic body has a centre of mass, an inertia or a sleep state; leave them out");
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
