package org.hantei.adapter.dyn4j;

import java.util.List;
import org.dyn4j.collision.Filter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.MassData;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** A dyn4j body that hashes to its id. dyn4j visits bullets in hash order, so with identity hashes runs would differ. */
final class NumberedBody extends Body {
    /** dyn4j's own filter has layers and no groups. */
    private record ShapeFilter(ShapeDef shape, int index) implements Filter {
        @Override
        public boolean isAllowed(Filter other) {
            return !(other instanceof ShapeFilter theirs) || shape.accepts(theirs.shape);
        }

        @Override
        public Filter copy() {
            return this;
        }
    }

    final int id;
    BodyDef source;
    /** Whether it rotates or has ever spun. Any other keeps its angle exactly as it was given. */
    boolean turning;

    NumberedBody(int id, BodyDef source, double pixelsPerMeter, double bounceThreshold) {
        this.id = id;
        this.source = source;
        turning = source.rotates() || source.spin() != 0;
        redefine(source, pixelsPerMeter, bounceThreshold);
        setAngularVelocity(source.spin());
        getTransform().setRotation(source.angle());
        getTransform()
                .setTranslation(
                        source.position().x() / pixelsPerMeter,
                        source.position().y() / pixelsPerMeter);
        setLinearVelocity(
                source.velocity().x() / pixelsPerMeter, source.velocity().y() / pixelsPerMeter);
    }

    /** Gives the body everything but its place and its motion. */
    void redefine(BodyDef definition, double pixelsPerMeter, double bounceThreshold) {
        source = definition;
        removeAllFixtures();
        boolean dynamic = source.type() == BodyType.DYNAMIC;
        for (int index = 0; index < source.shapes().size(); index++) {
            ShapeDef shape = source.shapes().get(index);
            // Every fixture needs a filter: one without ignores the other's mask.
            Filter filter = new ShapeFilter(shape, index);
            for (Convex part : partsOf(shape, 1 / pixelsPerMeter)) {
                BodyFixture fixture = new BodyFixture(part);
                fixture.setDensity(dynamic ? source.mass() / part.getArea() : 1);
                fixture.setFriction(shape.friction());
                fixture.setRestitution(shape.restitution());
                fixture.setRestitutionVelocity(bounceThreshold);
                fixture.setSensor(shape.sensor());
                fixture.setFilter(filter);
                addFixture(fixture);
            }
        }
        if (dynamic) {
            setMass(massOfSource(1 / pixelsPerMeter));
            setMassType(source.rotates() ? MassType.NORMAL : MassType.FIXED_ANGULAR_VELOCITY);
        } else {
            // As in Box2D, a kinematic body turns about its position, and not about its centroid.
            setMass(new Mass());
        }
        setAtRestDetectionEnabled(source.sleep() != BodyDef.Sleep.NEVER);
        setGravityScale(source.gravityScale());
        setLinearDamping(source.damping());
        setAngularDamping(source.spinDamping());
        setBullet(source.bullet());
    }

    /** dyn4j's own formula serves for one centred shape, except a capsule, whose ends it counts as whole discs. */
    private Mass massOfSource(double scale) {
        if (!source.isCompound() && source.shape().kind() != Shape.Kind.CAPSULE) {
            return getFixture(0).createMass();
        }
        MassData mass = source.massData();
        return new Mass(vertex(mass.centre(), scale), mass.mass(), mass.inertia() * scale * scale);
    }

    double angle() {
        return turning ? getTransform().getRotationAngle() : source.angle();
    }

    /** The index, among its body's shapes, of the shape that a fixture was made for. */
    static int shapeOf(BodyFixture fixture) {
        return ((ShapeFilter) fixture.getFilter()).index();
    }

    /** dyn4j's shapes that together make this one: a link for each edge of a chain, or else one. */
    static List<? extends Convex> partsOf(ShapeDef placed, double scale) {
        Shape shape = placed.shape();
        double width = shape.width() * scale;
        double height = shape.height() * scale;
        return switch (shape.kind()) {
            case BOX -> moved(Geometry.createRectangle(width, height), placed, scale);
            case CIRCLE, CAPSULE ->
                moved(
                        width == height ? Geometry.createCircle(width / 2) : Geometry.createCapsule(width, height),
                        placed,
                        scale);
            case POLYGON -> List.of(Geometry.createPolygon(vertices(placed.points(), scale)));
            case CHAIN -> Geometry.createLinks(vertices(placed.points(), scale), ((Shape.Chain) shape).loop());
        };
    }

    private static List<Convex> moved(Convex centred, ShapeDef placed, double scale) {
        if (!placed.isCentred()) {
            centred.rotate(placed.angle());
            centred.translate(vertex(placed.offset(), scale));
        }
        return List.of(centred);
    }

    private static Vector2 vertex(Vec point, double scale) {
        return new Vector2(point.x() * scale, point.y() * scale);
    }

    private static Vector2[] vertices(List<Vec> points, double scale) {
        return points.stream().map(point -> vertex(point, scale)).toArray(Vector2[]::new);
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }
}
