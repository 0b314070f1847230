package org.hantei.lesson.exhibit;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Hits;
import org.hantei.lesson.collision.Rect;
import org.hantei.lesson.collision.WrongHits;

/** Two boxes to drag and resize, with every comparison of the test. */
final class TwoBoxes extends Exhibit {
    private static final double HANDLE = 9;

    enum Slip {
        CORNER_AS_CENTRE,
        HALF_SIZES,
        TOUCHING_COUNTS,
        CORNERS_ONLY
    }

    final Rect[] boxes = new Rect[2];
    private final Slip slip;
    private final Knob method;
    private final Knob example =
            Knob.choice("Place", 0, "to show the mistake", "as the first example", "as the second example");
    private int placed;
    private int held;
    private boolean resizing;
    private Vec carried = Vec.ZERO;

    TwoBoxes(Slip slip) {
        this.slip = slip;
        method = Knob.choice("Fix by", slip == Slip.CORNER_AS_CENTRE ? 1 : 0, "edges", "centres");
        place();
    }

    private void place() {
        placed = example.get();
        List<Rect> pair = placed == 2
                ? List.of(new Rect(300, 200, 16, 16), new Rect(290, 190, 64, 64))
                : placed == 1 || slip == Slip.HALF_SIZES
                        ? List.of(new Rect(100, 100, 64, 64), new Rect(140, 120, 64, 64))
                        : slip == Slip.CORNER_AS_CENTRE
                                ? List.of(new Rect(330, 220, 50, 50), new Rect(220, 110, 160, 140))
                                : slip == Slip.TOUCHING_COUNTS
                                        ? List.of(new Rect(280, 150, 80, 80), new Rect(180, 230, 280, 50))
                                        : List.of(new Rect(200, 180, 240, 50), new Rect(295, 100, 50, 210));
        pair.toArray(boxes);
    }

    @Override
    public List<Knob> knobs() {
        return List.of(method, example);
    }

    boolean says() {
        Rect a = boxes[0];
        Rect b = boxes[1];
        return isFixed()
                ? (method.get() == 0 ? Hits.byEdges(a, b) : Hits.byCentres(a, b))
                : switch (slip) {
                    case CORNER_AS_CENTRE -> WrongHits.cornerAsCentre(a, b);
                    case HALF_SIZES -> WrongHits.halfSizes(a, b);
                    case TOUCHING_COUNTS -> WrongHits.touchingCounts(a, b);
                    case CORNERS_ONLY -> WrongHits.cornersOnly(a, b);
                };
    }

    @Override
    public void tick(Keys keys) {
        if (placed != example.get()) {
            place();
        }
        boxes[0] = boxes[0].moved(new Vec(keys.x(), keys.y())).keptIn(STAGE);
    }

    @Override
    public boolean press(Vec at) {
        IntPredicate onHandle = box ->
                new Vec(boxes[box].right(), boxes[box].bottom()).minus(at).length() <= HANDLE;
        OptionalInt handle = IntStream.of(0, 1).filter(onHandle).findFirst();
        resizing = handle.isPresent();
        held = handle.orElse(
                Hits.pointInBox(at.x(), at.y(), boxes[1]) && !Hits.pointInBox(at.x(), at.y(), boxes[0]) ? 1 : 0);
        carried = Vec.ZERO;
        return true;
    }

    /** Boxes keep to whole pixels, so that edges can be made to touch exactly. */
    @Override
    public void drag(Vec by) {
        Vec whole = new Vec(Math.rint(carried.x() + by.x()), Math.rint(carried.y() + by.y()));
        carried = carried.plus(by).minus(whole);
        Rect box = boxes[held];
        boxes[held] = resizing
                ? new Rect(
                        box.x(),
                        box.y(),
                        Math.max(0, Math.min(STAGE.maxX() - box.x(), box.w() + whole.x())),
                        Math.max(0, Math.min(STAGE.maxY() - box.y(), box.h() + whole.y())))
                : box.moved(whole).keptIn(STAGE);
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        for (int index = 1; index >= 0; index--) {
            Rect box = boxes[index];
            int colour = index == 0 ? ink.accent() : ink.warm();
            pen.box(box.bounds(), Ink.faded(colour, 0.35));
            pen.outline(box.bounds(), 1.5, false, colour);
            pen.dot(new Vec(box.right(), box.bottom()), 4.5, colour);
            pen.text(index == 0 ? "A" : "B", new Vec(box.x() + 3, box.y() - 5), 15, Pen.Align.LEFT, ink.text());
            if (!isFixed() && slip == Slip.HALF_SIZES) {
                pen.outline(new Rect(box.x(), box.y(), box.w() / 2, box.h() / 2).bounds(), 1.5, true, ink.bad());
            } else if (!isFixed() && slip == Slip.CORNER_AS_CENTRE) {
                pen.outline(Bounds.centredOn(new Vec(box.x(), box.y()), box.w(), box.h()), 1.5, true, ink.bad());
            }
        }
        verdict(pen, ink, says(), Hits.byEdges(boxes[0], boxes[1]));
    }

    @Override
    public List<Line> lines() {
        Rect a = boxes[0];
        Rect b = boxes[1];
        if (isFixed() ? method.get() == 1 : slip == Slip.CORNER_AS_CENTRE) {
            Vec gap = isFixed() ? a.centre().minus(b.centre()) : new Vec(a.x() - b.x(), a.y() - b.y());
            return List.of(
                    Line.less("distance across", Math.abs(gap.x()), "half of both widths", (a.w() + b.w()) / 2),
                    Line.less("distance down", Math.abs(gap.y()), "half of both heights", (a.h() + b.h()) / 2));
        }
        if (!isFixed() && slip == Slip.CORNERS_ONLY) {
            return Stream.of(
                            new Vec(a.x(), a.y()),
                            new Vec(a.right(), a.y()),
                            new Vec(a.x(), a.bottom()),
                            new Vec(a.right(), a.bottom()))
                    .map(corner -> new Line(
                            "A's corner " + Line.number(corner.x()) + ", " + Line.number(corner.y()) + " is in B",
                            Hits.pointInBox(corner.x(), corner.y(), b)))
                    .toList();
        }
        double part = !isFixed() && slip == Slip.HALF_SIZES ? 0.5 : 1;
        return List.of(
                compare("A's left", a.x(), "B's right", b.x() + part * b.w()),
                compare("B's left", b.x(), "A's right", a.x() + part * a.w()),
                compare("A's top", a.y(), "B's bottom", b.y() + part * b.h()),
                compare("B's top", b.y(), "A's bottom", a.y() + part * a.h()));
    }

    private Line compare(String left, double a, String right, double b) {
        Line strict = Line.less(left, a, right, b);
        return !isFixed() && slip == Slip.TOUCHING_COUNTS
                ? new Line(strict.text().replace("<", "<="), a <= b)
                : strict;
    }
}
