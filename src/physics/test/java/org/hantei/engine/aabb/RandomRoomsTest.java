package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.ContactList;
import org.hantei.engine.Internals;
import org.hantei.engine.Rig;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

/** Laws that hold in any room. {@code -Drooms=15000} tries more of them. */
class RandomRoomsTest {
    private static final int ROOMS = Integer.getInteger("rooms", 150);

    /** A check gives what went wrong in a room, or null. */
    private static void inEveryRoom(LongFunction<String> check) {
        List<String> faults = LongStream.range(0, ROOMS)
                .mapToObj(seed -> {
                    String fault = check.apply(seed);
                    return fault == null ? null : "room " + seed + ": " + fault;
                })
                .filter(Objects::nonNull)
                .toList();
        assertThat(faults).as("%d of %d rooms", faults.size(), ROOMS).isEmpty();
    }

    @Test
    void nothingLeaves() {
        inEveryRoom(seed -> {
            try (RandomRoom room = new RandomRoom(seed, 6000, "")) {
                for (int tick = 0; tick < 120; tick++) {
                    room.meddle();
                    room.step(1);
                    for (int id : room.movers) {
                        double out = Math.max(
                                Math.abs(room.at.x(id) - room.side / 2), Math.abs(room.at.y(id) - room.side / 2));
                        if (!(out < room.side / 2)) {
                            return "body " + id + " is out at tick " + tick;
                        }
                    }
                }
                return null;
            }
        });
    }

    /** Bodies that reported contacts join to one another, and to no wall, must between them keep their momentum. */
    @Test
    void everyPairThatExchangedAnImpulseIsReported() {
        inEveryRoom(seed -> {
            try (RandomRoom room = new RandomRoom(seed, seed % 2 == 0 ? 6000 : 300, "")) {
                ContactList contacts = new ContactList();
                for (int tick = 0; tick < 120; tick++) {
                    room.meddle();
                    Map<Integer, Vec> before = new HashMap<>();
                    room.movers.forEach(id -> before.put(id, room.velocityOf(id)));
                    room.step(1);
                    room.world.readContacts(contacts);
                    if (unexplainedMomentum(room, before, contacts) > 1e-3) {
                        return "a push is not reported at tick " + tick;
                    }
                }
                return null;
            }
        });
    }

    private static double unexplainedMomentum(RandomRoom room, Map<Integer, Vec> before, ContactList contacts) {
        int wall = -1;
        Map<Integer, Integer> group = new HashMap<>();
        room.movers.forEach(id -> group.put(id, id));
        for (int i = 0; i < contacts.size(); i++) {
            int a = group.getOrDefault(contacts.first(i), wall);
            int b = group.getOrDefault(contacts.second(i), wall);
            group.replaceAll((id, name) -> name == Math.max(a, b) ? Math.min(a, b) : name);
        }
        Map<Integer, Vec> gained = new HashMap<>();
        group.forEach((id, name) -> gained.merge(
                name,
                room.velocityOf(id)
                        .minus(before.get(id))
                        .minus(room.gravity.times(Rig.DT))
                        .times(room.mass(id)),
                Vec::plus));
        gained.remove(wall);
        // Bodies that jam in the air halt for the rest of the step, and gain only the speed of the fall that they made.
        Map<Integer, Double> weight = new HashMap<>();
        group.forEach((id, name) -> weight.merge(name, room.mass(id) * room.gravity.y() * Rig.DT, Double::sum));
        return gained.entrySet().stream()
                .mapToDouble(entry -> {
                    boolean alone = Collections.frequency(group.values(), entry.getKey()) == 1;
                    double spared = alone ? 0 : weight.get(entry.getKey());
                    double y = entry.getValue().y();
                    return Math.abs(entry.getValue().x()) + Math.max(y, -y - spared);
                })
                .max()
                .orElse(0);
    }

    /** Lifting a body out of an overlap is work, so under gravity each may gain the energy of that much height. */
    @Test
    void energyNeverGrows() {
        inEveryRoom(seed -> {
            try (RandomRoom room = new RandomRoom(seed, seed % 2 == 0 ? 6000 : 300, "")) {
                for (int tick = 0; tick < 120; tick++) {
                    room.meddle();
                    double before = room.energy();
                    double mass = room.movers.stream().mapToDouble(room::mass).sum();
                    room.step(1);
                    if (room.energy() > before * (1 + 1e-4) + mass * (0.01 + room.gravity.y() * 0.5)) {
                        return "from " + before + " to " + room.energy() + " at tick " + tick;
                    }
                }
                return null;
            }
        });
    }

