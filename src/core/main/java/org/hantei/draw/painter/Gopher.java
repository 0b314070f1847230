package org.hantei.draw.painter;

import java.util.function.BiFunction;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Our gopher: a round brown face with cheek pouches and two front teeth, fitted to any box. */
public final class Gopher {
    private static final int FUR = 0xffc98a4b;
    private static final int DARK_FUR = 0xff8a5626;
    private static final int CHEEK = 0xfff3d9b1;
    private static final int EYE = 0xff2a1d14;
    private static final int WHITE = 0xffffffff;

    private Gopher() {}

    /** {@code gaze} has parts from -1 to 1. */
    public static void draw(Pen pen, Bounds box, Vec gaze) {
        double width = box.width();
        double height = box.height();
        BiFunction<Double, Double, Vec> at = (x, y) -> new Vec(box.minX() + x * width, box.minY() + y * height);
        for (double side : new double[] {-1, 1}) {
            pen.oval(at.apply(0.5 + 0.35 * side, 0.15), 0.15 * width, 0.15 * height, DARK_FUR);
        }
        pen.box(box.minX(), box.minY() + 0.06 * height, width, 0.94 * height, 0.36 * Math.min(width, height), FUR);
        double x = 0.5 + 0.05 * gaze.x();
        double y = 0.04 * gaze.y();
        pen.box(
                box.minX() + (x - 0.1) * width,
                box.minY() + (0.68 + y) * height,
                0.2 * width,
                0.22 * height,
                0.04 * width,
                WHITE);
        pen.line(at.apply(x, 0.7 + y), at.apply(x, 0.9 + y), 0.02 * width, DARK_FUR);
        for (double side : new double[] {-1, 1}) {
            pen.oval(at.apply(x + 0.17 * side, 0.63 + y), 0.2 * width, 0.13 * height, CHEEK);
            pen.oval(at.apply(x + 0.21 * side, 0.36 + y), 0.075 * width, 0.09 * height, EYE);
            pen.oval(at.apply(x + 0.21 * side + 0.022, 0.33 + y), 0.027 * width, 0.03 * height, WHITE);
        }
        pen.oval(at.apply(x, 0.53 + y), 0.09 * width, 0.06 * height, EYE);
    }
}
