package org.hantei.ui.lesson;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import org.hantei.exercise.host.Exercise;
import org.hantei.lesson.Lesson;
import org.hantei.lesson.Lessons;
import org.hantei.ui.file.PluginFiles;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.CanvasPen;
import org.hantei.ui.widget.Cards;
import org.hantei.ui.widget.Widgets;

/** A card for each lesson, with a picture of its exhibit, and the ways to bring one's own. */
final class LessonList {
    /** Each part of the course, by its first lesson. */
    private static final Map<Integer, String> PARTS =
            Map.of(1, "Is it a hit?", 10, "Many bodies, and pushing back", 14, "Inside an engine");

    private LessonList() {}

    static Node of(Workbench bench, Consumer<Lesson> open, Runnable openFile, PluginFiles plugins) {
        Cards cards = new Cards(Widgets.row(
                "plain",
                Widgets.label(
                        "Each lesson shows a usual mistake beside its fix. Page Down and Page Up move through them.",
                        "muted"),
                Widgets.spring(),
                Widgets.button("Open a lesson file...", openFile),
                Widgets.button("Broadphase exercise...", () -> plugins.start(Exercise.BROADPHASE)),
                Widgets.button("Response exercise...", () -> plugins.start(Exercise.RESPONSE))));
        for (Lesson lesson : Lessons.ALL) {
            Optional.ofNullable(PARTS.get(lesson.number())).ifPresent(cards::section);
            cards.add(
                    "lesson-" + lesson.number(),
                    picture(bench, lesson),
                    lesson.heading(),
                    new SimpleStringProperty(
                            lesson.mistakes().stream().map(Lesson.Mistake::name).collect(Collectors.joining(" · "))),
                    () -> open.accept(lesson));
        }
        return cards.node;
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
