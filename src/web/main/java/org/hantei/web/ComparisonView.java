package org.hantei.web;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hantei.draw.Camera;
import org.hantei.draw.Viewpoint;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Scene;
import org.hantei.text.Text;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The page that shows one scene on several engines: its buttons, its keys and its shared camera. */
final class ComparisonView {
    private static final String TICK_PREFIX = "#tick=";
    private static final double ZOOM = 1.4;
    private static final double FOLLOW_ZOOM = 2.5;
    private static final double PAN_PIXELS = 40;

    /** New text makes the browser lay out and paint the page, so the tick is shown only this often. */
    private static final double CLOCK_MILLIS = 120;

    /** A narrower card has no room for its readings. */
    private static final double NARROWEST_CARD = 170;

    /** About how much of a card's height its title and readings take. */
    private static final double CARD_WORDS = 100;

    private final HTMLElement page;
    private final List<Pane> panes;
    private final List<HTMLElement> layers;
    private final Viewpoint viewpoint = new Viewpoint();
    private final Lockstep lockstep;
    private final Gestures gestures;
    private int enemies;
    private int workingEnemies;
    private double clockDue;
    private boolean workers = PaneLink.workersCanDraw();
    private boolean naive;
    private boolean following;
    private boolean framed;

    ComparisonView(HTMLElement page) {
        this.page = page;
        panes = Dom.all(page, ".pane").stream()
                .map(card -> new Pane(card, this::receive))
                .toList();
        layers = Dom.all(page, "[data-layer]");
        lockstep = new Lockstep(panes, Dom.number(page, "data-last-tick"), this::addView, this::showState);
        gestures = new Gestures(viewpoint, lockstep, () -> follow(false));
        enemies = Dom.number(page, "data-enemies");
        workingEnemies = enemies;
        showSwitch(Dom.all(page, "[data-naive]").stream()
                .anyMatch(card -> card.getAttribute("data-naive").equals(card.getAttribute("data-engine"))));
    }

    void start() {
        panes.forEach(gestures::attach);
        arrange();
        attachButtons();
        new Steering(Dom.root(), page.querySelector(".pad"), (x, y) -> lockstep.controls.steer(x, y));
        Dom.<KeyboardEvent>on(Dom.root(), "keydown", this::press);
        Dom.on(Window.current(), "resize", event -> arrange());
        panes.forEach(pane -> Dom.onResize(pane.view, lockstep::redraw));
        Dom.on(Window.current(), "hashchange", event -> open());
        Dom.on(Window.current(), "visibilitychange", event -> lockstep.pace.restart(1));
        Theme.attach(lockstep::redraw);
        open();
    }

    /**
     * Plays, or runs to the tick in the address and pauses. A light scene runs to its tick on the page's own thread,
     * because a headless browser that saves the page waits for timers but not for workers.
     */
    private void open() {
        String address = Location.current().getHash();
        String tick = address.matches(TICK_PREFIX + "\\d{1,9}")
                ? address.substring(TICK_PREFIX.length())
                : page.getAttribute("data-at");
        boolean pauses = !tick.isEmpty();
        boolean light = page.hasAttribute("data-light") && enemies == Dom.number(page, "data-enemies");
        restart(pauses ? (int) Math.min(Scene.TICKS.max(), Integer.parseInt(tick)) : 0, !(pauses && light), !pauses);
    }

    private void restart() {
        boolean judged = lockstep.tick() > 0 && lockstep.tick() == Dom.number(page, "data-last-tick");
        restart(0, true, lockstep.isPlaying() || judged);
    }

    private void restart(int toTick, boolean inWorkers, boolean play) {
        String setup = page.getAttribute("data-setup");
        panes.forEach(pane -> pane.reset(setup, inWorkers && workers));
        lockstep.start(enemies, naive, toTick, play);
    }

    private void attachButtons() {
        Dom.onClick(page, ".play", this::playOrPause);
        Dom.onClick(page, ".step", lockstep::step);
        Dom.onClick(page, ".restart", this::restart);
        Dom.onClick(page, ".zoom-in", () -> zoom(ZOOM));
        Dom.onClick(page, ".zoom-out", () -> zoom(1 / ZOOM));
        Dom.onClick(page, ".fit", this::fit);
        Dom.onClick(page, ".follow", () -> follow(!following));
        Dom.onClick(page, ".naive", () -> useNaive(true));
        Dom.onClick(page, ".broadphase", () -> useNaive(false));
        layers.forEach(button -> Dom.on(button, "click", event -> {
            Dom.setPressed(button, !Dom.isPressed(button));
            lockstep.redraw();
        }));
        Dom.all(page, ".enemies input").forEach(field -> {
            HTMLInputElement input = (HTMLInputElement) field;
            Dom.on(input, "input", event -> {
                if (input.getType().equals("range")) {
                    showEnemies(input.getValue());
                }
            });
            Dom.on(input, "change", event -> {
                if (input.reportValidity()) {
                    Dom.say(page.querySelector(".refusal"), "");
                    useEnemies((int) Double.parseDouble(input.getValue()));
                }
            });
        });
    }

