package org.hantei.lesson.exhibit;

import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Vec;

/** A body's energy of height and of motion, each as a share of the energy that it began with. */
record EnergyBar(double height, double motion) {
    private static final double LEFT = 110;
    private static final double WIDTH = 300;
    private static final double TOP = 352;

    double total() {
        return height + motion;
    }

    void draw(Pen pen, Ink ink) {
        pen.text("Energy", new Vec(LEFT - 10, TOP + 14), 15, Pen.Align.RIGHT, ink.text());
        pen.box(LEFT, TOP, WIDTH, 18, 0, Ink.faded(ink.muted(), 0.25));
        pen.box(LEFT, TOP, WIDTH * height, 18, 0, ink.accent());
        pen.box(LEFT + WIDTH * height, TOP, WIDTH * motion, 18, 0, ink.warm());
        pen.line(new Vec(LEFT + WIDTH, TOP - 4), new Vec(LEFT + WIDTH, TOP + 22), 2, ink.text());
        pen.text("at the start", new Vec(LEFT + WIDTH, TOP + 38), 13, Pen.Align.CENTRE, ink.muted());
        key(pen, ink, 0, "height", ink.accent());
        key(pen, ink, 1, "motion", ink.warm());
        key(pen, ink, 2, "lost", Ink.faded(ink.muted(), 0.25));
    }

    private static void key(Pen pen, Ink ink, int place, String name, int colour) {
        double spacing = Math.max(80, 4.6 * pen.legible(13));
        pen.box(LEFT + spacing * place, TOP + 28, 11, 11, 0, colour);
        pen.text(name, new Vec(LEFT + spacing * place + 16, TOP + 38), 13, Pen.Align.LEFT, ink.muted());
    }

    Exhibit.Line line() {
        return Exhibit.Line.of("Energy: " + Math.round(100 * total()) + "% of what it began with");
    }
}
