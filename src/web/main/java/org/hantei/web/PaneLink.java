package org.hantei.web;

import java.util.Objects;
import java.util.function.Consumer;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.referee.Runner;
import org.hantei.sim.Setup;
import org.hantei.sim.SharedSetup;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.workers.Worker;

/**
 * Carries a pane's orders to its {@link PaneRun}, and the reports back. The run is in a worker, so that the engines use
 * a core each and none can hold up the page; or else it is on the page's own thread.
 */
final class PaneLink {
    /** The end of the link that holds the run. */
    private static final class Host {
        private final HTMLCanvasElement canvas;
        private final String packed;
        private @Nullable SharedSetup shared;
        private @Nullable PaneRun run;

        Host(Order first) {
            canvas = Objects.requireNonNull(first.canvas);
            packed = first.setup;
        }

        Report answer(Order order) {
            Report report = Report.blank();
            try {
                String engine = order.engine;
                if (engine != null) {
                    start(engine, order.enemies);
                }
                Objects.requireNonNull(run).carryOut(order, canvas, report);
            } catch (BadInputException refusal) {
                report.refusal = Text.oneLine(Runner.describe(refusal));
                report.failure = report.refusal;
            } catch (RuntimeException | Error thrown) {
                report.failure = "It failed: " + Text.oneLine(Runner.describe(thrown)) + ".";
            }
            return report;
        }

        private void start(String engine, int enemies) {
            if (shared == null) {
                shared = Packed.read(packed, SharedSetup.class);
            }
            Setup setup = Setup.of(shared.scene(), enemies, shared.seed());
            if (run != null) {
                run.close();
            }
            run = new PaneRun(setup, shared.script(), Entrant.parse(engine));
        }
    }

    private static @Nullable Host served;

    private final HTMLCanvasElement canvas;
    private final String setup;
    private final Consumer<Report> reports;
    private final @Nullable Worker worker;
    private @Nullable Host local;
    private boolean introduced;
    private boolean answered;
    private boolean closed;

    /** The link keeps the canvas for good. */
    PaneLink(HTMLCanvasElement canvas, String setup, boolean inWorker, Consumer<Report> reports) {
        this.canvas = canvas;
        this.setup = setup;
        this.reports = reports;
        worker = inWorker ? new Worker(scriptAddress()) : null;
        if (worker != null) {
            worker.onMessage(message -> deliver((Report) message.getData()));
            Dom.on(worker, "error", event -> {
                Report report = Report.blank();
                report.failure = "The browser stopped its worker.";
                report.workerForbidden = !answered;
                deliver(report);
            });
        }
    }

    @JSBody(script = "return 'transferControlToOffscreen' in HTMLCanvasElement.prototype;")
    static native boolean workersCanDraw();

    @JSBody(
            script = "var script = document.getElementById('hantei');"
                    + " return script.address = script.address"
                    + " || URL.createObjectURL(new Blob([script.text], {type: 'text/javascript'}));")
    private static native String scriptAddress();

    @JSBody(
            params = {"worker", "order"},
            script =
                    "order.canvas = order.canvas.transferControlToOffscreen(); worker.postMessage(order, [order.canvas]);")
    private static native void postWithCanvas(JSObject worker, JSObject order);

    @JSBody(params = "report", script = "self.postMessage(report);")
    private static native void postToPage(JSObject report);

    /** A worker's whole job. */
    static void serve() {
        Dom.<MessageEvent>on(Window.worker(), "message", message -> {
            Order order = (Order) message.getData();
            if (served == null) {
                served = new Host(order);
            }
            postToPage(served.answer(order));
        });
    }

    boolean isInWorker() {
        return worker != null;
    }

    /** The report always comes later, as an event of its own. */
    void send(Order order) {
        boolean first = !introduced;
        introduced = true;
        if (first) {
            order.canvas = canvas;
            order.setup = setup;
        }
        if (worker == null) {
            Host host = local == null ? new Host(order) : local;
            local = host;
            Window.setTimeout(() -> deliver(host.answer(order)), 0);
        } else if (first) {
            postWithCanvas(worker, order);
        } else {
            worker.postMessage(order);
        }
    }

    private void deliver(Report report) {
        answered = true;
        if (!closed) {
            reports.accept(report);
        }
    }

    /** Stops a worker even in the middle of a step. */
    void close() {
        closed = true;
        if (worker != null) {
            worker.terminate();
        }
    }
}
