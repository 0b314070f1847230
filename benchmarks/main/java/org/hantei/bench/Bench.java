package org.hantei.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.experiment.Progress;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Json;
import org.hantei.io.Outputs;
import org.hantei.law.LawCard;
import org.hantei.law.Laws;
import org.hantei.referee.Runner;
import org.hantei.report.bench.BenchReport;
import org.hantei.report.bench.Contest;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.scene.yaml.Scenes;
import org.hantei.trial.Scorecard;
import org.hantei.trial.Trials;
import org.jspecify.annotations.Nullable;

/** Works through a plan, saving as it goes, so that a run that is killed resumes where it stopped. */
public final class Bench {
    private Bench() {}

    /**
     * How long things may take. A null asks for the usual limit.
     *
     * @param fork one JVM of one benchmark
     * @param run all of it. What has not been measured by then is left out
     */
    public record Limits(@Nullable Duration fork, @Nullable Duration run) {
        public static final Limits USUAL = new Limits(null, null);
    }

    /** The folder for the measurements, the one for the tuning and the report, and which of the tuned jobs to run. */
    private record Target(Path out, Path reported, Predicate<Job> wanted) {}

    /** Measures what the folder does not hold yet, and writes its report. */
    public static Results run(
            BenchPlan plan, Path out, boolean overwrite, @Nullable Limits limits, Consumer<String> progress) {
        Target everything = new Target(out, out, job -> true);
        return run(plan, plan.blocks(), everything, overwrite, limits == null ? Limits.USUAL : limits, progress);
    }

    /** Measures the headline ratios of the folder's league again, and writes a report that compares the two runs. */
    public static Results repeat(
            BenchPlan plan, Path out, boolean overwrite, Limits limits, Consumer<String> progress) {
        List<Block> blocks = plan.blocks();
        Set<Measurement.Key> leaders = leadersIn(out);
        if (leaders.stream()
                .noneMatch(key -> blocks.stream().anyMatch(block -> block.name().equals(key.workloadLabel())))) {
            throw new BadInputException(
                    out,
                    "this holds no such league of two or more engines to repeat;"
                            + " first run the same command without --repeat");
        }
        Target again = new Target(out.resolve(Results.REPEAT_FOLDER), out, job -> leaders.contains(job.key()));
        return run(plan, blocks, again, overwrite, limits, progress);
    }

    /** The fastest engine on each workload of the folder's league, and the next fastest. */
    private static Set<Measurement.Key> leadersIn(Path folder) {
        if (!Files.exists(folder.resolve(Results.FILE))) {
            return Set.of();
        }
        return Contest.in(Results.read(folder), Suite.LEAGUE).stream()
                .flatMap(contest -> contest.lead().stream())
                .flatMap(lead -> Stream.of(lead.above(), lead.below()))
                .map(leader -> leader.measurement().key())
                .collect(Collectors.toSet());
    }

    private static Results run(
            BenchPlan plan,
            List<Block> planned,
            Target target,
            boolean overwrite,
            Limits limits,
            Consumer<String> progress) {
        Path out = target.out();
        Path reported = target.reported();
        long began = System.nanoTime();
        Jmh.parse(plan.jmhOptions());
        try (BenchFolder folder = new BenchFolder(out, plan, planned, overwrite)) {
            // Tuning and the trials cannot be cut short, so a full run has them first, and shares out the time left.
            List<Block> blocks = Tuning.apply(planned, plan.registry(), reported, progress).stream()
                    .map(block -> block.only(target.wanted()))
                    .filter(block -> !block.jobs().isEmpty())
                    .toList();
            if (!plan.quick()) {
                tryTrials(plan, out, progress);
            }
            Duration limit = limits.run() == null ? plan.usualTimeLimit() : limits.run();
            new Schedule(
                            plan,
                            folder,
                            new Jmh(plan, folder.scratch(), limits.fork()),
                            limit == null ? null : limit.minusNanos(System.nanoTime() - began),
                            progress)
                    .run(blocks);
            try {
                runTrials(plan, out, progress);
            } finally {
                BenchReport.of(List.of(reported), null).writeAll(reported);
            }
            return folder.results();
        } catch (IOException failure) {
            throw AtomicFiles.cannotWrite(out, failure);
        }
    }

    /** A failure here must not cost the benchmarks their run. */
    private static void tryTrials(BenchPlan plan, Path out, Consumer<String> progress) {
        try {
            runTrials(plan, out, progress);
        } catch (CancellationException calledOff) {
            throw calledOff;
        } catch (RuntimeException failure) {
            progress.accept("the trials failed, and will be tried again at the end: " + Runner.describe(failure));
        }
    }

    private static void runTrials(BenchPlan plan, Path out, Consumer<String> progress) {
        if (plan.includes(Suite.TRIALS) && !Files.exists(out.resolve(Results.SCORECARD_FILE))) {
            progress.accept("running the trials");
            Scorecard card = Trials.runInParallel(
                    Scenes.TRIALS.stream().map(Scenes::load).toList(), plan.trialEntrants(), Trials.USUAL_LIMIT);
            AtomicFiles.write(out.resolve(Results.SCORECARD_FILE), Json.write(card));
        }
        if (plan.includes(Suite.TRIALS) && !plan.quick() && !Files.exists(out.resolve(LawCard.FILE))) {
            progress.accept("testing the laws");
            LawCard card = Laws.USUAL.run(plan.lawEntrants(), Progress.SILENT);
            card.writeScenes(out.resolve(LawCard.SCENES_FOLDER), new Outputs(List.of(), progress));
            AtomicFiles.write(out.resolve(LawCard.FILE), Json.write(card));
        }
    }
}
