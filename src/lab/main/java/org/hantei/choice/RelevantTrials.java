package org.hantei.choice;

import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;

/** Picks the built-in trials that bear on a scene, from what the scene holds. */
final class RelevantTrials {
    /** The trials are at 100 to 1, and say little about a scene that is far short of that. */
    private static final double UNEQUAL_MASSES = 30;

    private static final int MOB = 20;
    private static final int SHOTS_CHECKED = 100;
    /** The four walls of a plain room make up to four seams, none of which anything slides over. */
    private static final int MANY_SEAMS = 5;

    private final Setup setup;
    private final Map<String, String> reasons = new LinkedHashMap<>();

    private RelevantTrials(Setup setup) {
        this.setup = setup;
    }

    /** Each trial's name, with what the scene has that it tests, such as "fast shots". */
    static Map<String, String> of(Setup setup) {
        return new RelevantTrials(setup).find();
    }

    private Map<String, String> find() {
        boolean gravity = setup.scene().gravity().length() > 0;
        add(seams() >= MANY_SEAMS && any(body -> isSolidMover(body) && isBox(body)), "separate tiles", "tile-seam");
        List<Actor> shots = setup.everyActor()
                .filter(actor -> actor.body().bullet() || move(actor.body()) > thickness(actor.body()) / 2)
                .limit(SHOTS_CHECKED)
                .toList();
        add(shots.stream().anyMatch(shot -> canJump(shot, false)), "fast shots", "thin-wall", "head-on");
        add(shots.stream().anyMatch(shot -> canJump(shot, true)), "fast shots through sensors", "tripwire");
        DoubleSummaryStatistics masses = bodies().filter(RelevantTrials::isSolidMover)
                .mapToDouble(BodyDef::mass)
                .summaryStatistics();
        add(
                masses.getMax() > UNEQUAL_MASSES * masses.getMin(),
                "heavy bodies among light ones",
                "heavy-on-light",
                "sandwich");
        add(setup.actors().stream().filter(RelevantTrials::chases).count() >= MOB, "a chasing crowd", "mob");
        boolean movingWalls = setup.everyActor()
                .anyMatch(actor -> actor.body().type() == BodyType.KINEMATIC
                        && !actor.isFree()
                        && !actor.body().sensor());
        add(movingWalls && gravity, "moving platforms", "moving-platform");
        add(movingWalls && !gravity, "moving walls", "crush");
        add(any(BodyDef::oneWay), "one-way platforms", "one-way-platform");
        add(gravity && any(RelevantTrials::isSlope), "slopes", "ramp", "friction-ramp");
        add(any(body -> body.anyShape(shape -> shape.restitution() > 0)), "bouncing bodies", "slow-bounce");
        add(gravity && any(BodyDef::rotates), "bodies that turn", "rolling-ball", "toppling-box");
        add(any(body -> body.surfaceSpeed() != 0), "conveyors", "conveyor");
        if (!setup.joints().isEmpty()) {
            Scenes.TRIALS.forEach(
                    trial -> add(!Setup.of(Scenes.load(trial)).joints().isEmpty(), "joints", trial));
        }
        return reasons;
    }

    private void add(boolean relevant, String because, String... trials) {
        Stream.of(trials)
                .filter(trial -> relevant && Scenes.TRIALS.contains(trial))
                .forEach(trial -> reasons.putIfAbsent(trial, because));
    }

    private Stream<BodyDef> bodies() {
        return setup.everyActor().map(Actor::body);
    }

    private boolean any(Predicate<BodyDef> test) {
        return bodies().anyMatch(test);
    }

    /** Counts the walls whose top or side runs straight on into another's. */
    private long seams() {
        List<Bounds> walls = setup.actors().stream()
                .map(Actor::body)
                .filter(body -> body.type() == BodyType.STATIC)
                .flatMap(body -> body.shapes().stream()
                        .filter(shape -> isSolidBox(body, shape))
                        .map(shape -> shape.boundsAt(body.position(), 0)))
                .toList();
        Set<Vec> topLefts =
                walls.stream().map(wall -> new Vec(wall.minX(), wall.minY())).collect(Collectors.toSet());
        return walls.stream()
                .filter(wall -> topLefts.contains(new Vec(wall.maxX(), wall.minY()))
                        || topLefts.contains(new Vec(wall.minX(), wall.maxY())))
                .count();
    }

    private static boolean isSolidBox(BodyDef body, ShapeDef shape) {
        return !shape.sensor() && shape.shape().kind() == Shape.Kind.BOX && body.angle() == 0 && shape.angle() == 0;
    }

    private static boolean isBox(BodyDef body) {
        return body.anyShape(shape -> isSolidBox(body, shape));
    }

    private static boolean isSlope(BodyDef body) {
        return body.type() != BodyType.DYNAMIC && body.anyShape(shape -> !shape.sensor() && !isSolidBox(body, shape));
    }

    private static boolean isSolidMover(BodyDef body) {
        return body.type() == BodyType.DYNAMIC && !body.sensor();
    }

    /** Whether one tick can take a shot right across a sensor's contact, or past the middle of a solid one. */
    private boolean canJump(Actor shot, boolean sensed) {
        BodyDef body = shot.body();
        return setup.everyActor()
                .filter(other -> !other.group().equals(shot.group()))
                .map(Actor::body)
                .filter(other -> body.meets(other) && (body.sensor() || other.sensor()) == sensed)
                .anyMatch(
                        other -> body.bullet() || move(body) > (thickness(body) + thickness(other)) / (sensed ? 1 : 2));
    }

    private static double move(BodyDef body) {
        return body.velocity().length() * Scene.TICK_SECONDS;
    }

    private static double thickness(BodyDef body) {
        return body.shapes().stream()
                .map(ShapeDef::shape)
                .mapToDouble(shape -> shape.isConvex() ? Math.min(shape.width(), shape.height()) : 0)
                .min()
                .orElseThrow();
    }

    private static boolean chases(Actor actor) {
        Behaviour behaviour = actor.behaviour();
        return behaviour != null && behaviour.goal() instanceof Behaviour.Chase;
    }
}
