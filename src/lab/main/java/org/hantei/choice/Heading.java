package org.hantei.choice;

import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.sim.Actors;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/**
 * A steering order for a generated project, which works out the velocity from it on every tick. It mirrors that project's
 * {@code Steering}, and is only written down when it gives the very velocity that the scene's behaviour gave.
 *
 * @param blend 0 sets the velocity outright
 * @param target the id of the body to chase, or -1
 * @param point where to head for. With no target and no point, the body walks along the ground
 */
record Heading(
        double speed, double blend, int target, @Nullable Vec point) {
    /** The order that explains the velocity which a body is given on this tick, if one does. */
    static Optional<Heading> explaining(Vec velocity, int id, Simulation simulation) {
        Actors actors = simulation.actors();
        return Stream.ofNullable(actors.actor(id))
                .map(Actor::behaviour)
                .flatMap(Stream::ofNullable)
                .flatMap(behaviour -> guesses(behaviour, id, simulation))
                .filter(heading -> heading.gives(velocity, id, actors))
                .findFirst();
    }

    private static Stream<Heading> guesses(Behaviour behaviour, int id, Simulation simulation) {
        double speed = behaviour.speed();
        double blend = behaviour.drive() == Behaviour.Drive.BLEND ? behaviour.rate() : 0;
        if (behaviour.goal() instanceof Behaviour.Chase chase) {
            Actors actors = simulation.actors();
            Vec at = actors.position(id);
            int nearest = actors.nearest(actors.group(chase.target()), at.x(), at.y(), id);
            return Stream.concat(
                    Stream.of(new Heading(speed, blend, nearest, null)),
                    simulation.waypointOf(id).map(point -> new Heading(speed, blend, -1, point)).stream());
        }
        return Stream.of(speed, -speed, 0.0).map(pace -> new Heading(pace, blend, -1, null));
    }

    boolean gives(Vec velocity, int id, Actors actors) {
        if (target >= 0 && actors.actor(target) == null) {
            return false;
        }
        Vec now = actors.velocity(id);
        Vec goal = target >= 0 ? actors.position(target) : point;
        Vec wanted = new Vec(speed, now.y());
        if (goal != null) {
            Vec way = goal.minus(actors.position(id));
            wanted = way.times(way.length() == 0 ? 0 : speed / way.length());
        }
        Vec result = blend == 0 ? wanted : now.plus(wanted.minus(now).times(blend));
        return result.x() == velocity.x() && result.y() == velocity.y();
    }

    ScriptLine line(int id) {
        ScriptLine line = new ScriptLine("steer")
                .with("id", id)
                .number("speed", speed)
                .unless(0, "blend", blend)
                .unless(-1, "chase", target);
        return point == null ? line : line.point("toward", point);
    }
}
