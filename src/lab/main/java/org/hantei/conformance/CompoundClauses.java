package org.hantei.conformance;

import static org.hantei.conformance.Probe.GRAVITY;
import static org.hantei.conformance.Probe.SKIN;
import static org.hantei.conformance.Probe.box;
import static org.hantei.conformance.Probe.floor;
import static org.hantei.conformance.Probe.moving;
import static org.hantei.conformance.Probe.wall;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Feature;
import org.hantei.engine.JointDef;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Bodies of several shapes, collision groups, and bodies that start asleep. */
final class CompoundClauses {
    /** A top and two legs, whose feet are 35 px below the origin. */
    private static final List<ShapeDef> TABLE = List.of(slab(0, 0, 64, 6), slab(-29, 16, 6, 38), slab(29, 16, 6, 38));

    private static final ShapeDef TORSO = slab(0, 0, 20, 40);
    private static final ShapeDef FOOT = slab(0, 22, 10, 12).withSensor(true);

    private CompoundClauses() {}

    static List<Clause> all() {
        return Stream.of(shapes(), mixedShapes(), filters(), surfaces(), masses(), groupsAndSleep())
                .flatMap(List::stream)
                .toList();
    }

    private static ShapeDef slab(double x, double y, double width, double height) {
        return ShapeDef.of(new Shape.Box(width, height)).withOffset(new Vec(x, y));
    }

    private static BodyDef dynamic(double x, double y, ShapeDef... shapes) {
        return BodyDef.of(BodyType.DYNAMIC, List.of(shapes), x, y);
    }

    private static BodyDef fixed(double x, double y, ShapeDef... shapes) {
        return BodyDef.of(BodyType.STATIC, List.of(shapes), x, y);
    }

    private static List<Clause> shapes() {
        return List.of(
                new Clause(
                        "a table stands on its legs",
                        "Place each shape by its offset, report the origin, and give each contact its two shapes.",
                        GRAVITY,
                        List.of(
                                floor(),
                                BodyDef.of(BodyType.DYNAMIC, TABLE, 0, 50),
                                box(0, 80, 20, 20),
                                box(0, 20, 20, 20)),
                        probe -> {
                            probe.expect("the table's y", probe.step(90).y(1), 65, SKIN);
                            probe.expect("its x", probe.at.x(1), 0, SKIN);
                            probe.expect("the y of the box under it", probe.at.y(2), 90, SKIN);
                            probe.expectContacts("at rest", "0-1.1", "0-1.2", "0-2", "1-3");
                        }),
                new Clause(
                        "a shape turns about its centre, and then with its body",
                        "Turn the offset by the body's angle, and the shape by the sum of the two angles.",
                        GRAVITY,
                        List.of(
                                fixed(
                                                0,
                                                100,
                                                slab(0, -200, 80, 20).withAngle(Math.PI / 2),
                                                ShapeDef.of(new Shape.Capsule(80, 20))
                                                        .withOffset(new Vec(30, 200))
                                                        .withAngle(-Math.PI / 2))
                                        .withAngle(Math.PI / 2),
                                box(225, 50, 20, 20),
                                box(-215, 50, 20, 20)),
                        probe -> {
                            probe.expect("y on the box", probe.step(60).y(1), 80, SKIN);
                            probe.expect("y on the capsule", probe.at.y(2), 110, SKIN);
                            probe.expectContacts("at rest", "0-1", "0.1-2");
                        }));
    }

    private static List<Clause> mixedShapes() {
        Shape ground = new Shape.Chain(List.of(new Vec(-40, 0), new Vec(0, 0), new Vec(40, 0)), false);
        return List.of(
                new Clause(
                        "one body holds a chain and a box",
                        "Every edge of a chain belongs to the one shape.",
                        GRAVITY,
                        List.of(
                                fixed(
                                        0,
                                        100,
                                        slab(-100, 10, 40, 20),
                                        ShapeDef.of(ground).withOffset(new Vec(100, 20))),
                                box(-100, 80, 20, 20),
                                box(100, 80, 20, 20)),
                        probe -> {
                            probe.expect("y on the chain", probe.step(60).y(2), 110, SKIN);
                            probe.expectContacts("at rest", "0-1", "0.1-2");
                        }),
                new Clause(
                                "a body is given more shapes, and fewer",
                                "Replace all its shapes, and keep its origin where it is.",
                                GRAVITY,
                                List.of(floor(), box(0, 0, 64, 6)),
                                probe -> {
                                    BodyDef top = probe.world.definition(1);
                                    probe.world.redefine(1, top.withShapes(TABLE));
                                    probe.expect("y with legs", probe.step(60).y(1), 65, SKIN);
                                    probe.world.redefine(1, top);
                                    probe.expect(
                                            "y without them", probe.step(60).y(1), 97, SKIN);
                                    probe.expectContacts("without them", "0-1");
                                })
                        .needing(Feature.COMPOUND_BODIES, Feature.REDEFINING));
    }

