package org.hantei;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.EdgeShape;
import com.badlogic.gdx.physics.box2d.Filter;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.Joint;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.physics.box2d.joints.DistanceJoint;
import com.badlogic.gdx.physics.box2d.joints.PrismaticJoint;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJoint;
import com.badlogic.gdx.physics.box2d.joints.RopeJoint;
import com.badlogic.gdx.physics.box2d.joints.WeldJoint;
import com.badlogic.gdx.physics.box2d.joints.WheelJoint;
import com.badlogic.gdx.utils.Array;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hantei.CapturedBody.Outline;
import org.hantei.engine.BodyType;
import org.hantei.engine.JointDef;
import org.hantei.geometry.MassData;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** Reads a world of libGDX's Box2D. */
final class Box2dCapture {
    private Box2dCapture() {}

    static CapturedWorld read(World world, double pixelsPerMeter, Function<? super Body, @Nullable String> names) {
        CapturedWorld out = new CapturedWorld("box2d", pixelsPerMeter, world.isLocked(), vec(world.getGravity()));
        if (hidden(World.class, "contactListener").apply(world) != null) {
            out.notes.add(CaptureNotes.CONTACT_LISTENER);
        }
        if (hidden(World.class, "contactFilter").apply(world) != null) {
            out.notes.add(CaptureNotes.CONTACT_FILTER);
        }
        Array<Body> bodies = new Array<>();
        world.getBodies(bodies);
        byAddress(Body.class, bodies).forEach(body -> out.add(body, body(body, names.apply(body))));
        Array<Joint> joints = new Array<>();
        world.getJoints(joints);
        byAddress(Joint.class, joints).forEach(joint -> addJoint(joint, out));
        return out;
    }

    /** libGDX lists things in hash order. Box2D allocates them in ascending order, so this is close to oldest first. */
    private static <T> List<T> byAddress(Class<T> type, Array<T> items) {
        Function<T, @Nullable Object> address = hidden(type, "addr");
        return listOf(items).stream()
                .sorted(Comparator.comparingLong(item -> address.apply(item) instanceof Long value ? value : 0))
                .toList();
    }

