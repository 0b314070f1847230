package org.hantei.sim;

import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;

/** What a walking body stands on during one tick, worked out from the bodies that it touches. */
final class Footing {
    /** The part of a 1 px drop that must become overlap, which makes a slope of up to 60 degrees ground. */
    private static final double LEVEL_ENOUGH = 0.5;

    private final int id;
    private final BodyDef walker;
    private final Actors actors;
    private final BodyStates states;
    private boolean grounded;
    private double left = Double.POSITIVE_INFINITY;
    private double right = Double.NEGATIVE_INFINITY;
    private Vec platformVelocity = Vec.ZERO;
    private double looseVelocity;

    Footing(int id, BodyDef walker, Actors actors) {
        this.id = id;
        this.walker = walker;
        this.actors = actors;
        states = actors.states();
    }

    void clear() {
        grounded = false;
        left = Double.POSITIVE_INFINITY;
        right = Double.NEGATIVE_INFINITY;
        platformVelocity = Vec.ZERO;
        looseVelocity = 0;
    }

    /** One of the walker's shapes touches one of another body's. */
    void touch(int shape, int other, int otherShape) {
        Actor actor = actors.actor(other);
        // The contact is from the last tick, so the id may since have gone to another body.
        if (actor == null
                || shape >= walker.shapes().size()
                || otherShape >= actor.body().shapes().size()) {
            return;
        }
        BodyDef ground = actor.body();
        ShapeDef foot = walker.shapes().get(shape);
        ShapeDef surface = ground.shapes().get(otherShape);
        if ((foot.sensor() && !walker.sensor()) || surface.sensor() || !isUnderfoot(foot, other, surface)) {
            return;
        }
        grounded = true;
        if (ground.type() == BodyType.DYNAMIC) {
            looseVelocity = actor.behaviour() == null ? states.vx(other) : looseVelocity;
            return;
        }
        Shape outline = surface.shape();
        double reach = states.angle(other) + surface.angle() == 0
                ? outline.width() / 2
                : Math.max(outline.width(), outline.height()) / 2;
        double middle =
                surface.centreAt(actors.position(other), states.angle(other)).x();
        left = Math.min(left, middle - reach);
        right = Math.max(right, middle + reach);
        if (ground.type() == BodyType.KINEMATIC || ground.surfaceSpeed() != 0) {
            platformVelocity = new Vec(states.vx(other) + ground.surfaceSpeed(), states.vy(other));
        }
    }

    /** Lowering the body presses it into a floor, and only slides it along a wall. */
    private boolean isUnderfoot(ShapeDef foot, int other, ShapeDef surface) {
        return depth(foot, other, surface, 1) - depth(foot, other, surface, 0) > LEVEL_ENOUGH;
    }

    private double depth(ShapeDef foot, int other, ShapeDef surface, double drop) {
        Vec lowered = foot.centreAt(new Vec(states.x(id), states.y(id) + drop), states.angle(id));
        if (foot.isLevelBox(states.angle(id)) && surface.isLevelBox(states.angle(other))) {
            return Hull.depthOfBoxes(
                    foot.shape(), surface.shape(), lowered.minus(surface.centreAt(actors.position(other), 0)));
        }
        Hull hull = Hull.of(foot.shape(), lowered, states.angle(id) + foot.angle());
        return surface.hullsAt(actors.position(other), states.angle(other)).stream()
                .mapToDouble(hull::depth)
                .max()
                .orElseThrow();
    }

    boolean isGrounded() {
        return grounded;
    }

    /** Whether its centre has passed the end of the level's ground, going left (-1) or right (1). */
    boolean isAtLedge(int direction) {
        return left <= right && (direction < 0 ? states.x(id) <= left : states.x(id) >= right);
    }

    /** The velocity of the lift or conveyor underfoot. */
    Vec platformVelocity() {
        return platformVelocity;
    }

    /** The sideways velocity of the crate or other undriven body underfoot. */
    double looseVelocity() {
        return looseVelocity;
    }
}
