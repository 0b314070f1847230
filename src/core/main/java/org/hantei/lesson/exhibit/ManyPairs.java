package org.hantei.lesson.exhibit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hantei.draw.Camera;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.draw.chart.Axis;
import org.hantei.draw.chart.LinePlot;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Hits;
import org.hantei.lesson.collision.PairSearch;
import org.hantei.lesson.collision.Rect;
import org.hantei.text.Text;

/** Drifting boxes, with every test that one of them is in drawn as a line, beside how the tests grow with the count. */
final class ManyPairs extends Exhibit {
    static final int USUAL_COUNT = 100;

    private static final int MOST = 2_000;
    private static final int CURVE_STEP = 250;
    private static final double SIDE = 12;
    /** The world grows with the count, so that each box has a square of this side to itself. */
    private static final double ROOM = 34;

    private static final Bounds FIELD = new Bounds(10, 62, 330, 382);
    private static final Bounds CHART = new Bounds(346, 42, 636, 394);
    /** The 2,000-box naive search takes a good part of a tick, so the boxes move on only some. */
    private static final int TICKS_PER_MOVE = 4;

    /** What one search did. */
    static final class Count implements PairSearch.Tester {
        long tests;
        int hits;
        int listings;
        private final List<Rect> partners = new ArrayList<>();
        private final Rect watched;

        Count(Rect watched) {
            this.watched = watched;
        }

        @Override
        public void test(Rect a, Rect b) {
            tests++;
            hits += Hits.byEdges(a, b) ? 1 : 0;
            if (a.x() == watched.x() && a.y() == watched.y()) {
                partners.add(b);
            }
        }
    }

    final Knob bodies;
    final Knob cellSize = Knob.slider("Cell size", 6, 400, 48);
    Count naive;
    Count grid;
    private final List<Vec> naiveCurve = curve(ManyPairs::everyPair);
    private List<Vec> gridCurve = List.of();
    private List<Rect> boxes;
    private int curveCellSize;
    private int ticks;

    ManyPairs(int count) {
        bodies = Knob.slider("Bodies", 10, MOST, count);
        boxes = scatter(count, 0);
        naive = everyPair(boxes);
        grid = naive;
        tick(Keys.NONE);
    }

    @Override
    public List<Knob> knobs() {
        return List.of(bodies, cellSize);
    }

    private static List<Rect> scatter(int count, int tick) {
        Random random = new Random(3);
        double length = ROOM * Math.sqrt(count) - SIDE;
        DoubleSupplier drift = () ->
                Math.abs((length * 2 * random.nextDouble() + tick * 0.3 * random.nextDouble()) % (2 * length) - length);
        return IntStream.range(0, count)
                .mapToObj(box -> box == 0
                        ? new Rect(length / 2, length / 2, SIDE, SIDE)
                        : new Rect(drift.getAsDouble(), drift.getAsDouble(), SIDE, SIDE))
                .toList();
    }

    private static Count everyPair(List<Rect> all) {
        Count count = new Count(all.get(0));
        new PairSearch(all, count).everyPair();
        return count;
    }

    private Count byCells(List<Rect> all) {
        Count count = new Count(all.get(0));
        PairSearch search = new PairSearch(all, count);
        search.byCells(cellSize.get());
        count.listings = search.listings();
        return count;
    }

    private static List<Vec> curve(Function<List<Rect>, Count> search) {
        return IntStream.rangeClosed(0, MOST / CURVE_STEP)
                .map(step -> Math.max(1, step * CURVE_STEP))
                .mapToObj(count -> new Vec(count, (double) search.apply(scatter(count, 0)).tests))
                .toList();
    }

    @Override
    public void tick(Keys keys) {
        if (ticks++ % TICKS_PER_MOVE == 0) {
            adjust();
        }
    }

    @Override
    public void adjust() {
        if (curveCellSize != cellSize.get()) {
            curveCellSize = cellSize.get();
            gridCurve = curve(this::byCells);
        }
        boxes = scatter(bodies.get(), ticks);
        naive = everyPair(boxes);
        grid = byCells(boxes);
    }

    @Override
    public void demonstrate() {
        bodies.set(500);
        adjust();
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        Count count = isFixed() ? grid : naive;
        int colour = isFixed() ? ink.good() : ink.bad();
        double world = ROOM * Math.sqrt(boxes.size());
        Camera camera = new Camera(new Vec(world / 2, world / 2), FIELD.width() / world, FIELD);
        caption(
                pen,
                (isFixed() ? "Only pairs in one cell: " : "Every pair: ") + Text.count(count.tests) + " tests a tick",
                colour);
        for (double line = 0; isFixed() && line < world; line += curveCellSize) {
            int faint = Ink.faded(ink.muted(), Math.min(0.3, 0.02 * curveCellSize * camera.scale()));
            pen.box(camera.x(line), FIELD.minY(), 1, FIELD.height(), 0, faint);
            pen.box(FIELD.minX(), camera.y(line), FIELD.width(), 1, 0, faint);
        }
        boxes.forEach(box -> pen.box(camera.toScreen(box.bounds()), ink.body()));
        double crowding = Math.sqrt(count.partners.size() + 1);
        count.partners.forEach(other -> pen.line(
                camera.toScreen(count.watched.centre()),
                camera.toScreen(other.centre()),
                Math.max(0.6, 3 / crowding),
                Ink.faded(colour, Math.min(1, 5 / crowding))));
        pen.box(camera.toScreen(count.watched.bounds()), ink.text());
        pen.outline(FIELD, 1.5, false, ink.grid());
        drawCurves(pen, ink);
    }

    private void drawCurves(Pen pen, Ink ink) {
        LinePlot plot = new LinePlot(
                "Tests a tick",
                "bodies",
                Axis.linear(MOST, 4),
                Axis.linear(naiveCurve.get(naiveCurve.size() - 1).y(), 4),
                List.of(
                        new LinePlot.Curve("naive", ink.bad(), naiveCurve),
                        new LinePlot.Curve("grid", ink.good(), gridCurve)));
        Bounds axes = plot.draw(pen, CHART, ink);
        Vec now = plot.place(new Vec(boxes.size(), (double) (isFixed() ? grid : naive).tests), axes);
        pen.line(List.of(new Vec(now.x(), axes.minY()), new Vec(now.x(), axes.maxY())), 1, true, ink.muted());
        pen.dot(now, 6, isFixed() ? ink.good() : ink.bad());
    }

    @Override
    public List<Line> lines() {
        Count count = isFixed() ? grid : naive;
        return List.of(
                Line.of("Hits found: " + count.hits),
                new Line("both ways find as many hits", naive.hits == grid.hits),
                Line.of("Tests of the middle box, drawn as lines: " + Text.count(count.partners.size())),
                Line.of("Entries in the cells' lists: " + Text.count(count.listings)));
    }
}