    /** Reads a protected field that libGDX has no getter for. */
    private static <T> Function<T, @Nullable Object> hidden(Class<T> type, String name) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return owner -> {
                try {
                    return field.get(owner);
                } catch (IllegalAccessException denied) {
                    throw new LinkageError("cannot read " + field, denied);
                }
            };
        } catch (NoSuchFieldException missing) {
            throw new LinkageError("this version of libGDX has no " + type.getSimpleName() + "." + name, missing);
        }
    }

    /** An {@link Array} reuses its iterators, and the game may be in a loop over this one. */
    private static <T> List<T> listOf(Array<T> items) {
        return IntStream.range(0, items.size).mapToObj(items::get).toList();
    }

    private static CapturedBody body(Body body, @Nullable String name) {
        List<Fixture> fixtures = listOf(body.getFixtureList());
        BodyType type =
                switch (body.getType()) {
                    case StaticBody -> BodyType.STATIC;
                    case KinematicBody -> BodyType.KINEMATIC;
                    case DynamicBody -> BodyType.DYNAMIC;
                };
        CapturedBody out = new CapturedBody(
                type,
                CaptureNames.label(name, body.getUserData(), fixtures.stream().map(Fixture::getUserData)));
        out.position = vec(body.getPosition());
        out.angle = body.getAngle();
        out.velocity = vec(body.getLinearVelocity());
        out.spin = body.getAngularVelocity();
        out.mass = massOf(body);
        out.gravityScale = body.getGravityScale();
        out.damping = body.getLinearDamping();
        out.spinDamping = body.getAngularDamping();
        out.bullet = body.isBullet();
        out.active = body.isActive();
        out.asleep = !body.isAwake();
        out.maySleep = body.isSleepingAllowed();
        fixtures.forEach(fixture -> out.fixtures.add(fixture(fixture)));
        return out;
    }

    /** Box2D gives the inertia about the origin. Where a body has none of its own, floats leave a little over. */
    private static MassData massOf(Body body) {
        Vec centre = vec(body.getLocalCenter());
        double ofCentre = body.getMass() * centre.dot(centre);
        double own = body.getInertia() - ofCentre;
        return new MassData(body.getMass(), centre, body.isFixedRotation() || own <= 1e-6 * ofCentre ? 0 : own);
    }

    private static CapturedBody.Fixture fixture(Fixture fixture) {
        Filter filter = fixture.getFilterData();
        var material = new CapturedBody.Material(
                fixture.getDensity(),
                fixture.getFriction(),
                fixture.getRestitution(),
                fixture.isSensor(),
                new CaptureFilters.Box2dFilter(
                        Short.toUnsignedLong(filter.categoryBits),
                        Short.toUnsignedLong(filter.maskBits),
                        filter.groupIndex));
        return switch (fixture.getType()) {
            case Circle -> {
                CircleShape circle = (CircleShape) fixture.getShape();
                yield material.on(Outline.CONVEX, List.of(vec(circle.getPosition())), circle.getRadius());
            }
            case Polygon -> {
                PolygonShape polygon = (PolygonShape) fixture.getShape();
                yield material.on(Outline.CONVEX, points(polygon.getVertexCount(), polygon::getVertex), 0);
            }
            case Chain -> {
                ChainShape chain = (ChainShape) fixture.getShape();
                yield material.on(Outline.LINE, points(chain.getVertexCount(), chain::getVertex), 0);
            }
            case Edge -> {
                EdgeShape edge = (EdgeShape) fixture.getShape();
                Vector2 from = new Vector2();
                Vector2 to = new Vector2();
                edge.getVertex1(from);
                edge.getVertex2(to);
                Outline outline = edge.hasVertex0() || edge.hasVertex3() ? Outline.GHOSTED_EDGE : Outline.LINE;
                yield material.on(outline, List.of(vec(from), vec(to)), 0);
            }
        };
    }

    private static void addJoint(Joint joint, CapturedWorld out) {
        CapturedBody first = out.body(joint.getBodyA());
        CapturedBody second = out.body(joint.getBodyB());
        Function<JointDef.Type, CapturedJoint> as =
                type -> new CapturedJoint(type, first, second, joint.getCollideConnected())
                        .anchors(vec(joint.getAnchorA()), vec(joint.getAnchorB()));
        if (joint instanceof RevoluteJoint hinge) {
            out.add(as.apply(JointDef.Type.HINGE)
                    .limits(hinge.isLimitEnabled(), hinge.getLowerLimit(), hinge.getUpperLimit(), hinge.getJointAngle())
                    .motor(hinge.isMotorEnabled(), hinge.getMotorSpeed(), hinge.getMaxMotorTorque()));
        } else if (joint instanceof PrismaticJoint slider) {
            out.add(as.apply(JointDef.Type.SLIDER)
                    .axis(vec(slider.getLocalAxisA()).rotated(first.angle))
                    .limits(
                            slider.isLimitEnabled(),
                            slider.getLowerLimit(),
                            slider.getUpperLimit(),
                            slider.getJointTranslation())
                    .motor(slider.isMotorEnabled(), slider.getMotorSpeed(), slider.getMaxMotorForce()));
        } else if (joint instanceof DistanceJoint rod) {
            out.add(as.apply(JointDef.Type.DISTANCE)
                    .length(rod.getLength())
                    .spring(rod.getFrequency(), rod.getDampingRatio()));
        } else if (joint instanceof RopeJoint rope) {
            out.add(as.apply(JointDef.Type.ROPE).length(rope.getMaxLength()));
        } else if (joint instanceof WeldJoint weld) {
            out.add(as.apply(JointDef.Type.WELD).spring(weld.getFrequency(), weld.getDampingRatio()));
        } else if (joint instanceof WheelJoint wheel) {
            out.add(as.apply(JointDef.Type.HINGE)
                    .motor(wheel.isMotorEnabled(), wheel.getMotorSpeed(), wheel.getMaxMotorTorque())
                    .inPlaceOfWheel(out.notes));
        } else {
            out.notes.addLostJoint(
                    joint.getClass().getSimpleName().replace("Joint", "").toLowerCase(Locale.ROOT), first, second);
        }
    }

    private static List<Vec> points(int count, BiConsumer<Integer, Vector2> getter) {
        Vector2 point = new Vector2();
        return IntStream.range(0, count)
                .mapToObj(index -> {
                    getter.accept(index, point);
                    return vec(point);
                })
                .toList();
    }

    private static Vec vec(Vector2 point) {
        return new Vec(point.x, point.y);
    }
}
