package org.hantei.adapter;

import org.hantei.engine.Engine;
import org.hantei.engine.Hits;
import org.hantei.engine.Internals;
import org.hantei.engine.QueryableWorld;
import org.hantei.engine.Readouts;
import org.hantei.engine.Settings;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** What the worlds of jbox2d, dyn4j and Box2D share. */
public abstract class LibraryWorld extends QueryableWorld implements Readouts, Internals {
    protected final LibrarySettings settings;

    protected LibraryWorld(Engine engine, Settings chosen, Vec gravity) {
        super(engine, chosen, gravity);
        settings = LibrarySettings.of(chosen);
    }

    protected abstract LibraryQueries queries();

    @Override
    protected final void onFindInBox(double minX, double minY, double maxX, double maxY, Hits out) {
        queries().findInBox(minX, minY, maxX, maxY, out);
    }

    @Override
    protected final void onFindInCircle(double x, double y, double radius, Hits out) {
        queries().findInCircle(x, y, radius, out);
    }

    @Override
    protected final void onCastRay(double fromX, double fromY, double toX, double toY, Hits out) {
        queries().castRay(fromX, fromY, toX, toY, out);
    }

    @Override
    protected final void onCastShape(Shape shape, double fromX, double fromY, double toX, double toY, Hits out) {
        queries().castShape(shape, fromX, fromY, toX, toY, out);
    }
}
