package org.hantei.lesson.exhibit;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** Something to play with, on a 640 by 400 stage, that behaves as the mistake or as the fix. */
public abstract class Exhibit implements AutoCloseable {
    public static final Bounds STAGE = new Bounds(0, 0, 640, 400);

    /** A line of numbers. If it shows a comparison, {@code lit} is whether that is true. */
    public record Line(String text, @Nullable Boolean lit) {
        static Line of(String text) {
            return new Line(text, null);
        }

        static Line less(String left, double a, String right, double b) {
            return new Line(left + " " + number(a) + " < " + right + " " + number(b), a < b);
        }

        static String pair(Vec value) {
            return "(" + number(value.x()) + ", " + number(value.y()) + ")";
        }

        static String number(double value) {
            return Range.plain(Math.rint(value * 100) / 100 + 0.0);
        }
    }

    /** The keys on one tick. {@code action} is true on the one tick after Space or a click. */
    public record Keys(int x, int y, boolean action) {
        public static final Keys NONE = new Keys(0, 0, false);
    }

    private boolean fixed;

    Exhibit() {}

    final boolean isFixed() {
        return fixed;
    }

    public final void setFixed(boolean value) {
        fixed = value;
        switched();
    }

    /** Something that moves starts again here. Something that was arranged by hand stays as it is. */
    void switched() {}

    public List<Knob> knobs() {
        return List.of();
    }

    /** Sets the knobs that have these titles. */
    public final void set(Map<String, Integer> values) {
        knobs().forEach(knob -> knob.set(values.getOrDefault(knob.title, knob.get())));
        adjust();
    }

    /** A knob has changed. An exhibit that reads its knobs as it ticks or draws has nothing to do. */
    public void adjust() {}

    public abstract void tick(Keys keys);

    /** Returns whether the press took hold of something. One that did not counts as the action key. */
    public boolean press(Vec at) {
        return false;
    }

    public void drag(Vec by) {}

    public void release() {}

    public abstract void draw(Pen pen, Ink ink);

    /** The test's own numbers. */
    public abstract List<Line> lines();

    /** Plays itself up to the moment that shows the mistake or the fix best. */
    public void demonstrate() {}

    /** Itself at that moment, holding no engine open. It can still be drawn. */
    public Exhibit still() {
        demonstrate();
        close();
        return this;
    }

    final void run(int ticks) {
        IntStream.range(0, ticks).forEach(tick -> tick(Keys.NONE));
    }

    /** The verdict in the corner, with whether it is the right one. */
    static void verdict(Pen pen, Ink ink, boolean says, boolean truth) {
        caption(
                pen,
                "The test says " + (says ? "hit" : "no hit")
                        + (says == truth ? ", which is right." : ", which is wrong."),
                says == truth ? ink.good() : ink.bad());
    }

    /** An arrow too short for its head is not drawn. */
    static void arrow(Pen pen, Vec from, Vec to, int colour) {
        double length = to.minus(from).length();
        if (length > 4) {
            Vec back = from.minus(to).times(Math.min(1, 11 / length));
            pen.line(from, to.plus(back.times(0.8)), 3, colour);
            pen.polygon(List.of(to, to.plus(back.rotated(0.5)), to.plus(back.rotated(-0.5))), colour);
        }
    }

    static void caption(Pen pen, String text, int colour) {
        pen.text(text, new Vec(STAGE.centre().x(), 28), 18, Pen.Align.CENTRE, colour);
    }

    @Override
    public void close() {}
}
