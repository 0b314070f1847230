package org.hantei.conformance;

import static org.hantei.conformance.Probe.GRAVITY;
import static org.hantei.conformance.Probe.SKIN;
import static org.hantei.conformance.Probe.ball;
import static org.hantei.conformance.Probe.box;
import static org.hantei.conformance.Probe.floor;
import static org.hantei.conformance.Probe.kinematic;
import static org.hantei.conformance.Probe.moving;
import static org.hantei.conformance.Probe.wall;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Range;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** What every engine must do, whatever is behind its adapter. The tests and {@code check-engine} both run this. */
final class Contract {
    /** An engine that fails this would fail every other clause in the same words, and perhaps slowly. */
    static final Clause STARTS = new Clause("an empty world opens and steps", "", 0, List.of(), probe -> probe.step(1));

    static final List<Clause> CLAUSES = Stream.of(
                    List.of(STARTS),
                    motion(),
                    shapes(),
                    kindsOfBody(),
                    filters(),
                    ClosedForms.collisions(),
                    ClosedForms.underGravity(),
                    BodyClauses.all(),
                    ContactClauses.all(),
                    JointClauses.all(),
                    CompoundClauses.all(),
                    QueryClauses.all())
            .flatMap(List::stream)
            .toList();

    private Contract() {}

