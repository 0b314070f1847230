package org.hantei.ui.pane;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import org.hantei.engine.Entrant;
import org.hantei.engine.Support;
import org.hantei.exercise.host.Exercise;
import org.hantei.exercise.host.Grade;
import org.hantei.referee.Check;
import org.hantei.referee.CheckText;
import org.hantei.report.Caveats;
import org.hantei.scene.Rule;
import org.hantei.session.Aside;
import org.hantei.session.Lane;
import org.hantei.session.Marking;
import org.hantei.session.PaneTitle;
import org.hantei.session.Readings;
import org.hantei.session.Session;
import org.hantei.text.Text;
import org.hantei.ui.state.EditTools;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** One engine's card: its title, its view of the scene, and under that its verdict and two numbers. */
final class EnginePane {
    private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");
    private static final double NARROW_WIDTH = 390;
    private static final double SHORT_HEIGHT = 190;
    /** How many boxes across the view is, when it shows one wrong pair. */
    private static final double CLOSE_UP_BOXES = 14;

    final VBox node;
    /** The grid gives every card's the same height, so that all show the scene at one size. */
    final VBox above;

    final VBox below;
    private final Workbench bench;
    private final int index;
    private final SceneView view;
    private final Label step = Widgets.label("-", "figure", "step-time");
    private final Label overlap = Widgets.label("-", "figure");
    private final Label tests = Widgets.label("-", "figure", "box-tests");
    private final Label score = Widgets.label("", "figure");
    private final HBox overlapReading = reading(
            overlap,
            "px overlap",
            "How deep bodies are in one another, at the 99th percentile. Amber is half a pixel and red is two.");
    private final HBox stepReading = reading(
            step,
            "ms a step",
            "The mean of the last two seconds, without the ticks that drawing interrupted. It is live, so only indicative; for figures to cite, use the Measure page.");
    private final HBox testsReading;
    private final Node detail;
    private final Label search = Widgets.label("-", "figure");
    private final HBox searchReading =
            reading(search, "ms to find pairs", "The broadphase's own part of the step, on an undisturbed tick.");
    private final Label verdict = Widgets.paragraph("");
    private final Button showMistake = Widgets.styled(Widgets.button("Show one", this::showMistake), Styles.SMALL);
    private final HBox verdictRow = Widgets.row("verdict", verdict, Widgets.spring(), showMistake);
    private final Label remark = Widgets.paragraph("", "remark");
    private final Label failure = Widgets.paragraph("", "failure");
    private final List<String> standingRemarks = new ArrayList<>();

    /** A student's broadphase is marked in the background. */
    private Optional<Grade> grade = Optional.empty();

    private Lane.@Nullable Picture shown;

    @SuppressWarnings("FutureReturnValueIgnored") // The workbench reports its failure.
    EnginePane(Workbench bench, EditTools editTools, int index) {
        this.bench = bench;
        this.index = index;
        Session session = bench.session();
        Entrant entrant = session.entrants.get(index);
        if (Exercise.of(entrant.engine()).isPresent()) {
            testsReading = reading(tests, "steps", "Turns of your loops and calls of your methods, on the mean tick.");
            bench.inBackground(() -> Grade.of(entrant.engine()), marked -> {
                grade = marked;
                Optional.ofNullable(shown).ifPresent(this::showVerdict);
            });
        } else {
            testsReading =
                    reading(tests, "box tests", "Tests of one box against another to find pairs, on the mean tick.");
        }
        List<String> approximated = session.setup.featuresAt(Support.APPROXIMATED, entrant);
        if (!approximated.isEmpty()) {
            standingRemarks.add("Approximates " + String.join(", ", approximated));
        }
        Caveats.of(entrant).ifPresent(caveat -> standingRemarks.add("Note: " + caveat));
        view = new SceneView(bench, editTools);
        // A version or a value stays on the line of its word.
        detail = words(bench.titles().get(index).detail().replaceAll(" (?=\\d)", "\u00a0"), "detail");
        above = new VBox(header(entrant));
        FlowPane footer = Widgets.styled(new FlowPane(), "card-footer");
        footer.getChildren().addAll(searchReading, stepReading, testsReading, overlapReading);
        if (session.setup.scene().rules().stream()
                .anyMatch(rule -> rule instanceof Rule.OnContact contact && contact.score() != 0)) {
            footer.getChildren().add(reading(score, "score", "By the scene's rules."));
        }
        // As wide as the widest count, so that every card wraps alike.
        testsReading.setStyle("-fx-min-width: 11.5em;");
        below = new VBox(verdictRow, remark, footer);
        below.setAlignment(Pos.BOTTOM_LEFT);
        failure.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        failure.setMinHeight(0);
        StackPane stack = new StackPane(view.node, failure);
        stack.setMinSize(0, 0);
        stack.setPrefSize(0, 0);
        VBox.setVgrow(stack, Priority.ALWAYS);
        node = Widgets.styled(new VBox(above, stack, below), "engine-card");
        node.setMinSize(0, 0);
        Stream.of(verdictRow, remark, failure, testsReading, searchReading).forEach(part -> Widgets.show(part, false));
    }

