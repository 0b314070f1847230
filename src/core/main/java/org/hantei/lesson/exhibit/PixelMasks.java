package org.hantei.lesson.exhibit;

import java.util.ArrayList;
import java.util.List;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Hits;
import org.hantei.lesson.collision.Rect;
import org.hantei.lesson.collision.Sprite;

/** A ring and a diamond, tested by their boxes, their pixels, or one and then the other. */
public final class PixelMasks extends Exhibit {
    private static final int ZOOM = 8;

    /** The pixels that the last test looked at. */
    final List<Vec> tested = new ArrayList<>();

    private final Sprite ring = Sprite.drawn(24, 16, 26, at -> at.length() < 13 && at.length() > 9);
    private final boolean mistakeIsBoxesOnly;
    private Sprite diamond;
    private Vec corner;

    public PixelMasks(boolean mistakeIsBoxesOnly) {
        this.mistakeIsBoxesOnly = mistakeIsBoxesOnly;
        corner = mistakeIsBoxesOnly ? new Vec(44, 9) : new Vec(58, 20);
        diamond = Sprite.drawn((int) corner.x(), (int) corner.y(), 14, at -> Math.abs(at.x()) + Math.abs(at.y()) <= 7);
    }

    boolean says() {
        tested.clear();
        return isFixed()
                ? boxesThenPixels(ring, diamond)
                : mistakeIsBoxesOnly ? boxesOnly(ring, diamond) : pixelsOnly(ring, diamond);
    }

    private boolean boxesOnly(Sprite a, Sprite b) {
        return Hits.byEdges(a.box(), b.box());
    }

    private boolean pixelsOnly(Sprite a, Sprite b) {
        return anyPixelIn(a.box(), a, b);
    }

    public boolean boxesThenPixels(Sprite a, Sprite b) {
        if (!Hits.byEdges(a.box(), b.box())) {
            return false;
        }
        return anyPixelIn(shared(a.box(), b.box()), a, b);
    }

    private boolean anyPixelIn(Rect area, Sprite a, Sprite b) {
        for (int y = (int) area.y(); y < area.bottom(); y++) {
            for (int x = (int) area.x(); x < area.right(); x++) {
                tested.add(new Vec(x, y));
                if (a.solidAt(x, y) && b.solidAt(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Rect shared(Rect a, Rect b) {
        double left = Math.max(a.x(), b.x());
        double top = Math.max(a.y(), b.y());
        return new Rect(left, top, Math.min(a.right(), b.right()) - left, Math.min(a.bottom(), b.bottom()) - top);
    }

    @Override
    public void tick(Keys keys) {
        drag(new Vec(keys.x(), keys.y()).times(2));
    }

    @Override
    public boolean press(Vec at) {
        return true;
    }

    @Override
    public void drag(Vec by) {
        Rect moved = new Rect(corner.x(), corner.y(), diamond.width(), diamond.width())
                .moved(by.times(1.0 / ZOOM))
                .keptIn(new Bounds(0, 0, STAGE.maxX() / ZOOM, STAGE.maxY() / ZOOM));
        corner = new Vec(moved.x(), moved.y());
        diamond = new Sprite((int) Math.rint(corner.x()), (int) Math.rint(corner.y()), diamond.rows());
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        boolean truth = pixelsOnly(ring, diamond);
        boolean says = says();
        for (Sprite sprite : List.of(ring, diamond)) {
            int colour = sprite.equals(ring) ? ink.warm() : ink.accent();
            for (int y = sprite.y(); y < sprite.box().bottom(); y++) {
                for (int x = sprite.x(); x < sprite.box().right(); x++) {
                    if (sprite.solidAt(x, y)) {
                        pen.box(
                                x * ZOOM,
                                y * ZOOM,
                                ZOOM - 0.6,
                                ZOOM - 0.6,
                                0,
                                ring.solidAt(x, y) && diamond.solidAt(x, y) ? ink.bad() : colour);
                    }
                }
            }
            pen.outline(
                    new Rect(sprite.x() * ZOOM, sprite.y() * ZOOM, sprite.width() * ZOOM, sprite.width() * ZOOM)
                            .bounds(),
                    1,
                    true,
                    ink.muted());
        }
        tested.forEach(pixel -> pen.box(pixel.x() * ZOOM + 2.5, pixel.y() * ZOOM + 2.5, 2.5, 2.5, 0, ink.text()));
        verdict(pen, ink, says, truth);
    }

    @Override
    public List<Line> lines() {
        boolean says = says();
        return List.of(
                new Line("the boxes overlap", boxesOnly(ring, diamond)),
                new Line("the test says hit", says),
                Line.of("Pixels tested, marked with dots: " + tested.size()));
    }
}
