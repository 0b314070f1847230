package org.hantei.ui.lesson;

import atlantafx.base.theme.Styles;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.hantei.exercise.host.Exercise;
import org.hantei.lesson.Route;
import org.hantei.ui.file.PluginFiles;
import org.hantei.ui.widget.Widgets;

/** A route's goals and timetable, with a button for each step that the window can open. */
final class RoutePage {
    private RoutePage() {}

    /** {@code openStep} takes the index of a step that has a lesson. */
    static Node of(Route route, Runnable back, IntConsumer openStep, PluginFiles plugins) {
        VBox goals = new VBox(Widgets.label("Afterwards you can", "engine-name"));
        route.goals().forEach(goal -> goals.getChildren().add(Widgets.paragraph("•  " + goal, "prose")));
        GridPane steps = Widgets.styled(new GridPane(), "engine-card", "table-card", "timetable");
        ColumnConstraints wide = new ColumnConstraints();
        wide.setHgrow(Priority.ALWAYS);
        steps.getColumnConstraints()
                .addAll(
                        new ColumnConstraints(Region.USE_PREF_SIZE, Region.USE_COMPUTED_SIZE, Region.USE_COMPUTED_SIZE),
                        wide);
        for (int index = 0; index < route.steps().size(); index++) {
            int place = index;
            Route.Step step = route.steps().get(index);
            VBox words = new VBox(Widgets.paragraph(step.title(), Styles.TEXT_BOLD), Widgets.paragraph(step.task()));
            if (!step.command().isEmpty()) {
                words.getChildren().add(Widgets.paragraph(step.command(), "listing"));
            }
            steps.addRow(index, Widgets.label(route.timeOf(index), "muted"), words);
            if (step.lesson() > 0) {
                Node open = Widgets.button("Open", () -> openStep.accept(place));
                open.setId("step-" + (index + 1));
                steps.add(open, 2, index);
            }
            Stream.of(Exercise.values())
                    .filter(exercise -> step.command().equals("hantei exercise " + exercise.label()))
                    .forEach(
                            exercise -> steps.add(Widgets.button("Start...", () -> plugins.start(exercise)), 2, place));
        }
        steps.getChildren().forEach(cell -> GridPane.setValignment(cell, VPos.TOP));
        VBox page = new VBox(
                Widgets.row(
                        "plain",
                        Widgets.button("All lessons", back),
                        Widgets.paragraph(route.title() + " (" + route.minutes() + " minutes)", "heading")),
                Widgets.paragraph(route.audience(), "prose"),
                goals,
                steps);
        return Widgets.styled(Widgets.scrolling(Widgets.styled(page, "page", "route")), "desk");
    }
}
