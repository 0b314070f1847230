package org.hantei.ui.pane;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.draw.chart.Axis;
import org.hantei.draw.chart.LinePlot;
import org.hantei.exercise.host.Exercise;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.session.GrowthCurve;
import org.hantei.session.Session;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Drawing;
import org.jspecify.annotations.Nullable;

/** How each pane's step and box tests grow with the crowd. The curves draw themselves as the sweep goes on. */
final class GrowthCharts {
    final Drawing drawing;
    private final Workbench bench;
    private List<List<GrowthCurve.Point>> curves = List.of();

    GrowthCharts(Workbench bench) {
        this.bench = bench;
        drawing = new Drawing(bench.fitted.bars::get, this::draw);
        drawing.node.setId("growth");
    }

    /** Returns the work, for a thread that can be interrupted. Its reports go through {@code post}. */
    Runnable sweep(Session session, Consumer<Runnable> post) {
        curves = List.of();
        drawing.repaint();
        return session.setup.scene().enemies() == null
                ? () -> {}
                : () -> GrowthCurve.measureAll(
                        session.setup,
                        session.entrants,
                        found -> post.accept(() -> {
                            curves = found;
                            drawing.repaint();
                        }));
    }

    private void draw(Pen pen, Bounds area) {
        Ink ink = bench.ink();
        if (bench.session().setup.scene().enemies() == null) {
            pen.text("This scene has no enemies to add to.", new Vec(0, 16), 13, Pen.Align.LEFT, ink.muted());
            return;
        }
        boolean counted =
                curves.isEmpty() || curves.stream().flatMap(List::stream).anyMatch(point -> point.boxTests() != null);
        double middle = counted ? area.height() / 2 : area.height();
        boolean searches = curves.stream()
                .flatMap(List::stream)
                .allMatch(point -> point.boxTests() != null && point.searchMillis() != null);
        (searches
                        ? plot("Finding the pairs, ms", GrowthCurve.Point::searchMillis)
                        : plot("Mean step, ms", GrowthCurve.Point::stepMillis))
                .draw(pen, new Bounds(0, 0, area.width(), middle - 4), ink);
        if (counted) {
            boolean exercise = bench.session().entrants.stream()
                    .anyMatch(entrant -> Exercise.of(entrant.engine()).isPresent());
            plot(exercise ? "Your steps, or our box tests" : "Box tests a tick", GrowthCurve.Point::boxTests)
                    .draw(pen, new Bounds(0, middle + 4, area.width(), area.height()), ink);
        }
    }

    private LinePlot plot(String title, Function<GrowthCurve.Point, @Nullable Double> measure) {
        List<LinePlot.Curve> lines = IntStream.range(
                        0, Math.min(curves.size(), bench.titles().size()))
                .mapToObj(lane -> new LinePlot.Curve(
                        bench.titles().get(lane).name(),
                        bench.colours().get(lane),
                        curves.get(lane).stream()
                                .flatMap(point -> Stream.ofNullable(measure.apply(point))
                                        .map(value -> new Vec(point.enemies(), value)))
                                .toList()))
                .toList();
        double most = lines.stream()
                .flatMap(line -> line.points().stream())
                .mapToDouble(point -> point.at().y())
                .max()
                .orElse(1);
        return new LinePlot(
                title,
                "enemies",
                Axis.linear(GrowthCurve.largestSize(bench.session().setup), 5),
                Axis.linear(most, 4),
                lines);
    }
}
