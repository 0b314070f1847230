package org.hantei.ui.pane;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.hantei.draw.painter.OverlayPainter;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.session.Lane;
import org.hantei.session.Readings;
import org.hantei.session.Session;
import org.hantei.text.Text;
import org.hantei.ui.state.EditTools;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** The middle of the window: one card for each engine, or one overlay of them all. */
public final class PaneGrid extends Region {
    private static final double GAP = 10;
    /** Another arrangement must show the scene this much larger, so that a number that wraps moves no card. */
    private static final double WORTH_REARRANGING = 1.12;

    private static final double NARROWEST_CARD = 180;

    private final Workbench bench;
    private final EditTools editTools;
    private final List<EnginePane> panes = new ArrayList<>();
    private final List<Label> legend = new ArrayList<>();
    private @Nullable SceneView overlay;
    /** As the scene starts. The view may widen later, and the cards must not then change places. */
    private Bounds extent = new Bounds(0, 0, 1, 1);

    private int columns;
    /** Until the cards have their numbers, no arrangement is worth keeping. */
    private boolean numbered;

    public PaneGrid(Workbench bench, EditTools editTools) {
        this.bench = bench;
        this.editTools = editTools;
        setId("panes");
        setFocusTraversable(true);
        setMinSize(0, 0);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
        Widgets.onChange(this::rebuild, bench.session, bench.overlay);
        rebuild();
    }

    private void rebuild() {
        panes.clear();
        legend.clear();
        overlay = null;
        columns = 0;
        numbered = false;
        extent = bench.painter().extent();
        List<Entrant> entrants = bench.session().entrants;
        if (bench.overlay.get()) {
            overlay = new SceneView(bench, editTools);
            bench.colours().forEach(colour -> legend.add(new Label("", Widgets.swatch(colour))));
            FlowPane names = Widgets.styled(new FlowPane(24, 6), "card-footer");
            names.getChildren().addAll(legend);
            names.getChildren().add(new Label("all agree", Widgets.swatch(OverlayPainter.agreement(bench.ink()))));
            VBox.setVgrow(overlay.node, Priority.ALWAYS);
            getChildren()
                    .setAll(List.of(Widgets.styled(
                            new VBox(
                                    Widgets.row(
                                            "card-header",
                                            Widgets.label("Overlay", "engine-name"),
                                            Widgets.label(
                                                    "Coloured lines are trails. A thin line joins one body's places in the different engines.",
                                                    "muted")),
                                    overlay.node,
                                    names),
                            "engine-card")));
        } else {
            IntStream.range(0, entrants.size()).forEach(index -> panes.add(new EnginePane(bench, editTools, index)));
            getChildren().setAll(panes.stream().map(pane -> pane.node).toList());
        }
        bench.repaint();
    }

    public void draw(Session.Moment moment) {
        moment.lanes().stream()
                .flatMap(lane -> bench.painter().protagonists(lane.frame()))
                .forEach(bench.viewpoint::takeIn);
        if (overlay != null) {
            overlay.drawOverlay(moment.lanes());
        }
        IntStream.range(0, panes.size())
                .forEach(index -> panes.get(index).draw(moment.lanes().get(index)));
    }

    public void showNumbers(Session.Moment moment) {
        columns = numbered ? columns : 0;
        numbered = moment.tick() > 0;
        IntStream.range(0, panes.size())
                .forEach(index -> panes.get(index).showNumbers(moment.lanes().get(index)));
        for (int index = 0; index < legend.size(); index++) {
            Lane.Picture lane = moment.lanes().get(index);
            legend.get(index)
                    .setText(Text.oneLine(bench.titles().get(index).name() + "   "
                            + Objects.requireNonNullElse(
                                    lane.failure(),
                                    Readings.stepText(lane) + " ms, " + Readings.overlapText(lane) + " px overlap")));
        }
    }

    @Override
    protected void layoutChildren() {
        int count = getChildren().size();
        columns = IntStream.rangeClosed(1, count)
                .boxed()
                .max(Comparator.comparingDouble(
                        tried -> sceneScale(tried, count) * (tried == columns ? WORTH_REARRANGING : 1)))
                .orElse(1);
        Vec card = cardSize(columns, count);
        panes.forEach(pane -> pane.fitTo(card.x(), card.y()));
        level(panes.stream().map(pane -> pane.above).toList(), card.x() - 2);
        level(panes.stream().map(pane -> pane.below).toList(), card.x() - 2);
        for (int index = 0; index < count; index++) {
            int row = index / columns;
            getChildren()
                    .get(index)
                    .resizeRelocate(
                            Math.rint(GAP + index % columns * (card.x() + GAP)),
                            Math.rint(GAP + row * (card.y() + GAP)),
                            card.x(),
                            card.y());
        }
    }

    /** Makes every part as tall as the tallest needs to be. */
    private static void level(List<VBox> parts, double width) {
        double tallest = tallest(parts.stream(), width);
        parts.forEach(part -> part.setMinHeight(Math.ceil(tallest)));
    }

    private static double tallest(Stream<VBox> parts, double width) {
        return parts.mapToDouble(part -> part.prefHeight(width)).max().orElse(0);
    }

    /** The arrangement that shows the scene largest wins, unless it makes the cards too narrow for their numbers. */
    private double sceneScale(int across, int count) {
        Vec card = cardSize(across, count);
        double words = tallest(panes.stream().map(pane -> pane.above), card.x() - 2)
                + tallest(panes.stream().map(pane -> pane.below), card.x() - 2);
        return card.x() < NARROWEST_CARD * bench.fitted.panes.get() && across > 1
                ? -1e9 - across
                : Math.min(card.x() / extent.width(), (card.y() - words) / extent.height());
    }

    private Vec cardSize(int across, int count) {
        int rows = (count + across - 1) / across;
        return new Vec(Math.floor((getWidth() - GAP) / across - GAP), Math.floor((getHeight() - GAP) / rows - GAP));
    }
}