    public static Clause named(String name) {
        return CLAUSES.stream()
                .filter(clause -> clause.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static List<Clause> motion() {
        return List.of(
                new Clause(
                        "moves in pixels and seconds",
                        "Convert both ways, read centres, turn damping off, and step exactly once.",
                        0,
                        List.of(moving(box(10, 20, 16, 16), 120, -60)),
                        probe -> {
                            probe.expect("x after half a second", probe.step(30).x(0), 70, 0.01);
                            probe.expect("y", probe.at.y(0), -10, 0.01);
                            probe.expect("vx", probe.at.vx(0), 120, 0.01);
                        }),
                new Clause(
                        "a force lasts one step",
                        "Add up the forces given before a step, divide by the mass, and clear them after it.",
                        0,
                        List.of(box(0, 0, 10, 10)),
                        probe -> {
                            probe.world.applyForce(0, 1500, 0);
                            probe.world.applyForce(0, 1500, -600);
                            probe.expect("vx", probe.step(3).vx(0), 50, 0.01);
                            probe.expect("vy", probe.at.vy(0), -10, 0.01);
                        }),
                new Clause(
                        "commands wake a body",
                        "Wake a body when its velocity is set, and tell the broadphase when it is teleported.",
                        GRAVITY,
                        List.of(box(0, 90, 20, 20), floor(), wall(500, 0, 100, 20)),
                        probe -> {
                            probe.step(120);
                            probe.world.setVelocity(0, 60, 0);
                            // An engine that moves before it solves acts on a command one step later.
                            probe.expect("x after sliding", probe.step(30).x(0), 29.5, 0.6);
                            probe.world.teleport(0, 500, -30);
                            probe.expect("y on the ledge", probe.step(30).y(0), -20, SKIN);
                        }),
                new Clause(
                        "a removed body is gone",
                        "Remove its shapes too, wake what rested on it, and let its id be used again.",
                        GRAVITY,
                        List.of(box(0, 90, 20, 20), floor()),
                        probe -> {
                            probe.step(120);
                            probe.world.remove(1);
                            probe.expectContacts("with the floor removed");
                            probe.step(1);
                            probe.world.add(1, wall(0, 216, 200, 32));
                            probe.expect("y on the new floor", probe.step(90).y(0), 190, SKIN);
                        }));
    }

    private static List<Clause> shapes() {
        Shape wedge = new Shape.Polygon(List.of(new Vec(0, 30), new Vec(40, 30), new Vec(10, 0)));
        return Stream.of(
                        new Shape.Box(20, 30),
                        new Shape.Circle(15),
                        new Shape.Capsule(12, 30),
                        new Shape.Capsule(30, 30),
                        wedge)
                .map(shape -> new Clause(
                        "a " + Range.plain(shape.width()) + "x30 "
                                + shape.getClass().getSimpleName().toLowerCase(Locale.ROOT) + " rests on a floor",
                        "Sizes are full widths and heights, y points down, and touching pairs must be reported.",
                        GRAVITY,
                        List.of(BodyDef.of(BodyType.DYNAMIC, shape, 0, 60), floor()),
                        probe -> {
                            probe.expect("its y", probe.step(90).y(0), 85, SKIN);
                            probe.expect("the floor's y", probe.at.y(1), 116, 1e-4);
                            probe.expectContacts("at rest", "0-1");
                        }))
                .toList();
    }

    private static List<Clause> kindsOfBody() {
        return List.of(
                new Clause(
                        "a kinematic body pushes and is not pushed",
                        "Give it infinite mass, and move it by its velocity alone.",
                        0,
                        List.of(
                                moving(kinematic(0, 0, 20, 60), 60, 0),
                                box(30, 0, 20, 20).withMass(1000)),
                        probe -> {
                            probe.expect("its x", probe.step(60).x(0), 60, 0.01);
                            probe.expect("the pushed box's x", probe.at.x(1), 80, 1);
                        }),
                new Clause(
                        "a sensor reports and pushes nothing",
                        "List sensor overlaps with the contacts, and keep them from the solver.",
                        0,
                        List.of(
                                moving(box(0, 0, 10, 10), 120, 0),
                                wall(60, 0, 40, 40).withSensor(true)),
                        probe -> {
                            probe.step(5);
                            probe.expectContacts("before the sensor");
                            probe.step(25);
                            probe.expectContacts("inside the sensor", "0-1");
                            probe.expect("x past the sensor", probe.step(30).x(0), 120, 0.01);
                            probe.expectContacts("past the sensor");
                        }),
                new Clause(
                        "a free body turns, and a fixed one does not",
                        "Angles are radians, clockwise on screen. A body that does not rotate needs infinite inertia.",
                        GRAVITY,
                        List.of(
                                box(0, 60, 40, 20).withAngle(0.4).withRotates(true),
                                box(200, 60, 40, 20).withAngle(0.4),
                                floor()),
                        probe -> {
                            probe.expect("the free box's angle", probe.step(120).angle(0), 0, 0.02);
                            probe.expect("the fixed box's angle", probe.at.angle(1), 0.4, 1e-4);
                        }),
                new Clause(
                        "a ball rests on a ball",
                        "Circles are given by their radius.",
                        GRAVITY,
                        List.of(ball(0, 0, 10), BodyDef.of(BodyType.STATIC, new Shape.Circle(30), 0, 60)),
                        probe -> probe.expect("its y", probe.step(60).y(0), 20, SKIN)));
    }

    private static List<Clause> filters() {
        return List.of(
                new Clause(
                        "both masks must agree",
                        "Two bodies meet only if each is on a layer in the other's mask. There are 16 layers.",
                        GRAVITY,
                        List.of(
                                box(0, 80, 20, 20).withLayers(2),
                                box(100, 80, 20, 20).withMask(2),
                                box(200, 80, 20, 20).withLayers(0x8000),
                                floor().withMask(0x8001)),
                        probe -> {
                            probe.expect(
                                    "the y of a box that the floor ignores",
                                    probe.step(60).y(0),
                                    530,
                                    10);
                            probe.expect("the y of a box that ignores the floor", probe.at.y(1), 530, 10);
                            probe.expectContacts("on the floor", "2-3");
                        }),
                new Clause(
                        "a one-way platform is solid only from above",
                        "Judge a pair when it first touches, and keep to that until the two part.",
                        GRAVITY,
                        List.of(
                                moving(box(0, 140, 20, 20), 0, -360),
                                wall(0, 104, 100, 8).withOneWay(true)),
                        probe -> probe.expect(
                                "y after jumping through", probe.step(120).y(0), 90, SKIN)));
    }
}
