package org.hantei.scene.crowd;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hantei.geometry.Vec;

/**
 * Where a body should be at each moment. It goes by the clock and not by arrival, so the same body heads for the same
 * point in every engine, and one that is blocked for a while is not stuck for good.
 */
public interface Track {
    /** The point that lies {@code distance} pixels along. */
    double x(double distance);

    double y(double distance);

    static Track circle(Vec start, Vec centre) {
        Vec spoke = start.minus(centre);
        return new Circle(centre, Math.max(1e-9, spoke.length()), StrictMath.atan2(spoke.y(), spoke.x()));
    }

    static Track through(Vec start, List<Vec> points, boolean loop) {
        List<Vec> corners = new ArrayList<>(points);
        corners.add(0, start);
        if (loop) {
            corners.add(start);
        }
        return new Polyline(corners, loop);
    }

    record Circle(Vec centre, double radius, double startAngle) implements Track {
        @Override
        public double x(double distance) {
            return centre.x() + radius * StrictMath.cos(startAngle + distance / radius);
        }

        @Override
        public double y(double distance) {
            return centre.y() + radius * StrictMath.sin(startAngle + distance / radius);
        }
    }

    final class Polyline implements Track {
        private final double[] xs;
        private final double[] ys;
        private final double[] reached;
        private final boolean loop;

        private Polyline(List<Vec> corners, boolean loop) {
            this.loop = loop;
            xs = corners.stream().mapToDouble(Vec::x).toArray();
            ys = corners.stream().mapToDouble(Vec::y).toArray();
            reached = new double[corners.size()];
            for (int i = 1; i < reached.length; i++) {
                reached[i] = reached[i - 1]
                        + corners.get(i).minus(corners.get(i - 1)).length();
            }
        }

        @Override
        public double x(double distance) {
            return along(xs, distance);
        }

        @Override
        public double y(double distance) {
            return along(ys, distance);
        }

        private double along(double[] values, double distance) {
            double length = reached[reached.length - 1];
            double at = loop && length > 0 ? distance % length : Math.min(distance, length);
            int found = Arrays.binarySearch(reached, at);
            if (found >= 0) {
                return values[found];
            }
            int next = -found - 1;
            double part = (at - reached[next - 1]) / (reached[next] - reached[next - 1]);
            return values[next - 1] + part * (values[next] - values[next - 1]);
        }
    }
}
