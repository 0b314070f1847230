package org.hantei.web;

import java.util.List;
import java.util.function.BiConsumer;
import org.hantei.sim.Controls;
import org.hantei.sim.Edit;
import org.hantei.sim.Input;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/**
 * Keeps the panes on the same tick. It works in rounds: every pane is sent the same ticks with the same input, and the
 * next round starts only when all have reported.
 */
final class Lockstep {
    /** A round is given no more ticks than fit in this time, so that the picture moves and a pause acts soon. */
    private static final double ROUND_MILLIS = 100;

    private static final double READINGS_MILLIS = 250;

    final Pace pace = new Pace();
    Controls controls = new Controls();

    private final List<Pane> panes;
    private final BiConsumer<Pane, Order> addView;
    private final Runnable changed;
    private final int lastTick;
    private int tick;
    private int target;
    private int roundTicks;
    private int mostTicks = 1;
    private double roundStart;
    private double readingsDue;
    private boolean inRound;
    private boolean playing;
    private boolean live;
    private boolean stale;
    private boolean frameRequested;

    /**
     * Makes a lockstep that has not started.
     *
     * @param lastTick where a trial is judged and so pauses, or 0
     * @param addView fills in what an order says about the picture
     * @param changed told when the tick or the state of play has changed
     */
    Lockstep(List<Pane> panes, int lastTick, BiConsumer<Pane, Order> addView, Runnable changed) {
        this.panes = panes;
        this.lastTick = lastTick;
        this.addView = addView;
        this.changed = changed;
    }

    int tick() {
        return tick;
    }

    boolean isPlaying() {
        return playing;
    }

    /** Where it is running to, while paused. At rest this is {@link #tick}. */
    int target() {
        return Math.max(tick, target);
    }

    /** Starts new runs on panes that have been reset, and then plays, or runs to the given tick. */
    void start(int enemies, boolean naive, int toTick, boolean play) {
        playing = play;
        controls = new Controls();
        tick = 0;
        target = toTick;
        roundTicks = 0;
        mostTicks = 1;
        live = false;
        stale = true;
        inRound = true;
        for (Pane pane : panes) {
            Order order = Order.blank();
            order.engine = pane.engine(naive);
            order.enemies = enemies;
            pane.send(order);
        }
        changed.run();
    }

    /** Pausing also gives up running to a tick. */
    void play(boolean play) {
        playing = play;
        target = 0;
        pace.restart(1);
        redraw();
        changed.run();
    }

    void step() {
        playing = false;
        target = Math.max(target, tick + roundTicks) + 1;
        advance();
    }

    void redraw() {
        stale = true;
        advance();
    }

    /** Call when a pane has reported. */
    void reported() {
        if (inRound && panes.stream().noneMatch(Pane::isBusy)) {
            inRound = false;
            tick += roundTicks;
            if (roundTicks > 0) {
                double tickMillis = (Performance.now() - roundStart) / roundTicks;
                mostTicks = (int) Math.max(1, Math.min(2.0 * mostTicks, Math.min(1000, ROUND_MILLIS / tickMillis)));
                pace.done(roundTicks);
                playing &= tick != lastTick;
            } else if (tick == 0) {
                pace.restart(1);
            }
            roundTicks = 0;
            playing &= !panes.stream().allMatch(Pane::hasFailed);
            changed.run();
            advance();
        }
    }

    private void advance() {
        if (inRound || panes.stream().allMatch(Pane::hasFailed)) {
            return;
        }
        int owed = playing ? Math.min(pace.owed(), tick < lastTick ? lastTick - tick : mostTicks) : target() - tick;
        if (owed > 0 || stale) {
            send(Math.min(owed, mostTicks));
        } else if (playing && !frameRequested) {
            frameRequested = true;
            Window.requestAnimationFrame(time -> {
                frameRequested = false;
                advance();
            });
        }
    }

    private void send(int ticks) {
        roundStart = Performance.now();
        roundTicks = ticks;
        inRound = true;
        stale = false;
        boolean seeking = !playing && tick + ticks < target;
        boolean readings = !seeking && (!playing || roundStart > readingsDue || tick + ticks == lastTick);
        readingsDue = readings ? roundStart + READINGS_MILLIS : readingsDue;
        live |= controls.isTouched();
        Input input = ticks > 0 ? controls.next() : Input.NOBODY;
        for (int more = 1; more < ticks; more++) {
            controls.next();
        }
        for (Pane pane : panes) {
            if (!pane.hasFailed()) {
                Order order = orderOf(ticks, input);
                order.readings = readings;
                addView.accept(pane, order);
                if (seeking) {
                    pane.forgetHash();
                }
                pane.send(order);
            }
        }
    }

    private Order orderOf(int ticks, Input input) {
        Order order = Order.blank();
        order.ticks = ticks;
        order.live = live;
        order.steering = input.playing();
        order.steerX = input.x();
        order.steerY = input.y();
        for (Edit edit : input.edits()) {
            if (edit instanceof Edit.Drag drag) {
                order.dragged = drag.body();
                order.dragTo = new double[] {drag.to().x(), drag.to().y()};
            }
        }
        return order;
    }
}
