package org.hantei.lesson.exhibit;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Motion;

/** A crate is let go on a ramp. */
final class Ramp extends Exhibit {
    private static final Vec FOOT = new Vec(540, 330);
    private static final double LENGTH = 330;
    private static final double SIDE = 44;
    private static final int TICKS_SHOWN = 600;

    final Knob slope = Knob.slider("Slope, degrees", 1, 40, 20);
    final Knob friction = Knob.slider("Friction, %", 0, 100, 50);
    /** How far it has slid, in px. */
    double slid;

    private double velocity;
    private int ticks;

    @Override
    public List<Knob> knobs() {
        return List.of(slope, friction);
    }

    @Override
    public void adjust() {
        switched();
    }

    @Override
    void switched() {
        slid = 0;
        velocity = 0;
        ticks = 0;
    }

    private double angle() {
        return Math.toRadians(slope.get());
    }

    private double mu() {
        return friction.get() / 100.0;
    }

    @Override
    public void tick(Keys keys) {
        if (keys.action() || ++ticks > TICKS_SHOWN) {
            switched();
        }
        if (slid < LENGTH) {
            double before = velocity;
            velocity =
                    isFixed() ? Motion.slide(velocity, angle(), mu()) : Motion.slideWithDrag(velocity, angle(), mu());
            slid += (before + velocity) / 2;
            // The picture is held at the foot of the ramp for two seconds.
            ticks = slid < LENGTH ? ticks : TICKS_SHOWN - 120;
        }
    }

    private EnergyBar energy() {
        double start = Motion.GRAVITY * Math.sin(angle()) * Math.max(LENGTH, slid);
        return new EnergyBar(Math.max(0, 1 - slid / LENGTH), velocity * velocity / 2 / start);
    }

    @Override
    public void demonstrate() {
        run(240);
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        Vec top = onRamp(LENGTH + SIDE + 20, 0);
        pen.polygon(List.of(FOOT, top, new Vec(top.x(), FOOT.y())), Ink.faded(ink.wall(), 0.5));
        pen.box(10, FOOT.y(), 620, 6, 0, ink.wall());
        pen.outline(crate(LENGTH), 1, true, ink.muted());
        List<Vec> crate = crate(Math.max(0, LENGTH - slid));
        pen.polygon(crate, Ink.faded(ink.accent(), 0.5));
        pen.outline(crate, 1.5, false, ink.accent());
        energy().draw(pen, ink);
        boolean shouldHold = Math.tan(angle()) <= mu();
        if (slid > 0 && shouldHold) {
            caption(pen, "The crate creeps down a slope that should hold it.", ink.bad());
        } else if (isFixed()) {
            caption(
                    pen,
                    shouldHold ? "Friction holds the crate still." : "The slope is too steep, so the crate slides.",
                    ink.good());
        }
    }

    private List<Vec> crate(double from) {
        return Stream.of(new Vec(0, 0), new Vec(SIDE, 0), new Vec(SIDE, SIDE), new Vec(0, SIDE))
                .map(corner -> onRamp(from + corner.x(), corner.y()))
                .toList();
    }

    private Vec onRamp(double up, double above) {
        return FOOT.plus(new Vec(-up, -above).rotated(angle()));
    }

    @Override
    public List<Line> lines() {
        return List.of(
                Line.less("tan(slope)", Math.tan(angle()), "friction", mu()),
                Line.of("It has slid " + Math.round(Math.min(LENGTH, slid)) + " px"),
                energy().line());
    }
}
