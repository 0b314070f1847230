package org.hantei.adapter;

import org.hantei.engine.Hits;
import org.hantei.geometry.Shape;

/** The contract's queries, as one library answers them. Arguments are in pixels. */
public interface LibraryQueries {
    void findInBox(double minX, double minY, double maxX, double maxY, Hits out);

    void findInCircle(double x, double y, double radius, Hits out);

    void castRay(double fromX, double fromY, double toX, double toY, Hits out);

    void castShape(Shape shape, double fromX, double fromY, double toX, double toY, Hits out);
}
