package org.hantei.ui.measure;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.hantei.choice.Limits;
import org.hantei.draw.chart.BarPlot;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.loader.LoadedScene;
import org.hantei.plugin.EngineRegistry;
import org.hantei.session.EditedLevel;
import org.hantei.session.Session;
import org.hantei.text.Text;
import org.hantei.ui.state.Page;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Drawing;
import org.hantei.ui.widget.Widgets;

/** Runs one measurement on the workbench's scene and engines, and shows its answer and its charts. */
public final class MeasurePage {
    private static final double CHART_GAP = 22;

    private final Workbench bench;
    private final ObjectProperty<Question> question = new SimpleObjectProperty<>(Question.CHOOSE);
    private final TextField budget = Widgets.styled(new TextField(Range.plain(Limits.USUAL.budgetMillis())), "number");
    private final TextField overlap = Widgets.styled(new TextField(Range.plain(Limits.USUAL.overlapPx())), "number");
    private final Map<Question, Answer> answers = new EnumMap<>(Question.class);
    private final VBox result = Widgets.styled(new VBox(), "engine-card", "answer");
    private final Label subject = Widgets.paragraph("", "muted");
    /** What the answers are about. */
    private List<Object> measured = List.of();

    public final Node node;

    public MeasurePage(Workbench bench) {
        this.bench = bench;
        Button run = Widgets.styled(Widgets.button("Run", this::run), Styles.ACCENT);
        run.setId("run");
        run.disableProperty().bind(bench.job.owner.isEqualTo(Optional.of(Page.MEASURE)));
        budget.setId("budget");
        result.setId("answer");
        subject.setId("subject");
        HBox budgetRow = field("Budget for a tick", budget, "ms");
        HBox overlapRow = field("Overlap at most", overlap, "px");
        Label about = Widgets.paragraph("", "prose");
        node = Widgets.styled(
                Widgets.scrolling(Widgets.styled(
                        new VBox(
                                Widgets.segments(List.of(Question.values()), each -> each.title, question),
                                about,
                                subject,
                                Widgets.row("inputs", budgetRow, overlapRow, run, bench.job.controls(Page.MEASURE)),
                                result),
                        "page")),
                "desk");
        Widgets.nowAndOnChange(
                () -> {
                    about.setText(question.get().about);
                    followWorkbench();
                    Widgets.show(budgetRow, question.get() != Question.BENCHMARK);
                    Widgets.show(overlapRow, question.get() == Question.CHOOSE);
                    showAnswer();
                },
                question,
                bench.session,
                bench.page,
                bench.dark,
                bench.textSize);
    }

    private EditedLevel level() {
        return EditedLevel.of(bench.loaded(), bench.session().log());
    }

    /** Drops the answers, and any measurement that is running, once the level or the engines have changed. */
    private void followWorkbench() {
        Session session = bench.session();
        EditedLevel level = level();
        List<Object> shown = List.of(level, session.entrants);
        if (!shown.equals(measured)) {
            measured = shown;
            answers.clear();
            if (bench.job.owner.get().equals(Optional.of(Page.MEASURE))) {
                bench.job.cancel();
            }
        }
        subject.setText(Text.printable("It uses the workbench's scene and engines: "
                + (level.isEdited()
                        ? session.setup.scene().name() + " as you edited it"
                        : Answer.workload(session.setup))
                + ", on " + session.entrants.stream().map(Entrant::label).collect(Collectors.joining("; ")) + "."));
    }

    private static HBox field(String name, TextField field, String unit) {
        return Widgets.unshrinkable(Widgets.row("plain", Widgets.label(name), field, Widgets.label(unit)));
    }

    private void run() {
        Question asked = question.get();
        try {
            double budgetMillis = number("the budget", budget, Limits.BUDGET);
            double overlapPx = number("the overlap", overlap, Limits.OVERLAP);
            followWorkbench();
            EditedLevel level = level();
            Session session = bench.session();
            EngineRegistry engines = bench.engines;
            CompletableFuture<LoadedScene> scene = level.isEdited()
                    ? session.sceneText(session.setup.scene().name()).thenApply(level::toScene)
                    : CompletableFuture.completedFuture(level.loaded());
            bench.notice.set(Optional.empty());
            bench.job.start(
                    Page.MEASURE,
                    progress -> asked.answer(
                            new Question.Inputs(scene.join(), engines, session.entrants, budgetMillis, overlapPx),
                            progress),
                    answer -> {
                        answers.put(asked, answer);
                        showAnswer();
                    });
        } catch (BadInputException refusal) {
            bench.complain(refusal);
        }
    }

    private static double number(String name, TextField field, Range range) {
        String text = field.getText().strip().replace(',', '.');
        if (!text.matches("\\d*\\.?\\d+")) {
            throw new BadInputException(
                    name + " is '" + BadInputException.shortened(text) + "'; give a number, such as 4");
        }
        return range.check(name, Double.parseDouble(text));
    }

    /** A text area, so that the code can be copied. */
    private static Node listing(List<String> lines) {
        TextArea code = Widgets.styled(new TextArea(String.join("\n", lines)), "listing");
        code.setId("code");
        code.setEditable(false);
        code.setPrefRowCount(lines.size() + 1);
        code.setMinHeight(Region.USE_PREF_SIZE);
        return code;
    }

    private void showAnswer() {
        Answer answer = answers.get(question.get());
        Widgets.show(result, answer != null);
        if (answer != null) {
            Drawing charts = new Drawing(bench.textSize::get, (pen, area) -> {
                double top = 0;
                for (BarPlot chart : answer.charts()) {
                    chart.draw(pen, new Bounds(0, top, area.width(), top + chart.height()), bench.ink());
                    top += chart.height() + CHART_GAP;
                }
            });
            charts.node.setMinHeight(bench.textSize.get()
                    * answer.charts().stream()
                            .mapToDouble(chart -> chart.height() + CHART_GAP)
                            .sum());
            List<Node> parts = result.getChildren();
            parts.clear();
            parts.add(Widgets.paragraph(Text.oneLine(answer.headline()), "engine-name"));
            answer.warnings().forEach(warning -> parts.add(Widgets.paragraph(Text.oneLine(warning), Styles.WARNING)));
            if (!answer.code().isEmpty()) {
                parts.add(listing(answer.code()));
            }
            parts.add(charts.node);
            answer.notes().forEach(note -> parts.add(Widgets.paragraph(Text.oneLine(note))));
        }
    }
}
