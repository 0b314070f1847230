package org.hantei.geometry;

/** A point or a direction in the plane. */
public record Vec(double x, double y) {
    public static final Vec ZERO = new Vec(0, 0);

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y;
    }

    /** Positive when {@code other} points clockwise of this, as seen on screen. */
    public double cross(Vec other) {
        return x * other.y - y * other.x;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    /** Turned clockwise on screen. */
    public Vec rotated(double radians) {
        if (radians == 0) {
            return this;
        }
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        return new Vec(x * cos - y * sin, x * sin + y * cos);
    }
}
