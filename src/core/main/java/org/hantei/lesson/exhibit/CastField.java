package org.hantei.lesson.exhibit;

import java.util.List;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Casts;
import org.hantei.lesson.collision.Casts.Hit;
import org.hantei.lesson.collision.Rect;

/** A ray or a box is cast among walls. Its target is the first point, and its start the second. */
final class CastField extends Draggable {
    private static final Rect FAR = new Rect(480, 90, 60, 230);

    enum Slip {
        MARCHING,
        FIRST_LISTED,
        CENTRE_ONLY
    }

    final Knob size = Knob.slider("Size of the box", 4, 80, 60);
    private final Slip slip;
    private final List<Rect> walls;

    CastField(Slip slip) {
        super(
                STAGE,
                new Vec(600, slip == Slip.CENTRE_ONLY ? 212 : 180),
                new Vec(70, slip == Slip.CENTRE_ONLY ? 212 : 240));
        this.slip = slip;
        walls = switch (slip) {
            case MARCHING -> List.of(FAR, new Rect(292, 90, 8, 230));
            case FIRST_LISTED -> List.of(FAR, new Rect(270, 150, 70, 110));
            case CENTRE_ONLY -> List.of(FAR, new Rect(290, 84, 60, 108), new Rect(290, 232, 60, 108));
        };
    }

    @Override
    public List<Knob> knobs() {
        return slip == Slip.CENTRE_ONLY ? List.of(size) : List.of();
    }

    private Vec move() {
        return points[0].minus(points[1]);
    }

    /** A ray is a box of no size. */
    private Rect mover() {
        double half = slip == Slip.CENTRE_ONLY ? size.get() / 2.0 : 0;
        return new Rect(points[1].x(), points[1].y(), 0, 0).grown(half, half);
    }

    Hit hit() {
        if (isFixed()) {
            return Casts.firstWall(mover(), move(), walls);
        }
        List<Hit> hits = walls.stream()
                .map(wall -> slip == Slip.MARCHING
                        ? Casts.march(points[1], move(), wall)
                        : Casts.centreOnly(mover(), move(), wall))
                .toList();
        return slip == Slip.FIRST_LISTED ? Casts.firstListed(hits) : Casts.nearest(hits);
    }

    /** Where the cast stops. */
    Vec end() {
        return points[1].plus(move().times(hit().time()));
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        double error = (hit().time() - Casts.firstWall(mover(), move(), walls).time()) * move().length();
        int colour = error < 0.5 ? ink.good() : ink.bad();
        for (int index = 0; index < walls.size(); index++) {
            Rect wall = walls.get(index);
            pen.box(wall.bounds(), Ink.faded(ink.wall(), 0.6));
            if (slip == Slip.FIRST_LISTED) {
                pen.text(
                        "wall " + (index + 1),
                        new Vec(wall.centre().x(), wall.y() - 8),
                        14,
                        Pen.Align.CENTRE,
                        ink.muted());
            } else if (slip == Slip.CENTRE_ONLY && isFixed()) {
                pen.outline(wall.grown(mover().w() / 2, mover().h() / 2).bounds(), 1.5, true, ink.muted());
            }
        }
        pen.line(List.of(end(), points[0]), 1.5, true, ink.muted());
        pen.line(points[1], end(), 3, colour);
        for (double along = 0;
                slip == Slip.MARCHING
                        && !isFixed()
                        && along <= end().minus(points[1]).length();
                along += Casts.STRIDE) {
            pen.dot(points[1].plus(move().times(along / Math.max(1, move().length()))), 4, ink.text());
        }
        if (slip == Slip.CENTRE_ONLY) {
            pen.box(mover().bounds(), Ink.faded(ink.accent(), 0.2));
            pen.box(mover().moved(end().minus(points[1])).bounds(), Ink.faded(ink.accent(), 0.55));
        }
        arrow(pen, end(), end().plus(hit().normal().times(44)), ink.warm());
        pen.dot(end(), 5, colour);
        for (Vec handle : points) {
            pen.dot(handle, 8, ink.accent());
        }
        caption(
                pen,
                error >= 0.5
                        ? "It goes " + Math.round(error) + " px too far."
                        : hit().isMiss() ? "Nothing is in the way." : "It stops at the first wall in the way.",
                colour);
    }

    @Override
    public List<Line> lines() {
        Hit hit = hit();
        return List.of(
                Line.of(
                        hit.isMiss()
                                ? "The whole move is free"
                                : "Time of the hit: " + Line.number(hit.time()) + " of the move"),
                Line.of("The normal: " + (hit.normal().length() == 0 ? "none" : Line.pair(hit.normal()))));
    }
}
