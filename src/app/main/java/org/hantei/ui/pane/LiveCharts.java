package org.hantei.ui.pane;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hantei.draw.Pen;
import org.hantei.draw.chart.Axis;
import org.hantei.draw.chart.LinePlot;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.results.TickSample;
import org.hantei.session.Lane;
import org.hantei.session.Readings;
import org.hantei.session.Session;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Drawing;
import org.jspecify.annotations.Nullable;

/** The last ten seconds of step time, overlap and the search for pairs, with one line for each pane. */
final class LiveCharts {
    /** Each point is the mean of this many ticks. */
    private static final int BUCKET = 10;

    private record Measure(String title, boolean logarithmic, Function<TickSample, @Nullable Number> value) {}

    private static final Measure STEP = new Measure("Step, ms", true, TickSample::stepMillis);
    private static final Measure OVERLAP =
            new Measure("Overlap at the 99th percentile, px", false, TickSample::overlapP99);
    private static final Measure STUDENT_STEPS =
            new Measure("Your steps, or our box tests", true, TickSample::boxTests);
    private static final Measure BOX_TESTS = new Measure("Box tests a tick", true, TickSample::boxTests);
    private static final Measure PAIRS = new Measure("Pairs that the broadphase found", false, TickSample::pairs);

    final Drawing drawing;
    private final Workbench bench;

    LiveCharts(Workbench bench) {
        this.bench = bench;
        drawing = new Drawing(bench.fitted.bars::get, this::draw);
        drawing.node.setId("charts");
    }

    private void draw(Pen pen, Bounds area) {
        Session.Moment moment = bench.session().moment();
        // The libraries do not count their tests.
        boolean allCount = moment.lanes().stream()
                .allMatch(lane ->
                        lane.failure() != null || Readings.boxTests(lane).isPresent());
        Measure counted = moment.lanes().stream().anyMatch(lane -> lane.marking() != null) ? STUDENT_STEPS : BOX_TESTS;
        List<Measure> measures = List.of(STEP, OVERLAP, allCount ? counted : PAIRS);
        double pitch = area.height() / measures.size();
        for (int row = 0; row < measures.size(); row++) {
            plot(measures.get(row), moment)
                    .draw(pen, new Bounds(0, row * pitch, area.width(), (row + 1) * pitch - 6), bench.ink());
        }
    }

    private LinePlot plot(Measure measure, Session.Moment moment) {
        int first = Math.max(0, moment.tick() - Lane.CHARTED_TICKS);
        List<Integer> colours = bench.colours();
        List<LinePlot.Curve> curves = IntStream.range(0, moment.lanes().size())
                .mapToObj(lane -> new LinePlot.Curve(
                        "", colours.get(lane), points(moment.lanes().get(lane), measure, first)))
                .toList();
        DoubleStream values = curves.stream()
                .flatMap(curve -> curve.points().stream())
                .mapToDouble(point -> point.at().y());
        return new LinePlot(
                measure.title(),
                "",
                new Axis(first, first + Lane.CHARTED_TICKS, 200, false),
                measure.logarithmic() ? Axis.logarithmic(values) : Axis.linear(values.reduce(0.1, Math::max), 3),
                curves);
    }

    private static List<Vec> points(Lane.Picture lane, Measure measure, int first) {
        Map<Integer, DoubleSummaryStatistics> buckets = new TreeMap<>();
        for (TickSample sample : lane.recent()) {
            Number value = measure.value().apply(sample);
            if (value != null && sample.tick() >= first) {
                buckets.computeIfAbsent(sample.tick() / BUCKET * BUCKET, tick -> new DoubleSummaryStatistics())
                        .accept(value.doubleValue());
            }
        }
        return buckets.entrySet().stream()
                .map(bucket -> new Vec(
                        Math.max(first, bucket.getKey()), bucket.getValue().getAverage()))
                .toList();
    }
}
