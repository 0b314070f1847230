package org.hantei.ui.lesson;

import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.hantei.exercise.host.Exercise;
import org.hantei.lesson.Course;
import org.hantei.lesson.Lesson;
import org.hantei.lesson.Route;
import org.hantei.ui.file.PluginFiles;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.CanvasPen;
import org.hantei.ui.widget.Cards;
import org.hantei.ui.widget.Widgets;

/** A card for each route, one for each lesson, with a picture of its exhibit, and the ways to bring one's own. */
final class LessonList {
    private LessonList() {}

    static Node of(
            Workbench bench, Consumer<Lesson> open, Consumer<Route> follow, Runnable openFile, PluginFiles plugins) {
        FlowPane routes = Widgets.styled(new FlowPane(), "cards");
        Course.ROUTES.forEach(route -> routes.getChildren().add(card(route, follow)));
        Cards cards = new Cards(
                Widgets.wrappingRow(
                        "plain",
                        Widgets.label("Routes", "heading"),
                        Widgets.spring(),
                        Widgets.button("Open a lesson file...", openFile),
                        Widgets.button("Broadphase exercise...", () -> plugins.start(Exercise.BROADPHASE)),
                        Widgets.button("Response exercise...", () -> plugins.start(Exercise.RESPONSE))),
                routes);
        for (Course.Part part : Course.PARTS) {
            cards.section(part.title());
            for (Lesson lesson : part.lessons()) {
                cards.add(
                        "lesson-" + lesson.number(),
                        picture(bench, lesson),
                        lesson.heading(),
                        new SimpleStringProperty(lesson.mistakes().stream()
                                .map(Lesson.Mistake::name)
                                .collect(Collectors.joining(" · "))),
                        () -> open.accept(lesson));
            }
        }
        return cards.node;
    }

    private static Node card(Route route, Consumer<Route> follow) {
        Button card = Widgets.styled(Widgets.button("", () -> follow.accept(route)), "picture-card");
        Label audience = Widgets.label(route.minutes() + " minutes. " + route.audience(), "muted", "card-text");
        audience.setWrapText(true);
        card.setGraphic(Widgets.styled(new VBox(Widgets.label(route.title(), "card-title"), audience), "route-card"));
        card.setId("route-" + route.id());
        card.setAccessibleText(route.title());
        return card;
    }

    /** The exhibit is played in the background, and then only drawn. */
    @SuppressWarnings("FutureReturnValueIgnored") // The workbench reports its failure.
    private static Pane picture(Workbench bench, Lesson lesson) {
        Canvas canvas = new Canvas();
        bench.inBackground(
                () -> lesson.open(0, true).still(),
                exhibit -> Widgets.nowAndOnChange(
                        () -> ExhibitView.draw(canvas, exhibit, bench.ink()),
                        canvas.widthProperty(),
                        canvas.heightProperty(),
                        bench.dark));
        return CanvasPen.holder(canvas);
    }
}