    private HBox header(Entrant entrant) {
        PaneTitle title = bench.titles().get(index);
        // A flow of labels would measure each as one line, however it wraps.
        TextFlow words = Widgets.styled(new TextFlow(words(title.name() + "  ", "name"), detail), "card-words");
        Tooltip.install(
                words,
                new Tooltip(
                        Text.printable(entrant.label() + ": " + entrant.engine().description())));
        words.setMinWidth(0);
        words.setPrefWidth(0);
        words.setMaxHeight(Region.USE_PREF_SIZE);
        HBox.setHgrow(words, Priority.ALWAYS);
        return Widgets.row(
                "card-header",
                Widgets.swatch(bench.colours().get(index)),
                words,
                Widgets.iconButton(
                        "settings-" + index,
                        Widgets.SLIDERS,
                        "This pane's engine and settings",
                        () -> bench.tuned.set(bench.tuned.get() == index ? Workbench.NO_PANE : index)));
    }

    private static Node words(String text, String style) {
        return Widgets.styled(new javafx.scene.text.Text(text), style);
    }

    private static HBox reading(Label value, String unit, String help) {
        HBox reading = new HBox(5, value, Widgets.label(unit, "muted"));
        reading.setAlignment(Pos.BASELINE_LEFT);
        Tooltip.install(reading, new Tooltip(help));
        return reading;
    }

    /** A short card keeps its name and its main numbers, so that the scene still has room. */
    void fitTo(double width, double height) {
        boolean compact = height < SHORT_HEIGHT * bench.fitted.panes.get();
        Widgets.show(detail, !compact);
        Widgets.show(stepReading, !(compact && testsReading.isVisible()));
        double needed = NARROW_WIDTH * bench.fitted.panes.get() * (searchReading.isVisible() ? 1.7 : 1);
        node.pseudoClassStateChanged(NARROW, width < needed);
    }

    void draw(Lane.Picture picture) {
        view.draw(picture);
    }

    void showNumbers(Lane.Picture picture) {
        OptionalDouble boxTests = Readings.boxTests(picture);
        boolean aboutPairs = boxTests.isPresent() && bench.aside.get() == Aside.GROWTH;
        step.setText(Readings.stepText(picture));
        overlap.setText(Readings.overlapText(picture));
        tests.setText(Text.count(Math.round(boxTests.orElse(0))));
        Widgets.show(testsReading, aboutPairs);
        OptionalDouble searchMillis = Readings.searchMillis(picture);
        search.setText(Text.figure(searchMillis.orElse(0)));
        Widgets.show(searchReading, aboutPairs && searchMillis.isPresent());
        Widgets.show(overlapReading, !aboutPairs);
        score.setText(Text.count(picture.score()));
        failure.setText(Text.oneLine(Objects.requireNonNullElse(picture.failure(), "")));
        Widgets.show(failure, picture.failure() != null);
        remark.setText(Stream.concat(
                        standingRemarks.stream(),
                        picture.frame().lacking().stream().map(layer -> layer.title + ": this engine has none to show"))
                .collect(Collectors.joining("\n")));
        Widgets.show(remark, !remark.getText().isEmpty());
        showVerdict(picture);
    }

    private void showVerdict(Lane.Picture picture) {
        shown = picture;
        List<Check> missed = picture.missed();
        Marking marking = picture.marking();
        boolean wrongPairs = marking != null && !marking.isRight();
        boolean graded = marking != null && (missed == null || missed.isEmpty());
        if (marking != null && wrongPairs) {
            verdict.setText(marking.mistakes());
        } else if (graded) {
            verdict.setText(grade.map(Grade::verdict).orElse("Marking on larger crowds..."));
        } else if (missed != null) {
            verdict.setText(
                    missed.isEmpty()
                            ? "Passed"
                            : missed.stream().map(CheckText::of).collect(Collectors.joining("; ", "Failed: ", "")));
        }
        boolean bad =
                wrongPairs || (graded ? !grade.map(Grade::passed).orElse(true) : missed != null && !missed.isEmpty());
        Widgets.show(showMistake, wrongPairs);
        Widgets.show(verdictRow, (marking != null || missed != null) && picture.failure() == null);
        verdictRow.pseudoClassStateChanged(Styles.STATE_DANGER, bad);
        verdictRow.pseudoClassStateChanged(Styles.STATE_WARNING, graded && !bad && grade.isEmpty());
    }

    /** Pauses on a tick with a wrong pair, going back for one if need be, and looks closely at it. */
    private void showMistake() {
        Session session = bench.session();
        bench.when(
                session.step(0).thenCompose(moment -> {
                    Marking marking = moment.lanes().get(index).marking();
                    return marking == null || marking.example().isPresent()
                            ? CompletableFuture.completedFuture(moment)
                            : session.seek(marking.firstWrongTick());
                }),
                moment -> Optional.ofNullable(moment.lanes().get(index).marking())
                        .flatMap(Marking::example)
                        .ifPresent(pair -> {
                            bench.follow.set(false);
                            bench.viewpoint.look(
                                    pair.a().union(pair.b()).centre(),
                                    view.node.getWidth()
                                            / (CLOSE_UP_BOXES
                                                    * Math.max(1, pair.a().width())));
                            bench.repaint();
                        }));
    }
}
