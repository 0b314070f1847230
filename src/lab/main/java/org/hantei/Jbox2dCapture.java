package org.hantei;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hantei.CapturedBody.Outline;
import org.hantei.engine.BodyType;
import org.hantei.engine.JointDef;
import org.hantei.geometry.MassData;
import org.hantei.geometry.Vec;
import org.jbox2d.callbacks.ContactFilter;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.ContactManager;
import org.jbox2d.dynamics.Filter;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.DistanceJoint;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.PrismaticJoint;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import org.jbox2d.dynamics.joints.RopeJoint;
import org.jbox2d.dynamics.joints.WeldJoint;
import org.jbox2d.dynamics.joints.WheelJoint;
import org.jspecify.annotations.Nullable;

/** Reads a jbox2d world. */
final class Jbox2dCapture {
    private Jbox2dCapture() {}

    static CapturedWorld read(World world, double pixelsPerMeter, Function<? super Body, @Nullable String> names) {
        CapturedWorld out = new CapturedWorld("jbox2d", pixelsPerMeter, world.isLocked(), vec(world.getGravity()));
        out.setting("continuous", world.isContinuousPhysics(), true);
        out.setting("sleep", world.isAllowSleep(), true);
        ContactManager contacts = world.getContactManager();
        if (contacts.m_contactListener != null) {
            out.notes.add(CaptureNotes.CONTACT_LISTENER);
        }
        if (contacts.m_contactFilter == null || contacts.m_contactFilter.getClass() != ContactFilter.class) {
            out.notes.add(CaptureNotes.CONTACT_FILTER);
        }
        oldestFirst(world.getBodyList(), Body::getNext).forEach(body -> out.add(body, body(body, names.apply(body))));
        oldestFirst(world.getJointList(), Joint::getNext).forEach(joint -> addJoint(joint, out));
        return out;
    }

    /** The solver's result depends on the order, and jbox2d's lists have the newest first. */
    private static <T> List<T> oldestFirst(@Nullable T newest, UnaryOperator<T> next) {
        List<T> all =
                new ArrayList<>(Stream.iterate(newest, Objects::nonNull, next).toList());
        Collections.reverse(all);
        return all;
    }

    private static CapturedBody body(Body body, @Nullable String name) {
        List<Fixture> fixtures = oldestFirst(body.getFixtureList(), Fixture::getNext);
        CapturedBody out = new CapturedBody(
                BodyType.valueOf(body.getType().name()),
                CaptureNames.label(name, body.getUserData(), fixtures.stream().map(Fixture::getUserData)));
        out.position = vec(body.getPosition());
        out.angle = body.getAngle();
        out.velocity = vec(body.getLinearVelocity());
        out.spin = body.getAngularVelocity();
        out.mass = new MassData(body.getMass(), vec(body.getLocalCenter()), body.m_I);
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

    private static CapturedBody.Fixture fixture(Fixture fixture) {
        Filter filter = fixture.getFilterData();
        var material = new CapturedBody.Material(
                fixture.getDensity(),
                fixture.getFriction(),
                fixture.getRestitution(),
                fixture.isSensor(),
                new CaptureFilters.Box2dFilter(filter.categoryBits, filter.maskBits, filter.groupIndex));
        return switch (fixture.getType()) {
            case CIRCLE -> {
                CircleShape circle = (CircleShape) fixture.getShape();
                yield material.on(Outline.CONVEX, List.of(vec(circle.m_p)), circle.m_radius);
            }
            case POLYGON -> {
                PolygonShape polygon = (PolygonShape) fixture.getShape();
                yield material.on(Outline.CONVEX, points(polygon.m_vertices, polygon.m_count), 0);
            }
            case CHAIN -> {
                ChainShape chain = (ChainShape) fixture.getShape();
                yield material.on(Outline.LINE, points(chain.m_vertices, chain.m_count), 0);
            }
            case EDGE -> {
                EdgeShape edge = (EdgeShape) fixture.getShape();
                Outline outline = edge.m_hasVertex0 || edge.m_hasVertex3 ? Outline.GHOSTED_EDGE : Outline.LINE;
                yield material.on(outline, List.of(vec(edge.m_vertex1), vec(edge.m_vertex2)), 0);
            }
        };
    }

    private static void addJoint(Joint joint, CapturedWorld out) {
        CapturedBody first = out.body(joint.getBodyA());
        CapturedBody second = out.body(joint.getBodyB());
        Function<JointDef.Type, CapturedJoint> as = type -> {
            Vec2 onFirst = new Vec2();
            Vec2 onSecond = new Vec2();
            joint.getAnchorA(onFirst);
            joint.getAnchorB(onSecond);
            return new CapturedJoint(type, first, second, joint.getCollideConnected())
                    .anchors(vec(onFirst), vec(onSecond));
        };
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
            if (joint.getBodyA().m_invI + joint.getBodyB().m_invI == 0) {
                out.notes.add(
                        "a weld between bodies that cannot turn holds in the scene, though in jbox2d it holds nothing",
                        first,
                        second);
            }
            out.add(as.apply(JointDef.Type.WELD).spring(weld.getFrequency(), weld.getDampingRatio()));
        } else if (joint instanceof WheelJoint wheel) {
            out.add(as.apply(JointDef.Type.HINGE)
                    .motor(wheel.isMotorEnabled(), wheel.getMotorSpeed(), wheel.getMaxMotorTorque())
                    .inPlaceOfWheel(out.notes));
        } else {
            out.notes.addLostJoint(
                    joint.getType().name().toLowerCase(Locale.ROOT).replace('_', ' '), first, second);
        }
    }

    private static List<Vec> points(Vec2[] vertices, int count) {
        return Stream.of(vertices).limit(count).map(Jbox2dCapture::vec).toList();
    }

    private static Vec vec(Vec2 point) {
        return new Vec(point.x, point.y);
    }
}
