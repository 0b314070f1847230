package org.hantei.scene.yaml;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Enemies;
import org.hantei.scene.Joint;
import org.hantei.scene.Rule;
import org.hantei.scene.Scene;
import org.hantei.scene.crowd.Scatter;
import org.hantei.sim.Actors;

/** Writes the bodies of a running scene as a scene that starts from there. */
public final class SceneSaver {
    private SceneSaver() {}

    /** Expectations are about a run from the original start, so they are not kept. */
    public static String text(Scene original, String name, Actors running) {
        List<Actor> bodies = asTheyAre(running);
        List<Actor> templates = SceneWriter.templatesOf(original).toList();
        Set<String> copied = templates.stream().map(Actor::group).collect(Collectors.toSet());
        // Later copies are numbered from 0 again, so those already made need names that cannot clash.
        List<Actor> renamed = IntStream.range(0, bodies.size())
                .mapToObj(id -> copied.contains(bodies.get(id).group())
                        ? bodies.get(id).renamed(savedName(bodies.get(id), id))
                        : bodies.get(id))
                .toList();
        Set<String> names = Stream.concat(renamed.stream(), templates.stream())
                .flatMap(actor -> Stream.of(actor.name(), actor.group()))
                .collect(Collectors.toSet());
        Enemies enemies = original.enemies();
        Scene saved = new Scene(
                original.source(),
                "",
                name,
                original.description(),
                original.ticks(),
                original.settle(),
                original.gravity(),
                renamed.stream().map(actor -> withoutLostTarget(actor, names)).toList(),
                joints(running, renamed),
                enemies == null || bodies.isEmpty()
                        ? null
                        : new Enemies(0, enemies.kinds(), around(bodies), enemies.respawn(), enemies.waves())
                                .withBodies(body -> withoutLostTarget(body, names)),
                rules(original, names),
                List.of(),
                Map.of(),
                null);
        return SceneWriter.write(saved, Map.of());
    }

    /** A copy of one kind among several in its group must still answer to that kind's name. */
    private static String savedName(Actor actor, int id) {
        int dot = actor.name().lastIndexOf('.');
        return dot < 0 || actor.isCopyOf(actor.group())
                ? actor.group() + "-" + id
                : actor.name().substring(0, dot) + ".s" + id;
    }

    /** Each body as a scene would start it, to go on from here. */
    public static List<Actor> asTheyAre(Actors running) {
        BodyStates states = running.states();
        List<Actor> bodies = new ArrayList<>();
        for (int id = 0; id < running.idLimit(); id++) {
            Actor actor = running.actor(id);
            if (actor != null) {
                bodies.add(
                        actor.body().type() == BodyType.STATIC
                                ? actor
                                : actor.withBody(moved(actor.body(), states, id)));
            }
        }
        return bodies;
    }

    /** The saved bodies are those whose ids are in use, in order. */
    private static List<Joint> joints(Actors running, List<Actor> saved) {
        int[] ids = IntStream.range(0, running.idLimit())
                .filter(id -> running.actor(id) != null)
                .toArray();
        IntFunction<String> name = id -> saved.get(Arrays.binarySearch(ids, id)).name();
        return running.joints().stream()
                .map(joint -> joint.asItIs(running.states()))
                .map(joint -> new Joint(name.apply(joint.first()), name.apply(joint.second()), joint))
                .toList();
    }

    private static BodyDef moved(BodyDef body, BodyStates states, int id) {
        Vec position = new Vec(states.x(id), states.y(id));
        // A body that started asleep and has since moved may be awake, even while it is momentarily at rest.
        boolean woke = body.sleep() == BodyDef.Sleep.ASLEEP
                && position.minus(body.position()).length() > 0.01;
        return (woke ? body.withSleep(BodyDef.Sleep.ALLOWED) : body)
                .withPosition(position)
                .withAngle(Math.IEEEremainder(states.angle(id), 2 * Math.PI))
                .withVelocity(new Vec(states.vx(id), states.vy(id)))
                .withSpin(Double.isNaN(states.spin(id)) ? 0 : states.spin(id));
    }

    private static Scatter around(List<Actor> bodies) {
        return new Scatter(
                bodies.stream().map(Actor::bounds).reduce(Bounds::union).orElseThrow(), Integer.MAX_VALUE, List.of());
    }

    private static List<Rule> rules(Scene original, Set<String> names) {
        List<Rule> rules = new ArrayList<>();
        for (Rule rule : original.rules()) {
            if (rule instanceof Rule.Spawn spawn) {
                // A rule whose source or aim is gone would never fire, but other rules may still name what it spawns.
                boolean fires =
                        Stream.of(spawn.from(), spawn.aim()).allMatch(name -> name == null || names.contains(name));
                rules.add(new Rule.Spawn(
                        spawn.schedule(),
                        spawn.limit(),
                        withoutLostTarget(spawn.body(), names),
                        fires ? spawn.from() : spawn.body().name(),
                        spawn.spread(),
                        fires ? spawn.aim() : null,
                        spawn.fan()));
            } else if (rule instanceof Rule.OnDeath death) {
                String victim = names.contains(death.body())
                        ? death.body()
                        : death.template().map(Actor::name).orElse(null);
                if (victim != null) {
                    rules.add(new Rule.OnDeath(victim, death.drop(), death.chance(), death.score())
                            .withTemplate(drop -> withoutLostTarget(drop, names)));
                }
            } else if (rule instanceof Rule.OnContact contact
                    && names.contains(contact.first())
                    && names.contains(contact.second())) {
                rules.add(rule);
            }
        }
        return rules;
    }

    private static Actor withoutLostTarget(Actor actor, Set<String> names) {
        Behaviour behaviour = actor.behaviour();
        return behaviour != null && behaviour.goal() instanceof Behaviour.Chase chase && !names.contains(chase.target())
                ? actor.withBehaviour(null)
                : actor;
    }
}
