package org.hantei.engine;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A joint between two bodies, described in no engine's terms. Points and the axis are in the world, and limits count
 * from how the bodies lie, at the moment when the joint is added. Like {@link BodyDef}, it is immutable.
 *
 * <pre>{@code
 * world.addJoint(0, JointDef.hinge(hub, arm, new Vec(0, 0)).withLimits(-0.5, 0.5).withMotor(1, 1e6));
 * }</pre>
 */
public final class JointDef {
    public enum Type {
        /** The bodies share a point, and turn about it. */
        HINGE,
        /** Two points keep their distance, rigidly or by a spring. */
        DISTANCE,
        /** Two points come no farther apart than a length. */
        ROPE,
        /** The second body slides along an axis fixed in the first, and does not turn against it. */
        SLIDER,
        /** The bodies move as one. */
        WELD;

        /** The name in a scene file. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** How far the second body may go against the first: radians clockwise for a hinge, px along a slider's axis. */
    public record Limits(double lower, double upper) {}

    /**
     * Drives the second body against the first, clockwise or along the axis.
     *
     * @param speed radians or px a second
     * @param maxEffort the most torque, in mass * px^2/s^2, or the most force, in mass * px/s^2
     */
    public record Motor(double speed, double maxEffort) {}

    /**
     * Makes a distance joint soft.
     *
     * @param hertz how often the two bodies would swing in a second, whatever their masses
     * @param dampingRatio 0 swings for ever, and 1 just does not overshoot
     */
    public record Spring(double hertz, double dampingRatio) {}

    public static final Range EFFORT = new Range(0, 1e15);
    public static final Range HERTZ = new Range(0.001, 1000);
    public static final Range DAMPING_RATIO = new Range(0, 1);
    private static final Range LENGTH = new Range(Shape.MIN_SIZE, Shape.MAX_SIZE);
    private static final Range TRAVEL = new Range(-Shape.MAX_SIZE, Shape.MAX_SIZE);

    private final Type type;
    private int first;
    private int second;
    private final Vec firstAnchor;
    private final Vec secondAnchor;
    private Vec axis = Vec.ZERO;
    private double length;
    private @Nullable Limits limits;
    private @Nullable Motor motor;
    private @Nullable Spring spring;
    private boolean collide;

    private JointDef(Type type, int first, int second, Vec firstAnchor, Vec secondAnchor) {
        this.type = type;
        this.firstAnchor = Range.POSITION.check("a joint's anchor", firstAnchor);
        this.secondAnchor = Range.POSITION.check("a joint's anchor", secondAnchor);
        join(first, second);
    }

    public static JointDef hinge(int first, int second, Vec at) {
        return new JointDef(Type.HINGE, first, second, at, at);
    }

    /** Rigid, and as long as its anchors are apart, until it is given a spring or another length. */
    public static JointDef distance(int first, int second, Vec firstAnchor, Vec secondAnchor) {
        return new JointDef(Type.DISTANCE, first, second, firstAnchor, secondAnchor)
                .withLength(secondAnchor.minus(firstAnchor).length());
    }

    public static JointDef rope(int first, int second, Vec firstAnchor, Vec secondAnchor, double length) {
        return new JointDef(Type.ROPE, first, second, firstAnchor, secondAnchor).withLength(length);
    }

    /** The axis may have any length but zero. */
    public static JointDef slider(int first, int second, Vec at, Vec axis) {
        if (Range.POSITION.check("a slider's axis", axis).length() == 0) {
            throw new BadInputException("a slider's axis has no direction; give one such as [1, 0]");
        }
        JointDef joint = new JointDef(Type.SLIDER, first, second, at, at);
        joint.axis = axis.times(1 / axis.length());
        return joint;
    }

    public static JointDef weld(int first, int second, Vec at) {
        return new JointDef(Type.WELD, first, second, at, at);
    }

    public Type type() {
        return type;
    }

    /** The id of the first body. */
    public int first() {
        return first;
    }

    public int second() {
        return second;
    }

    public Vec firstAnchor() {
        return firstAnchor;
    }

    /** The same as the first, except for a distance joint or a rope. */
    public Vec secondAnchor() {
        return secondAnchor;
    }

    /** A slider's direction, of length 1. */
    public Vec axis() {
        return axis;
    }

    /** A distance joint's length at rest, or a rope's at its longest. */
    public double length() {
        return length;
    }

    public Optional<Limits> limits() {
        return Optional.ofNullable(limits);
    }

    public Optional<Motor> motor() {
        return Optional.ofNullable(motor);
    }

    public Optional<Spring> spring() {
        return Optional.ofNullable(spring);
    }

    /** Whether the two bodies still collide with each other. They do not unless asked to. */
    public boolean collide() {
        return collide;
    }

    /** The same joint between two other bodies. */
    public JointDef withBodies(int newFirst, int newSecond) {
        return changed(copy -> copy.join(newFirst, newSecond));
    }

    public JointDef withLength(double pixels) {
        onlyFor("a length", Type.DISTANCE, Type.ROPE);
        return changed(copy -> copy.length = LENGTH.check("a joint's length", pixels));
    }

    /** A hinge's limits lie within half a turn either way. */
    public JointDef withLimits(double lower, double upper) {
        onlyFor("limits", Type.HINGE, Type.SLIDER);
        Range range = type == Type.HINGE ? new Range(-Math.PI, Math.PI) : TRAVEL;
        if (range.check("a limit", lower) > range.check("a limit", upper)) {
            throw new BadInputException("the limits are reversed; put the lower one first");
        }
        return changed(copy -> copy.limits = new Limits(lower, upper));
    }

    /** At speed 0, a motor is friction in the joint. */
    public JointDef withMotor(double speed, double maxEffort) {
        onlyFor("a motor", Type.HINGE, Type.SLIDER);
        (type == Type.HINGE ? BodyDef.SPIN : Range.SPEED).check("a motor's speed", speed);
        EFFORT.check(type == Type.HINGE ? "a motor's torque" : "a motor's force", maxEffort);
        return changed(copy -> copy.motor = new Motor(speed, maxEffort));
    }

    public JointDef withSpring(double hertz, double dampingRatio) {
        if (type != Type.DISTANCE) {
            throw new BadInputException("a " + type.label() + " cannot have a spring; only a distance joint can");
        }
        HERTZ.check("a spring's frequency", hertz);
        DAMPING_RATIO.check("a spring's damping", dampingRatio);
        return changed(copy -> copy.spring = new Spring(hertz, dampingRatio));
    }

    public JointDef withCollide(boolean value) {
        return changed(copy -> copy.collide = value);
    }

    private void join(int newFirst, int newSecond) {
        if (newFirst == newSecond) {
            throw new BadInputException("the joint joins a body to itself; name two different bodies");
        }
        first = newFirst;
        second = newSecond;
    }

    private void onlyFor(String what, Type one, Type other) {
        if (type != one && type != other) {
            throw new BadInputException("a " + type.label() + " joint cannot have " + what + "; only a " + one.label()
                    + " or a " + other.label() + " can");
        }
    }

    private JointDef changed(Consumer<JointDef> change) {
        JointDef copy = new JointDef(type, first, second, firstAnchor, secondAnchor);
        copy.axis = axis;
        copy.length = length;
        copy.limits = limits;
        copy.motor = motor;
        copy.spring = spring;
        copy.collide = collide;
        change.accept(copy);
        return copy;
    }
}
