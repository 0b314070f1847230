package org.hantei.sim;

import org.hantei.engine.World;
import org.hantei.engine.aabb.CharacterMover;
import org.hantei.geometry.Vec;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Scene;

/** A player that a {@link CharacterMover} moves. The scene owns its velocity, gravity included, as a game would. */
final class MovedPlayer {
    double vx;
    double vy;
    boolean drops;

    private final CharacterMover mover;
    private final Vec gravity;
    private final boolean walks;
    private boolean grounded;

    MovedPlayer(World world, int id, Behaviour.Mover settings, boolean walks) {
        this.walks = walks;
        gravity = walks ? world.gravity() : Vec.ZERO;
        vx = world.definition(id).velocity().x();
        vy = world.definition(id).velocity().y();
        mover = new CharacterMover(world, id);
        // A scene's platformer runs along x and jumps toward smaller y, whatever the gravity.
        mover.setUp(walks ? new Vec(0, -1) : Vec.ZERO);
        mover.setSlopeLimit(Math.toRadians(settings.slopeLimit()));
        mover.setStepHeight(settings.stepHeight());
        mover.setSnapDistance(settings.snapDistance());
        mover.setPushForce(settings.pushForce());
    }

    boolean isGrounded() {
        return grounded;
    }

    /** Call once every platform has its velocity. */
    void move() {
        vx += gravity.x() * Scene.TICK_SECONDS;
        vy += gravity.y() * Scene.TICK_SECONDS;
        CharacterMover.Move move =
                drops ? mover.dropThrough(vx, vy, Scene.TICK_SECONDS) : mover.move(vx, vy, Scene.TICK_SECONDS);
        grounded = move.grounded();
        vy = walks && (grounded || move.hitCeiling()) ? 0 : vy;
    }
}
