package org.hantei.lesson.collision;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hantei.exercise.Body;

/** Puts groups of touching crates to sleep when they have rested, and wakes them. */
public final class Islands {
    /** A crate slower than this, in px/s, is still. */
    private static final double STILL = 2;

    private static final int TICKS_TO_SLEEP = 30;

    private final List<Body> crates;
    private final List<Body> asleep = new ArrayList<>();
    private final Map<Body, Integer> stillFor = new HashMap<>();

    /** The list has no walls or floors, because those would join every crate into one island. */
    public Islands(List<Body> crates) {
        this.crates = crates;
    }

    public List<Body> everyCrate() {
        // Each of these is solved and moved on this tick.
        return crates;
    }

    public List<Body> awakeCrates() {
        for (Body crate : awake()) {
            List<Body> island = islandOf(crate);
            if (shortestRest(island) >= TICKS_TO_SLEEP) {
                asleep.add(crate);
            }
        }
        return awake();
    }

    private List<Body> awake() {
        return crates.stream().filter(crate -> !isAsleep(crate)).toList();
    }

    public boolean isAsleep(Body crate) {
        return asleep.contains(crate);
    }

    /** Call it at the end of every tick. */
    public void timeRest() {
        crates.forEach(crate -> stillFor.put(
                crate, Math.abs(crate.vx) + Math.abs(crate.vy) < STILL ? stillFor.getOrDefault(crate, 0) + 1 : 0));
    }

    private int shortestRest(List<Body> island) {
        return island.stream()
                .mapToInt(crate -> stillFor.getOrDefault(crate, 0))
                .min()
                .orElse(0);
    }

    private List<Body> islandOf(Body first) {
        List<Body> island = new ArrayList<>(List.of(first));
        for (int i = 0; i < island.size(); i++) {
            for (Body other : touching(island.get(i))) {
                if (!island.contains(other)) {
                    island.add(other);
                }
            }
        }
        return island;
    }

    private List<Body> touching(Body crate) {
        return crates.stream().filter(other -> Solver.touch(crate, other)).toList();
    }

    public void wakeNeighbours(Body removed) {
        for (Body crate : touching(removed)) {
            wake(crate);
        }
    }

    public void wakeIsland(Body removed) {
        for (Body crate : islandOf(removed)) {
            wake(crate);
        }
    }

    private void wake(Body crate) {
        asleep.remove(crate);
        stillFor.remove(crate);
    }
}