    private static List<Clause> filters() {
        return List.of(
                new Clause(
                        "a foot sensor finds the floor and carries nothing",
                        "Each shape is a sensor or solid on its own. Keep sensors out of continuous collision too.",
                        GRAVITY,
                        List.of(dynamic(0, 0, TORSO, FOOT), floor()),
                        probe -> {
                            probe.step(5);
                            probe.expectContacts("in the air");
                            probe.expect("its y", probe.step(60).y(0), 80, SKIN);
                            probe.expectContacts("on the floor", "0-1", "0.1-1");
                        }),
                new Clause(
                        "each shape has its own layers",
                        "Filter pairs of shapes, and not pairs of bodies.",
                        GRAVITY,
                        List.of(dynamic(0, 40, slab(0, 25, 20, 10).withMask(2), TORSO), floor()),
                        probe -> {
                            probe.expect("its y", probe.step(60).y(0), 80, SKIN);
                            probe.expectContacts("on the floor", "0.1-1");
                        }));
    }

    private static List<Clause> surfaces() {
        return List.of(
                new Clause(
                        "each shape has its own material",
                        "Take friction and restitution from the two shapes that touch.",
                        GRAVITY,
                        List.of(
                                fixed(
                                        0,
                                        110,
                                        slab(0, 0, 400, 20),
                                        slab(500, 0, 400, 20).withFriction(1),
                                        slab(1000, 0, 400, 20).withRestitution(1)),
                                moving(box(0, 90, 20, 20).withFriction(1), 100, 0),
                                moving(box(500, 90, 20, 20).withFriction(1), 100, 0),
                                moving(box(1000, 50, 20, 20), 0, 400)),
                        probe -> {
                            probe.expect(
                                    "vx on the smooth shape", probe.step(15).vx(1), 100, 1);
                            probe.expect("vx on the rough shape", probe.at.vx(2), 0, 1);
                            probe.expectAtLeast("the speed up from the springy shape", -probe.at.vy(3), 200);
                        }),
                new Clause(
                        "a body of several shapes jumps through a one-way platform",
                        "Judge the body as a whole, so that it lands on its feet and not on its head.",
                        GRAVITY,
                        List.of(
                                moving(dynamic(0, 160, slab(0, -20, 20, 10), slab(0, 0, 20, 30)), 0, -480),
                                wall(0, 104, 100, 8).withOneWay(true)),
                        probe ->
                                probe.expect("y after the jump", probe.step(120).y(0), 85, SKIN)),
                new Clause(
                                "a kinematic body's sensor shape finds a wall",
                                "Test each of its shapes against the bodies that are not dynamic.",
                                0,
                                List.of(
                                        moving(BodyDef.of(BodyType.KINEMATIC, List.of(TORSO, FOOT), -100, 76), 30, 0),
                                        floor()),
                                probe -> {
                                    probe.step(3);
                                    probe.expectContacts("over the floor", "0.1-1");
                                })
                        .needing(Feature.KINEMATIC_TRIGGERS));
    }

