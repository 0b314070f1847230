package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.engine.Rig.DT;
import static org.hantei.engine.Rig.ball;
import static org.hantei.engine.Rig.moving;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactEvents;
import org.hantei.engine.ContactList;
import org.hantei.engine.Rig;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

/** The tuned paths against plain ones. */
class ReferenceTest {
    private record Contact(int a, int b, Vec normal) {}

    /** One step of touching circles, by sequential impulses over every pair, run until nothing changes. */
    private static Vec[] plainStep(List<BodyDef> bodies) {
        Vec[] velocity = bodies.stream().map(BodyDef::velocity).toArray(Vec[]::new);
        List<Contact> contacts = new ArrayList<>();
        for (int a = 0; a < bodies.size(); a++) {
            for (int b = a + 1; b < bodies.size(); b++) {
                Vec offset = bodies.get(b).position().minus(bodies.get(a).position());
                if (offset.length() < 20.001) {
                    contacts.add(new Contact(a, b, offset.times(1 / offset.length())));
                }
            }
        }
        double[] impulse = new double[contacts.size()];
        for (double largest = 1; largest > 1e-7; ) {
            largest = 0;
            for (int i = 0; i < impulse.length; i++) {
                Contact contact = contacts.get(i);
                double inverseA = 1 / bodies.get(contact.a).mass();
                double inverseB = 1 / bodies.get(contact.b).mass();
                double closing = velocity[contact.a].minus(velocity[contact.b]).dot(contact.normal);
                double change = Math.max(-impulse[i], closing / (inverseA + inverseB));
                impulse[i] += change;
                velocity[contact.a] = velocity[contact.a].minus(contact.normal.times(change * inverseA));
                velocity[contact.b] = velocity[contact.b].plus(contact.normal.times(change * inverseB));
                largest = Math.max(largest, Math.abs(change * (inverseA + inverseB)));
            }
        }
        return velocity;
    }

    @Test
    void aStepOfAPileAgreesWithThePlainSolver() {
        Random random = new Random(1);
        for (int pile = 0; pile < 60; pile++) {
            double angle = random.nextDouble(7);
            List<BodyDef> bodies = new ArrayList<>();
            for (int i = random.nextInt(2, 16); i > 0; i--) {
                Vec at = new Vec(20 * (i % 4) + 10 * (i / 4 % 2), 10 * Math.sqrt(3) * (i / 4)).rotated(angle);
                bodies.add(moving(ball(at.x(), at.y(), 10), random.nextDouble(-40, 40), random.nextDouble(-40, 40))
                        .withMass(random.nextInt(4) == 0 ? 100 : 1));
            }
            Vec[] expected = plainStep(bodies);
            try (Rig rig = new Rig("aabb", 0, bodies.toArray(BodyDef[]::new)).step(1)) {
                for (int id = 0; id < expected.length; id++) {
                    assertThat(expected[id]
                                            .minus(new Vec(rig.at.vx(id), rig.at.vy(id)))
                                            .length()
                                    * DT)
                            .as("px by which body %d of pile %d is off", id, pile)
                            .isLessThan(0.25);
                }
            }
        }
    }

    /** A shape that is off its body's origin goes through the general narrowphase, whatever it is. */
    @Test
    void theLoopsForBoxesAndCirclesAgreeWithTheGeneralOnes() {
        Vec aside = new Vec(64, 0);
        for (Shape shape : List.of(new Shape.Box(12, 12), new Shape.Circle(6), new Shape.Capsule(8, 12))) {
            double[] tuned = crowdAfter(shape, body -> body);
            double[] general = crowdAfter(
                    shape,
                    body -> body.withShapes(List.of(ShapeDef.of(shape).withOffset(aside)))
                            .withPosition(body.position().minus(aside)));
            assertThat(general).as("%s", shape).containsExactly(tuned, within(0.25));
        }
    }

    private static double[] crowdAfter(Shape shape, UnaryOperator<BodyDef> change) {
        Random random = new Random(1);
        BodyDef[] bodies = IntStream.range(0, 36)
                .mapToObj(i -> BodyDef.of(
                                BodyType.DYNAMIC,
                                shape,
                                i % 6 * 14 + random.nextDouble(),
                                i / 6 * 13 + random.nextDouble())
                        .withVelocity(new Vec(2.5 - i % 6, 2.5 - i / 6).times(20)))
                .map(change)
                .toArray(BodyDef[]::new);
        try (Rig rig = new Rig("aabb", 0, bodies).step(12)) {
            return IntStream.range(0, 36).mapToDouble(rig.at::y).toArray();
        }
    }

    /** The events come from each pair's own record of what was reported, and the list from a look at every pair. */
    @Test
    void contactEventsAgreeWithTheListOfContacts() {
        for (int seed = 0; seed < 30; seed++) {
            try (RandomRoom room = new RandomRoom(seed, List.of(0, 300, 6000).get(seed % 3), "")) {
                ContactEvents events = new ContactEvents();
                ContactList listed = new ContactList();
                Set<List<Integer>> touching = new HashSet<>();
                Snapshot snapshot = room.world.snapshot();
                for (int tick = 0; tick < 200; tick++) {
                    room.step(tick % 50 == 0 ? 100 : 1);
                    if (tick == 199) {
                        room.world.restore(snapshot);
                    } else if (tick % 3 == 0) {
                        room.meddle();
                    }
                    (tick == 120 ? new ContactEvents() : events).read(room.world);
                    if (tick != 120) {
                        assertThat(pairsOf(events.ended())).allMatch(touching::remove);
                        assertThat(pairsOf(events.begun())).allMatch(touching::add);
                        room.world.readContacts(listed);
                        assertThat(touching).isEqualTo(Set.copyOf(pairsOf(listed)));
                        assertThat(pairsOf(events.touching())).isEqualTo(pairsOf(listed));
                    }
                }
            }
        }
    }

    private static List<List<Integer>> pairsOf(ContactList list) {
        return IntStream.range(0, list.size())
                .mapToObj(i -> List.of(list.first(i), list.second(i)))
                .toList();
    }
}
