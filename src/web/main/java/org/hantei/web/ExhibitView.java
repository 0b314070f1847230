package org.hantei.web;

import java.util.List;
import java.util.Map;
import org.hantei.draw.Ink;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Vec;
import org.hantei.lesson.exhibit.Exhibit;
import org.hantei.lesson.exhibit.Exhibits;
import org.hantei.lesson.exhibit.Staging;
import org.hantei.lesson.question.Question;
import org.hantei.referee.EngineCalls;
import org.hantei.sim.SharedSetup;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** A lesson's exhibit, under the switch between mistake and fix. It can be paused, stepped and slowed. */
final class ExhibitView {
    /** How often the picture's description is renewed for a screen reader. */
    private static final double DESCRIPTION_MILLIS = 500;

    private final String name;
    private final HTMLElement panel;
    private final HTMLCanvasElement canvas;
    private final HTMLSelectElement chooser;
    private final HTMLSelectElement slowness;
    private final List<HTMLElement> cases;
    private final ExhibitControls controls;
    private final ExhibitHand hand;
    private final Pace pace = new Pace();
    private Exhibit exhibit;
    private int mistake;
    private boolean fixed;
    private boolean paused;
    private boolean pointing;
    private double descriptionDue;

    ExhibitView(HTMLElement lesson) {
        name = lesson.getAttribute("data-exhibit");
        panel = lesson.querySelector(".exhibit");
        canvas = (HTMLCanvasElement) panel.querySelector("canvas");
        chooser = (HTMLSelectElement) panel.querySelector(".mistakes");
        slowness = (HTMLSelectElement) panel.querySelector(".slowness");
        cases = Dom.all(lesson, ".case");
        controls = new ExhibitControls(panel);
        exhibit = create(0);
        hand = new ExhibitHand(panel, () -> exhibit);
        showCase(false);
        Dom.onClick(panel, ".to-mistake", () -> setFixed(false));
        Dom.onClick(panel, ".to-fix", () -> setFixed(true));
        Dom.onClick(panel, ".play", () -> setPaused(!paused));
        Dom.onClick(panel, ".step", this::step);
        Dom.onClick(panel, ".restart", () -> open(mistake, fixed));
        Dom.on(chooser, "change", event -> open(chooser.getSelectedIndex(), false));
        Dom.on(slowness, "change", event -> resume());
        Dom.on(panel.getOwnerDocument(), "visibilitychange", event -> resume());
        Dom.<KeyboardEvent>on(panel, "keydown", this::press);
        returnFocusAfterClicks();
    }

    /** After a control is used with a mouse, the keys go on steering. Someone who uses the keyboard keeps their place. */
    private void returnFocusAfterClicks() {
        Dom.on(panel, "pointerdown", event -> pointing = true);
        Dom.on(panel, "keydown", event -> pointing = false);
        for (String type : List.of("click", "change")) {
            Dom.on(panel, type, event -> {
                if (pointing && Dom.isFrom(event, type.equals("click") ? "button" : "select")) {
                    Dom.focusInPlace(canvas);
                }
            });
        }
    }

    @JSBody(params = "element", script = "element.scrollIntoView({block: 'nearest'});")
    private static native void scrollTo(HTMLElement element);

    private Exhibit create(int index) {
        if (!Exhibits.runsEngines(name)) {
            return Exhibits.named(name, index);
        }
        HTMLElement data = cases.get(index);
        SharedSetup shared = Packed.read(data.getAttribute("data-setup"), SharedSetup.class);
        Map<?, ?> engines = Packed.read(data.getAttribute("data-engines"), Map.class);
        Staging staging = new Staging(
                shared.scene(),
                shared.enemies(),
                engines.keySet().stream().map(String.class::cast).toList(),
                engines.values().stream()
                        .map(label -> Entrant.parse((String) label))
                        .toList(),
                PaneRun.layersNamed(data.getAttribute("data-layers")),
                (entrant, bodies, ticks) -> EngineCalls.DIRECT);
        return Exhibits.ofEngines(staging, Dom.number(data, "data-mistake"), Dom.number(data, "data-fix"));
    }

    private void open(int index, boolean side) {
        hand.letGo();
        exhibit.close();
        exhibit = create(index);
        mistake = index;
        showCase(side);
    }

    private void showCase(boolean side) {
        chooser.setSelectedIndex(mistake);
        controls.showKnobs(exhibit);
        setPaused(false);
        setFixed(side);
    }

    private void setFixed(boolean side) {
        fixed = side;
        exhibit.setFixed(side);
        Dom.setPressed(panel.querySelector(".to-mistake"), !side);
        Dom.setPressed(panel.querySelector(".to-fix"), side);
        Dom.setClass(panel, "fixed", side);
        for (int index = 0; index < cases.size(); index++) {
            Dom.setClass(cases.get(index), "shown", index == mistake);
            Dom.setClass(cases.get(index), "fixed", side);
        }
        HTMLElement words = cases.get(mistake).querySelector(side ? ".fix p" : ".mistake p");
        panel.querySelector(".callout").clear().appendChild(words.cloneNode(true));
        resume();
    }

    private void setPaused(boolean pause) {
        paused = pause;
        Dom.setClass(panel, "running", !pause);
        resume();
    }

    private void step() {
        setPaused(true);
        exhibit.tick(hand.next());
    }

    private void press(KeyboardEvent event) {
        if (Dom.isPlain(event) && !Dom.isFrom(event, "select")) {
            switch (event.getKey()) {
                case "f", "F" -> setFixed(!fixed);
                case "m", "M" -> open((mistake + 1) % cases.size(), false);
                case "k", "K" -> setPaused(!paused);
                case "." -> step();
                default -> {}
            }
        }
    }

    /** Shows what a prediction was about. */
    void watch(Question.Watch watch) {
        open(watch.mistake(), watch.fixed());
        exhibit.set(watch.knobs());
    }

    void reveal() {
        scrollTo(panel);
        Dom.focusInPlace(canvas);
    }

    void resume() {
        pace.restart(Integer.parseInt(slowness.getValue()));
    }

    /** An exhibit that is too slow for real time runs slowly, and does not hold up the controls. */
    void animate() {
        double began = Performance.now();
        while (paused ? hand.hasAction() : pace.owed() > 0 && Performance.now() - began < Pace.TICK_MILLIS) {
            exhibit.tick(hand.next());
            pace.done(1);
        }
        Ink ink = Theme.ink();
        Vec size = new Vec(Exhibit.STAGE.width(), Exhibit.STAGE.height());
        CanvasPen pen = new CanvasPen(canvas, size, Dom.sizeOf(canvas).x() / size.x(), Dom.pixelRatio());
        pen.box(Exhibit.STAGE, ink.paper());
        exhibit.draw(pen, ink);
        hand.drawCursor(pen, ink);
        controls.follow(exhibit.lines());
        Dom.say(panel.querySelector(".pace"), paused ? "" : pace.warning());
        if (began > descriptionDue) {
            descriptionDue = began + DESCRIPTION_MILLIS;
            Dom.setText(canvas, String.join("; ", pen.words));
        }
    }
}
