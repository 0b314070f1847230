package org.hantei.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.hantei.experiment.Ratio;
import org.hantei.results.Suite;

/** A block's rounds so far. */
final class BlockRun {
    /** An adapter should be within 10% of its library, so its ratio's interval must be within this factor, which is half that. */
    private static final double ADAPTER_PRECISION = 1.05;

    final Block block;
    final List<Series> series = new ArrayList<>();
    private List<Series> running = series;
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

    /** Drops from further rounds all but the two of its headline ratio: naive and the grid, or the two fastest. */
    void narrowToHeadline() {
        boolean pairs = block.suite() == Suite.PAIRS;
        running = alive().stream()
                .filter(one -> !pairs || one.job.key().subject().matches("naive|grid"))
                .sorted(Comparator.comparingDouble(one -> one.timing().millis()))
                .limit(2)
                .toList();
        // Until a narrower round has been timed, it is expected to take its share of a whole one.
        lastRound = lastRound.multipliedBy(running.size()).dividedBy(series.size());
    }

    /** Whether the headline ratio is known closely enough, or there is none. */
    boolean isPrecise() {
        List<Series> two = alive();
        return two.size() < 2
                || two.get(1)
                        .timing()
                        .over(two.get(0).timing())
                        .filter(this::isNarrowEnough)
                        .isPresent();
    }

    private boolean isNarrowEnough(Ratio ratio) {
        return block.suite() == Suite.ADAPTERS ? ratio.high() <= ADAPTER_PRECISION * ratio.value() : ratio.precise();
    }

    private List<Series> alive() {
        return running.stream().filter(one -> !one.hasFailed()).toList();
    }
}
