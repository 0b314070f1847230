package org.hantei.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import org.hantei.ui.widget.Widgets;

/** Every key and gesture. The shortcuts are read from the menus, so the two cannot disagree. */
final class HelpSheet {
    private static final List<List<String>> OTHER_CONTROLS = List.of(
            List.of("Steer the gopher", "Arrows or WASD"),
            List.of("Zoom at the pointer", "Wheel"),
            List.of("Pan", "Right drag, Shift+Arrows"),
            List.of("Move the tool's cursor", "I, J, K, L"),
            List.of("Press at the cursor", "Enter"),
            List.of("Cancel or close", "Esc"),
            List.of("Open the menus", "F10"));
    private static final int COLUMNS = 3;

    private HelpSheet() {}

    static Node of(MenuBar bar) {
        Stream<List<String>> shortcuts = bar.getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> item.getAccelerator() != null && !item.getText().matches("Pane [2-9].*"))
                .map(item -> List.of(
                        item.getText().replace("...", "").replace("Pane 1", "Pane 1 (and so on)"),
                        item.getAccelerator().getDisplayText()));
        List<List<String>> rows =
                Stream.concat(OTHER_CONTROLS.stream(), shortcuts).toList();
        int perColumn = (rows.size() + COLUMNS - 1) / COLUMNS;
        // With large text, a column that does not fit goes under the others.
        HBox sheet = Widgets.wrappingRow("plain");
        sheet.setAlignment(Pos.TOP_LEFT);
        for (int first = 0; first < rows.size(); first += perColumn) {
            GridPane column = new GridPane(14, 5);
            column.setPadding(new Insets(0, 14, 0, 0));
            for (List<String> row : rows.subList(first, Math.min(first + perColumn, rows.size()))) {
                column.addRow(column.getRowCount(), Widgets.label(row.get(0)), Widgets.label(row.get(1), "key"));
            }
            sheet.getChildren().add(column);
        }
        return sheet;
    }
}
