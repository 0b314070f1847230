package org.hantei.ui.lesson;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import org.hantei.draw.Ink;
import org.hantei.lesson.exhibit.Exhibit;
import org.hantei.lesson.exhibit.Knob;
import org.hantei.text.Text;
import org.hantei.ui.widget.Widgets;

/** An exhibit's sliders and choices, and its lines of numbers. */
final class ExhibitControls {
    /** Longer lines than this get the whole width. */
    private static final int LONGEST_IN_A_COLUMN = 52;

    final FlowPane knobs = Widgets.styled(new FlowPane(), "knobs");
    final GridPane numbers = new GridPane(16, 2);
    private final Runnable returnFocus;
    private final List<Runnable> followers = new ArrayList<>();
    private List<Exhibit.Line> shown = List.of();

    ExhibitControls(Runnable returnFocus) {
        this.returnFocus = returnFocus;
        numbers.setId("numbers");
    }

    void showKnobs(Exhibit exhibit) {
        followers.clear();
        knobs.getChildren()
                .setAll(exhibit.knobs().stream()
                        .map(knob -> control(knob, exhibit))
                        .toList());
        Widgets.show(knobs, !exhibit.knobs().isEmpty());
    }

    private Node control(Knob knob, Exhibit exhibit) {
        IntConsumer set = value -> {
            if (value != knob.get()) {
                knob.set(value);
                exhibit.adjust();
            }
        };
        if (knob.choices.isEmpty()) {
            Slider slider = Widgets.styled(new Slider(knob.min, knob.max, knob.get()), Styles.SMALL);
            Label value = Widgets.label("", "knob-value");
            slider.setAccessibleText(knob.title);
            followers.add(() -> {
                slider.setValue(knob.get());
                value.setText(Text.count(knob.get()));
            });
            Widgets.onChange(() -> set.accept((int) Math.round(slider.getValue())), slider.valueProperty());
            return Widgets.row("plain", Widgets.label(knob.title), slider, value);
        }
        ComboBox<String> choice = new ComboBox<>(FXCollections.observableArrayList(knob.choices));
        choice.setValue(knob.choices.get(knob.get()));
        choice.setOnHidden(event -> returnFocus.run());
        Widgets.onChange(() -> set.accept(knob.choices.indexOf(choice.getValue())), choice.valueProperty());
        return Widgets.row("plain", Widgets.label(knob.title), choice);
    }

    /** The keys can move a knob too, so its slider follows it. */
    void follow(List<Exhibit.Line> lines, Ink ink) {
        followers.forEach(Runnable::run);
        if (lines.equals(shown)) {
            return;
        }
        shown = lines;
        int columns = lines.stream().anyMatch(line -> line.text().length() > LONGEST_IN_A_COLUMN) ? 1 : 2;
        ColumnConstraints column = new ColumnConstraints();
        column.setPercentWidth(100.0 / columns);
        numbers.getChildren().clear();
        numbers.getColumnConstraints().setAll(Collections.nCopies(columns, column));
        for (int i = 0; i < lines.size(); i++) {
            Boolean lit = lines.get(i).lit();
            Label label = Widgets.paragraph(
                    lines.get(i).text() + (lit == null ? "" : ": " + lit),
                    Boolean.TRUE.equals(lit) ? Styles.TEXT_BOLD : "plain");
            label.setGraphic(lit == null ? null : Widgets.swatch(lit ? ink.good() : Ink.faded(ink.muted(), 0.3)));
            numbers.add(label, i % columns, i / columns);
        }
    }
}
