package org.hantei.web;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Turns the arrow keys, WASD and the pad on a touch screen into a direction. */
final class Steering {
    /** The controls that have their own use for these keys. */
    static final String FIELDS = "input, select, textarea";

    /** The part of the pad's width, from its centre, in which a finger steers nowhere. */
    private static final double DEAD_ZONE = 0.14;

    private static final String PAD = "pad";

    private final Map<String, Vec> held = new HashMap<>();
    private final BiConsumer<Integer, Integer> direction;

    /** The keys steer while the focus is in {@code keyboard}. */
    Steering(HTMLElement keyboard, HTMLElement pad, BiConsumer<Integer, Integer> direction) {
        this.direction = direction;
        Dom.<KeyboardEvent>on(keyboard, "keydown", event -> {
            Vec way = wayOf(event);
            if (way != null && Dom.isPlain(event) && !event.isShiftKey() && !Dom.isFrom(event, FIELDS)) {
                event.preventDefault();
                hold(event.getCode(), way);
            }
        });
        Dom.<KeyboardEvent>on(Window.current(), "keyup", event -> release(event.getCode()));
        // A key that is let go in another window is never heard of.
        Dom.on(Window.current(), "blur", event -> {
            held.clear();
            report();
        });
        Dom.<Dom.PointerEvent>on(pad, "pointerdown", event -> {
            Dom.capture(pad, event);
            touch(pad, event);
        });
        Dom.<Dom.PointerEvent>on(pad, "pointermove", event -> {
            if (held.containsKey(PAD)) {
                touch(pad, event);
            }
        });
        Dom.on(pad, "lostpointercapture", event -> release(PAD));
    }

    /** By the key's place, so that WASD is the same shape on every keyboard layout. */
    static @Nullable Vec wayOf(KeyboardEvent event) {
        return switch (event.getCode()) {
            case "ArrowLeft", "KeyA" -> new Vec(-1, 0);
            case "ArrowRight", "KeyD" -> new Vec(1, 0);
            case "ArrowUp", "KeyW" -> new Vec(0, -1);
            case "ArrowDown", "KeyS" -> new Vec(0, 1);
            default -> null;
        };
    }

    private void touch(HTMLElement pad, Dom.PointerEvent event) {
        Vec size = Dom.sizeOf(pad);
        Vec offset = Dom.pointIn(pad, event).minus(size.times(0.5));
        hold(
                PAD,
                new Vec(
                        Math.abs(offset.x()) < DEAD_ZONE * size.x() ? 0 : offset.x(),
                        Math.abs(offset.y()) < DEAD_ZONE * size.y() ? 0 : offset.y()));
    }

    private void hold(String source, Vec way) {
        held.put(source, way);
        report();
    }

    private void release(String source) {
        if (held.remove(source) != null) {
            report();
        }
    }

    private void report() {
        Vec sum = held.values().stream().reduce(Vec.ZERO, Vec::plus);
        direction.accept((int) Math.signum(sum.x()), (int) Math.signum(sum.y()));
    }
}
