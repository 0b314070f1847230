package org.hantei.ui.pane;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Verdict;
import org.hantei.plugin.WatchedCalls;
import org.hantei.referee.EngineCalls;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.Scenes;
import org.hantei.session.Session;
import org.hantei.sim.Setup;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;

/** Whether each pane passes each trial, with the trials that tell them apart first. A row opens its trial in the panes. */
final class TrialMarks {
    private record Row(String trial, List<Verdict> verdicts) {
        boolean isAlike() {
            return verdicts.stream().distinct().count() == 1;
        }
    }

    private final Workbench bench;
    private final Consumer<String> open;
    private final GridPane grid = Widgets.styled(new GridPane(), "marks");
    final ScrollPane node = Widgets.scrolling(grid);
    private final List<Row> rows = new ArrayList<>();
    private final Map<String, Button> names = new HashMap<>();

    TrialMarks(Workbench bench, Consumer<String> open) {
        this.bench = bench;
        this.open = open;
        grid.setId("trial-marks");
        Widgets.onChange(this::markOpenTrial, bench.session);
    }

    /** Returns the work, for a thread that can be interrupted. Its reports go through {@code post}. */
    Runnable run(Session session, Consumer<Runnable> post) {
        rows.clear();
        layOut();
        return () -> Scenes.TRIALS.stream()
                .takeWhile(trial -> !Thread.currentThread().isInterrupted())
                .map(trial -> judge(trial, session.entrants))
                .forEach(row -> post.accept(() -> {
                    rows.add(row);
                    rows.sort(Comparator.comparing(Row::isAlike));
                    layOut();
                }));
    }

    private static Row judge(String trial, List<Entrant> entrants) {
        RunPlan plan = RunPlan.of(Setup.of(Scenes.load(trial)));
        return new Row(
                trial, entrants.stream().map(entrant -> judge(plan, entrant)).toList());
    }

    private static Verdict judge(RunPlan plan, Entrant entrant) {
        try (EngineCalls engine = WatchedCalls.into(
                entrant, plan.setup().actors().size(), plan.setup().scene().ticks())) {
            RunResult result = engine.call(() -> Runner.run(plan, entrant));
            return result.status() == RunResult.Status.UNSUPPORTED
                    ? Verdict.UNSUPPORTED
                    : result.passed() ? Verdict.PASS : Verdict.FAIL;
        } catch (IllegalStateException hung) {
            return Verdict.FAIL;
        }
    }

    private void layOut() {
        grid.getChildren().clear();
        grid.getColumnConstraints()
                .setAll(List.of(new ColumnConstraints(
                        Region.USE_PREF_SIZE, Region.USE_COMPUTED_SIZE, Region.USE_COMPUTED_SIZE)));
        grid.addRow(0, new Region());
        IntStream.range(0, bench.titles().size()).forEach(column -> {
            grid.add(heading(bench.titles().get(column).name()), column + 1, 0);
            grid.getColumnConstraints()
                    .add(new ColumnConstraints(
                            Region.USE_PREF_SIZE,
                            Region.USE_COMPUTED_SIZE,
                            Double.MAX_VALUE,
                            Priority.ALWAYS,
                            HPos.CENTER,
                            true));
        });
        int line = 1;
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            if (index > 0 && row.isAlike() && !rows.get(index - 1).isAlike()) {
                grid.add(Widgets.label("All alike", "subject"), 0, line++);
            }
            Runnable watch = () -> open.accept(row.trial());
            Button name = Widgets.styled(Widgets.button(row.trial(), watch), "row-name");
            names.put(row.trial(), name);
            grid.addRow(line, name);
            for (Verdict verdict : row.verdicts()) {
                Button cell = Widgets.mark(
                        verdict, verdict == Verdict.UNSUPPORTED ? "–" : verdict == Verdict.PASS ? "✓" : "✗", watch);
                cell.setFocusTraversable(false);
                grid.addRow(line, cell);
            }
            line++;
        }
        markOpenTrial();
    }

    /** One word a line, because a label that wraps in a narrow column breaks inside its words. */
    private static Label heading(String name) {
        return Widgets.label(name.replace(' ', '\n'), "column-name");
    }

    private void markOpenTrial() {
        names.forEach((trial, button) -> button.pseudoClassStateChanged(
                Styles.STATE_ACCENT, trial.equals(bench.loaded().source())));
    }
}
