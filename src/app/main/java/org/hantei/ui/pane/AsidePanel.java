package org.hantei.ui.pane;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.hantei.session.Aside;
import org.hantei.session.Readings;
import org.hantei.session.Session;
import org.hantei.ui.state.Page;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** The card beside the panes that compares them all: live charts, growth curves or trials. */
public final class AsidePanel {
    private final Workbench bench;
    private final LiveCharts charts;
    private final GrowthCharts growth;
    private final TrialMarks trials;
    private final Label heading = Widgets.paragraph("", "engine-name");
    private final Label reason = Widgets.paragraph("");
    private final FlowPane legend = Widgets.styled(new FlowPane(), "legend");
    private final StackPane body = new StackPane();
    public final VBox node = Widgets.styled(new VBox(heading, reason, legend, body), "engine-card", "aside");
    /** What the background work is about, so that it starts again only when that changes. */
    private List<Object> subject = List.of();

    private @Nullable Future<?> work;
    private int generation;

    public AsidePanel(Workbench bench, Consumer<String> openTrial) {
        this.bench = bench;
        charts = new LiveCharts(bench);
        growth = new GrowthCharts(bench);
        trials = new TrialMarks(bench, openTrial);
        heading.setId("aside-heading");
        reason.setId("aside-reason");
        body.getChildren().addAll(charts.drawing.node, growth.drawing.node, trials.node);
        body.setMinSize(0, 0);
        VBox.setVgrow(body, Priority.ALWAYS);
        Widgets.nowAndOnChange(this::nameTheLanes, bench.session);
        Widgets.nowAndOnChange(this::update, bench.aside, bench.session, bench.page);
        Widgets.onChange(growth.drawing::repaint, bench.dark, bench.fitted.bars);
    }

    private void update() {
        Aside shown = bench.page.get() == Page.WORKBENCH ? bench.aside.get() : Aside.NONE;
        Session session = bench.session();
        List<Object> wanted = List.of(
                shown,
                session.entrants.stream()
                        .map(entrant -> List.of(entrant.label(), entrant.engine()))
                        .toList(),
                shown == Aside.GROWTH ? List.of(session.setup.scene().text(), session.setup.enemies()) : "");
        if (wanted.equals(subject)) {
            return;
        }
        subject = wanted;
        Optional.ofNullable(work).ifPresent(running -> running.cancel(true));
        int mine = ++generation;
        Consumer<Runnable> post = report -> Platform.runLater(() -> {
            if (mine == generation) {
                report.run();
            }
        });
        switch (shown) {
            case CHARTS -> show("All panes, by tick", charts.drawing.node);
            case GROWTH -> {
                show("Growth", growth.drawing.node);
                start(growth.sweep(session, post));
            }
            case TRIALS -> {
                show("Trials", trials.node);
                start(trials.run(session, post));
            }
            case NONE -> {}
        }
    }

    private void nameTheLanes() {
        legend.getChildren()
                .setAll(IntStream.range(0, bench.titles().size())
                        .mapToObj(lane -> new Label(
                                bench.titles().get(lane).name(),
                                Widgets.swatch(bench.colours().get(lane))))
                        .toList());
    }

    /** The others stay in the scene, hidden, because adding a node styles and measures it afresh. */
    private void show(String title, Node content) {
        heading.setText(title);
        Widgets.show(reason, false);
        Widgets.show(legend, content.equals(charts.drawing.node));
        body.getChildren().forEach(child -> Widgets.show(child, child.equals(content)));
    }

    private void start(Runnable background) {
        work = bench.inBackground(
                () -> {
                    background.run();
                    return true;
                },
                done -> {});
    }

    public void showNumbers(Session.Moment moment) {
        if (charts.drawing.node.getWidth() == 0 && moment.tick() > 0) {
            charts.drawing.warmUp();
        }
        if (bench.aside.get() == Aside.CHARTS) {
            charts.drawing.repaint();
        } else if (bench.aside.get() == Aside.GROWTH) {
            Optional<Readings.Gap> gap = Readings.gap(moment.lanes(), bench.titles());
            heading.setText(gap.map(Readings.Gap::headline).orElse("Growth"));
            reason.setText(gap.map(Readings.Gap::reason).orElse(""));
            Widgets.show(reason, !reason.getText().isEmpty());
        }
    }
}
