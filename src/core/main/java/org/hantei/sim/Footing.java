package org.hantei.sim;

import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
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

    void touch(int other) {
        Actor actor = actors.actor(other);
        if (actor == null || actor.body().sensor() || !isUnderfoot(other, actor.body())) {
            return;
        }
        grounded = true;
        BodyDef ground = actor.body();
        if (ground.type() == BodyType.DYNAMIC) {
            looseVelocity = actor.behaviour() == null ? states.vx(other) : looseVelocity;
            return;
        }
        double reach = states.angle(other) == 0
                ? ground.shape().width() / 2
                : Math.max(ground.shape().width(), ground.shape().height()) / 2;
        left = Math.min(left, states.x(other) - reach);
        right = Math.max(right, states.x(other) + reach);
        if (ground.type() == BodyType.KINEMATIC || ground.surfaceSpeed() != 0) {
            platformVelocity = new Vec(states.vx(other) + ground.surfaceSpeed(), states.vy(other));
        }
    }

    /** Lowering the body presses it into a floor, and only slides it along a wall. */
    private boolean isUnderfoot(int other, BodyDef ground) {
        if (walker.shape() instanceof Shape.Box
                && ground.shape() instanceof Shape.Box
                && states.angle(id) == 0
                && states.angle(other) == 0) {
            return boxDepth(other, ground, 1) - boxDepth(other, ground, 0) > LEVEL_ENOUGH;
        }
        return depth(other, ground, 1) - depth(other, ground, 0) > LEVEL_ENOUGH;
    }

    private double boxDepth(int other, BodyDef ground, double drop) {
        double x = (walker.shape().width() + ground.shape().width()) / 2 - Math.abs(states.x(id) - states.x(other));
        double y = (walker.shape().height() + ground.shape().height()) / 2
                - Math.abs(states.y(id) + drop - states.y(other));
        return x < 0 && y < 0 ? -Math.sqrt(x * x + y * y) : Math.min(x, y);
    }

    private double depth(int other, BodyDef ground, double drop) {
        Hull lowered = Hull.of(walker.shape(), new Vec(states.x(id), states.y(id) + drop), states.angle(id));
        return Hull.partsOf(ground.shape(), actors.position(other), states.angle(other)).stream()
                .mapToDouble(lowered::depth)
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
