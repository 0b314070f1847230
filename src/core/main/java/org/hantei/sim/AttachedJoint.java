package org.hantei.sim;

import java.util.function.DoubleUnaryOperator;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.JointDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** A joint fixed to its two bodies, so that their positions alone say where it is. */
public record AttachedJoint(JointDef definition, BodyDef firstAtStart, BodyDef secondAtStart) {
    boolean holds(int id) {
        return definition.first() == id || definition.second() == id;
    }

    public Vec firstAnchor(BodyStates states) {
        return carriedByFirst(definition.firstAnchor(), states);
    }

    public Vec secondAnchor(BodyStates states) {
        return carried(definition.secondAnchor(), secondAtStart, definition.second(), states);
    }

    /** A slider's direction. */
    public Vec axis(BodyStates states) {
        return definition.axis().rotated(states.angle(definition.first()) - firstAtStart.angle());
    }

    /** How far the second body has gone against the first: px along a slider, and otherwise radians clockwise. */
    public double travel(BodyStates states) {
        if (definition.type() == JointDef.Type.SLIDER) {
            return secondAnchor(states).minus(firstAnchor(states)).dot(axis(states));
        }
        double now = states.angle(definition.second()) - states.angle(definition.first());
        return Math.IEEEremainder(now - (secondAtStart.angle() - firstAtStart.angle()), 2 * Math.PI);
    }

    /** By how many px the joint is broken. A spring is meant to stretch, so it never is. */
    public double error(BodyStates states) {
        Vec gap = secondAnchor(states).minus(firstAnchor(states));
        return switch (definition.type()) {
            case HINGE -> gap.length();
            case DISTANCE -> definition.spring().isPresent() ? 0 : Math.abs(gap.length() - definition.length());
            case ROPE -> Math.max(0, gap.length() - definition.length());
            case SLIDER -> {
                double travel = travel(states);
                double beyond = definition
                        .limits()
                        .map(limits -> Math.max(0, Math.max(limits.lower() - travel, travel - limits.upper())))
                        .orElse(0.0);
                yield Math.hypot(gap.cross(axis(states)), beyond);
            }
            case WELD -> {
                // A weld that bends keeps its anchors together, but moves the second body's centre.
                Vec centre = new Vec(states.x(definition.second()), states.y(definition.second()));
                yield Math.max(
                        gap.length(),
                        centre.minus(carriedByFirst(secondAtStart.position(), states))
                                .length());
            }
        };
    }

    /** The same joint, described from where its bodies are now. */
    public JointDef asItIs(BodyStates states) {
        int first = definition.first();
        int second = definition.second();
        Vec at = secondAnchor(states);
        JointDef now =
                switch (definition.type()) {
                    case HINGE -> JointDef.hinge(first, second, at);
                    case DISTANCE ->
                        JointDef.distance(first, second, firstAnchor(states), at)
                                .withLength(definition.length());
                    case ROPE -> JointDef.rope(first, second, firstAnchor(states), at, definition.length());
                    case SLIDER -> JointDef.slider(first, second, at, axis(states));
                    case WELD -> JointDef.weld(first, second, at);
                };
        if (definition.limits().isPresent()) {
            double widest = definition.type() == JointDef.Type.HINGE ? Math.PI : Shape.MAX_SIZE;
            DoubleUnaryOperator fromHere = limit -> Math.max(-widest, Math.min(widest, limit - travel(states)));
            now = now.withLimits(
                    fromHere.applyAsDouble(definition.limits().get().lower()),
                    fromHere.applyAsDouble(definition.limits().get().upper()));
        }
        if (definition.motor().isPresent()) {
            now = now.withMotor(
                    definition.motor().get().speed(), definition.motor().get().maxEffort());
        }
        if (definition.spring().isPresent()) {
            now = now.withSpring(
                    definition.spring().get().hertz(), definition.spring().get().dampingRatio());
        }
        return now.withCollide(definition.collide());
    }

    private Vec carriedByFirst(Vec point, BodyStates states) {
        return carried(point, firstAtStart, definition.first(), states);
    }

    private static Vec carried(Vec point, BodyDef start, int id, BodyStates states) {
        return point.minus(start.position())
                .rotated(states.angle(id) - start.angle())
                .plus(new Vec(states.x(id), states.y(id)));
    }
}
