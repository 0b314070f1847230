package org.hantei.engine.aabb;

/** Finds the point that is nearest to a target and lies in every one of a few half-planes. */
final class HalfPlanes {
    static final int MOST = 24;

    private static final double ROUNDING = 1e-9;

    /** The nearest point. */
    double x;

    double y;
    /** Lowering this forgets the latest half-planes. */
    int count;

    private final double[] planes = new double[3 * MOST];
    private double targetX;
    private double targetY;

    void reset(double newTargetX, double newTargetY) {
        x = targetX = newTargetX;
        y = targetY = newTargetY;
        count = 0;
    }

    /**
     * Adds the points whose component along a unit normal is at least {@code offset}, and returns whether any point is
     * left. The nearest point so far must not be among them, so the new one lies on the half-plane's edge.
     */
    boolean add(double normalX, double normalY, double offset) {
        double shortfall = offset - normalX * targetX - normalY * targetY;
        x = targetX + normalX * shortfall;
        y = targetY + normalY * shortfall;
        double low = -Convex.NEVER;
        double high = Convex.NEVER;
        for (int i = 0; i < 3 * count; i += 3) {
            double rate = planes[i + 1] * normalX - planes[i] * normalY;
            double missing = planes[i + 2] - planes[i] * x - planes[i + 1] * y - ROUNDING / 10;
            if (rate > ROUNDING) {
                low = Math.max(low, missing / rate);
            } else if (rate < -ROUNDING) {
                high = Math.min(high, missing / rate);
            } else if (missing > 0) {
                return false;
            }
        }
        double along = Math.max(low, Math.min(high, 0));
        x -= normalY * along;
        y += normalX * along;
        planes[3 * count] = normalX;
        planes[3 * count + 1] = normalY;
        planes[3 * count++ + 2] = offset;
        return low <= high;
    }
}
