package org.hantei.web;

import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** One engine's card in a comparison: its picture, its readings and its verdict. */
final class Pane {
    final HTMLElement view;
    private final HTMLElement card;
    private final BiConsumer<Pane, Report> reports;
    private @Nullable PaneLink link;
    private boolean busy;
    private boolean failed;

    Pane(HTMLElement card, BiConsumer<Pane, Report> reports) {
        this.card = card;
        this.reports = reports;
        view = card.querySelector(".view");
    }

    /** The engine with its settings. A pane of {@code aabb} may have one for each side of the switch. */
    String engine(boolean naive) {
        String side = naive ? "data-naive" : "data-broadphase";
        return card.getAttribute(card.hasAttribute(side) ? side : "data-engine");
    }

    /** Makes ready for a new run. An idle worker is kept, because its code is already compiled. */
    void reset(String setup, boolean inWorker) {
        if (link == null || busy || failed || link.isInWorker() != inWorker) {
            if (link != null) {
                link.close();
            }
            HTMLElement canvas = Dom.add(view.clear(), "canvas");
            link = new PaneLink((HTMLCanvasElement) canvas, setup, inWorker, this::receive);
        }
        busy = false;
        failed = false;
        forgetHash();
        Dom.say(card.querySelector(".failure"), "");
        Dom.say(card.querySelector(".verdict"), "");
    }

    /** A pane has no hash while it runs to a tick, so that a program can wait for one. */
    void forgetHash() {
        card.removeAttribute("data-hash");
    }

    void send(Order order) {
        busy = true;
        Objects.requireNonNull(link).send(order);
    }

    boolean isBusy() {
        return busy;
    }

    boolean hasFailed() {
        return failed;
    }

    private void receive(Report report) {
        busy = false;
        String failure = report.failure;
        String hash = report.hash;
        if (failure != null) {
            failed = true;
            forgetHash();
            Dom.say(card.querySelector(".failure"), failure);
            Dom.all(card, ".readings b").forEach(reading -> Dom.setText(reading, "–"));
        } else if (hash != null) {
            card.setAttribute("data-hash", hash);
            show(".step-time", report.step);
            show(".overlap", report.overlap);
            show(".box-tests", report.boxTests);
            show(".score", report.score);
            Dom.say(card.querySelector(".lacking"), report.remarks);
            Dom.say(card.querySelector(".verdict"), report.verdict);
            Dom.setClass(card.querySelector(".verdict"), "right", report.passed);
        }
        reports.accept(this, report);
    }

    private void show(String reading, String text) {
        Dom.all(card, reading).forEach(element -> Dom.setText(element, text));
    }
}
