package org.hantei.ui.pane;

import java.util.List;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.hantei.draw.Frame;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Vec;
import org.hantei.session.Session;
import org.hantei.text.Text;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;

/** One body's state in each engine. */
public final class BodyPanel {
    private static final int MOST_SHAPES_LISTED = 6;

    private final Workbench bench;
    private final Label title = Widgets.label("", "engine-name");
    private final VBox lanes = new VBox(10);
    public final VBox node;

    public BodyPanel(Workbench bench) {
        this.bench = bench;
        node = new VBox(
                6,
                Widgets.row(
                        "plain",
                        title,
                        Widgets.spring(),
                        Widgets.iconButton("close-body", Widgets.CLOSE, "Close (Esc)", () -> bench.selected.set(""))),
                lanes);
        node.setId("body-panel");
    }

    public void show(Session.Moment moment) {
        String name = bench.selected.get();
        title.setText(Text.printable(name));
        lanes.getChildren().clear();
        moment.lanes().stream()
                .map(lane -> lane.frame())
                .flatMap(frame ->
                        frame.idOf(name).stream().mapToObj(id -> frame.actor(id).body()))
                .findFirst()
                .filter(BodyDef::isCompound)
                .ifPresent(body -> lanes.getChildren().add(shapes(body)));
        for (int index = 0; index < moment.lanes().size(); index++) {
            Frame frame = moment.lanes().get(index).frame();
            GridPane table = new GridPane(10, 1);
            frame.idOf(name).ifPresentOrElse(id -> describe(frame, id, table), () -> row(table, "removed", ""));
            lanes.getChildren()
                    .add(new VBox(
                            2,
                            new Label(
                                    bench.titles().get(index).name(),
                                    Widgets.swatch(bench.colours().get(index))),
                            table));
        }
    }

    private static void describe(Frame frame, int id, GridPane table) {
        row(table, "position", pair(frame.position(id)) + " px");
        row(table, "velocity", pair(frame.velocity(id)) + " px/s");
        row(table, "overlap", Text.fixed(frame.overlap(id), 3) + " px");
        if (frame.states().angle(id) != 0) {
            row(table, "angle", Text.fixed(Math.toDegrees(frame.states().angle(id)), 1) + " degrees");
        }
    }

    /** What is the same in every engine. */
    private static GridPane shapes(BodyDef body) {
        GridPane table = new GridPane(10, 1);
        List<ShapeDef> shapes = body.shapes();
        for (int index = 0; index < Math.min(MOST_SHAPES_LISTED, shapes.size()); index++) {
            ShapeDef shape = shapes.get(index);
            row(
                    table,
                    "shape " + index,
                    shape.shape().kind().name().toLowerCase(Locale.ROOT) + (shape.sensor() ? " sensor" : "") + " at "
                            + Text.fixed(shape.offset().x(), 0) + ", "
                            + Text.fixed(shape.offset().y(), 0));
        }
        if (shapes.size() > MOST_SHAPES_LISTED) {
            row(table, "and", (shapes.size() - MOST_SHAPES_LISTED) + " more");
        }
        if (body.rotates()) {
            row(table, "mass centre", pair(body.massData().centre()) + " px");
        }
        return table;
    }

    private static void row(GridPane table, String name, String value) {
        table.addRow(
                table.getRowCount(), Widgets.unshrinkable(Widgets.label(name, "muted")), Widgets.label(value, "value"));
    }

    private static String pair(Vec value) {
        return Text.fixed(value.x(), 2) + ", " + Text.fixed(value.y(), 2);
    }
}
