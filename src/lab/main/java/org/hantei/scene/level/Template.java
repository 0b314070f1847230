package org.hantei.scene.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Enemies;
import org.hantei.scene.Rule;
import org.hantei.scene.Scene;
import org.hantei.scene.crowd.Scatter;
import org.hantei.scene.yaml.Scenes;
import org.jspecify.annotations.Nullable;

/** A built-in game, whose enemies and rules can fill an imported level. */
public enum Template {
    SURVIVORS,
    PLATFORMER;

    /** The game is scaled to the level's player, so that whatever gap lets it through lets the enemies through. */
    private static final double SMALLEST_SCALE = 0.25;

    private static final double LARGEST_SCALE = 2;

    /** Left to itself, a crowd takes one in this many of the level's places. */
    private static final int SPARSENESS = 3;

    /** In the player's own widths. */
    private static final int LONGEST_STROLL = 8;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What the game's own scene has, in px/s^2. */
    public double gravity() {
        return Scenes.load(label()).gravity().y();
    }

    /**
     * Keeps the level's bodies and markers, and replaces its enemies. The text is left for the caller to write.
     *
     * @param enemies null for as many as the game has, or fewer in a small level
     */
    Scene fill(Scene level, @Nullable Integer enemies) {
        Scene game = Scenes.load(label());
        Actor model = playerOf(game);
        Actor player = playerOf(level);
        double side = Math.min(player.bounds().width(), player.bounds().height());
        double scale = Math.max(
                SMALLEST_SCALE, Math.min(LARGEST_SCALE, side / model.bounds().width()));
        Actor filled = player.withBody(player.body()
                        .withMass(model.body().mass())
                        .withLayers(model.body().layers()))
                .withBehaviour(strolling(player, level));
        List<Actor> bodies = level.bodies().stream()
                .map(actor -> actor.isPlayer() ? filled : actor)
                .toList();
        boolean hasWalls = bodies.stream().anyMatch(actor -> actor.answersTo("wall"));
        return new Scene(
                level.source(),
                "",
                level.name(),
                level.description() + " Filled from '" + label() + "'.",
                game.ticks(),
                game.settle(),
                level.gravity(),
                bodies,
                level.joints(),
                crowd(Objects.requireNonNull(game.enemies()), scale, level, enemies),
                game.rules().stream()
                        .filter(rule -> hasWalls
                                || !(rule instanceof Rule.OnContact contact
                                        && contact.second().equals("wall")))
                        .map(rule -> scaled(rule, scale))
                        .toList(),
                List.of(),
                Map.of(),
                null);
    }

    private static Actor playerOf(Scene scene) {
        return scene.bodies().stream().filter(Actor::isPlayer).findFirst().orElseThrow();
    }

    private static Enemies crowd(Enemies usual, double scale, Scene level, @Nullable Integer asked) {
        Enemies.Placement places = Objects.requireNonNull(level.enemies()).placement();
        Enemies resized = usual.withBodies(body -> scaled(body, scale));
        int markers = places instanceof Scatter scatter ? scatter.markers().size() : 0;
        int count = asked != null
                ? asked
                : Math.max(
                        markers, places.room(level.bodies(), resized.kinds(), SPARSENESS * usual.count()) / SPARSENESS);
        return new Enemies(
                count,
                resized.kinds(),
                places,
                usual.respawn(),
                resized.waves().stream()
                        .map(wave -> wave.withBurst(
                                Math.max(1, (int) ((long) wave.schedule().burst() * count / usual.count()))))
                        .toList());
    }

    private static Rule scaled(Rule rule, double scale) {
        return rule.withTemplate(body -> scaled(body, scale));
    }

    private static Actor scaled(Actor actor, double scale) {
        BodyDef body = actor.body();
        Behaviour was = actor.behaviour();
        return actor.withBody(body.scaled(scale)
                        .withPosition(body.position().times(scale))
                        .withVelocity(body.velocity().times(scale)))
                .withBehaviour(
                        was == null ? null : new Behaviour(was.goal(), was.speed() * scale, was.drive(), was.rate()));
    }

    /** While nobody plays, the player goes out and back in each direction that is open. */
    private Behaviour strolling(Actor player, Scene level) {
        List<Bounds> walls = level.bodies().stream()
                .filter(actor -> actor.body().type() == BodyType.STATIC)
                .map(Actor::bounds)
                .toList();
        Bounds area = Objects.requireNonNull(level.enemies()).placement() instanceof Scatter scatter
                ? scatter.area()
                : player.bounds();
        List<Vec> route = new ArrayList<>();
        List<Vec> directions = List.of(new Vec(1, 0), new Vec(-1, 0), new Vec(0, 1), new Vec(0, -1));
        for (Vec direction : directions.subList(0, this == PLATFORMER ? 2 : 4)) {
            Vec stride = direction.times(player.bounds().width() / 2);
            int strides = 0;
            while (strides < 2 * LONGEST_STROLL && isWalkable(player, stride.times(strides + 1), walls, area)) {
                strides++;
            }
            // It turns well short of a wall, or it would crush the crowd against it.
            if (strides > 1) {
                route.add(player.body().position().plus(stride.times(strides / 2.0)));
                route.add(player.body().position());
            }
        }
        Behaviour usual = Objects.requireNonNull(player.behaviour());
        return usual.withGoal(((Behaviour.Player) usual.goal()).withRoute(route));
    }

    private boolean isWalkable(Actor player, Vec move, List<Bounds> walls, Bounds area) {
        Vec centre = player.body().position().plus(move);
        Bounds there = Bounds.centredOn(
                centre, player.bounds().width() - 1, player.bounds().height() - 1);
        Bounds below = new Bounds(centre.x(), there.maxY(), centre.x(), Double.POSITIVE_INFINITY);
        return overlap(there, area)
                && walls.stream().noneMatch(wall -> overlap(wall, there))
                && (this != PLATFORMER || walls.stream().anyMatch(wall -> overlap(wall, below)));
    }

    private static boolean overlap(Bounds a, Bounds b) {
        return a.minX() <= b.maxX() && b.minX() <= a.maxX() && a.minY() <= b.maxY() && b.minY() <= a.maxY();
    }
}
