package org.hantei.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The course. The page holds all of it, for print; on a screen only the part that the address names is shown. */
final class CourseView {
    private final List<HTMLElement> screens;
    private final String title = HTMLDocument.current().getTitle();
    private final Map<String, ExhibitView> exhibits = new HashMap<>();
    private @Nullable ExhibitView running;

    CourseView(HTMLElement root) {
        screens = Dom.all(root, ".screen");
    }

    void start() {
        Theme.attach(() -> {});
        Dom.onClick(Dom.root(), ".print", () -> Window.current().print());
        Dom.on(Window.current(), "hashchange", event -> show().focus());
        show();
        Window.requestAnimationFrame(this::animate);
    }

    /** Returns the heading of what is now shown. A step of a route is shown together with its lesson. */
    private HTMLElement show() {
        String address = Location.current().getHash();
        HTMLElement named = screens.stream()
                .filter(screen -> address.equals("#" + screen.getId()))
                .findFirst()
                .orElse(screens.get(0));
        Dom.setClass(Dom.root(), "on-route", named.getClassList().contains("route-step"));
        running = null;
        for (HTMLElement screen : screens) {
            boolean shown =
                    screen.getId().equals(named.getId()) || screen.getId().equals(named.getAttribute("data-lesson"));
            Dom.setClass(screen, "shown", shown);
            if (shown && screen.getClassList().contains("lesson")) {
                open(screen);
                repeatRouteLinks(named, screen);
            }
        }
        HTMLElement heading = named.querySelector("h1, h2");
        HTMLDocument.current()
                .setTitle(
                        named.getId().equals(screens.get(0).getId()) ? title : heading.getTextContent() + " – Hantei");
        Window.current().scrollTo(0, 0);
        heading.setTabIndex(-1);
        return heading;
    }

    /** On a route, the end of a lesson leads to the next step, and not to the next lesson. */
    private static void repeatRouteLinks(HTMLElement step, HTMLElement lesson) {
        HTMLElement links = lesson.querySelector(".route-links").clear();
        Dom.all(step, ".steps a").forEach(link -> links.appendChild(link.cloneNode(true)));
    }

    private void open(HTMLElement lesson) {
        if (!exhibits.containsKey(lesson.getId())) {
            ExhibitView exhibit = lesson.hasAttribute("data-exhibit") ? new ExhibitView(lesson) : null;
            exhibits.put(lesson.getId(), exhibit);
            Dom.all(lesson, "[data-question]").forEach(form -> QuestionView.attach(form, exhibit));
        }
        running = exhibits.get(lesson.getId());
        if (running != null) {
            running.resume();
        }
    }

    private void animate(double time) {
        Window.requestAnimationFrame(this::animate);
        if (running != null) {
            running.animate();
        }
    }
}
