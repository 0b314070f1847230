package org.hantei.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.hantei.experiment.Ratio;

/** A block's rounds so far. Every job that has not failed has had the same number of forks. */
final class BlockRun {
    final Block block;
    final List<Series> series = new ArrayList<>();
    private int rounds;
    private Duration lastRound = Duration.ZERO;

    BlockRun(Block block, Path scratch) {
        this.block = block;
        // Only forks that took turns with each other may be paired, so no other run may have this name.
        String name = Digest.of(UUID.randomUUID().toString());
        for (Job job : block.runnable()) {
            series.add(new Series(job, name, scratch.resolve(name + "-" + series.size() + ".json")));
        }
    }

    /** Returns false if the time ran out, and the round was thrown away. */
    boolean addRound(Jmh jmh, Duration time) throws IOException {
        long start = System.nanoTime();
        List<Series> order = new ArrayList<>(alive());
        Collections.rotate(order, rounds);
        if (time.isNegative() || !jmh.round(order, time)) {
            return false;
        }
        rounds++;
        lastRound = Duration.ofNanos(System.nanoTime() - start);
        return true;
    }

    int rounds() {
        return rounds;
    }

    Duration lastRound() {
        return lastRound;
    }

    /** Whether every job's ratio to the first is known as closely as a headline should be. */
    boolean isPrecise() {
        List<Series> alive = alive();
        return alive.stream()
                .skip(1)
                .allMatch(other -> other.timing()
                        .over(alive.get(0).timing())
                        .filter(Ratio::precise)
                        .isPresent());
    }

    private List<Series> alive() {
        return series.stream().filter(one -> !one.hasFailed()).toList();
    }
}
