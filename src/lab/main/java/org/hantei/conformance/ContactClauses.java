package org.hantei.conformance;

import static org.hantei.conformance.Probe.DT;
import static org.hantei.conformance.Probe.GRAVITY;
import static org.hantei.conformance.Probe.SKIN;
import static org.hantei.conformance.Probe.box;
import static org.hantei.conformance.Probe.floor;
import static org.hantei.conformance.Probe.kinematic;
import static org.hantei.conformance.Probe.moving;
import static org.hantei.conformance.Probe.wall;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ContactEvents;
import org.hantei.engine.ContactList;
import org.hantei.engine.Feature;

/** What a contact tells a game, and that sleep hides nothing from it. */
final class ContactClauses {
    /** Every library is asleep by then. */
    private static final int UNTIL_ASLEEP = 180;

    private static final BodyDef HERO = box(0, 90, 20, 20);

    private ContactClauses() {}

    static List<Clause> all() {
        return Stream.of(details(), triggers(), supports(), arrivals())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Clause> details() {
        return Stream.of(
                        new Clause(
                                "a resting contact has a normal, a point and the weight",
                                "The normal points from a to b as you add them. The impulse is the whole step's, in px.",
                                GRAVITY,
                                List.of(box(-50, 90, 20, 20).withMass(3), floor(), box(50, 90, 20, 20)),
                                probe -> {
                                    probe.world.enableContactDetails();
                                    probe.step(20);
                                    probe.expectContacts("at rest", "0-1", "1-2");
                                    ContactList found = probe.contacts();
                                    probe.expect("the normal's y, from a box to the floor", found.normalY(0), 1, 0.01);
                                    probe.expect("the normal's y, from the floor to a box", found.normalY(1), -1, 0.01);
                                    probe.expect("the point's x", found.pointX(0), -50, 10 + SKIN);
                                    probe.expect("the point's y", found.pointY(0), 100, SKIN);
                                    probe.expect(
                                            "the impulse", found.impulse(0), 3 * GRAVITY * DT, 0.15 * GRAVITY * DT);
                                }),
                        new Clause(
                                "a hit begins once, ends once, and its impulses add up to the momentum lost",
                                "Add up every substep's impulses, and those of continuous collision.",
                                0,
                                List.of(
                                        moving(box(0, 0, 20, 20).withMass(2).withRestitution(0.5), 400, 0),
                                        wall(123, 0, 40, 200)),
                                ContactClauses::hit))
                .map(clause -> clause.needing(Feature.CONTACT_DETAILS))
                .toList();
    }

    private static void hit(Probe probe) {
        probe.world.enableContactDetails();
        ContactEvents events = new ContactEvents();
        int begins = 0;
        int ends = 0;
        double impulse = 0;
        for (int tick = 0; tick < 40; tick++) {
            probe.step(1);
            events.read(probe.world);
            begins += events.begun().size();
            ends += events.ended().size();
            if (events.touching().size() > 0) {
                impulse += events.touching().impulse(0);
                probe.expect("the normal's x", events.touching().normalX(0), 1, 0.01);
            }
        }
        probe.expect("the begins", begins, 1, 0);
        probe.expect("the ends", ends, 1, 0);
        probe.expect("the impulse", impulse, 2 * (400 - probe.at.vx(0)), 25);
    }

    private static List<Clause> triggers() {
        return List.of(new Clause(
                        "a kinematic body and a sensor meet",
                        "List such a pair although neither is dynamic, or declare kinematic-triggers unsupported.",
                        0,
                        List.of(
                                moving(kinematic(0, 0, 10, 10), 120, 0),
                                wall(60, 0, 40, 40).withSensor(true),
                                moving(kinematic(0, 100, 10, 10).withSensor(true), 120, 0),
                                wall(60, 100, 40, 40),
                                kinematic(0, 200, 10, 10),
                                moving(kinematic(60, 200, 40, 40).withSensor(true), -120, 0),
                                wall(60, 0, 10, 10)),
                        probe -> {
                            probe.step(5);
                            probe.expectContacts("before the sensors");
                            probe.step(25);
                            probe.expectContacts("inside them", "0-1", "2-3", "4-5");
                            probe.step(30);
                            probe.expectContacts("past them");
                        })
                .needing(Feature.KINEMATIC_TRIGGERS));
    }

    private static List<Clause> supports() {
        return List.of(
                new Clause(
                        "a sleeper falls when its support is teleported away",
                        "Wake what a body touches before you teleport it, even if it is static.",
                        GRAVITY,
                        List.of(HERO, floor(), wall(3000, 116, 200, 32), box(3000, 90, 20, 20), box(3000, 70, 20, 20)),
                        probe -> {
                            probe.step(UNTIL_ASLEEP);
                            probe.world.teleport(1, 0, 216);
                            probe.world.teleport(3, 3050, 90);
                            probe.expect(
                                    "its y on the lowered floor", probe.step(90).y(0), 190, SKIN);
                            probe.expect("the y of a box whose box went", probe.at.y(4), 90, SKIN);
                        }),
                new Clause(
                        "a lift that starts to rise carries a sleeper",
                        "Wake what rests on a kinematic body when its velocity is set.",
                        GRAVITY,
                        List.of(HERO, kinematic(0, 116, 200, 32)),
                        probe -> {
                            probe.step(UNTIL_ASLEEP);
                            probe.world.setVelocity(1, 0, -30);
                            probe.expect(
                                    "its height above the lift", probe.step(60).y(1) - probe.at.y(0), 26, SKIN);
                        }));
    }

    private static List<Clause> arrivals() {
        return List.of(
                new Clause(
                        "a sensor that is put on a sleeper finds it",
                        "Wake what a static sensor overlaps when it is added or teleported.",
                        GRAVITY,
                        List.of(HERO, floor(), wall(500, 0, 8, 8).withSensor(true)),
                        probe -> {
                            probe.step(UNTIL_ASLEEP);
                            probe.world.add(3, wall(0, 85, 8, 8).withSensor(true));
                            probe.step(2);
                            probe.expectContacts("with a pickup added", "0-1", "0-3");
                            probe.step(UNTIL_ASLEEP);
                            probe.expectContacts("asleep again", "0-1", "0-3");
                            probe.world.teleport(2, 0, 85);
                            probe.world.teleport(3, 500, 0);
                            probe.step(2);
                            probe.expectContacts("with the pickups swapped", "0-1", "0-2");
                        }),
                new Clause(
                        "a wall that is put on a sleeper pushes it out",
                        "Wake what a static body overlaps when it is added or teleported.",
                        0,
                        List.of(HERO, wall(500, 0, 40, 40)),
                        probe -> {
                            probe.step(UNTIL_ASLEEP);
                            probe.world.add(2, wall(-26, 90, 40, 40));
                            probe.expectAtLeast(
                                    "its x beside the new wall",
                                    probe.step(UNTIL_ASLEEP).x(0),
                                    4 - SKIN);
                            probe.world.teleport(1, probe.at.x(0), 116);
                            probe.expectAtLeast(
                                    "its rise above the moved wall",
                                    90 - probe.step(60).y(0),
                                    4 - SKIN);
                        }));
    }
}
