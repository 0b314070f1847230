package org.hantei.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Enemies;
import org.hantei.scene.crowd.FlowField;
import org.hantei.scene.crowd.Lattice;
import org.hantei.scene.crowd.Scatter;
import org.jspecify.annotations.Nullable;

/** Brings in a scene's waves, and replaces its fallen. Each arrives in a clear place, and waits if it finds none. */
final class Reinforcements {
    private static final int PLACES_TRIED = 12;
    /** Of the places tried, the first this far from the player is taken, or else the farthest. */
    private static final double FAR_ENOUGH = 240;

    /** One kind of enemy, with those of it that are replaced when they go. */
    private static final class Supply {
        final Actor body;
        final Lattice places;
        final List<Member> replaceable = new ArrayList<>();
        int made;
        int replacementsDue;
        long waveDue;

        Supply(Actor body, Lattice places) {
            this.body = body;
            this.places = places;
        }
    }

    private record Member(int id, Actor actor) {}

    private final Enemies enemies;
    private final Actors actors;
    private final LevelEdge edge;
    private final List<Supply> supplies = new ArrayList<>();
    private final Random random;
    private final double scale;
    private final int player;
    private int leftLevel;

    private Reinforcements(Setup setup, Enemies enemies, Scatter scatter, Actors actors, LevelEdge edge) {
        this.enemies = enemies;
        this.actors = actors;
        this.edge = edge;
        random = Seeds.random(~setup.seed());
        scale = enemies.count() == 0 ? 1 : (double) setup.enemies() / enemies.count();
        List<Actor> start = setup.actors();
        List<Actor> level = start.stream()
                .filter(actor -> enemies.kinds().stream()
                        .noneMatch(kind -> actor.isCopyOf(kind.body().name())))
                .toList();
        player = IntStream.range(0, start.size())
                .filter(id -> start.get(id).isPlayer())
                .findFirst()
                .orElse(-1);
        for (Enemies.Kind kind : enemies.kinds()) {
            Supply supply = new Supply(kind.body(), scatter.places(level, kind.body(), setup.enemies()));
            for (int id = 0; id < start.size(); id++) {
                if (start.get(id).isCopyOf(kind.body().name())) {
                    supply.made++;
                    enrol(supply, id, start.get(id));
                }
            }
            supplies.add(supply);
        }
    }

    /** Null for a scene with neither waves nor respawning. */
    static @Nullable Reinforcements of(Setup setup, Actors actors, LevelEdge edge) {
        Enemies enemies = setup.scene().enemies();
        return enemies != null
                        && enemies.placement() instanceof Scatter scatter
                        && (enemies.respawn() || !enemies.waves().isEmpty())
                ? new Reinforcements(setup, enemies, scatter, actors, edge)
                : null;
    }

    private void enrol(Supply supply, int id, Actor actor) {
        if (enemies.respawn()) {
            supply.replaceable.add(new Member(id, actor));
        }
    }

    /** How many it has taken away because they left the level. */
    int leftLevel() {
        return leftLevel;
    }

    /** Finds who has been removed, and removes whoever has left the level. */
    void countLosses() {
        for (Supply supply : supplies) {
            int before = supply.replaceable.size();
            supply.replaceable.removeIf(this::isLost);
            supply.replacementsDue += before - supply.replaceable.size();
        }
    }

    private boolean isLost(Member member) {
        if (actors.holds(member.id, member.actor) && edge.isCrossedBy(actors, member.id)) {
            actors.remove(member.id);
            leftLevel++;
        }
        return !actors.holds(member.id, member.actor);
    }

    void send(int tick, ToIntFunction<Actor> add) {
        for (Enemies.Wave wave : enemies.waves()) {
            if (wave.schedule().isDue(tick)) {
                call(wave, wave.schedule().before(tick));
            }
        }
        for (Supply supply : supplies) {
            while (supply.replacementsDue > 0 || supply.waveDue > 0) {
                Vec place = clearPlace(supply);
                if (place == null) {
                    break;
                }
                Actor enemy = supply.body.copy(supply.made++, place);
                int id = add.applyAsInt(enemy);
                if (supply.replacementsDue > 0) {
                    supply.replacementsDue--;
                    enrol(supply, id, enemy);
                } else {
                    supply.waveDue--;
                }
            }
        }
    }

    /** Running totals are scaled and shared out, so that small bursts lose nothing to rounding. */
    private void call(Enemies.Wave wave, long sentBefore) {
        List<Enemies.Kind> kinds = enemies.kindsIn(wave);
        int[] before = Enemies.apportion(kinds, (int) (scale * sentBefore));
        int[] after = Enemies.apportion(
                kinds, (int) (scale * (sentBefore + wave.schedule().burst())));
        for (int kind = 0; kind < after.length; kind++) {
            supplies.get(kind).waveDue += after[kind] - before[kind];
        }
    }

    private @Nullable Vec clearPlace(Supply supply) {
        boolean hasPlayer = player >= 0 && actors.actor(player) != null;
        Vec best = null;
        double farthest = -1;
        for (int tried = 0; tried < PLACES_TRIED && farthest < FAR_ENOUGH; tried++) {
            Vec place = supply.places.any(random).orElse(null);
            if (place == null) {
                return null;
            }
            double distance = hasPlayer ? place.minus(actors.position(player)).length() : FAR_ENOUGH;
            if (distance > farthest && isClear(place, FlowField.outlineOf(supply.body.body()))) {
                best = place;
                farthest = distance;
            }
        }
        return best;
    }

    private boolean isClear(Vec place, Shape shape) {
        BodyStates states = actors.states();
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            BodyDef other = actor == null ? null : actor.body();
            if (other != null && other.type() != BodyType.STATIC && !other.sensor()) {
                Shape taken = FlowField.outlineOf(other);
                if (2 * Math.abs(states.x(id) - place.x()) < shape.width() + taken.width()
                        && 2 * Math.abs(states.y(id) - place.y()) < shape.height() + taken.height()) {
                    return false;
                }
            }
        }
        return true;
    }
}
