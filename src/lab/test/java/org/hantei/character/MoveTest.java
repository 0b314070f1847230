package org.hantei.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.character.Hero.BOX;
import static org.hantei.character.Hero.CAPSULE;
import static org.hantei.character.Hero.FLOOR;
import static org.hantei.character.Hero.character;
import static org.hantei.character.Hero.lift;
import static org.hantei.character.Level.block;
import static org.hantei.engine.Rig.DT;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Engine;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;
import org.hantei.engine.World;
import org.hantei.engine.aabb.AabbWorld;
import org.hantei.engine.aabb.CharacterMover;
import org.hantei.engine.aabb.CharacterMover.Collision;
import org.hantei.engine.aabb.Snapshot;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

/** What a move reports, which way is up, and what a move may not do. */
class MoveTest {
    @OnEachEngine
    void listsEachBodyOnceInOrderWithItsNormalAndPoint(String engine) {
        try (Hero hero = new Hero(engine, BOX, 0, -20, FLOOR, block(15, -100, 10, 100))) {
            List<Collision> hits = hero.mover.move(1200, 2400, DT).collisions();
            assertThat(hits).extracting(Collision::id).containsExactly(2, 1);
            assertThat(hits).extracting(Collision::normal).containsExactly(new Vec(-1, 0), new Vec(0, -1));
            assertThat(hits.get(0).point().minus(new Vec(15, -26)).length()).isLessThan(0.01);
            assertThat(hits.get(1).point().minus(new Vec(5, 0)).length()).isLessThan(0.01);
            hero.rig.step(1);
            assertThat(hero.mover.move(-60, 0, DT).collisions()).isEmpty();
            assertThat(hits).as("the move before is still valid").hasSize(2);
        }
    }

    @Test
    void ofTwoBricksThatItBumpsTheOneOverItsMiddleComesFirst() {
        for (int x : new int[] {-3, 3}) {
            try (Hero hero = new Hero("aabb", BOX, x, 0, FLOOR, block(-16, -52, 16, 16), block(0, -52, 16, 16))) {
                hero.move(0, true);
                assertThat(hero.last.hitCeiling()).isTrue();
                assertThat(hero.hitIds()).isEqualTo(x < 0 ? List.of(2, 3) : List.of(3, 2));
            }
        }
    }

    @Test
    void walksOnAWallThatItsUpPointsOutOf() {
        try (Hero hero =
                new Hero("aabb", new Shape.Circle(10), 0, 10, block(10, -200, 20, 400), block(4, 30, 6, 100))) {
            hero.mover.setUp(new Vec(-3, 0));
            for (int tick = 0; tick < 30; tick++) {
                assertThat(hero.mover.move(30, 120, DT).grounded()).isTrue();
                hero.rig.step(1);
            }
            assertThat(new double[] {hero.x(), hero.rig.at.y(0)}).containsExactly(new double[] {-6, 60}, within(1e-6));
        }
    }

    @Test
    void withNoUpItSlidesAlongEverythingAlike() {
        for (int degrees = 0; degrees < 360; degrees += 15) {
            double angle = Math.toRadians(degrees);
            Vec out = new Vec(0, -1).rotated(angle);
            Vec velocity = new Vec(60, 90).rotated(angle);
            try (Hero hero = new Hero(
                    "aabb", new Shape.Circle(10), 0, 10, FLOOR.withAngle(angle).withPosition(out.times(-20)))) {
                hero.mover.setUp(Vec.ZERO);
                for (int tick = 0; tick < 60; tick++) {
                    CharacterMover.Move move = hero.mover.move(velocity.x(), velocity.y(), DT);
                    assertThat(move.hitWall() && !move.grounded() && !move.hitCeiling())
                            .isTrue();
                    hero.rig.step(1);
                }
                assertThat(new Vec(hero.x(), hero.rig.at.y(0))
                                .minus(new Vec(60, 0).rotated(angle))
                                .length())
                        .isLessThan(1e-6);
            }
        }
    }

