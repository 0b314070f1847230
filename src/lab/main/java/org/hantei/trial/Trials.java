package org.hantei.trial;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.EngineSpec;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.engine.Support;
import org.hantei.experiment.Environment;
import org.hantei.experiment.Progress;
import org.hantei.experiment.Verdict;
import org.hantei.plugin.Sandbox;
import org.hantei.referee.Check;
import org.hantei.scene.Parameter;
import org.hantei.scene.Scene;
import org.hantei.scene.Subjects;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;

/** Fills in a {@link Scorecard}: each verdict and breaking point, and for a failure its cause and remedy. */
public final class Trials {
    public static final Duration USUAL_LIMIT = Duration.ofSeconds(20);

    private final Sandbox sandbox;
    private final Duration limit;
    private final Entrant entrant;

    private Trials(Sandbox sandbox, Duration limit, Entrant entrant) {
        this.sandbox = sandbox;
        this.limit = limit;
        this.entrant = entrant;
    }

    /** Each engine gets a child JVM, and each run in it the time limit. */
    public static Scorecard run(List<Scene> scenes, List<Entrant> entrants, Duration limit, Progress progress) {
        scenes.forEach(Trials::checkIsTrial);
        List<List<Scorecard.Cell>> columns = new ArrayList<>();
        for (Entrant entrant : entrants) {
            progress.begin(entrant.label(), scenes.size());
            columns.add(column(scenes, entrant, limit, progress));
        }
        return scorecard(scenes, entrants, columns);
    }

    /** The same scorecard, with an engine on each processor and no progress reported. */
    public static Scorecard runInParallel(List<Scene> scenes, List<Entrant> entrants, Duration limit) {
        scenes.forEach(Trials::checkIsTrial);
        return scorecard(
                scenes,
                entrants,
                entrants.parallelStream()
                        .map(entrant -> column(scenes, entrant, limit, Progress.SILENT))
                        .toList());
    }

    private static List<Scorecard.Cell> column(List<Scene> scenes, Entrant entrant, Duration limit, Progress progress) {
        List<Scorecard.Cell> column = new ArrayList<>();
        judgeEach(scenes, entrant, limit, (scene, cell) -> {
            column.add(cell);
            progress.advance();
        });
        return column;
    }

    private static Scorecard scorecard(List<Scene> scenes, List<Entrant> entrants, List<List<Scorecard.Cell>> columns) {
        List<Scorecard.Row> rows = IntStream.range(0, scenes.size())
                .mapToObj(row -> new Scorecard.Row(
                        scenes.get(row).name(),
                        scenes.get(row).description(),
                        Scenes.isBuiltIn(scenes.get(row))
                                ? Subjects.of(scenes.get(row).name())
                                : Scorecard.USERS_SUBJECT,
                        scenes.get(row).parameter(),
                        Setup.DEFAULT_SEED,
                        columns.stream().map(column -> column.get(row)).toList()))
                .toList();
        return new Scorecard(
                Scorecard.VERSION, entrants.stream().map(Entrant::label).toList(), rows, Environment.current());
    }

    /** One column of a scorecard, reported cell by cell. */
    public static void judgeEach(
            List<Scene> scenes, Entrant entrant, Duration limit, BiConsumer<Scene, Scorecard.Cell> report) {
        try (Sandbox sandbox = new Sandbox(entrant.engine(), limit)) {
            scenes.forEach(scene -> report.accept(scene, new Trials(sandbox, limit, entrant).judge(scene)));
        }
    }

    /** A value of the parameter that makes no scene is the file's fault, and must not count against an engine. */
    private static void checkIsTrial(Scene scene) {
        if (scene.expectations().isEmpty()) {
            throw new BadInputException(
                    scene.source() + ": the scene expects nothing, so it cannot pass or fail; add an 'expect' list");
        }
        Parameter parameter = scene.parameter();
        if (parameter == null) {
            return;
        }
        for (double value : parameter.values()) {
            try {
                Setup.of(Scenes.parse(scene.source(), scene.text(), value));
            } catch (BadInputException refusal) {
                throw new BadInputException(
                        refusal.getMessage() + " (with " + parameter.name() + " at " + Range.plain(value) + ")");
            }
        }
    }

    private record Explanation(String text, Scorecard.CauseSource source) {}

    private Scorecard.Cell judge(Scene scene) {
        Attempt attempt = new Attempt(scene, entrant);
        TrialRequest request = TrialRequest.of(attempt);
        Attempt.Outcome outcome = sandbox.ask(request);
        Parameter parameter = scene.parameter();
        BreakingPoint breakingPoint = parameter == null || outcome.verdict() == Verdict.UNSUPPORTED
                ? null
                : BreakingPoint.find(
                        parameter, value -> value == parameter.value() ? outcome : sandbox.ask(request.at(value)));
        Explanation explanation = outcome.verdict() == Verdict.PASS ? null : explain(scene, outcome);
        Remedies search = new Remedies(attempt, outcome.topSpeed(), sandbox::ask);
        // The search has as long as one run may take.
        long deadline = System.nanoTime() + limit.toNanos();
        Optional<Scorecard.Fix> fix = outcome.verdict() == Verdict.FAIL && outcome.problem() == null
                ? search.cheapest(() -> System.nanoTime() < deadline).flatMap(cure -> time(request, cure))
                : Optional.empty();
        return new Scorecard.Cell(
                entrant.label(),
                entrant.engine().version(),
                entrant.engine().title(),
                entrant.settings().asMap(),
                outcome.verdict(),
                outcome.verdict() == Verdict.FAIL ? outcome.near() : null,
                outcome.checks(),
                Setup.of(scene).featuresAt(Support.APPROXIMATED, entrant),
                breakingPoint,
                explanation == null ? null : explanation.text(),
                explanation == null ? null : explanation.source(),
                fix.orElse(null),
                search.tried());
    }

    private Explanation explain(Scene scene, Attempt.Outcome outcome) {
        String problem = outcome.problem();
        if (problem != null) {
            return new Explanation(problem, Scorecard.CauseSource.RUN);
        }
        return Cause.of(scene, entrant)
                .map(cause -> new Explanation(cause.sentence, Scorecard.CauseSource.TEST))
                .or(() -> authorsCause(scene).map(text -> new Explanation(text, Scorecard.CauseSource.SCENE)))
                .orElseGet(() -> new Explanation(
                        outcome.checks().stream()
                                .filter(check -> !check.passed())
                                .map(Check::inWords)
                                .collect(Collectors.joining("; ", "The cause is not known. Observed: ", ".")),
                        Scorecard.CauseSource.NONE));
    }

    /** The most specific of the scene's causes that describes this entrant. */
    private Optional<String> authorsCause(Scene scene) {
        return scene.causes().keySet().stream()
                .filter(engine -> {
                    EngineSpec spec = EngineSpec.parse(engine);
                    return spec.id().equals(entrant.engine().id())
                            && (spec.overrides().isEmpty() || entrant.has(spec.overrides()));
                })
                .max(Comparator.comparingInt(String::length))
                .map(scene.causes()::get);
    }

    /** Empty if the pass does not repeat. */
    private Optional<Scorecard.Fix> time(TrialRequest request, Remedies.Cure cure) {
        return Optional.of(sandbox.ask(request.with(cure.remedies(), 0).withTiming()))
                .filter(timed -> timed.verdict() == Verdict.PASS)
                .map(timed -> new Scorecard.Fix(
                        cure.change(),
                        timed.checks(),
                        timed.stepMillis().get(0),
                        timed.stepMillis().get(1),
                        cure.failsAt()));
    }
}
