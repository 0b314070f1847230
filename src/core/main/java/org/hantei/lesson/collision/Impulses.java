package org.hantei.lesson.collision;

import org.hantei.geometry.Vec;

/** One impulse between two carts on a line, with a to the left of b, or between two pucks. Each method returns the impulse that it gave. */
public final class Impulses {
    /** A body that moves only left and right. */
    public static final class Cart {
        public final double mass;
        public double x;
        public double v;

        public Cart(double mass, double x, double v) {
            this.mass = mass;
            this.x = x;
            this.v = v;
        }
    }

    /** A disc that moves in two dimensions. */
    public static final class Puck {
        public final double mass;
        public final Vec at;
        public Vec v;

        public Puck(double mass, Vec at, Vec v) {
            this.mass = mass;
            this.at = at;
            this.v = v;
        }
    }

    private Impulses() {}

    public static double collide(Cart a, Cart b, double e) {
        double closing = a.v - b.v;
        if (closing <= 0) {
            return 0; // They are already parting.
        }
        double j = (1 + e) * closing / (1 / a.mass + 1 / b.mass);
        a.v -= j / a.mass;
        b.v += j / b.mass;
        return j;
    }

    public static double withoutMass(Cart a, Cart b, double e) {
        double closing = a.v - b.v;
        if (closing <= 0) {
            return 0; // They are already parting.
        }
        double j = (1 + e) * closing / 2;
        a.v -= j;
        b.v += j;
        return j;
    }

    public static double evenIfParting(Cart a, Cart b, double e) {
        double closing = a.v - b.v;
        // Nothing checks that closing is above 0.
        double j = (1 + e) * closing / (1 / a.mass + 1 / b.mass);
        a.v -= j / a.mass;
        b.v += j / b.mass;
        return j;
    }

    public static double alongNormal(Puck a, Puck b, double e) {
        Vec n = unit(b.at.minus(a.at));
        double closing = a.v.minus(b.v).dot(n);
        return push(a, b, n, (1 + e) * Math.max(0, closing));
    }

    public static double alongTravel(Puck a, Puck b, double e) {
        Vec n = unit(a.v);
        double closing = a.v.length() - b.v.length();
        return push(a, b, n, (1 + e) * Math.max(0, closing));
    }

    private static double push(Puck a, Puck b, Vec n, double change) {
        double j = change / (1 / a.mass + 1 / b.mass);
        a.v = a.v.minus(n.times(j / a.mass));
        b.v = b.v.plus(n.times(j / b.mass));
        return j;
    }

    private static Vec unit(Vec way) {
        return way.times(1 / way.length());
    }
}
