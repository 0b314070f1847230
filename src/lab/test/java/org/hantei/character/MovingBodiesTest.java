package org.hantei.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.character.Hero.BOX;
import static org.hantei.character.Hero.CAPSULE;
import static org.hantei.character.Hero.FLOOR;
import static org.hantei.character.Hero.SHAPES;
import static org.hantei.character.Hero.character;
import static org.hantei.character.Hero.lift;
import static org.hantei.character.Level.block;
import static org.hantei.character.Level.polygon;
import static org.hantei.engine.Rig.DT;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.moving;

import java.util.List;
import org.hantei.geometry.Shape;
import org.junit.jupiter.api.Test;

/** A character among lifts, crates and other characters. */
class MovingBodiesTest {
    private static final List<List<Integer>> ORDERS = List.of(
            List.of(0, 1, 2), List.of(0, 2, 1), List.of(1, 0, 2), List.of(1, 2, 0), List.of(2, 0, 1), List.of(2, 1, 0));

    @OnEachEngine
    void staysOnALiftWhenACrateFallsOnItsHead(String engine) {
        try (Hero hero = new Hero(engine, BOX, 0, 0, lift(-100, 0, 200, 8, 0, -60), box(0, -100, 16, 16))) {
            for (int tick = 0; tick < 90; tick++) {
                assertThat(hero.walk(0, 1).above(1)).isCloseTo(0, within(0.01));
                assertThat(hero.last.crushed()).isFalse();
            }
        }
    }

    @OnEachEngine
    void ridesACrateOnALift(String engine) {
        for (double vy : new double[] {-300, -60, 60, 300}) {
            // dyn4j lets a crate that lands hard go 5 px into the lift, which no prediction foresees.
            for (double crateVy : new double[] {vy, vy > 100 && engine.equals("dyn4j") ? vy : 0}) {
                try (Hero hero = new Hero(
                        engine,
                        CAPSULE,
                        0,
                        -32,
                        lift(-100, 0, 200, 10, 0, vy),
                        moving(box(0, -16, 32, 32), 0, crateVy))) {
                    hero.walk(0, 120);
                    assertThat(hero.rig.at.y(1) - hero.rig.at.y(2))
                            .as("at %s", vy)
                            .isCloseTo(21, within(0.5));
                    assertThat(hero.above(1)).isCloseTo(32 + 2 * hero.rig.world.restingGap(), within(0.5));
                    assertThat(hero.ticksInAir).as("from %s to %s", crateVy, vy).isZero();
                }
            }
        }
    }

    @OnEachEngine
    void doesNotPressDownAStackThatItStandsOn(String engine) {
        for (double vy : new double[] {0, -80}) {
            try (Hero hero = new Hero(
                    engine,
                    BOX,
                    0,
                    -96,
                    lift(-100, 0, 200, 10, 0, vy),
                    box(0, -16, 32, 32),
                    box(2, -48, 32, 32),
                    box(-1, -80, 32, 32))) {
                assertThat(hero.walk(0, 120).above(1)).isCloseTo(96 + 4 * hero.rig.world.restingGap(), within(1.0));
            }
        }
    }

    @OnEachEngine
    void landsOnACrateOnASinkingLift(String engine) {
        try (Hero hero = new Hero(engine, BOX, 0, -60, lift(-100, 0, 200, 10, 0, 90), box(0, -16, 32, 32))) {
            int falling = hero.walk(0, 30).ticksInAir;
            assertThat(hero.walk(0, 60).ticksInAir).isEqualTo(falling);
        }
    }

    @OnEachEngine
    void aPebbleOnItsHeadStopsNeitherAJumpNorAClimb(String engine) {
        for (Shape shape : SHAPES) {
            try (Hero hero = new Hero(engine, shape, 0, 0, FLOOR, box(0, -34, 4, 4))) {
                assertThat(hero.walk(0, 5).jump(0)).isCloseTo(105, within(0.1));
            }
        }
        try (Hero hero = new Hero(engine, BOX, -10, 0, FLOOR, box(-2, -34, 4, 4), polygon(0, 0, 99, 0, 99, -99))) {
            assertThat(hero.walk(60, 8).feet()).isCloseTo(-8, within(0.1));
        }
    }

    @OnEachEngine
    void doesNotPressACrateIntoACeiling(String engine) {
        try (Hero hero = new Hero(engine, BOX, 0, 0, FLOOR, box(0, -40, 16, 16), block(-50, -93, 100, 20))) {
            assertThat(hero.jump(0)).isCloseTo(25 - 2 * hero.rig.world.restingGap(), within(0.5));
        }
    }

    @OnEachEngine
    void aCrateIsAWallUntilAPistonDrivesIt(String engine) {
        try (Hero hero = new Hero(engine, BOX, 0, 0, FLOOR, box(40, -16, 32, 32), lift(100, -30, 20, 28, 0, 0))) {
            hero.walk(120, 60);
            assertThat(hero.rig.at.x(2)).isCloseTo(40, within(0.3));
            hero.rig.world.setVelocity(3, -120, 0);
            hero.walk(0, 60);
            assertThat(hero.rig.at.x(3) - hero.x()).isCloseTo(52, within(1.5));
        }
    }

    @OnEachEngine
    void isShovedAlongByAThinWallAtAnySpeed(String engine) {
        for (double speed : new double[] {60, 900, 3000}) {
            try (Hero hero = new Hero(engine, BOX, 0, 0, FLOOR, lift(-24, -60, 4, 60, speed, 0), block(15, -4, 9, 4))) {
                assertThat(hero.walk(0, 30).x() - hero.rig.at.x(2)).isCloseTo(12, within(0.01));
                assertThat(hero.hitIds()).contains(2);
                assertThat(hero.last.crushed()).isFalse();
            }
        }
    }

