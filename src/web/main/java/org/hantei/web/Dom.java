package org.hantei.web;

import java.util.ArrayList;
import java.util.List;
import org.hantei.geometry.Vec;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.xml.NodeList;

/** Short forms of the DOM calls that the pages make. Text is only ever set as text, never as markup. */
final class Dom {
    /** A mouse, a finger or a pen. */
    interface PointerEvent extends MouseEvent {
        @JSProperty
        int getPointerId();
    }

    private Dom() {}

    static HTMLElement root() {
        return HTMLDocument.current().getDocumentElement();
    }

    static List<HTMLElement> all(HTMLElement within, String selector) {
        NodeList<? extends HTMLElement> nodes = within.querySelectorAll(selector);
        List<HTMLElement> found = new ArrayList<>();
        for (int i = 0; i < nodes.getLength(); i++) {
            found.add(nodes.item(i));
        }
        return found;
    }

    static HTMLElement add(HTMLElement parent, String tag) {
        HTMLElement child = HTMLDocument.current().createElement(tag);
        parent.appendChild(child);
        return child;
    }

    /** An input or a select, which have the same value and events. */
    @JSBody(
            params = {"parent", "tag"},
            script = "return parent.appendChild(document.createElement(tag));")
    static native HTMLInputElement addField(HTMLElement parent, String tag);

    static int number(HTMLElement element, String attribute) {
        return Integer.parseInt(element.getAttribute(attribute));
    }

    /** Unchanged text is left alone, so that a translation of it stays, and a screen reader does not repeat it. */
    @JSBody(
            params = {"element", "text"},
            script = "if (element.shownText !== text) { element.textContent = element.shownText = text; }")
    static native void setText(HTMLElement element, String text);

    /** Shows the text, or hides the element if there is none. */
    static void say(HTMLElement element, String text) {
        setText(element, text);
        element.setHidden(text.isEmpty());
    }

    @JSBody(
            params = {"element", "name", "on"},
            script = "element.classList.toggle(name, !!on);")
    static native void setClass(HTMLElement element, String name, boolean on);

    static void setPressed(HTMLElement button, boolean pressed) {
        button.setAttribute("aria-pressed", Boolean.toString(pressed));
    }

    static boolean isPressed(HTMLElement button) {
        return "true".equals(button.getAttribute("aria-pressed"));
    }

    static <E extends Event> void on(EventTarget target, String type, EventListener<E> listener) {
        target.addEventListener(type, listener);
    }

    @JSBody(
            params = {"element", "action"},
            script = "new ResizeObserver(action).observe(element);")
    static native void onResize(HTMLElement element, TimerHandler action);

    @JSBody(params = "element", script = "element.focus({preventScroll: true});")
    static native void focusInPlace(HTMLElement element);

    static void onClick(HTMLElement within, String selector, Runnable action) {
        all(within, selector).forEach(button -> on(button, "click", event -> action.run()));
    }

    /** Whether the event's target matches the selector, or is inside something that does. */
    @JSBody(
            params = {"event", "selector"},
            script = "return !!(event.target.closest && event.target.closest(selector));")
    static native boolean isFrom(Event event, String selector);

    /** Whether a key is not part of one of the browser's own shortcuts. */
    static boolean isPlain(KeyboardEvent event) {
        return !event.isCtrlKey() && !event.isAltKey() && !event.isMetaKey();
    }

    /** Keeps a pointer's events coming to the element until the pointer is lifted. */
    @JSBody(
            params = {"element", "event"},
            script = "element.setPointerCapture(event.pointerId);")
    static native void capture(HTMLElement element, JSObject event);

    static Vec pointIn(HTMLElement element, MouseEvent event) {
        return new Vec(
                event.getClientX() - element.getBoundingClientRect().getLeft(),
                event.getClientY() - element.getBoundingClientRect().getTop());
    }

    static Vec sizeOf(HTMLElement element) {
        return new Vec(Math.max(1, element.getClientWidth()), Math.max(1, element.getClientHeight()));
    }

    /** The screen's pixels for each CSS pixel. More than two cost much, and show little more. */
    @JSBody(script = "return Math.min(2, devicePixelRatio);")
    static native double pixelRatio();
}
