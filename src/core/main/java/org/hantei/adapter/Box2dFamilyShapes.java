package org.hantei.adapter;

import java.util.List;
import java.util.Optional;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.MassData;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * Turns a body's shapes into those of Box2D or a port, and converts between pixels and metres.
 *
 * @param <S> the library's shape
 */
public abstract class Box2dFamilyShapes<S> {
    /** In metres. A box that is thinner fails one of Box2D's assertions, which ends the whole process. */
    protected static final double SMALLEST_SIDE = 0.001;

    /** The library subtracts the inertia of the centre of mass in floats, so the rest must be this share of it. */
    private static final double LEAST_OWN_INERTIA = 1e-6;

    private final double pixelsPerMeter;

    protected Box2dFamilyShapes(double pixelsPerMeter) {
        this.pixelsPerMeter = pixelsPerMeter;
    }

    /** Here and below, lengths are in pixels, and points are measured from the body's origin. */
    protected abstract S box(double halfWidth, double halfHeight, Vec centre, double angle);

    protected abstract S circle(Vec centre, double radius);

    protected abstract S polygon(List<Vec> corners);

    protected abstract S chain(List<Vec> points, boolean loop);

    /** The library's shapes that together make this one. */
    protected final List<S> partsOf(ShapeDef placed) {
        Shape shape = placed.shape();
        return switch (shape.kind()) {
            case BOX -> List.of(box(shape.width() / 2, shape.height() / 2, placed.offset(), placed.angle()));
            case CIRCLE -> List.of(circle(placed.offset(), shape.radius()));
            case CAPSULE -> capsule(placed, ((Shape.Capsule) shape).end(), shape.radius());
            case POLYGON -> List.of(polygon(placed.points()));
            case CHAIN -> List.of(chain(placed.points(), ((Shape.Chain) shape).loop()));
        };
    }

    /** There are no capsules, so one is a box and two circles. */
    private List<S> capsule(ShapeDef placed, Vec end, double radius) {
        if (meters(end.length()) < SMALLEST_SIDE) {
            return List.of(circle(placed.offset(), radius));
        }
        Vec half = end.x() > 0 ? new Vec(end.x(), radius) : new Vec(radius, end.y());
        List<Vec> ends = placed.points();
        return List.of(
                box(half.x(), half.y(), placed.offset(), placed.angle()),
                circle(ends.get(1), radius),
                circle(ends.get(0), radius));
    }

    /**
     * The mass to give a dynamic body, with the inertia about its origin as the library takes it. It is empty where the
     * library's own formula serves, which is for one centred box, circle or polygon.
     */
    protected static Optional<MassData> massToImpose(BodyDef body) {
        if (body.type() != BodyType.DYNAMIC
                || !(body.isCompound() || body.shape().kind() == Shape.Kind.CAPSULE)) {
            return Optional.empty();
        }
        MassData own = body.massData();
        double ofCentre = own.mass() * own.centre().dot(own.centre());
        if (body.rotates() && own.inertia() < LEAST_OWN_INERTIA * ofCentre) {
            throw new BadInputException("a body's centre of mass is too far from its origin for the library's floats;"
                    + " put its origin near its shapes");
        }
        return Optional.of(new MassData(own.mass(), own.centre(), body.rotates() ? own.inertia() + ofCentre : 0));
    }

    /** Whether a chain has an edge that is shorter than so many metres. */
    protected final boolean hasEdgeUnder(double meters, Shape chain) {
        return chain.convexParts().stream()
                .anyMatch(edge -> meters(edge.get(1).minus(edge.get(0)).length()) < meters);
    }

    public final float meters(double pixels) {
        return (float) (pixels / pixelsPerMeter);
    }

    public final float squareMeters(double squarePixels) {
        return meters(squarePixels / pixelsPerMeter);
    }

    public final double pixels(float meters) {
        return meters * pixelsPerMeter;
    }
}
