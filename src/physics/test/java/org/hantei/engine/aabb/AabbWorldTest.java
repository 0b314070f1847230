package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.engine.Rig.ball;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.moving;
import static org.hantei.engine.Rig.wall;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hantei.broadphase.BroadphaseKind;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.Queries;
import org.hantei.engine.Readouts;
import org.hantei.engine.Rig;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

class AabbWorldTest {
    @Property(tries = 100, seed = "1")
    void queriesAgreeWithBruteForce(@ForAll BroadphaseKind kind, @ForAll long seed) {
        Random random = new Random(seed);
        try (AabbWorld world =
                AabbWorld.create(Vec.ZERO, "broadphase=" + kind.name().toLowerCase(Locale.ROOT))) {
            List<BodyDef> bodies =
                    Stream.generate(() -> randomBody(random, 600)).limit(40).toList();
            IntStream.range(0, 40).forEach(id -> world.add(id, bodies.get(id)));
            world.remove(0);
            IntFunction<Hull> hull =
                    id -> Hull.of(bodies.get(id).shape(), bodies.get(id).position(), 0);

            Hull area = Hull.of(new Shape.Box(200, 90), point(random, 600), 0);
            assertThat(world.bodiesIn(area.bounds()))
                    .containsExactly(IntStream.range(1, 40)
                            .filter(id -> hull.apply(id).depth(area) >= 0)
                            .toArray());

            Vec from = point(random, 600);
            Vec to = point(random, 600);
            IntPredicate outside = id -> hull.apply(id).depth(new Hull(List.of(from), 0)) < 0;
            Optional<Queries.RayHit> hit = world.castRay(from, to, id -> true);
            Hull clear = new Hull(
                    List.of(
                            from,
                            from.plus(to.minus(from)
                                    .times(hit.map(Queries.RayHit::fraction).orElse(1.0)))),
                    0);
            assertThat(IntStream.range(1, 40).filter(outside))
                    .allMatch(id -> hull.apply(id).depth(clear) < 1e-6);
            hit.ifPresent(found -> {
                Hull justInside =
                        new Hull(List.of(found.point().minus(found.normal().times(1e-5))), 0);
                assertThat(hull.apply(found.id()).depth(justInside)).isCloseTo(1e-5, within(1e-6));
            });
        }
    }

    /** The bystanders make two strays too few to find every pair again for. */
    @Example
    void twoStraysFindEachOther() {
        try (AabbWorld world = AabbWorld.create(Vec.ZERO)) {
            for (int id = 0; id < 500; id++) {
                world.add(id, BodyDef.of(BodyType.DYNAMIC, new Shape.Box(10, 10), 100 * id, id < 2 ? 0 : 1000));
            }
            world.step(1 / 60.0);
            world.setVelocity(0, 1200, 0);
            world.setVelocity(1, -1200, 0);
            IntStream.range(0, 4).forEach(step -> world.step(1 / 60.0));
            BodyStates states = new BodyStates();
            world.read(states);
            assertThat(new double[] {states.x(0), states.x(1)}).containsExactly(new double[] {45, 55}, within(0.01));
        }
    }

    /** Pair reuse must never lose a pair, whatever is added, removed or thrown about. */
    @Property(tries = 40, seed = "1")
    void nothingLeavesAClosedRoomAndEveryOverlapIsReported(@ForAll long seed) {
        Random random = new Random(seed);
        try (Rig rig = new Rig(
                "aabb",
                600,
                wall(200, -10, 440, 4),
                wall(200, 410, 440, 4),
                wall(-10, 200, 4, 440),
                wall(410, 200, 4, 440))) {
            for (int tick = 0; tick < 200; tick++) {
                int id = 4 + random.nextInt(100);
                if (!rig.world.contains(id)) {
                    BodyDef body = randomBody(random, 380);
                    rig.world.add(id, body.withPosition(body.position().plus(new Vec(10, 10))));
                } else if (random.nextBoolean()) {
                    rig.world.remove(id);
                } else {
                    rig.world.setVelocity(id, random.nextDouble(-3000, 3000), random.nextDouble(-3000, 3000));
                }
                rig.step(1);
            }
            int[] ids = IntStream.range(4, 104).filter(rig.world::contains).toArray();
            List<String> contacts = rig.contacts();
            IntFunction<Hull> hull =
                    id -> Hull.of(rig.world.definition(id).shape(), new Vec(rig.at.x(id), rig.at.y(id)), 0);
            for (int a : ids) {
                assertThat(new double[] {rig.at.x(a), rig.at.y(a)})
                        .satisfies(xy -> assertThat(DoubleStream.of(xy)).allMatch(v -> v > -10 && v < 410));
                assertThat(IntStream.of(ids)
                                .filter(b -> b > a && hull.apply(a).depth(hull.apply(b)) > Tolerances.LINEAR_SLOP))
                        .allMatch(b -> contacts.contains(a + "-" + b));
            }
        }
    }

    @Example
    void readOutsCountWhatWasDone() {
        try (Rig rig = new Rig(
                        "aabb:broadphase=naive,reuse=false",
                        0,
                        moving(box(0, 0, 10, 10), 60, 0),
                        box(10, 0, 10, 10),
                        box(500, 0, 10, 10))
                .step(2)) {
            Readouts readouts = (Readouts) rig.world;

            assertThat(readouts.counters()).isEqualTo(Map.of("boxTests", 3L, "candidates", 1L, "contacts", 1L));
            assertThat(readouts.phaseMillis())
                    .containsOnlyKeys("order", "accelerate", "broadphase", "pairs", "respond", "impacts");
        }
    }

    @Example
    void aFewBodiesAmongManyLargeWallsGetCellsOfTheirOwnSize() {
        try (AabbWorld world = AabbWorld.create(Vec.ZERO)) {
            IntStream.range(0, 3000).forEach(id -> world.add(id, wall(0, 40 * id, 100_000, 4)));
            for (int i = 0; i < 300; i++) {
                BodyDef body = BodyDef.of(BodyType.DYNAMIC, new Shape.Box(10, 10), 100 * i, 20);
                world.add(3000 + i, body.withVelocity(new Vec(600, 0)));
            }
            world.step(Rig.DT);
            IntStream.range(3000, 3300).forEach(id -> world.setVelocity(id, -600, 0));
            world.step(Rig.DT);
            world.step(Rig.DT);
            assertThat(world.counters().get("boxTests")).isBetween(300L, 10 * 300L);
        }
    }

    @Example
    void aPileOnOneSpotMeetsAStatedLimit() {
        try (Rig rig =
                new Rig("aabb", 0, Collections.nCopies(7000, box(0, 0, 10, 10)).toArray(BodyDef[]::new))) {
            assertThatThrownBy(() -> rig.step(1)).hasMessageContaining("on top of one another");
        }
    }

    private static BodyDef randomBody(Random random, double extent) {
        Vec at = point(random, extent);
        return random.nextBoolean()
                ? box(at.x(), at.y(), random.nextDouble(6, 30), random.nextDouble(6, 30))
                : ball(at.x(), at.y(), random.nextDouble(3, 15));
    }

    private static Vec point(Random random, double extent) {
        return new Vec(random.nextDouble(extent), random.nextDouble(extent));
    }
}
