package org.hantei.lesson.collision;

/** One impulse between two carts on a line, with a to the left of b. Each method returns the impulse that it gave. */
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
        double j = (1 + e) * closing / (1 / a.mass + 1 / b.mass);
        a.v -= j / a.mass;
        b.v += j / b.mass;
        return j;
    }
}
