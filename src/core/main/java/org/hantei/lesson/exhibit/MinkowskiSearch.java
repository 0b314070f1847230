package org.hantei.lesson.exhibit;

import java.util.List;
import java.util.stream.IntStream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Gjk;

/** Two polygons beside their Minkowski difference, which is either built whole or searched by GJK step by step. */
final class MinkowskiSearch extends Draggable {
    private static final Vec ORIGIN = new Vec(450, 225);
    private static final Bounds RIGHT = new Bounds(262, 44, 636, 396);
    private static final int TICKS_PER_STEP = 50;

    final Knob corners = Knob.slider("Corners", 3, 32, 16);
    private int ticks;

    MinkowskiSearch() {
        super(new Bounds(66, 130, 196, 340), new Vec(150, 200), new Vec(100, 245));
    }

    @Override
    public List<Knob> knobs() {
        return List.of(corners);
    }

    Hull hull(int index) {
        int count = corners.get();
        return new Hull(
                IntStream.range(0, count)
                        .mapToObj(corner -> new Vec(1, 0).rotated(2 * Math.PI * corner / count))
                        .map(unit -> index == 0
                                ? new Vec(62 * unit.x(), 40 * unit.y()).rotated(0.5)
                                : unit.times(48).rotated(0.2))
                        .map(points[index]::plus)
                        .toList(),
                0);
    }

    Gjk searched() {
        Gjk gjk = new Gjk(hull(0), hull(1));
        gjk.search();
        return gjk;
    }

    boolean says() {
        Gjk gjk = new Gjk(hull(0), hull(1));
        return isFixed() ? gjk.search() : gjk.byEveryDifference();
    }

    @Override
    void switched() {
        ticks = 0;
    }

    @Override
    public void tick(Keys keys) {
        super.tick(keys);
        ticks = keys.action() ? 0 : ticks + 1;
    }

    @Override
    public void demonstrate() {
        ticks = TICKS_PER_STEP * searched().steps.size();
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        drawShape(pen, ink, 1, hull(1));
        drawShape(pen, ink, 0, hull(0));
        pen.outline(RIGHT, 1, false, ink.grid());
        pen.clipped(RIGHT, () -> drawDifference(pen, ink));
        pen.text("A − B", new Vec(RIGHT.minX() + 10, RIGHT.minY() + 22), 16, Pen.Align.LEFT, ink.muted());
        caption(
                pen,
                says() ? "The origin is inside A − B, so they hit." : "The origin is outside A − B, so they miss.",
                ink.text());
    }

    private void drawDifference(Pen pen, Ink ink) {
        Gjk gjk = searched();
        List<Vec> outline = IntStream.range(0, 180)
                .mapToObj(turn -> ORIGIN.plus(gjk.support(new Vec(1, 0).rotated(turn * Math.PI / 90))))
                .distinct()
                .toList();
        pen.polygon(outline, Ink.faded(ink.muted(), 0.12));
        pen.outline(outline, 1, true, ink.muted());
        if (isFixed()) {
            drawSteps(pen, ink, gjk.steps.subList(0, Math.min(gjk.steps.size(), 1 + ticks / TICKS_PER_STEP)));
        } else {
            gjk.everyDifference().forEach(point -> pen.dot(ORIGIN.plus(point), 2, ink.bad()));
        }
        pen.dot(ORIGIN, 5, ink.text());
        pen.text("origin", ORIGIN.plus(new Vec(8, -7)), 14, Pen.Align.LEFT, ink.text());
    }

    private static void drawSteps(Pen pen, Ink ink, List<Gjk.Step> steps) {
        Gjk.Step last = steps.get(steps.size() - 1);
        List<Vec> simplex = last.simplex().stream().map(ORIGIN::plus).toList();
        pen.polygon(simplex, Ink.faded(ink.good(), 0.25));
        pen.outline(simplex, 2, false, ink.good());
        for (int step = 0; step < steps.size(); step++) {
            Vec at = ORIGIN.plus(steps.get(step).point());
            Vec way = steps.get(step).direction();
            Vec unit = way.length() == 0 ? way : way.times(1 / way.length());
            arrow(pen, at, at.plus(unit.times(30)), ink.good());
            pen.dot(at, 9, ink.good());
            pen.text(Integer.toString(step + 1), at.plus(new Vec(0, 4.5)), 13, Pen.Align.CENTRE, ink.paper());
        }
    }

    @Override
    public List<Line> lines() {
        int steps = searched().steps.size();
        int count = corners.get();
        return isFixed()
                ? List.of(
                        Line.of("Points of A − B made: " + steps),
                        Line.of("Corners looked at: " + steps + " × " + 2 * count + " = " + steps * 2 * count))
                : List.of(Line.of("Points of A − B made: " + count + " × " + count + " = " + count * count));
    }
}
