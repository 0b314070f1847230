package org.hantei.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.hantei.engine.BadInputException;
import org.hantei.experiment.Progress;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Json;
import org.hantei.io.Outputs;
import org.hantei.law.LawCard;
import org.hantei.law.Laws;
import org.hantei.referee.Runner;
import org.hantei.report.bench.BenchReport;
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

    /** Measures what the folder does not hold yet, and writes its report. */
    public static Results run(
            BenchPlan plan, Path out, boolean overwrite, @Nullable Limits limits, Consumer<String> progress) {
        return run(plan, out, out, overwrite, limits == null ? Limits.USUAL : limits, progress);
    }

    /** Measures a second league beside the folder's own, and writes a report that compares the two. */
    public static Results repeat(
            BenchPlan plan, Path out, boolean overwrite, Limits limits, Consumer<String> progress) {
        List<Job> jobs = plan.jobs();
        if (!Files.exists(out.resolve(Results.FILE))
                || Results.read(out).measurements().stream()
                        .noneMatch(first -> jobs.stream()
                                .anyMatch(job -> job.key()
                                        .workloadLabel()
                                        .equals(first.key().workloadLabel())))) {
            throw new BadInputException(
                    out, "this holds no such league to repeat; first run the same command without --repeat");
        }
        return run(plan, out.resolve(Results.REPEAT_FOLDER), out, overwrite, limits, progress);
    }

    private static Results run(
            BenchPlan plan, Path out, Path reported, boolean overwrite, Limits limits, Consumer<String> progress) {
        long began = System.nanoTime();
        Jmh.parse(plan.jmhOptions());
        try (BenchFolder folder = new BenchFolder(out, plan, overwrite)) {
            // Tuning and the trials cannot be cut short, so a full run has them first, and shares out the time left.
            List<Block> blocks = plan.blocks(Tuning.search(plan, reported, progress));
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
            Scorecard card = Trials.run(
                    Scenes.TRIALS.stream().map(Scenes::load).toList(),
                    plan.trialEntrants(),
                    Trials.USUAL_LIMIT,
                    Progress.SILENT);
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
