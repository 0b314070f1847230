package org.hantei.adapter.pipe;

import org.hantei.engine.Range;
import org.hantei.engine.World;
import org.jspecify.annotations.Nullable;

/** One of a reply's tables. A child is not trusted, so a table that breaks the protocol ends it. */
final class Rows {
    private final Child child;
    private final String name;
    private final double[] values;
    private final int width;

    Rows(Child child, String name, double @Nullable [] values, int width) {
        if (values == null) {
            throw child.fail("left '" + name + "' out of its reply");
        }
        if (values.length % width != 0) {
            throw child.fail("sent " + values.length + " numbers in '" + name + "'; each row has " + width);
        }
        this.child = child;
        this.name = name;
        this.values = values;
        this.width = width;
    }

    /** The table that gives each of this one's rows its shapes. A program without compound bodies may leave it out. */
    Rows shapes(String shapesName, double @Nullable [] given, int columns) {
        Rows shapes = new Rows(child, shapesName, given == null ? new double[size() * columns] : given, columns);
        if (shapes.size() != size()) {
            throw child.fail(
                    "sent " + shapes.size() + " rows of '" + shapesName + "' for " + size() + " of '" + name + "'");
        }
        return shapes;
    }

    /** An index in a body's shapes, of which there are {@code count}. */
    int shape(int row, int column, int count) {
        double index = get(row, column);
        if (!(index >= 0 && index < count && index == Math.rint(index))) {
            throw child.fail("named shape " + Range.plain(index) + " in '" + name + "', which that body does not have");
        }
        return (int) index;
    }

    int size() {
        return values.length / width;
    }

    double get(int row, int column) {
        return values[row * width + column];
    }

    int id(int row, int column) {
        double id = get(row, column);
        if (!(id >= 0 && id <= World.MAX_ID && id == Math.rint(id))) {
            throw unknown(id);
        }
        return (int) id;
    }

    /** The first column, which must name a body that is in the world now. */
    int bodyOf(int row, World world) {
        int id = id(row, 0);
        if (!world.contains(id)) {
            throw unknown(id);
        }
        return id;
    }

    private IllegalStateException unknown(double id) {
        return child.fail("named " + Range.plain(id) + " in '" + name + "', which is no body's id");
    }
}
