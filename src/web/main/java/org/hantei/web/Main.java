package org.hantei.web;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The script's entry point. The same script runs in the page's head and in each engine's worker. */
public final class Main {
    private Main() {}

    @JSBody(script = "return typeof document === 'undefined';")
    private static native boolean isWorker();

    public static void main(String[] args) {
        if (isWorker()) {
            PaneLink.serve();
            return;
        }
        Theme.choose();
        Dom.setClass(Dom.root(), "live", true);
        Dom.on(Window.current(), "DOMContentLoaded", event -> {
            HTMLElement comparison = Dom.root().querySelector("#comparison");
            if (comparison != null) {
                new ComparisonView(comparison).start();
            } else {
                new CourseView(Dom.root()).start();
            }
        });
    }
}
