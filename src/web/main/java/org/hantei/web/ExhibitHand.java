package org.hantei.web;

import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Vec;
import org.hantei.lesson.exhibit.Exhibit;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** What the student does to an exhibit: steering, the action key, and dragging by mouse, finger or keyboard cursor. */
final class ExhibitHand {
    /** How far one key press moves the cursor, in the stage's pixels. */
    private static final double CURSOR_STEP = 5;

    private final HTMLElement stage;
    private final Supplier<Exhibit> exhibit;
    private Exhibit.Keys held = Exhibit.Keys.NONE;

    /** A key that went down and up between two ticks still counts for one. */
    private Exhibit.Keys tapped = Exhibit.Keys.NONE;

    private boolean action;
    private @Nullable Vec grip;
    private @Nullable Vec cursor;

    ExhibitHand(HTMLElement panel, Supplier<Exhibit> exhibit) {
        this.exhibit = exhibit;
        stage = panel.querySelector("canvas");
        new Steering(stage, panel.querySelector(".pad"), (x, y) -> {
            held = new Exhibit.Keys(x, y, false);
            tapped = held.equals(Exhibit.Keys.NONE) ? tapped : held;
        });
        Dom.on(panel.querySelector(".action"), "pointerdown", event -> action = true);
        Dom.<KeyboardEvent>on(stage, "keydown", this::press);
        Dom.on(stage, "blur", event -> cursor = null);
        Dom.<Dom.PointerEvent>on(stage, "pointerdown", event -> {
            Dom.capture(stage, event);
            cursor = null;
            takeHold(onStage(event));
        });
        Dom.<Dom.PointerEvent>on(stage, "pointermove", event -> {
            if (cursor == null) {
                dragTo(onStage(event));
            }
        });
        Dom.on(stage, "lostpointercapture", event -> letGo());
    }

    private Vec onStage(Dom.PointerEvent event) {
        return Dom.pointIn(stage, event)
                .times(Exhibit.STAGE.width() / Dom.sizeOf(stage).x());
    }

    private void press(KeyboardEvent event) {
        Vec way = Steering.wayOf(event);
        Vec at = cursor == null ? Exhibit.STAGE.centre() : cursor;
        if (event.getKey().equals(" ")) {
            action |= !event.isRepeat();
        } else if (way != null && event.isShiftKey()) {
            Vec to = at.plus(way.times(CURSOR_STEP));
            cursor = new Vec(
                    Math.max(0, Math.min(Exhibit.STAGE.maxX(), to.x())),
                    Math.max(0, Math.min(Exhibit.STAGE.maxY(), to.y())));
            dragTo(cursor);
        } else if (event.getKey().equals("Enter") && grip == null) {
            cursor = at;
            takeHold(at);
        } else if (event.getKey().equals("Enter")) {
            letGo();
        } else {
            return;
        }
        event.preventDefault();
    }

    private void takeHold(Vec at) {
        grip = exhibit.get().press(at) ? at : null;
        action |= grip == null;
    }

    private void dragTo(Vec at) {
        if (grip != null) {
            exhibit.get().drag(at.minus(grip));
            grip = at;
        }
    }

    void letGo() {
        if (grip != null) {
            grip = null;
            exhibit.get().release();
        }
    }

    boolean hasAction() {
        return action;
    }

    /** The keys for the next tick. */
    Exhibit.Keys next() {
        Exhibit.Keys way = held.equals(Exhibit.Keys.NONE) ? tapped : held;
        Exhibit.Keys keys = new Exhibit.Keys(way.x(), way.y(), action);
        tapped = Exhibit.Keys.NONE;
        action = false;
        return keys;
    }

    void drawCursor(Pen pen, Ink ink) {
        Vec at = cursor;
        if (at != null) {
            Stream.of(new Vec(10, 0), new Vec(0, 10))
                    .forEach(arm -> pen.line(at.minus(arm), at.plus(arm), grip == null ? 2 : 4, ink.text()));
        }
    }
}
