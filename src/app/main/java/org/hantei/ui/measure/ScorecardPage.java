package org.hantei.ui.measure;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Progress;
import org.hantei.session.ReadyComparison;
import org.hantei.ui.file.Documents;
import org.hantei.ui.state.Page;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;

/** The trials or the laws against some engines, as a grid that fills in. A cell opens its scene in the workbench. */
public final class ScorecardPage {
    private enum Rows {
        TRIALS(
                "Trials",
                "A trial is a small scene that checks for one known fault; aabb was developed against these. An engine holds to a value if it passes there and at every easier one tried; + means that none harder was, and * that it only approximates something. A failure is curable if a remedy worked. Click a cell to watch it, beside an engine that passes."),
        LAWS(
                "Laws",
                "A law must hold in every scene of a kind, so it is tested on generated scenes; aabb was developed against these. A * marks an engine that only approximates a feature which the law is about. Click a broken law to watch the smallest scene that breaks it.");

        final String title;
        final String explanation;

        Rows(String title, String explanation) {
            this.title = title;
            this.explanation = explanation;
        }
    }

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
    private final ObjectProperty<Rows> rows = new SimpleObjectProperty<>(Rows.TRIALS);
    private final VBox card = Widgets.styled(new VBox(), "engine-card", "table-card");
    private final Label explanation = Widgets.paragraph("", "muted");

    private List<Entrant> entrants = List.of();
    private ScoreGrid grid = new ScoreGrid(entrants);
    public final VBox node;

    public ScorecardPage(Workbench bench, Documents documents) {
        this.bench = bench;
        opener = new CellOpener(bench, documents);
        Button again = Widgets.button("Run again", this::run);
        again.visibleProperty().bind(bench.job.owner.isNotEqualTo(Optional.of(Page.SCORECARD)));
        again.managedProperty().bind(again.visibleProperty());
        ScrollPane table = Widgets.scrolling(card);
        VBox.setVgrow(table, Priority.ALWAYS);
        Widgets.onChange(
                () -> grid.pinHeadings(table.getVvalue()
                                * Math.max(
                                        0,
                                        card.getHeight()
                                                - table.getViewportBounds().getHeight())
                        - card.getInsets().getTop()),
                table.vvalueProperty(),
                table.viewportBoundsProperty(),
                card.heightProperty());
        node = Widgets.styled(
                new VBox(
                        Widgets.wrappingRow(
                                "plain",
                                Widgets.segments(List.of(Rows.values()), choice -> choice.title, rows),
                                Widgets.segments(List.of(Columns.values()), choice -> choice.title, columns),
                                again,
                                bench.job.controls(Page.SCORECARD)),
                        explanation,
                        table),
                "page",
                "desk");
        Widgets.sized(node, bench.fitted.panes);
        Widgets.onChange(this::run, rows, columns);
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

    /** Each run gets a new grid, so a run that was replaced fills one that is no longer shown. */
    private void run() {
        entrants = wanted();
        grid = new ScoreGrid(entrants);
        card.getChildren().setAll(List.of(grid.node));
        explanation.setText(rows.get().explanation);
        Consumer<Progress> work = rows.get() == Rows.LAWS
                ? new LawCells(entrants, grid, opener)::run
                : new TrialCells(entrants, grid, opener)::run;
        bench.job.start(
                Page.SCORECARD,
                progress -> {
                    work.accept(progress);
                    return true;
                },
                done -> {});
    }
}
