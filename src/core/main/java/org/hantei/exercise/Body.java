package org.hantei.exercise;

import java.util.ArrayList;
import java.util.List;

/** A box that a {@link Response} moves by changing its fields. Lengths are in pixels, and y grows downward. */
public final class Body {
    public final double width;
    public final double height;
    /** One over its mass. It is 0 for a wall or a moving platform, which nothing can push. */
    public final double inverseMass;
    /** The solid bodies that it could reach on this tick. If a is near b, then b is near a. */
    public final List<Body> near = new ArrayList<>();

    /** Its centre, across. */
    public double x;
    /** Its centre, down. */
    public double y;
    /** Its velocity across, in pixels a second. */
    public double vx;
    /** Its velocity down, in pixels a second. */
    public double vy;

    public Body(double width, double height, double inverseMass) {
        this.width = width;
        this.height = height;
        this.inverseMass = inverseMass;
    }

    /** How far the two are into each other across. They overlap if this and {@link #depthY} are both above 0. */
    public double depthX(Body other) {
        return (width + other.width) / 2 - Math.abs(x - other.x);
    }

    /** How far the two are into each other downward. */
    public double depthY(Body other) {
        return (height + other.height) / 2 - Math.abs(y - other.y);
    }
}