    @Test
    void aRollbackRepeatsExactlyEvenFromBetweenTwoMoves() {
        try (Hero lower = new Hero("aabb", BOX, 0, 0, character(CAPSULE, 3, -32), lift(-200, 0, 400, 8, 20, -50))) {
            AabbWorld world = (AabbWorld) lower.rig.world;
            CharacterMover upper = new CharacterMover(world, 1);
            upper.move(10, 30, DT);
            Snapshot snapshot = world.snapshot();
            List<List<Double>> runs = List.of(new ArrayList<>(), new ArrayList<>());
            for (List<Double> run : runs) {
                world.restore(snapshot);
                for (int tick = 0; tick < 40; tick++) {
                    lower.mover.move(3 * tick, 30, DT);
                    lower.rig.step(1);
                    run.addAll(List.of(lower.x(), lower.rig.at.x(1), lower.rig.at.y(1)));
                    upper.move(-2 * tick, 30, DT);
                }
            }
            assertThat(runs.get(1)).isEqualTo(runs.get(0));
        }
    }

    @OnEachEngine
    void aMoveMayBeSteppedInTwoHalves(String engine) {
        try (Hero hero = new Hero(engine, BOX, 0, 0, FLOOR)) {
            hero.move(600, false);
            hero.rig.world.step(DT / 2);
            hero.rig.world.step(DT / 2);
            assertThat(hero.rig.step(0).at.x(0)).isCloseTo(10, within(0.01));
        }
    }

    @Test
    void aMoveAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long moves = 0;
        long allocating = 0;
        for (int seed = 0; seed < 4; seed++) {
            try (Play play = new Play("aabb", Level.busy(seed, true, false))) {
                while (!play.isOver()) {
                    CharacterMover mover = play.players.get(0).mover;
                    // The first two calls may grow a buffer.
                    mover.move(100, 200, play.level.seconds());
                    mover.move(100, 200, play.level.seconds());
                    long before = threads.getCurrentThreadAllocatedBytes();
                    mover.isGrounded();
                    mover.move(100, 200, play.level.seconds());
                    allocating += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
                    moves++;
                    play.tick();
                }
            }
        }
        // The JVM itself allocates on this thread now and then.
        assertThat(allocating).isLessThan(moves / 50);
    }

    @Test
    void badInputIsRefusedAndChangesNothing() {
        try (Hero hero = new Hero("aabb", BOX, 0, 0, FLOOR)) {
            CharacterMover.Move move = hero.mover.move(60, 30, DT);
            assertThatThrownBy(() -> hero.mover.move(0, Double.NaN, DT))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("a velocity is NaN");
            assertThatThrownBy(() -> hero.mover.dropThrough(0, 0, 0)).hasMessageContaining("the time step is 0");
            assertThatThrownBy(() -> hero.mover.setUp(new Vec(Double.NaN, 1)))
                    .hasMessageContaining("the up direction is NaN");
            assertThatThrownBy(() -> hero.mover.setStepHeight(-1)).hasMessageContaining("the step height is -1");
            assertThatThrownBy(() -> hero.mover.setSnapDistance(Double.NaN))
                    .hasMessageContaining("the snap distance is NaN");
            assertThatThrownBy(() -> new CharacterMover(hero.rig.world, 1)).hasMessageContaining("make it kinematic");
            assertThat(move.grounded() && hero.mover.isGrounded()).isTrue();
            assertThat(hero.rig.step(1).at.x(0)).isCloseTo(1, within(1e-9));
        }
    }

    @Test
    void anEngineWithoutQueriesIsRefused() {
        Engine aabb = Entrant.parse("aabb").engine();
        Engine blind = new Engine() {
            @Override
            public String id() {
                return "blind";
            }

            @Override
            public String version() {
                return "1";
            }

            @Override
            public String description() {
                return "aabb without queries";
            }

            @Override
            public List<Setting> settings() {
                return aabb.settings();
            }

            @Override
            public Support support(Feature feature, Settings settings) {
                return feature == Feature.QUERIES ? Support.UNSUPPORTED : aabb.support(feature, settings);
            }

            @Override
            public World open(Settings settings, Vec gravity) {
                return aabb.open(settings, gravity);
            }
        };
        try (World world = Entrant.of(blind).open(Vec.ZERO)) {
            world.add(0, character(BOX, 0, 0));
            assertThatThrownBy(() -> new CharacterMover(world, 0))
                    .isInstanceOf(UnsupportedOperationException.class)
                    .hasMessageContaining("'queries' is unsupported on blind");
        }
    }
}
