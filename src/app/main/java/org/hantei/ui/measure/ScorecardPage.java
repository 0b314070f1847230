package org.hantei.ui.measure;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.HPos;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Verdict;
import org.hantei.report.CellText;
import org.hantei.scene.Scene;
import org.hantei.scene.Subjects;
import org.hantei.scene.yaml.Scenes;
import org.hantei.session.PaneTitle;
import org.hantei.session.ReadyComparison;
import org.hantei.text.Text;
import org.hantei.trial.Scorecard;
import org.hantei.trial.Trials;
import org.hantei.ui.file.Documents;
import org.hantei.ui.state.Page;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;

/** The trials against some engines, as a grid that fills in. A cell opens its trial, with any cause and remedy. */
public final class ScorecardPage {
    private static final double NARROWEST_COLUMN = 100;

    private enum Columns {
        PANES("The panes' engines"),
        ENGINES("Every engine"),
        RESPONSES("The responses");

        final String title;

        Columns(String title) {
            this.title = title;
        }
    }

    private final Workbench bench;
    private final CellOpener opener;
    private final ObjectProperty<Columns> columns = new SimpleObjectProperty<>(Columns.PANES);
    private final GridPane grid = Widgets.styled(new GridPane(), "marks", "scorecard");
    private final Map<String, Integer> rows = new LinkedHashMap<>();
    /** By trial, then by column. */
    private final Map<String, Map<Integer, Scorecard.Cell>> cells = new HashMap<>();

    private List<Entrant> entrants = List.of();
    public final VBox node;

    public ScorecardPage(Workbench bench, Documents documents) {
        this.bench = bench;
        opener = new CellOpener(bench, documents);
        Button again = Widgets.button("Run again", this::run);
        again.visibleProperty().bind(bench.job.owner.isNotEqualTo(Optional.of(Page.SCORECARD)));
        again.managedProperty().bind(again.visibleProperty());
        ScrollPane table = Widgets.scrolling(Widgets.styled(new VBox(grid), "engine-card", "table-card"));
        VBox.setVgrow(table, Priority.ALWAYS);
        node = Widgets.styled(
                new VBox(
                        Widgets.row(
                                "plain",
                                Widgets.segments(List.of(Columns.values()), choice -> choice.title, columns),
                                again,
                                bench.job.controls(Page.SCORECARD)),
                        Widgets.paragraph(
                                "A trial is a small scene that checks for one known fault; aabb was developed against these. An engine holds to a value if it passes there and at every easier one tried; + means that none harder was, and * that it only approximates something. A failure is curable if a remedy worked. Click a cell to watch it, beside an engine that passes.",
                                "muted"),
                        table),
                "page",
                "desk");
        Widgets.onChange(this::run, columns);
        Widgets.nowAndOnChange(
                () -> {
                    if (bench.page.get() == Page.SCORECARD && !stillWanted()) {
                        run();
                    }
                },
                bench.page);
    }

    /** Opening a cell changes the panes, and coming back must not then replace the grid. */
    private boolean stillWanted() {
        return !entrants.isEmpty()
                && (columns.get() != Columns.PANES || opener.isShowing() || same(entrants, wanted()));
    }

    private static boolean same(List<Entrant> a, List<Entrant> b) {
        return a.size() == b.size()
                && IntStream.range(0, a.size())
                        .allMatch(i -> a.get(i).label().equals(b.get(i).label())
                                && a.get(i).engine().equals(b.get(i).engine()));
    }

    private List<Entrant> wanted() {
        return switch (columns.get()) {
            case PANES -> opener.isShowing() ? opener.panesBefore() : bench.session().entrants;
            case ENGINES -> bench.engines.all().stream().map(Entrant::of).toList();
            case RESPONSES ->
                Stream.concat(
                                Stream.of(Entrant.parse("aabb:response=none")),
                                ReadyComparison.RESPONSES.entrants(bench.engines).stream())
                        .toList();
        };
    }

