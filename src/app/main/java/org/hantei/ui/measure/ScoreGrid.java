package org.hantei.ui.measure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.geometry.HPos;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.hantei.engine.Entrant;
import org.hantei.session.PaneTitle;
import org.hantei.text.Text;
import org.hantei.ui.widget.Widgets;

/** The scorecard's table: a column for each engine, and a row for each trial or law, with its description at the end. */
final class ScoreGrid {
    private static final double NARROWEST_COLUMN = 100;

    final GridPane node = Widgets.styled(new GridPane(), "marks", "scorecard");
    private final Map<String, Integer> rows = new HashMap<>();
    /** They are drawn over the rows, and follow the scrolling. */
    private final List<Region> headings = new ArrayList<>();

    private final int engines;
    private int nextRow = 1;

    ScoreGrid(List<Entrant> entrants) {
        engines = entrants.size();
        List<ColumnConstraints> columns = node.getColumnConstraints();
        columns.add(new ColumnConstraints(Region.USE_PREF_SIZE, Region.USE_COMPUTED_SIZE, Region.USE_COMPUTED_SIZE));
        Region backdrop = Widgets.styled(new Region(), "heading-backdrop");
        node.add(backdrop, 0, 0, engines + 2, 1);
        headings.add(backdrop);
        for (PaneTitle title : PaneTitle.of(entrants)) {
            // A bare "aabb" over the failures of aabb:response=pushout would blame the wrong engine.
            Entrant entrant = entrants.get(columns.size() - 1);
            Label name = Widgets.paragraph(
                    title.name().equals(entrant.engine().id()) ? entrant.label() : title.name(), "column-name");
            name.setTooltip(new Tooltip(title.detail()));
            node.add(name, columns.size(), 0);
            headings.add(name);
            columns.add(new ColumnConstraints(
                    NARROWEST_COLUMN,
                    Region.USE_COMPUTED_SIZE,
                    Region.USE_COMPUTED_SIZE,
                    Priority.NEVER,
                    HPos.CENTER,
                    true));
        }
        columns.add(new ColumnConstraints(
                Region.USE_COMPUTED_SIZE, 3 * NARROWEST_COLUMN, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
        headings.forEach(heading -> heading.setViewOrder(-1));
    }

    /** Keeps the engines' names at the top of the view, when this many px of the grid are scrolled out above it. */
    void pinHeadings(double hidden) {
        headings.forEach(heading -> heading.setTranslateY(Math.max(0, Math.floor(hidden))));
    }

    void addSubject(String title) {
        node.add(Widgets.label(title, "subject"), 0, nextRow++, engines + 1, 1);
    }

    /** {@code detail} goes under the name, unless it is empty. */
    void addRow(String name, String detail, String description) {
        rows.put(name, nextRow);
        VBox title = new VBox(Widgets.label(name, "row-name"));
        if (!detail.isEmpty()) {
            title.getChildren().add(Widgets.label(detail, "muted", "row-name"));
        }
        title.setAlignment(Pos.CENTER_LEFT);
        node.add(title, 0, nextRow);
        node.add(
                Widgets.paragraph(Text.oneLine(description), "muted", "row-name", "description"),
                engines + 1,
                nextRow++);
    }

    void put(String row, int engine, Node cell) {
        cell.setId("cell-" + row + "-" + engine);
        node.add(cell, engine + 1, Objects.requireNonNull(rows.get(row)));
    }
}