    private void press(KeyboardEvent event) {
        if (!Dom.isPlain(event)
                || Dom.isFrom(event, Steering.FIELDS)
                || (event.getKey().equals(" ") && Dom.isFrom(event, "button, summary"))) {
            return;
        }
        Vec way = Steering.wayOf(event);
        if (way != null && event.isShiftKey()) {
            follow(false);
            viewpoint.pan(way.times(-PAN_PIXELS));
            lockstep.redraw();
        }
        switch (event.getKey()) {
            case " " -> playOrPause();
            case "." -> lockstep.step();
            case "r", "R" -> restart();
            case "+", "=" -> zoom(ZOOM);
            case "-" -> zoom(1 / ZOOM);
            case "f", "F" -> fit();
            case "g", "G" -> follow(!following);
            default -> {
                return;
            }
        }
        event.preventDefault();
    }

    private void playOrPause() {
        lockstep.play(!lockstep.isPlaying() && !isSeeking());
    }

    private boolean isSeeking() {
        return lockstep.target() > lockstep.tick() + 1;
    }

    private void zoom(double factor) {
        viewpoint.zoom(factor);
        lockstep.redraw();
    }

    private void fit() {
        follow(false);
        viewpoint.fit();
        lockstep.redraw();
    }

    private void follow(boolean follow) {
        following = follow;
        Dom.all(page, ".follow").forEach(button -> Dom.setPressed(button, follow));
        if (follow) {
            zoom(viewpoint.moved().isEmpty() ? FOLLOW_ZOOM : 1);
        }
    }

    private void useNaive(boolean chosen) {
        showSwitch(chosen);
        restart(0, true, true);
    }

    private void showSwitch(boolean chosen) {
        naive = chosen;
        Dom.setPressed(page.querySelector(".naive"), chosen);
        Dom.setPressed(page.querySelector(".broadphase"), !chosen);
    }

    private void useEnemies(int count) {
        enemies = count;
        framed = false;
        showEnemies(Integer.toString(count));
        restart(0, true, true);
    }

    private void showEnemies(String count) {
        Dom.all(page, ".enemies input").forEach(field -> ((HTMLInputElement) field).setValue(count));
    }

    private void receive(Pane pane, Report report) {
        if (report.workerForbidden) {
            workers = false;
            restart(lockstep.target(), false, lockstep.isPlaying());
            return;
        }
        String refusal = report.refusal;
        if (refusal != null && enemies != workingEnemies) {
            Dom.say(page.querySelector(".refusal"), refusal);
            useEnemies(workingEnemies);
            return;
        }
        double[] extent = report.extent;
        if (extent != null && !framed) {
            framed = true;
            workingEnemies = enemies;
            frame(boundsOf(extent));
        }
        double[] protagonists = report.protagonists;
        if (protagonists != null) {
            viewpoint.takeIn(boundsOf(protagonists));
        }
        double[] gopher = report.gopher;
        if (following
                && gopher != null
                && panes.stream().filter(each -> !each.hasFailed()).limit(1).anyMatch(pane::equals)) {
            viewpoint.look(new Vec(gopher[0], gopher[1]), viewpoint.current().scale());
        }
        gestures.answered(pane, report);
        lockstep.reported();
    }

    private static Bounds boundsOf(double[] corners) {
        return new Bounds(corners[0], corners[1], corners[2], corners[3]);
    }

    private void frame(Bounds extent) {
        viewpoint.reset(extent);
        arrange();
        String[] camera = page.getAttribute("data-camera").split(" ", -1);
        if (camera.length == 3 && enemies == Dom.number(page, "data-enemies")) {
            viewpoint.look(
                    new Vec(Double.parseDouble(camera[0]), Double.parseDouble(camera[1])),
                    Double.parseDouble(camera[2]));
        }
    }

    /** The number of columns that shows the scene largest. */
    private void arrange() {
        HTMLElement grid = page.querySelector(".panes");
        Vec room = Dom.sizeOf(grid);
        int columns = IntStream.rangeClosed(1, panes.size())
                .filter(across -> across == 1 || room.x() / across >= NARROWEST_CARD)
                .boxed()
                .max(Comparator.comparingDouble(across -> Math.min(
                        room.x() / across / viewpoint.extent().width(),
                        (room.y() / ((panes.size() + across - 1) / across) - CARD_WORDS)
                                / viewpoint.extent().height())))
                .orElse(1);
        grid.getStyle().setProperty("--columns", Integer.toString(columns));
        page.getStyle().setProperty("--rows", Integer.toString((panes.size() + columns - 1) / columns));
    }

    private void addView(Pane pane, Order order) {
        Vec size = Dom.sizeOf(pane.view);
        Camera camera = viewpoint.on(new Bounds(0, 0, size.x(), size.y()));
        order.view = new double[] {
            camera.centre().x(), camera.centre().y(), camera.scale(), size.x(), size.y(), Dom.pixelRatio()
        };
        order.dark = Theme.isDark();
        order.layers = layers.stream()
                .filter(Dom::isPressed)
                .map(button -> button.getAttribute("data-layer"))
                .collect(Collectors.joining(" "));
        gestures.addProbe(pane, order);
    }

    private void showState() {
        boolean running = lockstep.isPlaying() || isSeeking();
        page.setAttribute("data-tick", Integer.toString(lockstep.tick()));
        Dom.setClass(page, "running", running);
        if (!running || Performance.now() > clockDue) {
            clockDue = Performance.now() + CLOCK_MILLIS;
            Dom.setText(page.querySelector(".tick"), Text.count(lockstep.tick()));
        }
        Dom.say(
                page.querySelector(".status"),
                isSeeking()
                        ? "Running to tick " + Text.count(lockstep.target())
                        : running ? lockstep.pace.warning() : "");
    }
}
