package org.hantei.scene.yaml;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.io.Mapping;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;

/** Writes one body, with its behaviour: what {@link ActorReader} reads. */
final class ActorWriter {
    private final int layersInUse;

    /** A mask may name only the layers that some body is on. */
    ActorWriter(Stream<Actor> everyBody) {
        layersInUse = everyBody.mapToInt(actor -> actor.body().layers()).reduce(1, (a, b) -> a | b);
    }

    Mapping whole(Actor actor) {
        return nameAndPlace(actor).putAll(kind(actor));
    }

    static Mapping nameAndPlace(Actor actor) {
        BodyDef body = actor.body();
        return Mapping.line()
                .put("name", actor.name())
                .put("at", body.position())
                .put("angle", Math.IEEEremainder(Math.toDegrees(body.angle()), 360), 0)
                .put("velocity", body.velocity().length() == 0 ? null : body.velocity())
                .put("spin", Math.toDegrees(body.spin()), 0);
    }

    /** Everything but its name and place. */
    Mapping kind(Actor actor) {
        return shape(actor.body().shape()).putAll(properties(actor));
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
                .put("friction", body.friction(), 0)
                .put("restitution", body.restitution(), 0)
                .put("gravityScale", body.gravityScale(), 1)
                .put("damping", body.damping(), 0)
                .put("spinDamping", body.spinDamping(), 0)
                .put("surfaceSpeed", body.surfaceSpeed(), 0)
                .put("rotates", body.rotates(), false)
                .put("sensor", body.sensor(), false)
                .put("bullet", body.bullet(), false)
                .put("oneWay", body.oneWay(), false)
                .put("layer", body.layers() == 1 ? null : layers(body.layers()))
                .put("mask", body.mask() == BodyDef.ALL_LAYERS ? null : layers(body.mask() & layersInUse))
                .put("hp", actor.life().hitPoints(), Actor.Life.USUAL.hitPoints())
                .put("life", actor.life().ticks(), Actor.Life.USUAL.ticks())
                .put("look", actor.look(), Actor.Look.usualFor(actor.group()))
                .put("hold", Mapping.line().put("vx", hold.vx()).put("vy", hold.vy()), Mapping.line())
                .put("behaviour", behaviour == null ? null : behaviour(behaviour));
    }

    private static Mapping shape(Shape shape) {
        if (shape instanceof Shape.Chain chain) {
            return Mapping.line()
                    .put(
                            "chain",
                            IntStream.rangeClosed(0, chain.edges())
                                    .mapToObj(chain::point)
                                    .toList());
        }
        if (shape instanceof Shape.Polygon polygon) {
            return Mapping.line().put("polygon", polygon.points());
        }
        return shape instanceof Shape.Circle circle
                ? Mapping.line().put("circle", circle.radius())
                : Mapping.line()
                        .put(shape instanceof Shape.Box ? "box" : "capsule", new Vec(shape.width(), shape.height()));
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
        return keys.put("do", player.jump() > 0 ? "platformer" : "player")
                .put("jump", player.jump(), 0)
                .put("route", player.route(), List.of());
    }

    private static List<String> layers(int bits) {
        return BitSet.valueOf(new long[] {bits}).stream()
                .mapToObj(bit -> bit == 0 ? "default" : "layer-" + bit)
                .toList();
    }
}
