package org.hantei.scene.crowd;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Enemies;

/** The enemies that have been placed so far. Each kind's copies are numbered from 0. */
final class Crowd {
    private final List<Enemies.Kind> kinds;
    private final int[] made;
    private final List<Actor> members = new ArrayList<>();

    Crowd(List<Enemies.Kind> kinds) {
        this.kinds = kinds;
        made = new int[kinds.size()];
    }

    /** The first kind's copies are numbered on from those that the level lists, so that no name is used twice. */
    Crowd(List<Enemies.Kind> kinds, List<Actor> listed) {
        this(kinds);
        String name = kinds.get(0).body().name();
        made[0] = listed.stream()
                .filter(actor -> actor.isCopyOf(name))
                .map(actor -> actor.name().substring(name.length() + 1))
                .filter(number -> number.matches("\\d{1,9}"))
                .mapToInt(number -> Integer.parseInt(number) + 1)
                .max()
                .orElse(0);
    }

    List<Actor> members() {
        return members;
    }

    void add(int kind, Vec place) {
        members.add(kinds.get(kind).body().copy(made[kind]++, place));
    }

    /**
     * Adds so many of each kind, the largest first, and returns false if they do not fit.
     *
     * @param firstNearby the members before this one are known to be elsewhere
     * @param places gives a kind's lattice, with the level's bodies blocked
     */
    boolean scatter(int[] counts, int firstNearby, Random random, Function<Actor, Lattice> places) {
        List<Integer> largestFirst = IntStream.range(0, counts.length)
                .filter(kind -> counts[kind] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        kind -> -Lattice.sideOf(kinds.get(kind).body())))
                .toList();
        for (int kind : largestFirst) {
            Lattice lattice = places.apply(kinds.get(kind).body());
            members.subList(firstNearby, members.size()).forEach(member -> lattice.block(member.bounds()));
            if (lattice.freeCount() < counts[kind]) {
                return false;
            }
            lattice.pick(counts[kind], random).forEach(place -> add(kind, place));
        }
        return true;
    }
}
