package org.hantei.conformance;

import static org.hantei.conformance.Probe.DT;
import static org.hantei.conformance.Probe.GRAVITY;
import static org.hantei.conformance.Probe.SKIN;
import static org.hantei.conformance.Probe.ball;
import static org.hantei.conformance.Probe.box;
import static org.hantei.conformance.Probe.floor;
import static org.hantei.conformance.Probe.kinematic;
import static org.hantei.conformance.Probe.moving;
import static org.hantei.conformance.Probe.wall;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Feature;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Pushes, spins, slopes, conveyors and changes of shape, against their closed forms. */
final class BodyClauses {
    private static final double SLOPE = Math.atan2(3, 4);

    private BodyClauses() {}

    static List<Clause> all() {
        return Stream.of(pushes(), spins(), ground(), changes())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Clause> pushes() {
        return List.of(
                new Clause(
                                "an impulse changes the velocity at once",
                                "Divide by the mass, add it to the velocity, and wake the body.",
                                0,
                                List.of(box(0, 0, 10, 10).withMass(4)),
                                probe -> {
                                    probe.step(120);
                                    probe.world.applyImpulse(0, 200, -40);
                                    probe.world.applyImpulseAt(0, 200, 0, 0, 5);
                                    probe.expect("vx", probe.step(2).vx(0), 100, 0.01);
                                    probe.expect("vy", probe.at.vy(0), -10, 0.01);
                                })
                        .needing(Feature.IMPULSES),
                new Clause(
                        "gravity is scaled for each body",
                        "Multiply gravity by the scale, which may be zero or below, and leave forces alone.",
                        GRAVITY,
                        List.of(
                                box(0, 0, 10, 10).withGravityScale(-0.5),
                                box(50, 0, 10, 10).withGravityScale(0)),
                        probe -> {
                            probe.world.applyForce(1, 0, 600);
                            probe.expect("the balloon's vy", probe.step(60).vy(0), -GRAVITY / 2, 0.01);
                            probe.expect("the weightless box's vy", probe.at.vy(1), 10, 0.01);
                        }),
                new Clause(
                        "damping slows a body exponentially",
                        "Damping is per second: after t seconds, exp(-damping * t) of the velocity is left.",
                        0,
                        List.of(moving(box(0, 0, 10, 10).withDamping(1), 300, 0)),
                        probe -> probe.expect(
                                "vx after a second", probe.step(60).vx(0), 300 / Math.E, 300 / Math.E * DT)));
    }

    private static List<Clause> spins() {
        BodyDef wheel = ball(0, 0, 20).withMass(3).withRotates(true);
        double inertia = 3 * 20 * 20 / 2.0;
        return List.of(
                new Clause(
                        "bodies spin, kinematic ones too",
                        "Spin is in radians a second, clockwise. Report it, and the angle of a kinematic body.",
                        0,
                        List.of(
                                wheel.withSpin(2),
                                kinematic(100, 0, 40, 10),
                                wheel.withPosition(new Vec(200, 0)).withSpin(2).withSpinDamping(1)),
                        probe -> {
                            probe.world.setSpin(1, -1.5);
                            probe.expect("the wheel's angle", probe.step(60).angle(0), 2, 0.01);
                            probe.expect("its spin", probe.at.spin(0), 2, 0.01);
                            probe.expect("the paddle's angle", probe.at.angle(1), -1.5, 0.01 + 1.5 * DT);
                            probe.expect("the damped wheel's spin", probe.at.spin(2), 2 / Math.E, 2 / Math.E * DT);
                        }),
                new Clause(
                                "a torque lasts one step, and a blow off the centre spins a body",
                                "Torque is in mass * px^2/s^2. Take the inertia from the shape and the given mass.",
                                0,
                                List.of(wheel, wheel.withPosition(new Vec(100, 0))),
                                probe -> {
                                    probe.step(120);
                                    probe.world.applyTorque(0, inertia / DT);
                                    probe.world.applyTorque(0, inertia / DT);
                                    probe.world.applyImpulseAt(1, 30, 0, 100, -20);
                                    probe.expect(
                                            "the twisted wheel's spin",
                                            probe.step(3).spin(0),
                                            2,
                                            0.01);
                                    probe.expect("the struck wheel's spin", probe.at.spin(1), 30 * 20 / inertia, 0.01);
                                    probe.expect("its vx", probe.at.vx(1), 10, 0.01);
                                })
                        .needing(Feature.SPIN, Feature.IMPULSES));
    }

    private static List<Clause> ground() {
        List<Vec> level =
                IntStream.rangeClosed(-30, 30).mapToObj(i -> new Vec(16 * i, 0)).toList();
        Shape wedge = new Shape.Polygon(List.of(new Vec(-400, -300), new Vec(400, 300), new Vec(-400, 300)));
        Vec below = new Vec(0, 10).rotated(SLOPE);
        BodyDef chain = BodyDef.of(BodyType.STATIC, new Shape.Chain(level, false), 0, 0);
        return List.of(
                slide("a polygon", BodyDef.of(BodyType.STATIC, wedge, 0, 0)),
                slide("a turned box", wall(below.x(), below.y(), 1000, 20).withAngle(SLOPE)),
                slide("a turned chain", chain.withAngle(SLOPE)),
                new Clause(
                        "a box crosses a chain's corners without catching",
                        "Use the library's own chain, or give each edge its neighbours. It faces left of its direction.",
                        GRAVITY,
                        List.of(moving(box(-400, -10, 20, 20), 200, 0), chain),
                        probe -> {
                            probe.expect("its vx", probe.step(180).vx(0), 200, 0.5);
                            probe.expect("its y", probe.at.y(0), -10, SKIN);
                            probe.expectContacts("on the chain", "0-1");
                        }),
                new Clause(
                        "a conveyor pulls by friction, up to its speed",
                        "The surface runs clockwise round the body, so above zero its top runs right.",
                        GRAVITY,
                        List.of(
                                box(0, 90, 20, 20).withFriction(0.2),
                                floor().withFriction(0.2).withSurfaceSpeed(120),
                                wall(0, -84, 2000, 32).withFriction(1).withSurfaceSpeed(-50),
                                box(0, -110, 20, 20).withFriction(1)),
                        probe -> {
                            double before = probe.step(10).vx(0);
                            probe.expect(
                                    "the speed gained in a third of a second",
                                    probe.step(20).vx(0) - before,
                                    0.2 * GRAVITY / 3,
                                    3);
                            probe.expect("vx in the end", probe.step(120).vx(0), 120, 0.5);
                            probe.expect("vx on the other belt", probe.at.vx(3), -50, 0.5);
                        }));
    }

    /** The surface goes through the origin, and falls 3 in 4 to the right. The ball does not rotate, so it slides. */
    private static Clause slide(String on, BodyDef slope) {
        Vec start = new Vec(-300, -10).rotated(SLOPE);
        return new Clause(
                "a slide down " + on + " gains g (sin a - friction cos a)",
                "Collide the slope as it is, and not as its bounds. Friction is capped by the push along its normal.",
                GRAVITY,
                List.of(ball(start.x(), start.y(), 10).withFriction(0.25), slope.withFriction(0.25)),
                probe -> {
                    double before = Math.hypot(probe.step(15).vx(0), probe.at.vy(0));
                    double gained = Math.hypot(probe.step(60).vx(0), probe.at.vy(0)) - before;
                    probe.expect("the speed gained in a second", gained, GRAVITY * (0.6 - 0.25 * 0.8), 5);
                    probe.expect("its height above the slope", 0.6 * probe.at.x(0) - 0.8 * probe.at.y(0), 10, SKIN);
                });
    }

    private static List<Clause> changes() {
        BodyDef hero = box(0, 80, 20, 40);
        return Stream.of(
                        new Clause(
                                "a body keeps its place and velocity when its shape changes",
                                "Replace the shapes and the mass only, and wake the body.",
                                GRAVITY,
                                List.of(moving(hero, 60, 0), floor()),
                                probe -> {
                                    probe.step(60);
                                    probe.world.redefine(
                                            0,
                                            hero.withShape(new Shape.Box(20, 20))
                                                    .withMass(5));
                                    probe.expect(
                                            "its y, crouched", probe.step(60).y(0), 90, SKIN);
                                    probe.expect("its x", probe.at.x(0), 120, 60 * DT);
                                    probe.world.applyForce(0, 5 * 60 / DT, 0);
                                    probe.expect(
                                            "its vx after a push on the new mass",
                                            probe.step(1).vx(0),
                                            120,
                                            0.1);
                                }),
                        new Clause(
                                "a change of mask takes effect on sleepers",
                                "Filter the body's contacts again, and wake it and what rests on it.",
                                GRAVITY,
                                List.of(
                                        hero,
                                        floor(),
                                        wall(0, 216, 200, 32),
                                        wall(0, 316, 200, 32).withLayers(2)),
                                probe -> {
                                    probe.step(120);
                                    probe.world.redefine(1, floor().withMask(0));
                                    probe.expect(
                                            "its y once the floor ignores it",
                                            probe.step(180).y(0),
                                            180,
                                            SKIN);
                                    probe.world.redefine(0, hero.withMask(2));
                                    probe.expect(
                                            "its y once it ignores the ledge",
                                            probe.step(90).y(0),
                                            280,
                                            SKIN);
                                }))
                .map(clause -> clause.needing(Feature.REDEFINING))
                .toList();
    }
}