    private static List<Clause> masses() {
        // A quarter of the mass is at x = 0 and the rest at x = 80, so the centre of mass is at x = 60.
        BodyDef hammer = dynamic(
                        0,
                        0,
                        slab(0, 0, 20, 20),
                        slab(80, 0, 20, 20).withDensity(3),
                        ShapeDef.of(new Shape.Circle(90)).withSensor(true))
                .withMass(4)
                .withRotates(true);
        double inertia = 4 * (20 * 20 + 20 * 20) / 12.0 + 1 * 60 * 60 + 3 * 20 * 20;
        BodyDef capsule =
                BodyDef.of(BodyType.DYNAMIC, new Shape.Capsule(60, 40), 0, 0).withRotates(true);
        return List.of(
                new Clause(
                        "a body turns about its centre of mass",
                        "Take the centre of mass from the definition. The position is the origin's, and the velocity is"
                                + " that of the centre of mass.",
                        0,
                        List.of(hammer.withSpin(Math.PI / 2).withVelocity(new Vec(10, 0))),
                        probe -> {
                            probe.expect(
                                    "x after a quarter turn", probe.step(60).x(0), 70, 0.2);
                            probe.expect("y", probe.at.y(0), -60, 0.2);
                            probe.expect("vx", probe.at.vx(0), 10, 0.01);
                        }),
                new Clause(
                                "inertia follows from the shapes, unless it is given",
                                "Take the mass, the centre of mass and the inertia from the definition.",
                                0,
                                List.of(
                                        hammer,
                                        hammer.withPosition(new Vec(0, 500))
                                                .withCentreOfMass(new Vec(0, 10))
                                                .withInertia(1000.0),
                                        capsule.withPosition(new Vec(0, 1000))),
                                probe -> {
                                    probe.world.applyImpulseAt(0, 0, 100, 80, 0);
                                    probe.world.applyImpulseAt(1, 100, 0, 0, 500);
                                    probe.world.applyImpulseAt(2, 0, 10, 20, 1000);
                                    probe.expect("the spin", probe.step(1).spin(0), 100 * 20 / inertia, 0.002);
                                    probe.expect("vy", probe.at.vy(0), 25, 0.01);
                                    probe.expect("the spin with a given inertia", probe.at.spin(1), 1, 0.005);
                                    double expected =
                                            10 * 20 / capsule.massData().inertia();
                                    probe.expect("a capsule's spin", probe.at.spin(2), expected, 0.005);
                                })
                        .needing(Feature.IMPULSES, Feature.SPIN));
    }

    private static List<Clause> groupsAndSleep() {
        BodyDef sleeper = box(0, 0, 20, 20).withSleep(BodyDef.Sleep.ASLEEP);
        return List.of(
                new Clause(
                        "shapes in one collision group pass through each other",
                        "Shapes with the same group never meet. Group 0 is no group.",
                        GRAVITY,
                        List.of(
                                inGroup(7, box(0, 80, 20, 20)),
                                inGroup(8, box(50, 80, 20, 20)),
                                box(100, 80, 20, 20),
                                inGroup(7, floor())),
                        probe -> {
                            probe.expect(
                                    "the y of the box in the floor's group",
                                    probe.step(60).y(0),
                                    530,
                                    10);
                            probe.expectContacts("on the floor", "1-3", "2-3");
                        }),
                new Clause(
                        "a body that starts asleep waits to be woken",
                        "Neither gravity nor a wall that is added with it wakes it. A command or a hit does.",
                        GRAVITY,
                        List.of(
                                sleeper,
                                wall(20, 0, 20, 20),
                                sleeper.withPosition(new Vec(200, 0)),
                                box(200, -200, 20, 20)),
                        probe -> {
                            probe.expect("its y", probe.step(20).y(0), 0, 1e-4);
                            probe.world.setVelocity(0, -10, 0);
                            probe.expectAtLeast(
                                    "y after a command", probe.step(40).y(0), 100);
                            probe.expectAtLeast("y after a hit", probe.at.y(2), 50);
                        }),
                new Clause(
                                "a joint added with a sleeper does not wake it",
                                "Until the next step, only a command wakes a body that starts asleep.",
                                GRAVITY,
                                List.of(sleeper, wall(100, 0, 10, 10)),
                                probe -> {
                                    probe.join(JointDef.distance(1, 0, new Vec(100, 0), Vec.ZERO));
                                    probe.expect("its y", probe.step(20).y(0), 0, 1e-4);
                                })
                        .needing(Feature.JOINTS),
                new Clause(
                        "a body that never sleeps keeps drifting",
                        "Turn sleeping off for that body.",
                        0,
                        List.of(moving(box(0, 0, 20, 20), 0.05, 0).withSleep(BodyDef.Sleep.NEVER)),
                        probe -> probe.expect(
                                "x after four seconds", probe.step(240).x(0), 0.2, 0.01)));
    }

    private static BodyDef inGroup(int group, BodyDef body) {
        return body.withEachShape(shape -> shape.withCollisionGroup(group));
    }
}
