package org.hantei.ui.measure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Progress;
import org.hantei.experiment.Verdict;
import org.hantei.report.CellText;
import org.hantei.scene.Scene;
import org.hantei.scene.Subjects;
import org.hantei.scene.yaml.Scenes;
import org.hantei.trial.Scorecard;
import org.hantei.trial.Trials;
import org.hantei.ui.widget.Widgets;

/** Fills the scorecard with the trials. A cell opens its trial, with any cause and remedy. */
final class TrialCells {
    private final List<Entrant> entrants;
    private final ScoreGrid grid;
    private final CellOpener opener;
    private final List<Scene> trials = new ArrayList<>();
    /** By trial, then by column. */
    private final Map<String, Map<Integer, Scorecard.Cell>> cells = new HashMap<>();

    TrialCells(List<Entrant> entrants, ScoreGrid grid, CellOpener opener) {
        this.entrants = entrants;
        this.grid = grid;
        this.opener = opener;
        Subjects.of(Scenes.TRIALS).forEach((subject, names) -> {
            grid.addSubject(subject);
            for (String name : names) {
                Scene trial = Scenes.load(name);
                trials.add(trial);
                grid.addRow(
                        trial.name(),
                        trial.parameter() == null ? "" : CellText.ownValue(trial.parameter()),
                        trial.description());
            }
        });
    }

    /** Runs off the window's thread. */
    void run(Progress progress) {
        for (int index = 0; index < entrants.size(); index++) {
            int column = index;
            progress.begin(entrants.get(column).label(), trials.size());
            Trials.judgeEach(trials, entrants.get(column), Trials.USUAL_LIMIT, (trial, cell) -> {
                progress.advance();
                Platform.runLater(() -> fill(column, trial, cell));
            });
        }
    }

    private void fill(int column, Scene trial, Scorecard.Cell cell) {
        Map<Integer, Scorecard.Cell> row = cells.computeIfAbsent(trial.name(), name -> new TreeMap<>());
        row.put(column, cell);
        CellText words = new CellText(cell, trial.parameter());
        String limit = words.breakingPoint();
        Button button = Widgets.mark(
                cell.verdict(),
                verdict(cell) + (limit.isEmpty() ? "" : "\n" + limit),
                () -> opener.open(trial, entrants.get(column), cell, neighbour(row, column)));
        button.setWrapText(true);
        button.setMinHeight(Region.USE_PREF_SIZE);
        if (cell.missedNarrowly()) {
            button.getStyleClass().add("near");
        }
        String detail = Stream.of(words.measured(), words.values(), words.approximations(), words.cause())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        button.setTooltip(new Tooltip(detail));
        grid.put(trial.name(), column, button);
    }

    private static String verdict(Scorecard.Cell cell) {
        return switch (cell.verdict()) {
            case PASS -> cell.approximated().isEmpty() ? "✓ pass" : "✓ pass*";
            case UNSUPPORTED -> "cannot run";
            case FAIL ->
                (cell.missedNarrowly() ? "≈ near miss" : "✗ fail") + (cell.remedy() == null ? "" : ", curable");
        };
    }

    /** For a failure, an engine that passes. For a pass, one that fails. */
    private Optional<Entrant> neighbour(Map<Integer, Scorecard.Cell> row, int column) {
        Verdict wanted =
                Objects.requireNonNull(row.get(column)).verdict() == Verdict.PASS ? Verdict.FAIL : Verdict.PASS;
        return row.entrySet().stream()
                .filter(other -> other.getValue().verdict() == wanted)
                .map(other -> entrants.get(other.getKey()))
                .findFirst();
    }
}
