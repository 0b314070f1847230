package org.hantei.scene.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Enemies;
import org.jspecify.annotations.Nullable;

/**
 * Enemies in the free space of a hand-made level.
 *
 * @param growAbove past this many enemies the level is scaled up, which keeps the density that this many have
 * @param markers where the first enemies start
 * @param group if not null, the level's own bodies in this group are the first enemies, and stay as they are
 */
public record Scatter(
        Bounds area,
        int growAbove,
        List<Bounds> markers,
        @Nullable String group) implements Enemies.Placement {
    public Scatter(Bounds area, int growAbove, List<Bounds> markers) {
        this(area, growAbove, markers, null);
    }

    @Override
    public List<Actor> populate(List<Actor> level, List<Enemies.Kind> kinds, int count, Random random) {
        // In a nearly full level, whether the last kind fits depends on the seed. The layout of room() always does.
        return attempt(level, kinds, count, random)
                .or(() -> attempt(level, kinds, count, new Random(0)))
                .orElseThrow(() -> new BadInputException("there is room for " + room(level, kinds, count)
                        + " enemies, not " + count + "; ask for fewer, or give them more space"));
    }

    /** By bisection, since each kind takes room from the others. */
    @Override
    public int room(List<Actor> level, List<Enemies.Kind> kinds, int count) {
        int most = 0;
        for (int over = count + 1, tried = count; over - most > 1; tried = (most + over) / 2) {
            if (attempt(level, kinds, tried, new Random(0)).isPresent()) {
                most = tried;
            } else {
                over = tried;
            }
        }
        return most;
    }

    /** The clear space round the player gives way if the enemies need it. */
    private Optional<List<Actor>> attempt(List<Actor> level, List<Enemies.Kind> kinds, int count, Random random) {
        double scale = scale(count);
        List<Actor> scaled = withMembersUpTo(count, level).stream()
                .map(actor -> scale == 1 ? actor : scaled(actor, scale))
                .toList();
        return attempt(scaled, kinds, count, Lattice.PLAYER_CLEARANCE, random)
                .or(() -> attempt(scaled, kinds, count, 0, random));
    }

    /** The level without the listed enemies that come after the first {@code count}. */
    private List<Actor> withMembersUpTo(int count, List<Actor> level) {
        List<Actor> kept = new ArrayList<>();
        int members = 0;
        for (Actor actor : level) {
            if (!isListedMember(actor) || members++ < count) {
                kept.add(actor);
            }
        }
        return kept;
    }

    private boolean isListedMember(Actor actor) {
        return actor.group().equals(group);
    }

    private Optional<List<Actor>> attempt(
            List<Actor> level, List<Enemies.Kind> kinds, int count, double clearance, Random random) {
        List<Actor> listed = level.stream().filter(this::isListedMember).toList();
        Crowd crowd = new Crowd(kinds, listed);
        int[] wanted = Enemies.apportion(kinds, count - listed.size());
        for (int kind = 0, marker = 0; kind < wanted.length; kind++) {
            for (; wanted[kind] > 0 && marker < markers.size(); wanted[kind]--) {
                crowd.add(kind, markers.get(marker++).centre().times(scale(count)));
            }
        }
        boolean placed = crowd.scatter(wanted, 0, random, enemy -> {
            Lattice lattice = places(level, enemy, count);
            level.stream()
                    .filter(actor -> !actor.body().sensor() && actor.body().type() != BodyType.STATIC)
                    .forEach(actor -> lattice.block(actor.bounds().grown(isSteered(actor) ? clearance : 0)));
            return lattice;
        });
        List<Actor> actors = new ArrayList<>(level);
        actors.addAll(crowd.members());
        return placed ? Optional.of(actors) : Optional.empty();
    }

    /**
     * The places between the walls of a level that has been laid out for {@code count} enemies. Those come last from which
     * this enemy could not reach its target, or would fall out of the level.
     */
    public Lattice places(List<Actor> level, Actor enemy, int count) {
        double scale = scale(count);
        Lattice lattice = new Lattice(
                new Bounds(area.minX() * scale, area.minY() * scale, area.maxX() * scale, area.maxY() * scale), enemy);
        level.stream()
                .filter(actor -> !actor.body().sensor() && actor.body().type() == BodyType.STATIC)
                .forEach(wall -> {
                    if (wall.body().isCompound() || group != null) {
                        lattice.blockShapes(wall.body(), enemy.body());
                    } else {
                        lattice.block(wall.bounds());
                    }
                });
        Behaviour behaviour = enemy.behaviour();
        if (behaviour != null && behaviour.goal() instanceof Behaviour.Patrol) {
            lattice.avoidPits();
        } else if (behaviour != null && behaviour.goal() instanceof Behaviour.Chase chase && chase.around()) {
            FlowField field = new FlowField(
                    level.stream()
                            .filter(actor -> !actor.answersTo(chase.target()))
                            .map(Actor::body)
                            .toList(),
                    enemy.body());
            field.leadTo(level.stream()
                    .filter(actor -> actor.answersTo(chase.target()))
                    .map(actor -> actor.body().position())
                    .toList());
            lattice.avoid(place -> field.targetFrom(place.x(), place.y()) < 0);
        }
        return lattice;
    }

    private static boolean isSteered(Actor actor) {
        Behaviour behaviour = actor.behaviour();
        return behaviour != null && behaviour.goal() instanceof Behaviour.Player;
    }

    private double scale(int count) {
        return Math.max(1, Math.sqrt((double) count / growAbove));
    }

    /** Everything moves apart, and the level itself also grows. */
    private static Actor scaled(Actor actor, double factor) {
        BodyDef body = actor.body().withPosition(actor.body().position().times(factor));
        Behaviour behaviour = actor.behaviour();
        return actor.withBody(actor.isFree() ? body : body.scaled(factor))
                .withBehaviour(behaviour == null ? null : behaviour.scaled(factor));
    }
}
