package org.hantei.draw.painter;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;

/** Draws what a filled outline cannot show: a chain, with a shadow on its solid side, and which way a belt runs. */
record GroundPainter(Pen pen, Camera camera, Ink ink, Frame frame) {
    /** On screen, as is the next. */
    private static final double ARROW_EVERY = 22;

    private static final double SHADOW = 7;

    void chain(int id, ShapeDef chain, int colour) {
        List<Hull> edges = chain.hullsAt(frame.position(id), frame.states().angle(id));
        List<Vec> points = Stream.concat(
                        Stream.of(edges.get(0).core().get(0)),
                        edges.stream().map(edge -> edge.core().get(1)))
                .map(camera::toScreen)
                .toList();
        for (int edge = 0; edge < edges.size(); edge++) {
            Vec from = points.get(edge);
            Vec to = points.get(edge + 1);
            if (isNearScreen(from, to) && to.minus(from).length() > 1) {
                Vec back = Hull.outwardNormal(from, to).times(-SHADOW);
                pen.polygon(List.of(from, to, to.plus(back), from.plus(back)), Ink.faded(colour, 0.25));
            }
        }
        pen.line(points, 2, false, colour);
    }

    /** Arrowheads just inside the surface, where it faces up. */
    void belt(int id) {
        double way = Math.signum(frame.actor(id).body().surfaceSpeed());
        for (Hull part : frame.hulls(id)) {
            List<Vec> outline = part.outline().stream().map(camera::toScreen).toList();
            for (int side = 0; side < (outline.size() == 2 ? 1 : outline.size()); side++) {
                arrows(outline.get(side), outline.get((side + 1) % outline.size()), way);
            }
        }
    }

    private void arrows(Vec from, Vec to, double way) {
        double length = to.minus(from).length();
        int count = to.x() > from.x() ? (int) Math.min(2000, length / ARROW_EVERY) : 0;
        for (int i = 0; count > 1 && i < count; i++) {
            Vec inward = Hull.outwardNormal(from, to).times(-1);
            Vec ahead = to.minus(from).times(2.5 * way / length);
            Vec at = from.plus(to.minus(from).times((i + 0.5) / count)).plus(inward.times(4));
            if (isNearScreen(at, at)) {
                pen.polygon(
                        List.of(
                                at.plus(ahead),
                                at.minus(ahead).plus(inward.times(2.5)),
                                at.minus(ahead).minus(inward.times(2.5))),
                        ink.warm());
            }
        }
    }

    private boolean isNearScreen(Vec from, Vec to) {
        Bounds seen = camera.cropped(Bounds.around(List.of(from, to)));
        return seen.width() >= 0 && seen.height() >= 0;
    }
}
