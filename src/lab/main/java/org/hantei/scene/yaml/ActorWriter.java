package org.hantei.scene.yaml;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.io.Mapping;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;

/** Writes one body, with its behaviour: what {@link ActorReader} reads. */
final class ActorWriter {
    private final ShapeWriter shapes;

    ActorWriter(Stream<Actor> everyBody) {
        shapes = new ShapeWriter(everyBody.map(Actor::body));
    }

    Mapping whole(Actor actor) {
        return nameAndPlace(actor).putAll(kind(actor));
    }

    static Mapping nameAndPlace(Actor actor) {
        BodyDef body = actor.body();
        return Mapping.line()
                .put("name", actor.name())
                .put("at", body.position())
                .put("angle", ShapeWriter.degrees(body.angle()), 0)
                .put("velocity", body.velocity().length() == 0 ? null : body.velocity())
                .put("spin", Math.toDegrees(body.spin()), 0);
    }

    /** Everything but its name and place. */
    Mapping kind(Actor actor) {
        return shapes.outlines(actor.body()).putAll(properties(actor));
    }

    /** Everything but its name, place and shape. */
    Mapping properties(Actor actor) {
        BodyDef body = actor.body();
        Actor.Hold hold = actor.hold();
        Behaviour behaviour = actor.behaviour();
        return Mapping.line()
                .put("type", body.type(), BodyType.DYNAMIC)
                .put("group", actor.group(), actor.name())
                .put("mass", body.mass(), 1)
                .put("centreOfMass", body.givenCentreOfMass())
                .put("inertia", body.givenInertia())
                .putAll(shapes.common(body))
                .put("gravityScale", body.gravityScale(), 1)
                .put("damping", body.damping(), 0)
                .put("spinDamping", body.spinDamping(), 0)
                .put("surfaceSpeed", body.surfaceSpeed(), 0)
                .put("rotates", body.rotates(), false)
                .put("bullet", body.bullet(), false)
                .put("oneWay", body.oneWay(), false)
                .put("sleep", body.sleep(), BodyDef.Sleep.ALLOWED)
                .put("hp", actor.life().hitPoints(), Actor.Life.USUAL.hitPoints())
                .put("life", actor.life().ticks(), Actor.Life.USUAL.ticks())
                .put("look", actor.look(), Actor.Look.usualFor(actor.group()))
                .put("hold", Mapping.line().put("vx", hold.vx()).put("vy", hold.vy()), Mapping.line())
                .put("behaviour", behaviour == null ? null : behaviour(behaviour));
    }

    private static Mapping behaviour(Behaviour behaviour) {
        Mapping keys = goal(behaviour.goal()).put("speed", behaviour.speed());
        return behaviour.drive() == Behaviour.Drive.SET
                ? keys
                : keys.put("drive", behaviour.drive()).put("rate", behaviour.rate());
    }

    private static Mapping goal(Behaviour.Goal goal) {
        Mapping keys = Mapping.line();
        if (goal instanceof Behaviour.Chase chase) {
            return keys.put("do", "chase").put("target", chase.target()).put("around", chase.around(), false);
        } else if (goal instanceof Behaviour.Patrol) {
            return keys.put("do", "patrol");
        } else if (goal instanceof Behaviour.Wander wander) {
            return keys.put("do", "wander").put("every", wander.every());
        } else if (goal instanceof Behaviour.FollowPath path) {
            return keys.put("do", "path").put("points", path.points()).put("loop", path.loop());
        } else if (goal instanceof Behaviour.Orbit orbit) {
            return keys.put("do", "orbit").put("centre", orbit.centre());
        } else if (goal instanceof Behaviour.Flap flap) {
            return keys.put("do", "flap").put("below", flap.below());
        }
        Behaviour.Player player = (Behaviour.Player) goal;
        Behaviour.Mover mover = player.mover();
        return keys.put("do", player.jump() > 0 ? "platformer" : "player")
                .put("jump", player.jump(), 0)
                .put("mover", mover == null ? null : mover(mover))
                .put("route", player.route(), List.of());
    }

    private static Object mover(Behaviour.Mover mover) {
        Behaviour.Mover usual = Behaviour.Mover.USUAL;
        return mover.equals(usual)
                ? true
                : Mapping.line()
                        .put("slopeLimit", mover.slopeLimit(), usual.slopeLimit())
                        .put("stepHeight", mover.stepHeight(), usual.stepHeight())
                        .put("snapDistance", mover.snapDistance(), usual.snapDistance())
                        .put("pushForce", mover.pushForce(), usual.pushForce());
    }
}
