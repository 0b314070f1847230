package org.hantei.web;

import org.hantei.draw.Ink;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.EventTarget;

/** Light or dark. A page follows the system unless it was written as dark, and its button flips it. */
final class Theme {
    private static final String ATTRIBUTE = "data-theme";

    private interface MediaQuery extends JSObject, EventTarget {
        @JSProperty
        boolean getMatches();
    }

    private Theme() {}

    @JSBody(script = "return matchMedia('(prefers-color-scheme: dark)');")
    private static native MediaQuery systemIsDark();

    /** Call before the body is read, so that the page never shows in the wrong colours. */
    static void choose() {
        set(isDark() || systemIsDark().getMatches());
    }

    static void attach(Runnable redraw) {
        MediaQuery system = systemIsDark();
        Dom.on(system, "change", event -> {
            set(system.getMatches());
            redraw.run();
        });
        Dom.onClick(Dom.root(), ".theme", () -> {
            set(!isDark());
            redraw.run();
        });
    }

    static boolean isDark() {
        return "dark".equals(Dom.root().getAttribute(ATTRIBUTE));
    }

    static Ink ink() {
        return isDark() ? Ink.DARK : Ink.LIGHT;
    }

    private static void set(boolean dark) {
        Dom.root().setAttribute(ATTRIBUTE, dark ? "dark" : "light");
    }
}
