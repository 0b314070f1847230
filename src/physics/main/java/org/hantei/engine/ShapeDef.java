package org.hantei.engine;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.MassData;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * One shape of a body, with its place on the body, its material and its collision filter. Box2D calls this a fixture.
 * It is immutable, like {@link BodyDef}.
 */
public final class ShapeDef {
    public static final Range DENSITY = new Range(0, 1e9);
    public static final Range COLLISION_GROUP = new Range(0, Short.MAX_VALUE);
    private static final Range LAYERS = new Range(0, BodyDef.ALL_LAYERS);

    private Shape shape;
    private Vec offset = Vec.ZERO;
    private double angle;
    private double density = 1;
    private double friction;
    private double restitution;
    private int layers = 1;
    private int mask = BodyDef.ALL_LAYERS;
    private int collisionGroup;
    private boolean sensor;

    private ShapeDef(Shape shape) {
        this.shape = Objects.requireNonNull(shape);
    }

    /** A solid shape centred on the body's origin, with no friction or bounce. */
    public static ShapeDef of(Shape shape) {
        return new ShapeDef(shape);
    }

    public Shape shape() {
        return shape;
    }

    /** The centre of the shape, measured from the origin of the unturned body. */
    public Vec offset() {
        return offset;
    }

    /** How far the shape is turned about its own centre, in radians, clockwise. */
    public double angle() {
        return angle;
    }

    /** Relative to the body's other shapes: the body's mass is shared out by area times density. */
    public double density() {
        return density;
    }

    /** A pair takes the geometric mean of its two frictions. */
    public double friction() {
        return friction;
    }

    /** A pair takes the larger of its two restitutions. */
    public double restitution() {
        return restitution;
    }

    /** The layers that this shape is on, as bits. */
    public int layers() {
        return layers;
    }

    /** The layers that it collides with. */
    public int mask() {
        return mask;
    }

    /** Shapes in the same group never meet, whatever their layers. Zero is no group. */
    public int collisionGroup() {
        return collisionGroup;
    }

    /** A sensor reports contacts and pushes nothing. */
    public boolean sensor() {
        return sensor;
    }

    /** Whether the two filters allow a contact: each is on a layer in the other's mask, and they share no group. */
    public boolean accepts(ShapeDef other) {
        return (layers & other.mask) != 0
                && (other.layers & mask) != 0
                && (collisionGroup == 0 || collisionGroup != other.collisionGroup);
    }

    /** Whether it sits unturned on the body's origin. */
    public boolean isCentred() {
        return offset.x() == 0 && offset.y() == 0 && angle == 0;
    }

    /** Whether it is a box with level sides, when its body has this angle. */
    public boolean isLevelBox(double bodyAngle) {
        return shape.kind() == Shape.Kind.BOX && angle == 0 && bodyAngle == 0;
    }

    /** Where the shape's centre is in the world, when its body has this position and angle. */
    public Vec centreAt(Vec bodyPosition, double bodyAngle) {
        return offset.rotated(bodyAngle).plus(bodyPosition);
    }

    /** Its convex parts in the world: each edge of a chain, or else the whole shape. */
    public List<Hull> hullsAt(Vec bodyPosition, double bodyAngle) {
        return Hull.partsOf(shape, centreAt(bodyPosition, bodyAngle), bodyAngle + angle);
    }

    public Bounds boundsAt(Vec bodyPosition, double bodyAngle) {
        return shape.boundsAt(centreAt(bodyPosition, bodyAngle), bodyAngle + angle);
    }

    /** {@link Shape#points}, measured from the body's origin. */
    public List<Vec> points() {
        return shape.points().stream()
                .map(point -> point.rotated(angle).plus(offset))
                .toList();
    }

    /** At density 1, measured from the body's origin. */
    MassData massData() {
        return shape.massData().placed(offset, angle);
    }

    /** The shape and its offset, both multiplied by {@code factor}. */
    public ShapeDef scaled(double factor) {
        return withShape(shape.scaled(factor)).withOffset(offset.times(factor));
    }

    public ShapeDef withShape(Shape value) {
        return changed(copy -> copy.shape = Objects.requireNonNull(value));
    }

    public ShapeDef withOffset(Vec value) {
        return changed(copy -> copy.offset = Range.POSITION.check("a shape's offset", value));
    }

    public ShapeDef withAngle(double radians) {
        return changed(copy -> copy.angle = BodyDef.ANGLE.check("an angle", radians));
    }

    public ShapeDef withDensity(double value) {
        return changed(copy -> copy.density = DENSITY.check("density", value));
    }

    public ShapeDef withFriction(double value) {
        return changed(copy -> copy.friction = BodyDef.FRICTION.check("friction", value));
    }

    public ShapeDef withRestitution(double value) {
        return changed(copy -> copy.restitution = BodyDef.RESTITUTION.check("restitution", value));
    }

    public ShapeDef withLayers(int bits) {
        return changed(copy -> copy.layers = (int) LAYERS.check("layers", bits));
    }

    public ShapeDef withMask(int bits) {
        return changed(copy -> copy.mask = (int) LAYERS.check("mask", bits));
    }

    public ShapeDef withCollisionGroup(int value) {
        return changed(copy -> copy.collisionGroup = (int) COLLISION_GROUP.check("a collision group", value));
    }

    public ShapeDef withSensor(boolean value) {
        return changed(copy -> copy.sensor = value);
    }

    private ShapeDef changed(Consumer<ShapeDef> change) {
        ShapeDef copy = new ShapeDef(shape);
        copy.offset = offset;
        copy.angle = angle;
        copy.density = density;
        copy.friction = friction;
        copy.restitution = restitution;
        copy.layers = layers;
        copy.mask = mask;
        copy.collisionGroup = collisionGroup;
        copy.sensor = sensor;
        change.accept(copy);
        return copy;
    }
}
