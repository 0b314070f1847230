package org.hantei.scene;

import java.util.List;
import java.util.function.Function;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * What a body wants, and how that is put to the engine.
 *
 * @param speed how fast it wants to go, in px/s
 * @param rate the part of the way from its velocity to the wanted one that a tick covers, unless the drive is SET
 */
public record Behaviour(Goal goal, double speed, Drive drive, double rate) {
    public enum Drive {
        /** The velocity is overwritten, whatever collisions made of it. */
        SET,
        /** The velocity is moved part of the way. */
        BLEND,
        /** A force that would move the velocity part of the way if the mass were 1, so heavy bodies respond slowly. */
        FORCE
    }

    public sealed interface Goal {}

    /** At the nearest body of that name: straight, or by the shortest way {@code around} the walls. */
    public record Chase(String target, boolean around) implements Goal {
        public Chase(String target) {
            this(target, false);
        }
    }

    /** Along the ground, turning back at a ledge or at whatever blocks it. */
    public record Patrol() implements Goal {}

    /** In a random direction, chosen again every so many ticks. */
    public record Wander(int every) implements Goal {}

    /** From its start through the points, and if it loops, back to its start. */
    public record FollowPath(List<Vec> points, boolean loop) implements Goal {}

    /** Clockwise around a point, at the distance where it starts. */
    public record Orbit(Vec centre) implements Goal {}

    /**
     * By the keys, and along the route while nobody plays. With a jump speed it is a platformer's player.
     *
     * @param mover null if the engine moves the body
     */
    public record Player(
            double jump, List<Vec> route, @Nullable Mover mover) implements Goal {
        public Player(double jump, List<Vec> route) {
            this(jump, route, null);
        }

        public Player withRoute(List<Vec> newRoute) {
            return new Player(jump, newRoute, mover);
        }
    }

    /**
     * The settings of the character mover that moves a kinematic player.
     *
     * @param slopeLimit in degrees
     */
    public record Mover(double slopeLimit, double stepHeight, double snapDistance, double pushForce) {
        public static final Mover USUAL = new Mover(50, 8, 8, 0);
    }

    /** The up key sets its speed upward. While nobody plays, it flaps whenever it falls below a height. */
    public record Flap(double below) implements Goal {}

    public Behaviour withGoal(Goal newGoal) {
        return new Behaviour(newGoal, speed, drive, rate);
    }

    /** The same behaviour in a level that has been scaled about the origin. */
    public Behaviour scaled(double factor) {
        Function<List<Vec>, List<Vec>> scale =
                points -> points.stream().map(point -> point.times(factor)).toList();
        if (goal instanceof FollowPath path) {
            return withGoal(new FollowPath(scale.apply(path.points()), path.loop()));
        }
        if (goal instanceof Player player) {
            return withGoal(player.withRoute(scale.apply(player.route())));
        }
        return goal instanceof Orbit orbit ? withGoal(new Orbit(orbit.centre().times(factor))) : this;
    }
}