    /** Every hit then falls at another moment of its tick. */
    @Test
    void movingEveryStartBackAlongItsPathChangesNoOutcome() {
        inEveryRoom(seed -> {
            try (RandomRoom room = new RandomRoom(seed, 3000, "");
                    AabbWorld onTime = AabbWorld.create(Vec.ZERO);
                    AabbWorld early = AabbWorld.create(Vec.ZERO)) {
                double lead = room.random.nextDouble(Rig.DT);
                BodyDef target =
                        room.body(Vec.ZERO).withVelocity(room.velocity().times(0.1));
                BodyDef shot = room.body(new Vec(-150, room.random.nextDouble(-20, 20)))
                        .withVelocity(new Vec(room.random.nextDouble(600, 6000), 0));
                for (BodyDef body : List.of(target, shot)) {
                    int id = body == target ? 0 : 1;
                    onTime.add(id, body);
                    early.add(
                            id,
                            body.withPosition(
                                    body.position().minus(body.velocity().times(lead))));
                }
                BodyStates a = after(onTime, 40);
                BodyStates b = after(early, 40);
                double speed = Math.hypot(a.vx(1) - b.vx(1), a.vy(1) - b.vy(1));
                double place = Math.hypot(a.x(1) - b.x(1) - b.vx(1) * lead, a.y(1) - b.y(1) - b.vy(1) * lead);
                return speed < 0.01 * shot.velocity().length() && place < 1 + speed
                        ? null
                        : speed + " px/s and " + place + " px apart";
            }
        });
    }

    private static BodyStates after(AabbWorld world, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step(Rig.DT);
        }
        BodyStates states = new BodyStates();
        world.read(states);
        return states;
    }

    @Test
    void sleepMovesNoRestingBodyByMoreThanTheSlop() {
        int[] slept = {0};
        inEveryRoom(seed -> {
            try (RandomRoom room = new RandomRoom(seed, 0, "sleep=false")) {
                room.step(400);
                if (room.movers.stream().anyMatch(id -> room.velocityOf(id).length() > 0.01)) {
                    return null;
                }
                try (AabbWorld sleepy = room.copy("");
                        AabbWorld awake = room.copy("sleep=false")) {
                    BodyStates a = after(sleepy, 180);
                    BodyStates b = after(awake, 180);
                    slept[0] += room.gravity.y() > 0 && sleepers(sleepy) == room.movers.size() ? 1 : 0;
                    double furthest = room.movers.stream()
                            .mapToDouble(id -> Math.hypot(a.x(id) - b.x(id), a.y(id) - b.y(id)))
                            .max()
                            .orElse(0);
                    return furthest <= Tolerances.LINEAR_SLOP ? null : furthest + " px";
                }
            }
        });
        assertThat(slept[0]).as("rooms with gravity that fell asleep").isGreaterThan(ROOMS / 3);
    }

    /** No table of pairs guards against a repeat, so a slip in dropping one would show as a pair that is there twice. */
    @Test
    void everyNearPairIsKeptExactlyOnce() {
        inEveryRoom(seed -> {
            try (RandomRoom room = new RandomRoom(seed, List.of(0, 300, 6000).get((int) seed % 3), "")) {
                for (int spell = 0; spell < 12; spell++) {
                    for (int tick = 0; tick < 20; tick++) {
                        room.meddle();
                        room.step(tick == 0 && spell % 4 == 3 ? 100 : 1);
                    }
                    List<String> pairs = describe(room.world, Internals.Part.CANDIDATES);
                    if (pairs.stream().distinct().count() < pairs.size()) {
                        return "a pair is there twice";
                    }
                    for (int id : room.movers) {
                        Bounds bounds = Hull.of(
                                        room.world.definition(id).shape(), new Vec(room.at.x(id), room.at.y(id)), 0)
                                .bounds();
                        if (IntStream.of(room.world.bodiesIn(bounds))
                                .anyMatch(other -> other != id && !pairs.contains(pair(id, other)))) {
                            return "body " + id + " lacks a pair";
                        }
                    }
                }
                return null;
            }
        });
    }

    private static String pair(int a, int b) {
        return Math.min(a, b) + "-" + Math.max(a, b);
    }

    static int sleepers(Internals world) {
        return describe(world, Internals.Part.SLEEPERS).size();
    }

    private static List<String> describe(Internals world, Internals.Part part) {
        List<String> found = new ArrayList<>();
        world.describe(part, new Internals.Observer() {
            @Override
            public void contact(Vec point, Vec normal) {}

            @Override
            public void candidate(int a, int b) {
                found.add(pair(a, b));
            }

            @Override
            public void structure(Bounds bounds) {}

            @Override
            public void sleeper(int id) {
                found.add(String.valueOf(id));
            }
        });
        return found;
    }
}
