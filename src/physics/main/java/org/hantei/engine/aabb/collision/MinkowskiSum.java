package org.hantei.engine.aabb.collision;

/**
 * One shape grown by another, which shrinks the other to a point. Every test between the two is then a test of that
 * point against this one convex shape.
 */
sealed interface MinkowskiSum permits RoundedBox, RoundedPolygon {
    double NEVER = Narrowphase.NEVER;

    void measure(double x, double y, Separation out);

    /**
     * The fraction of a move at which the point comes {@code slop} deep, or {@link #NEVER}, as it is for a point that
     * starts deeper. On a hit, {@code out} has the normal of the surface that is met.
     */
    double cast(double x, double y, double moveX, double moveY, double slop, Separation out);

    /** How far the shape reaches along a unit direction. */
    double support(double x, double y);

    /** {@link #cast} against a circle round the origin. */
    static double castAtCircle(double x, double y, double moveX, double moveY, double radius) {
        double approach = -(x * moveX + y * moveY);
        double moveSquared = moveX * moveX + moveY * moveY;
        // The usual discriminant subtracts two huge numbers on a long ray. This form does not.
        double miss = x * moveY - y * moveX;
        double discriminant = moveSquared * radius * radius - miss * miss;
        if (approach <= 0 || discriminant <= 0) {
            return NEVER;
        }
        double time = (approach - Math.sqrt(discriminant)) / moveSquared;
        return time < 0 || time > 1 ? NEVER : time;
    }

    static void faceAwayFromOrigin(double x, double y, Separation out) {
        double length = Math.sqrt(x * x + y * y);
        out.normalX = x / length;
        out.normalY = y / length;
    }
}
