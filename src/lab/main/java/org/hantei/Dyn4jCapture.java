package org.hantei;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.collision.Filter;
import org.dyn4j.collision.TypeFilter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.PhysicsBody;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.geometry.Capsule;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Link;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Segment;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.AbstractPhysicsWorld;
import org.dyn4j.world.PhysicsWorld;
import org.dyn4j.world.ValueMixer;
import org.hantei.CapturedBody.Outline;
import org.hantei.engine.BodyType;
import org.hantei.geometry.MassData;
import org.hantei.geometry.Vec;
import org.hantei.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Reads a dyn4j world. */
final class Dyn4jCapture {
    /** A curve that a scene lacks, such as an ellipse, becomes a polygon with at most this many corners. */
    private static final int CORNERS_OF_A_CURVE = 24;

    /** Any filter but a {@link CategoryFilter} is taken to be in every category. */
    private record AnyFilter(Filter filter) implements CaptureFilters.Filter {
        /** dyn4j ignores the sign bit of a category, so it is free to stand for those filters. */
        private static final long OTHERS = Long.MIN_VALUE;

        @Override
        public long category() {
            return filter instanceof CategoryFilter bits ? bits.getCategory() & ~OTHERS : OTHERS;
        }

        @Override
        public long mask() {
            return filter instanceof CategoryFilter bits ? bits.getMask() | OTHERS : -1;
        }

        @Override
        public boolean accepts(CaptureFilters.Filter other) {
            return filter.isAllowed(((AnyFilter) other).filter);
        }
    }

    private final CapturedWorld out;
    /** Type filters of one class act alike, and a game may make one for each fixture. */
    private final Map<Class<?>, Filter> typeFilters = new HashMap<>();

    private Dyn4jCapture(CapturedWorld out) {
        this.out = out;
    }

    static <T extends PhysicsBody> CapturedWorld read(
            PhysicsWorld<T, ?> world, double pixelsPerMeter, Function<? super T, @Nullable String> names) {
        CapturedWorld out = new CapturedWorld("dyn4j", pixelsPerMeter, isInAStep(), vec(world.getGravity()));
        Dyn4jCapture capture = new Dyn4jCapture(out);
        capture.readSettings(world);
        world.getBodies().forEach(body -> out.add(body, capture.body(body, names.apply(body))));
        world.getJoints().forEach(joint -> Dyn4jJointCapture.add(joint, out));
        return out;
    }

    /** dyn4j has no lock to ask, but a listener runs inside the call to step. */
    private static boolean isInAStep() {
        return StackWalker.getInstance()
                .walk(frames ->
                        frames.anyMatch(frame -> frame.getClassName().equals(AbstractPhysicsWorld.class.getName())
                                && frame.getMethodName().equals("step")));
    }

    private void readSettings(PhysicsWorld<?, ?> world) {
        Settings settings = world.getSettings();
        out.setting("iterations", settings.getVelocityConstraintSolverIterations(), 6);
        out.setting("positionIterations", settings.getPositionConstraintSolverIterations(), 2);
        out.setting("continuous", settings.getContinuousDetectionMode() != ContinuousDetectionMode.NONE, true);
        out.setting("sleep", settings.isAtRestDetectionEnabled(), true);
        out.setting("maxTranslation", settings.getMaximumTranslation(), Settings.DEFAULT_MAXIMUM_TRANSLATION);
        out.setting("substeps", (int) Math.max(1, Math.rint(Scene.TICK_SECONDS / settings.getStepFrequency())), 1);
        if (!world.getContactListeners().isEmpty()) {
            out.notes.add(CaptureNotes.CONTACT_LISTENER);
        }
        Map<String, Boolean> others = new TreeMap<>(Map.of(
                "a collision listener", !world.getCollisionListeners().isEmpty(),
                "a step listener", !world.getStepListeners().isEmpty(),
                "a time of impact listener", !world.getTimeOfImpactListeners().isEmpty(),
                "the world's boundary", world.getBounds() != null,
                "the value mixer", !world.getValueMixer().equals(ValueMixer.DEFAULT_MIXER)));
        others.values().removeIf(present -> !present);
        others.keySet().forEach(what -> out.notes.add(what + " is left out"));
    }

