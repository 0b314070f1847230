package org.hantei.lesson.exhibit;

import java.util.List;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Impulses;
import org.hantei.lesson.collision.Impulses.Puck;

/** One puck strikes another off centre, seen from above. */
final class Glance extends Exhibit {
    private static final double RADIUS = 34;
    private static final Vec TARGET = new Vec(330, 200);
    private static final Vec INCOMING = new Vec(4, 0);
    private static final int TICKS_TO_IMPACT = 50;
    private static final int TICKS_AFTER = 50;
    private static final int TICKS_HELD = 90;
    private static final double ARROW_PER_SPEED = 20;

    final Knob offset = Knob.slider("Off centre, %", 0, 95, 60);
    final Knob massB = Knob.slider("Mass of B", 1, 10, 1);
    final Knob bounce = Knob.slider("Bounce, %", 0, 100, 100);
    /** At the moment of impact, with their velocities just after it. */
    Puck a = new Puck(1, TARGET, INCOMING);

    Puck b = a;
    private double impulse;
    private int ticks;

    @Override
    public List<Knob> knobs() {
        return List.of(offset, massB, bounce);
    }

    @Override
    public void adjust() {
        switched();
    }

    /** From A's centre to B's, as they touch. */
    private Vec normal() {
        double down = offset.get() / 100.0;
        return new Vec(Math.sqrt(1 - down * down), down);
    }

    @Override
    void switched() {
        a = new Puck(1, TARGET.minus(normal().times(2 * RADIUS)), INCOMING);
        b = new Puck(massB.get(), TARGET, Vec.ZERO);
        double e = bounce.get() / 100.0;
        impulse = isFixed() ? Impulses.alongNormal(a, b, e) : Impulses.alongTravel(a, b, e);
        ticks = 0;
    }

    @Override
    public void tick(Keys keys) {
        ticks = keys.action() || ticks > TICKS_TO_IMPACT + TICKS_AFTER + TICKS_HELD ? 0 : ticks + 1;
    }

    @Override
    public void demonstrate() {
        run(TICKS_TO_IMPACT + 28);
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        int since = Math.min(TICKS_AFTER, ticks - TICKS_TO_IMPACT);
        pen.line(List.of(a.at.minus(normal().times(70)), b.at.plus(normal().times(200))), 1.5, true, ink.muted());
        pen.text("the normal", a.at.minus(normal().times(76)).plus(new Vec(0, -4)), 14, Pen.Align.RIGHT, ink.muted());
        drawPuck(pen, ink, b, "B", since < 0 ? Vec.ZERO : b.v, since, ink.warm());
        drawPuck(pen, ink, a, "A", since < 0 ? INCOMING : a.v, since, ink.accent());
        if (since >= 0) {
            boolean right = Math.abs(b.v.cross(normal())) < 1e-9;
            caption(
                    pen,
                    right ? "B is pushed along the normal." : "B flies straight on, as if it were hit in the middle.",
                    right ? ink.good() : ink.bad());
        }
    }

    private static void drawPuck(Pen pen, Ink ink, Puck puck, String name, Vec velocity, int since, int colour) {
        Vec at = puck.at.plus(velocity.times(since));
        pen.dot(puck.at, RADIUS, Ink.faded(colour, 0.12));
        pen.dot(at, RADIUS, Ink.faded(colour, 0.55));
        arrow(pen, at, at.plus(velocity.times(ARROW_PER_SPEED)), colour);
        pen.text(name, at.plus(new Vec(-12, 6)), 18, Pen.Align.CENTRE, ink.text());
    }

    @Override
    public List<Line> lines() {
        return List.of(
                Line.of("The normal: " + Line.pair(normal())),
                Line.of("The impulse j: " + Line.number(impulse)),
                Line.of("A's new velocity: " + Line.pair(a.v)),
                Line.of("B's new velocity: " + Line.pair(b.v)));
    }
}
