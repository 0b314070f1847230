package org.hantei.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.hantei.report.bench.BenchReport;
import org.hantei.results.Measurement;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Shares a run's time among its blocks. Each gets its rounds in order of importance, and is saved after each. The headline
 * blocks go first. To become precise they get up to a fifth of the time left then, half of what is left once every
 * block has been measured, and any that is left at the end.
 */
final class Schedule {
    private static final int ROUNDS = 3;
    /** What a lesser block gets at first, so that every block is measured before the time is up. */
    private static final int FEWEST_ROUNDS = 2;

    private static final int MOST_ROUNDS = 24;
    /** The guesses are scaled by how they have held so far, as if they had begun by holding for this long. */
    private static final double TRUSTED_MILLIS = 30_000;

    private final BenchPlan plan;
    private final BenchFolder folder;
    private final Jmh jmh;
    private final Consumer<String> progress;
    private final List<BlockRun> headlines = new ArrayList<>();
    private final List<BlockRun> unfinished = new ArrayList<>();
    private final long began = System.nanoTime();
    private final Duration limit;
    private double guessedSoFar = TRUSTED_MILLIS;
    private double takenSoFar = TRUSTED_MILLIS;
    private int done;
    private int wanted;

    Schedule(BenchPlan plan, BenchFolder folder, Jmh jmh, @Nullable Duration limit, Consumer<String> progress) {
        this.plan = plan;
        this.folder = folder;
        this.jmh = jmh;
        this.limit = limit == null ? Duration.ofDays(365) : limit;
        this.progress = progress;
    }

    /** Measures what the folder does not hold yet. A block that it holds in part is measured again whole. */
    void run(List<Block> blocks) throws IOException {
        List<Block> due = new ArrayList<>();
        for (Block block : blocks) {
            block.jobs().forEach(job -> Optional.ofNullable(job.leftOut()).ifPresent(cause -> leaveOut(job, cause)));
            wanted += block.runnable().size();
            if (block.runnable().stream().allMatch(job -> folder.hasFinished(job.key(), firstRounds(block)))) {
                done += block.runnable().size();
            } else {
                due.add(block);
            }
        }
        folder.save();
        if (done > 0) {
            progress.accept("resuming: " + done + " of " + wanted + " benchmarks are already done");
        }
        List<Block> first = due.stream().filter(Block::headline).toList();
        due.removeAll(first);
        measure(first, due);
        refine(afterPartOfTheRest(5));
        while (!due.isEmpty()) {
            measure(List.of(due.remove(0)), due);
        }
        refine(afterPartOfTheRest(2));
        finish();
        refine(limit);
    }

    private Duration afterPartOfTheRest(int parts) {
        return elapsed().plus(limit.minus(elapsed()).dividedBy(parts));
    }

    /** Each block has its first round before any has its second, so that a slow spell does not fall on one alone. */
    private void measure(List<Block> blocks, List<Block> later) throws IOException {
        List<BlockRun> runs = blocks.stream()
                .map(block -> new BlockRun(block, folder.scratch()))
                .toList();
        Deque<BlockRun> queue = new ArrayDeque<>(runs);
        while (!queue.isEmpty()) {
            BlockRun run = queue.remove();
            int rounds = firstRounds(run.block);
            if (!run.addRound(jmh, limit.minus(elapsed()))) {
                giveUp(run);
                continue;
            }
            guessedSoFar += run.block.expectedMillis(plan.quick(), run.rounds() - 1, run.rounds());
            takenSoFar += run.lastRound().toMillis();
            List<Measurement> measurements = save(run);
            if (run.rounds() < rounds) {
                queue.add(run);
                progress.accept(run.block.name() + ": round " + run.rounds() + " of " + rounds + " took "
                        + run.lastRound().toSeconds() + " s");
            } else {
                Duration queued = queue.stream().map(BlockRun::lastRound).reduce(Duration.ZERO, Duration::plus);
                announce(measurements, expected(later).plus(queued));
            }
        }
        runs.stream().filter(run -> run.block.headline() && run.rounds() > 0).forEach(run -> {
            run.narrowToHeadline();
            headlines.add(run);
        });
        runs.stream()
                .filter(run -> run.rounds() > 0 && run.rounds() < rounds(run.block))
                .forEach(unfinished::add);
    }

    /** Gives each block that is a round short that round, if it should end in time. */
    private void finish() throws IOException {
        for (BlockRun run : unfinished) {
            if (elapsed().plus(run.lastRound()).compareTo(limit) < 0 && run.addRound(jmh, limit.minus(elapsed()))) {
                save(run);
                progress.accept(run.block.name() + ": round " + run.rounds() + " took "
                        + run.lastRound().toSeconds() + " s");
            }
        }
    }

    private void giveUp(BlockRun run) {
        run.block.runnable().stream()
                .filter(job -> run.rounds() == 0 && !folder.hasFinished(job.key(), 1))
                .forEach(job -> leaveOut(job, "the run's time was up"));
        folder.save();
        progress.accept(run.block.name() + ": the time is up after " + Text.count(run.rounds(), "round", "rounds")
                + "; to go on, run the same command again, with more --minutes if need be");
    }

    private void announce(List<Measurement> measurements, Duration work) {
        long left = Math.max(0, shorter(work, limit.minus(elapsed())).toSeconds());
        for (Measurement measurement : measurements) {
            progress.accept(String.format(
                    Locale.ROOT,
                    "[%d/%d, %d:%02d left] %s: %s",
                    ++done,
                    wanted,
                    left / 60,
                    left % 60,
                    measurement.key().label(),
                    BenchReport.summary(measurement)));
        }
    }

    /** Gives further rounds, to those that have had the least time first, as long as they should end in time. */
    private void refine(Duration until) throws IOException {
        while (!plan.quick() && jmh.forksGiven() == null) {
            Optional<BlockRun> next = headlines.stream()
                    .filter(run -> run.rounds() < MOST_ROUNDS
                            && elapsed().plus(run.lastRound()).compareTo(until) < 0
                            && !run.isPrecise())
                    .min(Comparator.comparing(run -> run.lastRound().multipliedBy(run.rounds())));
            if (next.isEmpty() || !next.get().addRound(jmh, limit.minus(elapsed()))) {
                return;
            }
            save(next.get());
            progress.accept(next.get().block.name() + ": round " + next.get().rounds() + ", to narrow its intervals");
        }
    }

    private List<Measurement> save(BlockRun run) {
        List<Measurement> measurements = new ArrayList<>();
        for (Series series : run.series) {
            Measurement measurement = series.measurement();
            folder.put(measurement, series.jmhEntry().orElse(null));
            measurements.add(measurement);
        }
        folder.save();
        return measurements;
    }

    private void leaveOut(Job job, String cause) {
        folder.put(Measurement.missing(job.key(), Measurement.Status.LEFT_OUT, cause), null);
    }

    private int rounds(Block block) {
        Integer given = jmh.forksGiven();
        if (given != null) {
            return given;
        }
        return plan.quick() || !block.isTimed() ? 1 : ROUNDS;
    }

    private int firstRounds(Block block) {
        return block.isLesser() && jmh.forksGiven() == null ? Math.min(FEWEST_ROUNDS, rounds(block)) : rounds(block);
    }

    private Duration expected(List<Block> blocks) {
        double guess = blocks.stream()
                .mapToDouble(block -> block.expectedMillis(plan.quick(), 0, rounds(block)))
                .sum();
        return Duration.ofMillis((long) (guess * takenSoFar / guessedSoFar));
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - began);
    }

    private static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? one : other;
    }
}