    private CapturedBody body(PhysicsBody body, @Nullable String name) {
        BodyType type = body.isDynamic() ? BodyType.DYNAMIC : body.isKinematic() ? BodyType.KINEMATIC : BodyType.STATIC;
        // Games often subclass Body for each kind of thing.
        Stream<Object> subclass = Stream.<Object>of(body).filter(own -> own.getClass() != Body.class);
        CapturedBody copy = new CapturedBody(
                type,
                CaptureNames.label(
                        name,
                        body.getUserData(),
                        Stream.concat(body.getFixtures().stream().map(BodyFixture::getUserData), subclass)));
        Mass mass = body.getMass();
        // A kinematic body turns about its centroid in dyn4j, and about its origin in a scene.
        Vec origin = type == BodyType.KINEMATIC && body.getAngularVelocity() != 0 ? vec(mass.getCenter()) : Vec.ZERO;
        copy.angle = body.getTransform().getRotationAngle();
        copy.position = vec(body.getTransform().getTranslation()).plus(origin.rotated(copy.angle));
        copy.velocity = vec(body.getLinearVelocity());
        copy.spin = body.getAngularVelocity();
        copy.mass = new MassData(mass.getMass(), vec(mass.getCenter()), mass.getInertia());
        copy.gravityScale = body.getGravityScale();
        copy.damping = body.getLinearDamping();
        copy.spinDamping = body.getAngularDamping();
        copy.bullet = body.isBullet();
        copy.active = body.isEnabled();
        copy.asleep = body.isAtRest();
        copy.maySleep = body.isAtRestDetectionEnabled();
        for (BodyFixture fixture : body.getFixtures()) {
            CapturedBody.Fixture read = fixture(fixture, copy);
            copy.fixtures.add(read.material()
                    .on(
                            read.outline(),
                            read.points().stream()
                                    .map(point -> point.minus(origin))
                                    .toList(),
                            read.radius()));
        }
        return copy;
    }

    private CapturedBody.Fixture fixture(BodyFixture fixture, CapturedBody body) {
        Filter filter = fixture.getFilter() instanceof TypeFilter own
                ? typeFilters.computeIfAbsent(own.getClass(), first -> own)
                : fixture.getFilter();
        var material = new CapturedBody.Material(
                fixture.getDensity(),
                fixture.getFriction(),
                fixture.getRestitution(),
                fixture.isSensor(),
                new AnyFilter(filter));
        if (fixture.getRestitution() > 0
                && fixture.getRestitutionVelocity() != BodyFixture.DEFAULT_RESTITUTION_VELOCITY) {
            out.notes.add("a fixture's own restitution velocity is left out", body);
        }
        Convex shape = fixture.getShape();
        if (shape instanceof Circle circle) {
            return material.on(Outline.CONVEX, List.of(vec(circle.getCenter())), circle.getRadius());
        }
        if (shape instanceof Capsule capsule) {
            return material.on(Outline.CONVEX, points(capsule.getFoci(new Transform())), capsule.getCapRadius());
        }
        if (shape instanceof Polygon polygon) {
            return material.on(Outline.CONVEX, points(polygon.getVertices()), 0);
        }
        if (shape instanceof Segment segment) {
            boolean linked = segment instanceof Link link && (link.getPoint0() != null || link.getPoint3() != null);
            return material.on(linked ? Outline.LINK : Outline.LINE, points(segment.getVertices()), 0);
        }
        out.notes.add("a curved shape other than a circle or a capsule becomes a polygon", body);
        List<Vec> corners = IntStream.range(0, CORNERS_OF_A_CURVE)
                .mapToObj(i ->
                        vec(shape.getFarthestPoint(new Vector2(2 * Math.PI * i / CORNERS_OF_A_CURVE), new Transform())))
                .distinct()
                .toList();
        return material.on(Outline.CONVEX, corners, 0);
    }

    private static List<Vec> points(Vector2[] vertices) {
        return Stream.of(vertices).map(Dyn4jCapture::vec).toList();
    }

    static Vec vec(Vector2 point) {
        return new Vec(point.x, point.y);
    }
}
