package org.hantei.conformance;

import static org.hantei.conformance.Probe.DT;
import static org.hantei.conformance.Probe.GRAVITY;
import static org.hantei.conformance.Probe.ball;
import static org.hantei.conformance.Probe.box;
import static org.hantei.conformance.Probe.floor;
import static org.hantei.conformance.Probe.moving;

import java.util.List;
import java.util.stream.IntStream;
import org.hantei.geometry.Vec;

/** The clauses with textbook answers. A tolerance is what a step of 1/60 s must cost, and no more. */
final class ClosedForms {
    private ClosedForms() {}

    static List<Clause> collisions() {
        return List.of(
                new Clause(
                        "unequal masses keep their momentum",
                        "Set the mass itself, not a density.",
                        0,
                        List.of(moving(box(0, 0, 20, 20).withMass(3), 200, 0), moving(box(60, 0, 20, 20), -40, 0)),
                        probe -> {
                            probe.expect("the heavy box's vx", probe.step(40).vx(0), (3 * 200 - 40) / 4.0, 0.1);
                            probe.expect("the light box's vx", probe.at.vx(1), (3 * 200 - 40) / 4.0, 0.1);
                        }),
                new Clause(
                        "a perfect bounce keeps its energy",
                        "A pair takes the larger of its two restitutions.",
                        0,
                        List.of(moving(ball(0, 0, 10).withMass(3).withRestitution(1), 200, 0), ball(61, 0, 10)),
                        probe -> {
                            probe.expect("the heavy ball's vx", probe.step(40).vx(0), 100, 0.1);
                            probe.expect("the light ball's vx", probe.at.vx(1), 300, 0.1);
                        }),
                new Clause(
                        "circles part along the line of their centres",
                        "Collide circles as circles, or declare them approximated.",
                        0,
                        List.of(moving(ball(0, 0, 40).withRestitution(1), 60, 0), ball(100, 40, 40)),
                        probe -> {
                            Vec struck = new Vec(probe.step(90).vx(1), probe.at.vy(1));
                            probe.expect(
                                    "the struck ball's heading in degrees",
                                    Math.toDegrees(Math.atan2(struck.y(), struck.x())),
                                    30,
                                    1);
                            probe.expect("its speed", struck.length(), 60 * Math.cos(Math.PI / 6), 1);
                        }));
    }

    static List<Clause> underGravity() {
        return List.of(
                new Clause(
                        "free fall",
                        "Gravity is in px/s^2, with y down.",
                        GRAVITY,
                        List.of(box(0, 0, 10, 10)),
                        probe -> {
                            probe.expect("vy after a second", probe.step(60).vy(0), GRAVITY, 0.01);
                            // Adding speed before moving gains half a step, and adding it after loses as much.
                            probe.expect(
                                    "y's distance from the exact fall",
                                    Math.abs(probe.at.y(0) - GRAVITY / 2),
                                    0,
                                    GRAVITY * DT / 2 + 0.01);
                        }),
                new Clause(
                        "stopping distance under friction",
                        "A pair takes the geometric mean of its two frictions.",
                        GRAVITY,
                        List.of(moving(box(0, 90, 20, 20).withFriction(0.9), 300, 0), floor().withFriction(0.1)),
                        probe -> {
                            probe.expect(
                                    "x at rest",
                                    probe.step(120).x(0),
                                    300 * 300 / (2 * Math.sqrt(0.9 * 0.1) * GRAVITY),
                                    300 * DT);
                            probe.expect("vx", probe.at.vx(0), 0, 0.01);
                        }),
                new Clause(
                        "bounce height",
                        "A pair takes the larger of its two restitutions.",
                        GRAVITY,
                        List.of(ball(0, -310, 10).withRestitution(0.7), floor()),
                        probe -> {
                            probe.step(60);
                            double highest = IntStream.range(0, 60)
                                    .mapToDouble(tick -> 90 - probe.step(1).y(0))
                                    .max()
                                    .orElseThrow();
                            // The floor may be noticed a step late, which costs one move and the speed gained during
                            // it.
                            probe.expect(
                                    "the height of the first bounce",
                                    highest,
                                    0.49 * 400,
                                    (1 + 0.49) * Math.sqrt(2 * GRAVITY * 400) * DT);
                        }));
    }
}