    @OnEachEngine
    void isCrushedOnceThereIsNoRoomAndStaysAboveTheFloor(String engine) {
        try (Hero hero = new Hero(engine, BOX, 0, 0, block(-200, 0, 400, 2), lift(-90, -82.5, 180, 40, 0, 60))) {
            assertThat(hero.walk(0, 10).last.crushed()).isFalse();
            for (int tick = 0; tick < 28; tick++) {
                assertThat(hero.walk(0, 1).last.crushed()).isTrue();
                assertThat(hero.feet()).isCloseTo(0, within(0.01));
            }
        }
    }

    @Test
    void aOneWayLiftLeavesItUnderACeilingUncrushed() {
        try (Hero hero =
                new Hero("aabb", BOX, 0, 0, lift(-50, 0, 100, 8, 0, -60).withOneWay(true), block(-50, -60, 100, 20))) {
            for (int tick = 0; tick < 30; tick++) {
                assertThat(hero.walk(0, 1).last.crushed()).isFalse();
            }
            assertThat(hero.above(1)).isLessThan(-30);
        }
    }

    @OnEachEngine
    void oneDropIsEnoughOnALiftAtAnySpeed(String engine) {
        for (Shape shape : SHAPES) {
            for (double vy : new double[] {-200, 0, 80, 600}) {
                try (Hero hero = new Hero(
                        engine, shape, 0, 0, lift(-200, 0, 400, 8, 0, vy).withOneWay(true))) {
                    hero.walk(0, 5).mover.dropThrough(0, 30, DT);
                    hero.rig.step(1);
                    assertThat(hero.walk(30, 60).ticksInAir).as("at %s", vy).isEqualTo(60);
                    assertThat(hero.above(1)).isLessThan(-40);
                }
            }
        }
    }

    @Test
    void ridesATurningPlatform() {
        try (Hero hero = new Hero(
                "dyn4j",
                new Shape.Circle(10),
                80,
                0,
                lift(-100, 0, 200, 10, 0, 0).withSpin(-0.5))) {
            assertThat(hero.walk(0, 60).ticksInAir).isZero();
            assertThat(Math.hypot(hero.x(), hero.rig.at.y(0) - 5)).isCloseTo(Math.hypot(80, 15), within(5.0));
            assertThat(hero.feet()).isLessThan(-30);
        }
    }

    @OnEachEngine
    void twoCharactersStopWhereTheyMeet(String engine) {
        for (double speed : new double[] {120, 1500}) {
            try (Hero left = new Hero(engine, BOX, -50, 0, FLOOR, character(BOX, 50, 0))) {
                Hero right = new Hero(left.rig, 2);
                for (int tick = 0; tick < 60; tick++) {
                    right.move(-speed, false);
                    left.walk(speed, 1);
                }
                assertThat(left.x()).isCloseTo(-10, within(speed * DT));
                assertThat(right.x() - left.x()).isCloseTo(20, within(0.01));
            }
        }
    }

    @OnEachEngine
    void charactersLandOnEachOtherAndRideALiftInAnyOrder(String engine) {
        for (List<Integer> order : ORDERS) {
            for (double vy : new double[] {-60, 90}) {
                try (Hero bottom = new Hero(
                        engine,
                        BOX,
                        0,
                        0,
                        character(BOX, 0, -80),
                        character(BOX, 0, -120),
                        lift(-100, 0, 200, 10, 0, vy).withOneWay(true))) {
                    List<Hero> stack = List.of(bottom, new Hero(bottom.rig, 1), new Hero(bottom.rig, 2));
                    for (int tick = 0; tick < 90; tick++) {
                        for (int id : order) {
                            stack.get(id).move(id == 0 && tick >= 60 ? 60 : 0, false);
                            assertThat(stack.get(id).last.crushed()).isFalse();
                            assertThat(stack.get(id).last.grounded() || tick < 60)
                                    .isTrue();
                        }
                        bottom.rig.step(1);
                    }
                    for (Hero hero : stack) {
                        assertThat(new double[] {hero.x(), hero.above(3)})
                                .as("%s at %s", order, vy)
                                .containsExactly(new double[] {30, 32 * hero.id}, within(0.02));
                    }
                }
            }
        }
    }

    @Test
    void ofTwoCharactersOnOneSpotOnlyOneStepsAside() {
        try (Hero first = new Hero("aabb", BOX, 0, 0, character(BOX, 0, 0), FLOOR)) {
            Hero second = new Hero(first.rig, 1);
            first.move(0, false);
            second.walk(0, 1);
            assertThat(new double[] {Math.abs(first.x()), second.x()})
                    .containsExactly(new double[] {20, 0}, within(1e-6));
        }
    }

    @Test
    void aWallShovesARowOfCharactersInAnyOrder() {
        for (List<Integer> order : ORDERS) {
            try (Hero first = new Hero(
                    "aabb",
                    BOX,
                    0,
                    0,
                    character(BOX, 25, 0),
                    character(BOX, 50, 0),
                    lift(-30, -40, 10, 40, 300, 0),
                    FLOOR)) {
                List<Hero> row = List.of(first, new Hero(first.rig, 1), new Hero(first.rig, 2));
                for (int tick = 0; tick < 30; tick++) {
                    order.forEach(id -> row.get(id).move(0, false));
                    first.rig.step(1);
                }
                for (Hero hero : row) {
                    assertThat(hero.x()).as("%s", order).isCloseTo(140 + 20 * hero.id, within(1e-6));
                    assertThat(hero.last.crushed()).isFalse();
                }
            }
        }
    }
}
