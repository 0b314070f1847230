package org.hantei.draw.painter;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Writes names beside things, each where it covers least of what is already there. */
final class Labels {
    /** A letter's width over the font's size, on average. */
    private static final double LETTER = 0.58;

    private static final double GAP = 4;

    private final Pen pen;
    private final Bounds screen;
    private final Ink ink;
    private final double size;
    private final List<Bounds> taken = new ArrayList<>();

    Labels(Pen pen, Bounds screen, Ink ink, double size) {
        this.pen = pen;
        this.screen = screen;
        this.ink = ink;
        this.size = pen.legible(size);
    }

    void avoid(Bounds area) {
        taken.add(area);
    }

    /** A thing that is off the screen gets no label. */
    void add(String text, Bounds thing, int colour) {
        Bounds seen = common(thing, screen);
        if (seen.width() < 0 || seen.height() < 0) {
            return;
        }
        double width = LETTER * size * text.length() + GAP;
        double height = 1.4 * size;
        Vec reach = new Vec((seen.width() + width) / 2 + GAP, (seen.height() + height) / 2 + GAP);
        Bounds place = Stream.of(
                        new Vec(1, 0),
                        new Vec(-1, 0),
                        new Vec(0, -1),
                        new Vec(0, 1),
                        new Vec(1, -1),
                        new Vec(-1, -1),
                        new Vec(1, 1),
                        new Vec(-1, 1),
                        new Vec(0, -2),
                        new Vec(0, 2))
                // A floor is labelled below, not at its far end.
                .sorted(Comparator.comparing(side -> seen.width() > 2 * width && (side.x() != 0 || side.y() < 0)))
                .map(side -> Bounds.centredOn(
                        new Vec(
                                TrialPainter.clamp(
                                        seen.centre().x() + side.x() * reach.x(),
                                        screen.minX() + width / 2,
                                        screen.maxX() - width / 2),
                                TrialPainter.clamp(
                                        seen.centre().y() + side.y() * reach.y(),
                                        screen.minY() + height / 2,
                                        screen.maxY() - height / 2)),
                        width,
                        height))
                .min(Comparator.comparingDouble(tried -> taken.stream()
                        .mapToDouble(other -> area(common(tried, other)))
                        .sum()))
                .orElseThrow();
        taken.add(place);
        pen.box(place.minX(), place.minY(), width, height, 4, Ink.faded(ink.paper(), 0.8));
        pen.text(
                text,
                place.centre().plus(new Vec(0, 0.35 * size)),
                size,
                Pen.Align.CENTRE,
                Ink.mixed(colour, ink.text(), 0.3));
    }

    private static Bounds common(Bounds a, Bounds b) {
        return new Bounds(
                Math.max(a.minX(), b.minX()),
                Math.max(a.minY(), b.minY()),
                Math.min(a.maxX(), b.maxX()),
                Math.min(a.maxY(), b.maxY()));
    }

    private static double area(Bounds bounds) {
        return Math.max(0, bounds.width()) * Math.max(0, bounds.height());
    }
}
