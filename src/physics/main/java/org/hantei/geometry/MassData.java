package org.hantei.geometry;

import java.util.List;

/**
 * How mass is spread over a figure.
 *
 * @param centre the centre of mass
 * @param inertia the moment of inertia about {@code centre}, in mass * px^2
 */
public record MassData(double mass, Vec centre, double inertia) {
    public static final MassData NONE = new MassData(0, Vec.ZERO, 0);

    /** A convex polygon of density 1, with its corners clockwise. */
    static MassData ofPolygon(List<Vec> corners) {
        double area = 0;
        Vec moment = Vec.ZERO;
        double inertiaAboutOrigin = 0;
        for (int i = 0; i < corners.size(); i++) {
            Vec a = corners.get(i);
            Vec b = corners.get((i + 1) % corners.size());
            double triangle = a.cross(b) / 2;
            area += triangle;
            moment = moment.plus(a.plus(b).times(triangle / 3));
            inertiaAboutOrigin += triangle * (a.dot(a) + a.dot(b) + b.dot(b)) / 6;
        }
        Vec centre = moment.times(1 / area);
        return new MassData(area, centre, inertiaAboutOrigin - area * centre.dot(centre));
    }

    /** A box of density 1 with a half disc on each end. {@code length} is the distance between the discs' centres. */
    static MassData ofCapsule(double length, double radius) {
        double box = 2 * radius * length;
        double disc = Math.PI * radius * radius;
        double halfDiscCentroid = 4 * radius / (3 * Math.PI);
        return new MassData(
                box + disc,
                Vec.ZERO,
                box * (length * length + 4 * radius * radius) / 12
                        + disc * (radius * radius / 2 + length * length / 4 + length * halfDiscCentroid));
    }

    /** The same figure, with its density multiplied by {@code factor}. */
    public MassData times(double factor) {
        return new MassData(mass * factor, centre, inertia * factor);
    }

    /** The same figure, turned about the origin and then moved. */
    public MassData placed(Vec offset, double angle) {
        return new MassData(mass, centre.rotated(angle).plus(offset), inertia);
    }

    /** Both figures as one rigid body, by the parallel axis theorem. */
    public MassData plus(MassData other) {
        if (mass == 0 || other.mass == 0) {
            return mass == 0 ? other : this;
        }
        double total = mass + other.mass;
        Vec apart = other.centre.minus(centre);
        return new MassData(
                total,
                centre.plus(apart.times(other.mass / total)),
                inertia + other.inertia + mass * other.mass / total * apart.dot(apart));
    }
}
