package org.hantei.conformance;

import static org.hantei.conformance.Probe.DT;
import static org.hantei.conformance.Probe.GRAVITY;
import static org.hantei.conformance.Probe.SKIN;
import static org.hantei.conformance.Probe.ball;
import static org.hantei.conformance.Probe.box;
import static org.hantei.conformance.Probe.wall;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Feature;
import org.hantei.engine.JointDef;
import org.hantei.geometry.Vec;

/** Each kind of joint against its closed form. Body 0 is a hook at the origin, turned so that its frame matters. */
final class JointClauses {
    /** Box2D lets a hinge go two degrees past its limit. */
    private static final double ANGULAR_SLOP = Math.toRadians(2.5);

    private static final BodyDef HOOK = wall(0, 0, 8, 8).withAngle(0.7);
    private static final BodyDef ARM = box(0, 0, 120, 10).withRotates(true).withAngle(0.5);
    private static final Vec PULLED_ASIDE = new Vec(0, 200).rotated(Math.toRadians(10));

    private JointClauses() {}

    static List<Clause> all() {
        return Stream.of(swings(), hinges(), slidersAndWelds(), lifetimes())
                .flatMap(List::stream)
                .map(clause -> clause.needing(Feature.JOINTS))
                .toList();
    }

    private static List<Clause> swings() {
        BodyDef bob = ball(PULLED_ASIDE.x(), PULLED_ASIDE.y(), 20);
        return List.of(
                pendulum("a hinge", bob.withRotates(true), JointDef.hinge(0, 1, Vec.ZERO)),
                pendulum("a rod", bob, JointDef.distance(0, 1, Vec.ZERO, PULLED_ASIDE)),
                new Clause(
                        "a spring sags by gravity over its frequency squared",
                        "A spring's stiffness is its mass times (2 pi hertz)^2, and it rests at the joint's length.",
                        GRAVITY,
                        List.of(HOOK, ball(0, 100, 5).withMass(7)),
                        probe -> {
                            probe.join(JointDef.distance(0, 1, Vec.ZERO, new Vec(0, 100))
                                    .withLength(80)
                                    .withSpring(1, 0.7));
                            probe.expect("its y", probe.step(240).y(1), 80 + GRAVITY / Math.pow(2 * Math.PI, 2), 0.3);
                        }),
                new Clause(
                        "a rope holds only when it is taut",
                        "A rope is a longest distance. It never pushes.",
                        GRAVITY,
                        List.of(HOOK, ball(0, 40, 5)),
                        probe -> {
                            probe.join(JointDef.rope(0, 1, Vec.ZERO, new Vec(0, 40), 120));
                            probe.expect("vy while slack", probe.step(15).vy(1), GRAVITY / 4, 0.1);
                            probe.expect("y when taut", probe.step(90).y(1), 120, SKIN);
                        }));
    }

    private static Clause pendulum(String on, BodyDef bob, JointDef joint) {
        return new Clause(
                "a pendulum on " + on + " has its period",
                "Anchors are in the world when the joint is added; turn them into each body's frame.",
                GRAVITY,
                List.of(HOOK, bob),
                probe -> {
                    probe.join(joint);
                    List<Double> crossings = new ArrayList<>();
                    double before = bob.position().x();
                    for (int tick = 0; tick < 420; tick++) {
                        double x = probe.step(1).x(1);
                        if (before < 0 && x >= 0) {
                            crossings.add((tick + before / (before - x)) * DT);
                        }
                        before = x;
                    }
                    // A bob that turns with its arm swings as if that were longer, by its inertia.
                    double arm = 200 + (bob.rotates() ? 20 * 20 / 2.0 / 200 : 0);
                    double period = 2 * Math.PI * Math.sqrt(arm / GRAVITY) * (1 + Math.pow(Math.toRadians(10), 2) / 16);
                    probe.expect("the swings to the right in 7 s", crossings.size(), 3, 0);
                    probe.expect("the period", (crossings.get(2) - crossings.get(0)) / 2, period, period / 200);
                    probe.expect("the length", Math.hypot(probe.at.x(1), probe.at.y(1)), 200, SKIN);
                });
    }

    private static List<Clause> hinges() {
        JointDef hinge = JointDef.hinge(0, 1, Vec.ZERO);
        return List.of(
                new Clause(
                        "a motor turns the second body clockwise",
                        "A motor's speed is the second body's spin less the first's, in radians a second.",
                        0,
                        List.of(HOOK, ARM),
                        probe -> {
                            probe.join(hinge.withMotor(1.5, 1e8));
                            probe.expect(
                                    "the angle after a second", probe.step(60).angle(1), 2, 1.5 * DT + 0.01);
                        }),
                new Clause(
                        "a motor has only so much torque",
                        "Torque is in mass * px^2/s^2, so its scale is that of length squared.",
                        0,
                        List.of(HOOK, ARM),
                        probe -> {
                            double inertia = (120 * 120 + 10 * 10) / 12.0;
                            probe.join(hinge.withMotor(-100, 2 * inertia));
                            probe.expect(
                                    "the angle after a second", probe.step(60).angle(1), 0.5 - 1, 2 * DT);
                        }),
                new Clause(
                        "a hinge stops at its limits",
                        "Limits count from the bodies' angles when the joint is added.",
                        0,
                        List.of(HOOK, ARM, ARM.withPosition(new Vec(300, 0))),
                        probe -> {
                            probe.join(hinge.withLimits(-0.3, 0.9).withMotor(2, 1e5));
                            probe.join(JointDef.hinge(0, 2, new Vec(300, 0))
                                    .withLimits(-0.3, 0.9)
                                    .withMotor(-2, 1e5));
                            probe.expect(
                                    "the angle at the upper limit",
                                    probe.step(90).angle(1),
                                    1.4,
                                    ANGULAR_SLOP);
                            probe.expect("the angle at the lower limit", probe.at.angle(2), 0.2, ANGULAR_SLOP);
                        }));
    }

