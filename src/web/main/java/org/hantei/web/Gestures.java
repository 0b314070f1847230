package org.hantei.web;

import java.util.HashMap;
import java.util.Map;
import org.hantei.draw.Viewpoint;
import org.hantei.geometry.Vec;
import org.hantei.sim.Edit;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.WheelEvent;

/** The mouse and fingers on a comparison's panes. Dragging pulls a body or pans, and the wheel or a pinch zooms. */
final class Gestures {
    /** How near a press must be to a body, in CSS pixels. */
    private static final double REACH = 8;

    private static final double ZOOM_PER_PIXEL = 0.003;

    private final Viewpoint viewpoint;
    private final Lockstep lockstep;
    private final Runnable panned;
    private final Map<Integer, Vec> pointers = new HashMap<>();

    /** The pane that was pressed, until it has said what is there. */
    private @Nullable Pane asked;

    private @Nullable Vec probe;
    private @Nullable String held;

    Gestures(Viewpoint viewpoint, Lockstep lockstep, Runnable panned) {
        this.viewpoint = viewpoint;
        this.lockstep = lockstep;
        this.panned = panned;
    }

    void attach(Pane pane) {
        Dom.<Dom.PointerEvent>on(pane.view, "pointerdown", event -> press(pane, event));
        Dom.<Dom.PointerEvent>on(
                pane.view, "pointermove", event -> move(event.getPointerId(), Dom.pointIn(pane.view, event)));
        Dom.<Dom.PointerEvent>on(pane.view, "lostpointercapture", event -> {
            pointers.remove(event.getPointerId());
            letGo();
        });
        Dom.<WheelEvent>on(pane.view, "wheel", event -> {
            event.preventDefault();
            viewpoint.zoom(Math.exp(-ZOOM_PER_PIXEL * event.getDeltaY()), Dom.pointIn(pane.view, event));
            lockstep.redraw();
        });
    }

    private void press(Pane pane, Dom.PointerEvent event) {
        Vec at = Dom.pointIn(pane.view, event);
        Dom.capture(pane.view, event);
        pointers.put(event.getPointerId(), at);
        letGo();
        if (pointers.size() == 1 && event.getButton() == 0 && !pane.hasFailed()) {
            asked = pane;
            probe = viewpoint.current().toWorld(at);
            lockstep.redraw();
        }
    }

    private void letGo() {
        asked = null;
        probe = null;
        held = null;
        lockstep.controls.drag(null);
    }

    /** Only the pane's run knows where the bodies are, so a press is passed to it as a question. */
    void addProbe(Pane pane, Order order) {
        if (pane.equals(asked) && probe != null) {
            order.probe = new double[] {
                probe.x(), probe.y(), REACH / viewpoint.current().scale()
            };
            probe = null;
        }
    }

    void answered(Pane pane, Report report) {
        if (pane.equals(asked) && probe == null) {
            asked = null;
            held = report.found;
            if (held != null && lockstep.isPlaying()) {
                pull(held, pointers.values().iterator().next());
            }
        }
    }

    private void move(int pointer, Vec at) {
        Vec before = pointers.get(pointer);
        if (before == null) {
            return;
        }
        pointers.remove(pointer);
        if (!pointers.isEmpty()) {
            Vec other = pointers.values().iterator().next();
            viewpoint.zoom(
                    (1 + at.minus(other).length()) / (1 + before.minus(other).length()), other);
            lockstep.redraw();
        } else if (held != null) {
            pull(held, at);
        } else if (asked == null && !at.equals(before)) {
            viewpoint.pan(at.minus(before));
            panned.run();
            lockstep.redraw();
        }
        pointers.put(pointer, at);
    }

    /** A pull belongs to a tick, so one made while paused takes a step. */
    private void pull(String body, Vec onScreen) {
        lockstep.controls.drag(new Edit.Drag(body, viewpoint.current().toWorld(onScreen)));
        if (!lockstep.isPlaying() && lockstep.target() == lockstep.tick()) {
            lockstep.step();
        }
    }
}
