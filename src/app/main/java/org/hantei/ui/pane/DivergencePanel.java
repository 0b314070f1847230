package org.hantei.ui.pane;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.hantei.draw.Frame;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Divergence;
import org.hantei.experiment.Progress;
import org.hantei.referee.RunPlan;
import org.hantei.report.DivergenceReport;
import org.hantei.session.PaneTitle;
import org.hantei.session.Session;
import org.hantei.sim.Input;
import org.hantei.text.Text;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** Finds where two panes' engines first part, and jumps there. */
public final class DivergencePanel {
    private static final double CLOSE_UP = 3;

    private final Workbench bench;
    private final ComboBox<String> first = new ComboBox<>();
    private final ComboBox<String> second = new ComboBox<>();
    private final TextField distance = new TextField("1");
    private final Button find = Widgets.styled(Widgets.button("Find", this::findOrCancel), Styles.ACCENT);
    private final Label result = Widgets.paragraph("");
    private @Nullable Future<?> search;
    public final VBox node;

    public DivergencePanel(Workbench bench) {
        this.bench = bench;
        distance.setPrefColumnCount(3);
        distance.setOnAction(event -> findOrCancel());
        Stream.of(first, second).forEach(choice -> choice.setMaxWidth(Double.MAX_VALUE));
        find.setId("find");
        result.setId("divergence");
        node = new VBox(
                8,
                Widgets.row(
                        "plain",
                        Widgets.label("First divergence", "engine-name"),
                        Widgets.spring(),
                        Widgets.iconButton(
                                "close-divergence", Widgets.CLOSE, "Close", () -> bench.divergence.set(false))),
                first,
                second,
                Widgets.row(
                        "plain",
                        Widgets.unshrinkable(Widgets.label("Apart by")),
                        distance,
                        Widgets.unshrinkable(Widgets.label("px")),
                        Widgets.spring(),
                        find),
                result);
        Widgets.onChange(this::listEngines, bench.session);
        listEngines();
    }

    private void listEngines() {
        stop();
        List<String> labels = PaneTitle.of(bench.session().entrants).stream()
                .map(PaneTitle::name)
                .toList();
        first.getItems().setAll(labels);
        second.getItems().setAll(labels);
        first.setValue(labels.get(0));
        second.setValue(labels.get(Math.min(1, labels.size() - 1)));
    }

    private void stop() {
        if (search != null) {
            search.cancel(true);
        }
        search = null;
        find.setText("Find");
        result.setText(
                "A crowd is chaotic, so this also finds how soon each engine parts from itself after a tiny nudge.");
    }

    private void findOrCancel() {
        if (search != null) {
            stop();
            return;
        }
        Session session = bench.session();
        List<Input> log = session.log();
        RunPlan plan = new RunPlan(
                session.setup, Math.max(log.size(), session.setup.scene().ticks()), 0, log);
        List<Entrant> pair = Stream.of(first, second)
                .map(choice -> session.entrants.get(choice.getItems().indexOf(choice.getValue())))
                .toList();
        double pixels = distance.getText().strip().matches("\\d*[.,]?\\d+")
                ? Double.parseDouble(distance.getText().replace(',', '.'))
                : Double.NaN;
        session.play(false);
        find.setText("Cancel");
        result.setText("Searching " + Text.count(plan.ticks()) + " ticks...");
        search = bench.inBackground(
                () -> {
                    try {
                        return Divergence.find(plan, pair.get(0), pair.get(1), pixels, Progress.SILENT);
                    } catch (BadInputException | IllegalStateException failure) {
                        Platform.runLater(failure instanceof CancellationException ? () -> {} : this::stop);
                        throw failure;
                    }
                },
                found -> show(session, found));
    }

    private void show(Session session, Divergence found) {
        if (!session.equals(bench.session())) {
            return;
        }
        stop();
        result.setText(String.join("\n\n", DivergenceReport.lines(found)));
        Divergence.Parting parting = found.between();
        if (parting != null) {
            bench.when(session.seek(parting.tick() + 1), moment -> {
                Frame frame = moment.lanes().get(0).frame();
                bench.selected.set(parting.body());
                bench.follow.set(false);
                frame.idOf(parting.body()).ifPresent(id -> bench.viewpoint.look(frame.position(id), CLOSE_UP));
                bench.repaint();
            });
        }
    }
}