    private static List<Clause> slidersAndWelds() {
        JointDef slider = JointDef.slider(0, 1, new Vec(30, 0), new Vec(3, 4));
        return List.of(
                new Clause(
                        "a bead slides down its rail to the limit",
                        "The axis is in the world when the joint is added, and limits count from there.",
                        GRAVITY,
                        List.of(HOOK, box(30, 0, 10, 10).withRotates(true)),
                        probe -> {
                            probe.join(slider.withLimits(-10, 150));
                            probe.expect(
                                    "vy after half a second", probe.step(30).vy(1), GRAVITY * 0.8 * 0.8 / 2, 0.5);
                            probe.expect("x at the limit", probe.step(60).x(1), 30 + 0.6 * 150, SKIN);
                            probe.expect("y at the limit", probe.at.y(1), 0.8 * 150, SKIN);
                            probe.expect("its angle", probe.at.angle(1), 0, 0.01);
                        }),
                new Clause(
                        "a slider's motor has a speed and only so much force",
                        "Its speed is in px/s along the axis, and its force in mass * px/s^2.",
                        0,
                        List.of(HOOK, box(30, 0, 10, 10).withMass(2)),
                        probe -> {
                            probe.join(slider.withMotor(-100, 200));
                            probe.expect("vx while speeding up", probe.step(30).vx(1), -0.6 * 50, 0.5);
                            probe.expect("vx at its speed", probe.step(60).vx(1), -0.6 * 100, 0.5);
                        }),
                new Clause(
                        "a weld holds bodies, whether or not they rotate",
                        "A weld keeps the angle between the two as it was, and must hold even where neither can turn.",
                        GRAVITY,
                        List.of(HOOK, box(20, 0, 40, 10).withRotates(true).withAngle(0.2), box(-40, 0, 20, 20)),
                        probe -> {
                            probe.join(JointDef.weld(0, 1, Vec.ZERO));
                            probe.join(JointDef.weld(0, 2, Vec.ZERO));
                            probe.expect("the beam's angle", probe.step(60).angle(1), 0.2, 0.02);
                            probe.expect("the beam's y", probe.at.y(1), 0, SKIN);
                            probe.expect("the fixed box's y", probe.at.y(2), 0, SKIN);
                        }));
    }

    private static List<Clause> lifetimes() {
        // Tied above the wall, because Box2D v3 does not let a rope's two ends pass through each other.
        JointDef rope = JointDef.rope(0, 1, new Vec(0, -100), new Vec(0, -30), 200);
        JointDef rod = JointDef.distance(0, 1, Vec.ZERO, new Vec(0, 50));
        return List.of(
                new Clause(
                        "joined bodies collide only if the joint says so",
                        "Filter out the pair while a joint without 'collide' lasts, and no longer.",
                        GRAVITY,
                        List.of(wall(0, 0, 200, 20), box(0, -30, 20, 20), box(50, -30, 20, 20)),
                        probe -> {
                            probe.join(rope);
                            probe.join(rope.withBodies(0, 2).withCollide(true));
                            probe.expect(
                                    "the y of the box that passes through",
                                    probe.step(90).y(1),
                                    100,
                                    SKIN);
                            probe.expect("the y of the box that collides", probe.at.y(2), -20, SKIN);
                            probe.world.removeJoint(0);
                            probe.world.teleport(1, 0, -30);
                            probe.expect(
                                    "its y once the joint is gone",
                                    probe.step(60).y(1),
                                    -20,
                                    SKIN);
                        }),
                new Clause(
                        "what hangs from a joint wakes when the joint or the hook changes",
                        "Wake both bodies when a joint goes, and a body's partners when it is teleported.",
                        GRAVITY,
                        List.of(HOOK, ball(0, 50, 5), wall(300, 0, 8, 8), ball(300, 50, 5)),
                        probe -> {
                            probe.join(rod);
                            probe.join(JointDef.distance(2, 3, new Vec(300, 0), new Vec(300, 50)));
                            probe.step(180);
                            probe.world.teleport(0, 0, -20);
                            probe.expect(
                                    "its y under the raised hook",
                                    probe.step(180).y(1),
                                    30,
                                    SKIN);
                            probe.world.removeJoint(0);
                            probe.world.remove(2);
                            probe.expect(
                                    "vy with the joint removed", probe.step(30).vy(1), GRAVITY / 2, 1);
                            probe.expect("vy with the hook removed", probe.at.vy(3), GRAVITY / 2, 1);
                        }));
    }
}