    private void run() {
        List<Entrant> chosen = wanted();
        List<Scene> trials = Subjects.of(Scenes.TRIALS).values().stream()
                .flatMap(List::stream)
                .map(Scenes::load)
                .toList();
        entrants = chosen;
        layOut(trials);
        bench.job.start(
                Page.SCORECARD,
                progress -> {
                    for (int index = 0; index < chosen.size(); index++) {
                        int column = index;
                        progress.begin(chosen.get(column).label(), trials.size());
                        Trials.judgeEach(trials, chosen.get(column), Trials.USUAL_LIMIT, (trial, cell) -> {
                            progress.advance();
                            Platform.runLater(() -> fill(chosen, column, trial, cell));
                        });
                    }
                    return true;
                },
                done -> {});
    }

    private void layOut(List<Scene> trials) {
        grid.getChildren().clear();
        cells.clear();
        grid.getColumnConstraints()
                .setAll(List.of(new ColumnConstraints(
                        Region.USE_PREF_SIZE, Region.USE_COMPUTED_SIZE, Region.USE_COMPUTED_SIZE)));
        for (PaneTitle title : PaneTitle.of(entrants)) {
            Label name = Widgets.paragraph(title.name(), "column-name");
            name.setTooltip(new Tooltip(title.detail()));
            grid.add(name, grid.getColumnConstraints().size(), 0);
            grid.getColumnConstraints()
                    .add(new ColumnConstraints(
                            NARROWEST_COLUMN,
                            Region.USE_COMPUTED_SIZE,
                            Region.USE_COMPUTED_SIZE,
                            Priority.NEVER,
                            HPos.CENTER,
                            true));
        }
        grid.getColumnConstraints()
                .add(new ColumnConstraints(
                        2 * NARROWEST_COLUMN,
                        3 * NARROWEST_COLUMN,
                        Double.MAX_VALUE,
                        Priority.ALWAYS,
                        HPos.LEFT,
                        true));
        int row = 1;
        for (Map.Entry<String, List<String>> subject :
                Subjects.of(Scenes.TRIALS).entrySet()) {
            grid.add(Widgets.label(subject.getKey(), "subject"), 0, row++, entrants.size() + 1, 1);
            for (Scene trial : trials.stream()
                    .filter(scene -> subject.getValue().contains(scene.name()))
                    .toList()) {
                rows.put(trial.name(), row);
                VBox title = new VBox(Widgets.label(trial.name(), "row-name"));
                if (trial.parameter() != null) {
                    title.getChildren().add(Widgets.label(CellText.ownValue(trial.parameter()), "muted", "row-name"));
                }
                title.setAlignment(Pos.CENTER_LEFT);
                grid.add(title, 0, row);
                grid.add(
                        Widgets.paragraph(Text.oneLine(trial.description()), "muted", "row-name"),
                        entrants.size() + 1,
                        row++);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A run that was replaced may have had equal engines.
    private void fill(List<Entrant> ofRun, int column, Scene trial, Scorecard.Cell cell) {
        if (ofRun != entrants) {
            return;
        }
        Map<Integer, Scorecard.Cell> row = cells.computeIfAbsent(trial.name(), name -> new TreeMap<>());
        row.put(column, cell);
        CellText words = new CellText(cell, trial.parameter());
        String limit = words.breakingPoint();
        Button button = Widgets.mark(
                cell.verdict(),
                verdict(cell) + (limit.isEmpty() ? "" : "\n" + limit),
                () -> opener.open(trial, ofRun.get(column), cell, neighbour(ofRun, row, column)));
        button.setId("cell-" + trial.name() + "-" + column);
        button.setWrapText(true);
        button.setMinHeight(Region.USE_PREF_SIZE);
        if (cell.missedNarrowly()) {
            button.getStyleClass().add("near");
        }
        String detail = Stream.of(words.measured(), words.values(), words.approximations(), words.cause())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        button.setTooltip(new Tooltip(detail));
        grid.add(button, column + 1, Objects.requireNonNull(rows.get(trial.name())));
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
    private static Optional<Entrant> neighbour(List<Entrant> entrants, Map<Integer, Scorecard.Cell> row, int column) {
        Verdict wanted =
                Objects.requireNonNull(row.get(column)).verdict() == Verdict.PASS ? Verdict.FAIL : Verdict.PASS;
        return row.entrySet().stream()
                .filter(other -> other.getValue().verdict() == wanted)
                .map(other -> entrants.get(other.getKey()))
                .findFirst();
    }
}
