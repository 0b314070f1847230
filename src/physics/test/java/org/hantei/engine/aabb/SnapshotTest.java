package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.hantei.engine.BodyStates;
import org.hantei.engine.ContactList;
import org.hantei.engine.Rig;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    private static final int IDS = 400;

    /** Plays with seeded commands, and leaves some for a step that it does not take. Returns a hash of all that it saw. */
    private static long play(AabbWorld world, long seed, int ticks, double side) {
        Random random = new Random(seed);
        BodyStates at = new BodyStates();
        ContactList contacts = new ContactList();
        long hash = 0;
        for (int tick = 0; tick < ticks; tick++) {
            world.step(Rig.DT);
            world.read(at);
            world.readContacts(contacts);
            hash = 31 * hash + contacts.size() + world.bodiesIn(new Bounds(0, side / 2, side / 2, side)).length;
            for (int id = 0; at.has(id) || id < IDS; id++) {
                hash = world.contains(id) ? 31 * hash + Double.hashCode(at.x(id) + 3 * at.y(id) + 7 * at.vx(id)) : hash;
            }
            int id = IDS - 1 - random.nextInt(12);
            Vec place = new Vec(random.nextDouble(10, side - 10), random.nextDouble(10, side - 10));
            if (!world.contains(id)) {
                world.add(id, Rig.ball(place.x(), place.y(), 4).withFriction(0.5));
            } else if (tick % 3 == 0) {
                world.remove(id);
            } else if (tick % 3 == 1) {
                world.teleport(id, place.x(), place.y());
            } else {
                world.applyForce(id, 5000, 0);
            }
        }
        return hash;
    }

    @Test
    void aRestoredWorldRepeatsToTheSameHashWhateverHappenedInBetween() {
        for (int seed = 0; seed < 48; seed++) {
            String settings = List.of("", "", "broadphase=tree", "response=textbook", "response=swept", "substeps=2")
                    .get(seed % 6);
            try (RandomRoom room = new RandomRoom(seed, seed % 4 == 0 ? 3000 : 0, settings)) {
                room.step(seed * 3);
                play(room.world, 1, seed % 5, room.side);
                Snapshot start = room.world.snapshot();
                long first = play(room.world, 2, 60, room.side);
                Snapshot end = room.world.snapshot();
                long later = play(room.world, 3, 20, room.side);

                room.world.restore(start);
                play(room.world, 4, 30, room.side);
                room.world.restore(start);
                assertThat(play(room.world, 2, 60, room.side))
                        .as("room %d", seed)
                        .isEqualTo(first);
                room.world.restore(start);
                room.world.restore(end);
                assertThat(play(room.world, 3, 20, room.side))
                        .as("room %d", seed)
                        .isEqualTo(later);
            }
        }
    }

    @Test
    void soDoesAWorldThatIsCutIntoRegionsInBetween() {
        try (AabbWorld world = AabbWorld.create(new Vec(0, 900), "threads=2")) {
            world.add(0, Rig.wall(2000, 116, 6000, 32));
            for (int body = 0; body < 4500; body++) {
                world.add(
                        IDS + body,
                        Rig.box(body % 450 * 9, 96 - body / 450 * 8.5, 8, 8).withFriction(0.3));
            }
            List<Snapshot> snapshots = new ArrayList<>();
            List<Long> hashes = new ArrayList<>();
            for (int part = 0; part < 3; part++) {
                snapshots.add(world.snapshot());
                hashes.add(play(world, part, 50, 100));
            }
            assertThat(RandomRoomsTest.sleepers(world)).isGreaterThan(4000);
            for (int part : new int[] {0, 2, 1}) {
                world.restore(snapshots.get(part));
                assertThat(play(world, part, 50, 100)).isEqualTo(hashes.get(part));
            }
        }
    }

    @Test
    void belongsToOneOpenWorld() {
        AabbWorld world = AabbWorld.create(Vec.ZERO);
        Snapshot snapshot = world.snapshot();
        assertThatThrownBy(() -> AabbWorld.create(Vec.ZERO).restore(snapshot)).hasMessageContaining("another world");
        world.close();
        assertThatThrownBy(() -> world.restore(snapshot)).hasMessageContaining("closed");
    }
}
