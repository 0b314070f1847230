package org.hantei.lesson.exhibit;

import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Rect;

/** An exhibit with two points to drag. The arrow keys move the first. */
abstract class Draggable extends Exhibit {
    final Vec[] points;
    private final Bounds area;
    private int held;

    Draggable(Bounds area, Vec first, Vec second) {
        this.area = area;
        points = new Vec[] {first, second};
    }

    @Override
    public void tick(Keys keys) {
        move(0, new Vec(keys.x(), keys.y()).times(2));
    }

    @Override
    public boolean press(Vec at) {
        held = points[1].minus(at).length() < points[0].minus(at).length() ? 1 : 0;
        return true;
    }

    @Override
    public void drag(Vec by) {
        move(held, by);
    }

    private void move(int index, Vec by) {
        points[index] = new Rect(points[index].x(), points[index].y(), 0, 0)
                .moved(by)
                .keptIn(area)
                .centre();
    }

    /** Draws shape A, at the first point, or shape B, at the second. */
    final void drawShape(Pen pen, Ink ink, int index, Hull hull) {
        int colour = colourOf(index, ink);
        pen.polygon(hull.outline(), Ink.faded(colour, 0.35));
        pen.outline(hull.outline(), 1.5, false, colour);
        pen.dot(points[index], 3, colour);
        pen.text(index == 0 ? "A" : "B", points[index].plus(new Vec(7, -7)), 15, Pen.Align.LEFT, ink.text());
    }

    static int colourOf(int index, Ink ink) {
        return index == 0 ? ink.accent() : ink.warm();
    }
}
