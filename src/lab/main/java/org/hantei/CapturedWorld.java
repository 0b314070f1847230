package org.hantei;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Enemies;
import org.hantei.scene.Joint;
import org.hantei.scene.Scene;
import org.hantei.scene.crowd.Scatter;
import org.jspecify.annotations.Nullable;

/** What was read from a game's world, in the library's own units, and the scene that is made of it. */
final class CapturedWorld {
    private static final int TICKS = 600;

    /** Room, in px, that a growing crowd is given where the level has no wall to bound it. */
    private static final double OPEN_SPACE = 320;

    record Result(
            String engine,
            Vec gravity,
            List<Actor> bodies,
            List<Joint> joints,
            @Nullable Enemies enemies,
            List<String> notKept) {
        Scene sceneNamed(String name) {
            return new Scene(
                    name, "", name, "", TICKS, 0, gravity, bodies, joints, enemies, List.of(), List.of(), Map.of(),
                    null);
        }
    }

    final CaptureNotes notes = new CaptureNotes();

    private final CaptureScale scale;
    private final StringBuilder engine;
    private final Vec gravity;
    private final List<CapturedBody> bodies = new ArrayList<>();
    private final List<CapturedJoint> joints = new ArrayList<>();
    private final IdentityHashMap<Object, CapturedBody> byOriginal = new IdentityHashMap<>();

    CapturedWorld(String engineId, double pixelsPerMeter, boolean stepping, Vec gravity) {
        if (!(pixelsPerMeter > 0 && Double.isFinite(pixelsPerMeter))) {
            throw new BadInputException("the scale is " + Range.plain(pixelsPerMeter)
                    + "; give the game's pixels per metre, a positive number such as 32");
        }
        if (stepping) {
            throw new BadInputException("the world is in the middle of a step, so its state is incomplete;"
                    + " capture it after step() has returned, and not from a listener");
        }
        scale = new CaptureScale(pixelsPerMeter);
        engine = new StringBuilder(engineId + ":pixelsPerMeter=" + Range.plain(pixelsPerMeter));
        this.gravity = Range.SPEED.check("gravity, in px/s^2,", scale.point(gravity));
    }

    /** Adds one of the game's settings to the engine's label, unless it is the adapter's default. */
    void setting(String name, Object value, Object usual) {
        if (!value.equals(usual)) {
            engine.append(',').append(name).append('=').append(value);
        }
    }

    void add(Object original, CapturedBody body) {
        if (bodies.size() == Scene.MOST_BODIES) {
            throw new BadInputException("the world has more than " + Scene.MOST_BODIES
                    + " bodies, the limit of a scene; capture a smaller level");
        }
        bodies.add(body);
        byOriginal.put(original, body);
    }

    /** The copy of one of the library's bodies. */
    CapturedBody body(Object original) {
        return Objects.requireNonNull(byOriginal.get(original));
    }

    void add(CapturedJoint joint) {
        joints.add(joint);
    }

    Result finish() {
        CaptureNames.assign(bodies);
        List<CapturedJoint> holding =
                joints.stream().filter(joint -> joint.holdsAnything(notes)).toList();
        Set<CapturedBody> joined = holding.stream()
                .flatMap(joint -> Stream.of(joint.first, joint.second))
                .collect(Collectors.toSet());
        List<CapturedBody> kept =
                bodies.stream().filter(body -> isKept(body, joined)).toList();
        if (kept.isEmpty()) {
            throw new BadInputException(
                    "the world has no active body with a fixture; capture it once the level is built");
        }
        CaptureShapes shapes = new CaptureShapes(scale, notes, new CaptureFilters(kept, notes), kept);
        List<Actor> actors = kept.stream().map(body -> actor(body, shapes)).toList();
        List<Joint> converted =
                holding.stream().map(joint -> joint.convert(scale, notes)).toList();
        Set<String> joinedGroups = joined.stream().map(body -> body.group).collect(Collectors.toSet());
        return new Result(
                engine.toString(),
                gravity,
                actors,
                converted,
                crowd(actors, joinedGroups).orElse(null),
                notes.sentences());
    }

    private boolean isKept(CapturedBody body, Set<CapturedBody> joined) {
        if (!body.active) {
            notes.add("an inactive body is left out", body);
        } else if (body.fixtures.isEmpty() && !joined.contains(body)) {
            notes.add("a body with no fixture and no joint is left out", body);
        } else {
            return true;
        }
        return false;
    }

    private Actor actor(CapturedBody body, CaptureShapes shapes) {
        try {
            BodyDef definition = body.convert(shapes.of(body), scale, notes);
            return new Actor(body.name, body.group, definition, Actor.Hold.NONE, null, Actor.Look.usualFor(body.group));
        } catch (IllegalArgumentException pastALimit) {
            throw BadInputException.placed(pastALimit, "body '" + body.name + "'");
        }
    }

    /** The group that an enemy count grows: one that is called enemies, or else the largest of loose dynamic bodies. */
    private static Optional<Enemies> crowd(List<Actor> actors, Set<String> joinedGroups) {
        return actors.stream()
                .collect(Collectors.groupingBy(Actor::group, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(members -> (members.size() > 1 || areEnemies(members))
                        && !joinedGroups.contains(members.get(0).group())
                        && members.stream().allMatch(actor -> actor.body().type() == BodyType.DYNAMIC))
                .max(Comparator.comparing(CapturedWorld::areEnemies)
                        .thenComparing(members -> !members.get(0).body().sensor())
                        .thenComparingInt(List::size))
                .map(members -> new Enemies(
                        members.size(),
                        members.get(0),
                        new Scatter(
                                space(actors),
                                Integer.MAX_VALUE,
                                List.of(),
                                members.get(0).group())));
    }

    private static boolean areEnemies(List<Actor> members) {
        return members.get(0).group().toLowerCase(Locale.ROOT).contains("enem");
    }

    /** The bounds of the level, with more room above a level that has no ceiling and round one that has no walls. */
    private static Bounds space(List<Actor> actors) {
        Bounds all = actors.stream().map(Actor::bounds).reduce(Bounds::union).orElseThrow();
        List<Bounds> walls = actors.stream()
                .filter(actor ->
                        actor.body().type() == BodyType.STATIC && !actor.body().sensor())
                .map(Actor::bounds)
                .toList();
        Bounds open = all.grown(OPEN_SPACE);
        boolean ceiling = walls.stream().anyMatch(wall -> wall.minY() <= all.minY());
        Bounds space = walls.isEmpty()
                ? open
                : new Bounds(all.minX(), ceiling ? all.minY() : open.minY(), all.maxX(), all.maxY());
        return new Bounds(
                Math.floor(space.minX()),
                Math.floor(space.minY()),
                Math.floor(space.maxX()) + 1,
                Math.floor(space.maxY()) + 1);
    }
}
