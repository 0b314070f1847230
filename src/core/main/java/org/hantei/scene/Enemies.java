package org.hantei.scene;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.hantei.engine.Range;
import org.jspecify.annotations.Nullable;

/**
 * The part of a scene whose size can be chosen: copies of a few bodies, placed by the seed.
 *
 * @param respawn whether each of them that is removed, or leaves the level, is replaced
 */
public record Enemies(int count, List<Kind> kinds, Placement placement, boolean respawn, List<Wave> waves) {
    public static final Range COUNT = new Range(0, 1_000_000);

    /** A kind's part of the crowd is its share over the sum of the shares. */
    public record Kind(Actor body, double share) {}

    /**
     * More enemies. The burst is for a crowd of the scene's own count, and is scaled with the crowd.
     *
     * @param kind the name of the one kind that comes, or null for all of them by their shares
     */
    public record Wave(Schedule schedule, @Nullable String kind) {
        public Wave withBurst(int burst) {
            return new Wave(new Schedule(schedule.start(), schedule.end(), schedule.every(), burst), kind);
        }
    }

    /** Lays out a level for a number of enemies. */
    public interface Placement {
        /** All the scene's bodies, enemies last. */
        List<Actor> populate(List<Actor> level, List<Kind> kinds, int count, Random random);

        /** The most enemies, up to {@code count}, that there is room for. */
        default int room(List<Actor> level, List<Kind> kinds, int count) {
            return count;
        }

        /** The joints among the bodies that it adds. */
        default List<Joint> joints(List<Kind> kinds, int count) {
            return List.of();
        }
    }

    public Enemies(int count, Actor body, Placement placement) {
        this(count, List.of(new Kind(body, 1)), placement, false, List.of());
    }

    /** The first kind. */
    public Actor body() {
        return kinds.get(0).body();
    }

    public Enemies withBodies(UnaryOperator<Actor> change) {
        List<Kind> changed = kinds.stream()
                .map(kind -> new Kind(change.apply(kind.body()), kind.share()))
                .toList();
        return new Enemies(count, changed, placement, respawn, waves);
    }

    /** Every kind, with the share that it has in a wave. */
    public List<Kind> kindsIn(Wave wave) {
        return wave.kind() == null
                ? kinds
                : kinds.stream()
                        .map(kind -> new Kind(kind.body(), kind.body().name().equals(wave.kind()) ? 1 : 0))
                        .toList();
    }

    /** How many of each kind make up a number of enemies. */
    public static int[] apportion(List<Kind> kinds, int count) {
        double total = kinds.stream().mapToDouble(Kind::share).sum();
        int[] counts = new int[kinds.size()];
        double shares = 0;
        int given = 0;
        for (int kind = 0; kind < counts.length; kind++) {
            shares += kinds.get(kind).share();
            counts[kind] = (int) Math.round(count * shares / total) - given;
            given += counts[kind];
        }
        return counts;
    }
}
