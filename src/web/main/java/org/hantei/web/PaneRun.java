package org.hantei.web;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Ink;
import org.hantei.draw.Layer;
import org.hantei.draw.painter.LayerPainter;
import org.hantei.draw.painter.ScenePainter;
import org.hantei.draw.painter.TrialPainter;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.Readouts;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.referee.Check;
import org.hantei.referee.CheckText;
import org.hantei.referee.EngineCalls;
import org.hantei.referee.LiveRun;
import org.hantei.referee.Referee;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.hantei.sim.Edit;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.hantei.text.Text;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** One engine's run in a comparison, with its picture and its readings. It uses no DOM, so a worker can hold it. */
final class PaneRun {
    private static final int TICKS_AVERAGED = 2 * Scene.TICKS_PER_SECOND;
    private static final double LABEL_SIZE = 12;

    /** {@code boxTests} is NaN for an engine that does not count them. */
    private record Sample(double stepMillis, double boxTests) {}

    private final Deque<Sample> samples = new ArrayDeque<>();
    private final List<Input> script;
    private final TrialPainter painter;
    private final LiveRun run;
    private Frame frame;
    private int tick;

    PaneRun(Setup setup, List<Input> script, Entrant entrant) {
        this.script = script;
        painter = new TrialPainter(setup);
        frame = new Frame(setup);
        run = new LiveRun(setup, entrant, EngineCalls.DIRECT);
    }

    void carryOut(Order order, HTMLCanvasElement canvas, Report report) {
        for (int left = order.ticks; left > 0; left--, tick++) {
            run.tick(order.live ? inputOf(order) : tick < script.size() ? script.get(tick) : Input.NOBODY);
            run.read((simulation, referee) -> sampleOf(simulation)).ifPresent(samples::add);
            if (samples.size() > TICKS_AVERAGED) {
                samples.remove();
            }
        }
        Set<Layer> layers = layersNamed(order.layers);
        frame = run.read((simulation, referee) -> new Frame(simulation, referee, layers))
                .orElse(frame);
        double[] view = order.view;
        if (view != null) {
            draw(canvas, view, order.dark ? Ink.DARK : Ink.LIGHT, layers);
        }
        if (order.readings) {
            run.read((simulation, referee) -> addReadings(simulation, referee, report));
        }
        locate(order, report);
        report.failure =
                run.failure().map(failure -> Text.oneLine(failure.sentence())).orElse(null);
    }

    static Set<Layer> layersNamed(String flags) {
        Set<Layer> layers = EnumSet.allOf(Layer.class);
        layers.removeIf(layer -> !(" " + flags + " ").contains(" " + layer.flag() + " "));
        return layers;
    }

    private static Input inputOf(Order order) {
        String dragged = order.dragged;
        return new Input(
                order.steering,
                order.steerX,
                order.steerY,
                dragged == null
                        ? List.of()
                        : List.of(new Edit.Drag(dragged, new Vec(order.dragTo[0], order.dragTo[1]))));
    }

    /** A library walks its contacts to give its counters, so one that counts no box tests is asked only once. */
    private Sample sampleOf(Simulation simulation) {
        return new Sample(
                simulation.stepNanos() / 1e6,
                simulation
                        .readouts()
                        .filter(readouts -> samples.isEmpty()
                                || !Double.isNaN(samples.getLast().boxTests()))
                        .map(readouts -> readouts.counters().get(Readouts.BOX_TESTS))
                        .map(Long::doubleValue)
                        .orElse(Double.NaN));
    }

    private void draw(HTMLCanvasElement canvas, double[] view, Ink ink, Set<Layer> layers) {
        Camera camera = new Camera(new Vec(view[0], view[1]), view[2], new Bounds(0, 0, view[3], view[4]));
        CanvasPen pen = new CanvasPen(canvas, new Vec(view[3], view[4]), 1, view[5]);
        new ScenePainter(pen, camera, ink).background();
        painter.draw(pen, camera, ink, frame, LABEL_SIZE);
        new LayerPainter(pen, camera, ink).draw(frame, layers);
    }

    private void locate(Order order, Report report) {
        if (order.engine != null) {
            report.extent = corners(painter.extent());
        }
        painter.protagonists(frame).reduce(Bounds::union).ifPresent(all -> report.protagonists = corners(all));
        frame.gopher().ifPresent(at -> report.gopher = new double[] {at.x(), at.y()});
        double[] probe = order.probe;
        if (probe != null) {
            report.found = frame.bodyAt(new Vec(probe[0], probe[1]), probe[2])
                    .filter(actor -> actor.body().type() == BodyType.DYNAMIC)
                    .map(Actor::name)
                    .orElse(null);
        }
    }

    private static double[] corners(Bounds bounds) {
        return new double[] {bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY()};
    }

    /** The step is a mean, because a browser's clock is often coarser than one step. */
    private boolean addReadings(Simulation simulation, Referee referee, Report report) {
        double step = samples.stream().mapToDouble(Sample::stepMillis).average().orElse(0);
        double tests = samples.stream().mapToDouble(Sample::boxTests).average().orElse(Double.NaN);
        report.hash = simulation.actors().stateHash();
        report.step = samples.isEmpty() ? "–" : Text.fixed(step, step < 10 ? 2 : 1);
        report.overlap = samples.isEmpty() ? "–" : Text.fixed(referee.overlapP99Now(), 2);
        report.boxTests = Double.isNaN(tests) ? "–" : Text.count(Math.round(tests));
        report.score = Text.count(simulation.score());
        report.remarks = frame.lacking().isEmpty()
                ? ""
                : "It has none to show: "
                        + frame.lacking().stream().map(layer -> layer.title).collect(Collectors.joining(", "));
        List<Check> missed = run.checks().stream()
                .flatMap(List::stream)
                .filter(check -> !check.passed())
                .toList();
        report.passed = missed.isEmpty();
        report.verdict = run.checks().isEmpty()
                ? ""
                : missed.isEmpty()
                        ? "Passed"
                        : missed.stream().map(CheckText::of).collect(Collectors.joining("; ", "Failed: ", ""));
        return true;
    }

    void close() {
        run.close();
    }
}
