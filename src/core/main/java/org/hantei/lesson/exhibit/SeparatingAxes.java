package org.hantei.lesson.exhibit;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Separation;
import org.hantei.lesson.collision.ShapeHits;

/** A triangle against a plank, with the axis on which they overlap least, or the push that parts them. */
final class SeparatingAxes extends Draggable {
    private static final List<Vec> TRIANGLE = List.of(new Vec(-55, -45), new Vec(55, -45), new Vec(0, 45));

    final Knob turn = Knob.slider("Turn A", 0, 360, 0);
    private final boolean aboutAxes;

    SeparatingAxes(boolean aboutAxes) {
        super(STAGE, aboutAxes ? new Vec(345, 152) : new Vec(385, 212), new Vec(300, 250));
        this.aboutAxes = aboutAxes;
    }

    @Override
    public List<Knob> knobs() {
        return List.of(turn);
    }

    Hull a() {
        return Hull.of(new Shape.Polygon(TRIANGLE), points[0], Math.toRadians(turn.get()));
    }

    Hull b() {
        return Hull.of(new Shape.Box(320, 50), points[1], aboutAxes ? -0.3 : 0);
    }

    private boolean triesOnlyA() {
        return aboutAxes && !isFixed();
    }

    boolean says() {
        return triesOnlyA() ? Separation.byOneShape(a(), b()) : Separation.byBothShapes(a(), b());
    }

    Vec push() {
        if (!says()) {
            return Vec.ZERO;
        }
        return isFixed() ? Separation.shortestPush(a(), b()) : Separation.pushFromCentre(a(), b());
    }

    private List<Vec> axes() {
        return triesOnlyA() ? ShapeHits.axesOf(a()) : ShapeHits.axes(a(), b());
    }

    private Vec leastAxis() {
        return Collections.min(axes(), Comparator.comparingDouble(axis -> Separation.overlapOn(axis, a(), b())));
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        drawShape(pen, ink, 1, b());
        drawShape(pen, ink, 0, a());
        if (aboutAxes) {
            TwoShapes.drawShadows(pen, ink, points[0], axes(), List.of(a(), b()));
            verdict(pen, ink, says(), Separation.byBothShapes(a(), b()));
        } else if (says()) {
            boolean shortest =
                    push().length() < Separation.shortestPush(a(), b()).length() + 0.5;
            int colour = shortest ? ink.good() : ink.bad();
            pen.outline(a().core().stream().map(push()::plus).toList(), 1.5, true, colour);
            arrow(pen, points[0], points[0].plus(push()), colour);
            caption(
                    pen,
                    shortest ? "That is the shortest way out." : "A is thrown further than it needs to go.",
                    colour);
        } else {
            caption(pen, "They are apart. Drag A into B.", ink.muted());
        }
    }

    @Override
    public List<Line> lines() {
        double least = Separation.overlapOn(leastAxis(), a(), b());
        Line overlap = Line.of(
                (least > 0 ? "The least overlap: " : "The widest gap: ") + Line.number(Math.abs(least)) + " px");
        return aboutAxes
                ? List.of(Line.of("Axes tried: " + axes().size()), overlap)
                : List.of(overlap, Line.of("The push: " + Line.pair(push())));
    }
}
