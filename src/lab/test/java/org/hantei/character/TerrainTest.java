package org.hantei.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.character.Hero.BOX;
import static org.hantei.character.Hero.CAPSULE;
import static org.hantei.character.Hero.FLOOR;
import static org.hantei.character.Hero.SHAPES;
import static org.hantei.character.Level.block;
import static org.hantei.character.Level.polygon;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

/** A character among things that stand still: pits, steps, doorways and tiles. */
class TerrainTest {
    private static BodyDef[] floorAnd(int count, IntFunction<BodyDef> body) {
        return Stream.concat(Stream.of(FLOOR), IntStream.range(0, count).mapToObj(body))
                .toArray(BodyDef[]::new);
    }

    @OnEachEngine
    void standsInASteepPitAndJumpsOut(String engine) {
        for (Shape shape : SHAPES) {
            for (double depth : new double[] {130, 173.2, 900}) {
                try (Hero hero = new Hero(
                        engine,
                        shape,
                        0,
                        -120,
                        polygon(-100, -depth, 0, 0, -100, 0),
                        polygon(0, 0, 100, -depth, 100, 0))) {
                    assertThat(hero.walk(0, 60).vy).isZero();
                    assertThat(hero.jump(0)).isCloseTo(105, within(1.0));
                }
            }
        }
    }

    @OnEachEngine
    void stepsOverASillIntoALowDoorway(String engine) {
        for (Shape shape : SHAPES) {
            for (double door : new double[] {34, 32}) {
                try (Hero hero =
                        new Hero(engine, shape, -15, 0, FLOOR, block(0, -4, 400, 4), block(0, -24 - door, 400, 20))) {
                    assertThat(hero.walk(120, 60).x()).isCloseTo(105, within(0.1));
                    assertThat(hero.walk(-120, 60).x()).isCloseTo(-15, within(0.1));
                }
            }
        }
    }

    @OnEachEngine
    void climbsAnyLowObstacleAtAnySpeed(String engine) {
        BodyDef pebble = BodyDef.of(BodyType.STATIC, new Shape.Circle(3), 3, -3);
        for (BodyDef low : List.of(block(0, -4, 6, 4), polygon(0, 0, 3, -6, 6, 0), pebble)) {
            for (Shape shape : SHAPES) {
                for (double speed : new double[] {2, 5, 120, 1200}) {
                    try (Hero hero = new Hero(engine, shape, -10, 0, FLOOR, low)) {
                        hero.walk(speed, (int) Math.ceil(14 * 60 / speed));
                        assertThat(hero.x()).as("%s at %s", shape, speed).isGreaterThan(3.9);
                        assertThat(hero.ticksInAir + hero.wallHits).isZero();
                    }
                }
            }
        }
    }

    @Test
    void creepsOntoAStep() {
        try (Hero hero = new Hero("aabb", BOX, -10, 0, FLOOR, block(0, -4, 400, 4))) {
            assertThat(hero.walk(2, 600).feet()).isCloseTo(-4, within(1e-6));
        }
    }

    @OnEachEngine
    void walksUpAndDownStairsOfTheFullStepHeight(String engine) {
        for (Shape shape : List.of(BOX, CAPSULE, new Shape.Capsule(16, 32), new Shape.Capsule(32, 48))) {
            for (int tread : new int[] {8, 12, 24}) {
                for (double speed : new double[] {30, 150, 600}) {
                    BodyDef[] stairs = floorAnd(5, step -> block(20 + tread * step, -8 - 8 * step, 400, 8));
                    try (Hero hero = new Hero(engine, shape, 0, 0, stairs)) {
                        int ticks = (int) (150 * 60 / speed);
                        assertThat(hero.walk(speed, ticks).feet())
                                .as("%s on treads of %d at %s", shape, tread, speed)
                                .isCloseTo(-40, within(0.01));
                        assertThat(hero.walk(-speed, ticks).feet()).isCloseTo(0, within(0.01));
                        assertThat(hero.ticksInAir + hero.wallHits).isZero();
                    }
                }
            }
        }
    }

    @Test
    void theStepHeightIsTheHighestStepThatItClimbs() {
        for (Shape shape : SHAPES) {
            for (double limit : new double[] {0, 4, 8, 20}) {
                for (double excess : new double[] {0, 0.5}) {
                    // A round foot rolls over anything that it meets within the slope limit.
                    double step = limit == 0 ? (shape == BOX ? 0.5 : 4) : limit + excess;
                    try (Hero hero = new Hero("aabb", shape, -30, 0, FLOOR, block(0, -step, 400, step))) {
                        hero.mover.setStepHeight(limit);
                        assertThat(hero.walk(120, 40).feet())
                                .as("%s at a step of %s with a limit of %s", shape, step, limit)
                                .isCloseTo(step <= limit ? -step : 0, within(1e-6));
                    }
                }
            }
        }
    }

    @Test
    void theSnapDistanceIsTheHighestStepThatItWalksDown() {
        for (Shape shape : SHAPES) {
            for (double limit : new double[] {0, 8, 30}) {
                for (double speed : new double[] {60, 600}) {
                    for (double drop : new double[] {limit, limit + 12}) {
                        try (Hero hero = new Hero("aabb", shape, -33, -drop, FLOOR, block(-100, -drop, 100, 40))) {
                            hero.mover.setSnapDistance(limit);
                            assertThat(hero.walk(speed, 90).ticksInAir > 0)
                                    .as("%s leaves the ground at a drop of %s with a limit of %s", shape, drop, limit)
                                    .isEqualTo(drop > limit);
                        }
                    }
                }
            }
        }
        try (Hero hero = new Hero("aabb", BOX, -33, -9, FLOOR, block(-100, -9, 100, 9))) {
            assertThat(hero.walk(600, 20).ticksInAir).isPositive();
        }
    }

    @OnEachEngine
    void standsUpOnTopOfATiledFloor(String engine) {
        for (double x : new double[] {0, 3, 8}) {
            BodyDef[] tiles = IntStream.range(0, 8)
                    .mapToObj(i -> block(-32 + 16 * (i % 4), 16 * (i / 4), 16, 16))
                    .toArray(BodyDef[]::new);
            try (Hero hero = new Hero(engine, new Shape.Box(12, 16), x, 0, tiles)) {
                hero.rig.world.redefine(0, hero.rig.world.definition(0).withShape(new Shape.Box(12, 32)));
                hero.walk(0, 1);
                assertThat(new double[] {hero.x(), hero.feet()}).containsExactly(new double[] {x, 0}, within(0.01));
                assertThat(hero.last.crushed()).isFalse();
            }
        }
    }

    @Test
    void isCrushedIfItStandsUpWithNoRoom() {
        try (Hero hero = new Hero("aabb", new Shape.Box(12, 16), 0, 0, FLOOR, block(-100, -22, 200, 2))) {
            hero.rig.world.redefine(0, hero.rig.world.definition(0).withShape(new Shape.Box(12, 32)));
            assertThat(hero.walk(0, 10).last.crushed()).isTrue();
            assertThat(hero.rig.at.y(0)).isBetween(-20.0, 0.0);
        }
    }

    @OnEachEngine
    void aCapsuleDropsBackOutOfOneWayTiles(String engine) {
        try (Hero hero = new Hero(
                engine,
                CAPSULE,
                3,
                0,
                floorAnd(12, i -> block(16 * i, -108, 16, 16).withOneWay(true)))) {
            hero.jump(120);
            hero.walk(120, 40);
            assertThat(new double[] {hero.x(), hero.feet(), hero.wallHits})
                    .containsExactly(new double[] {143, 0, 0}, within(0.01));
        }
    }

    @OnEachEngine
    void goesFasterThanALibraryLetsABodyGo(String engine) {
        try (Hero hero = new Hero(engine, BOX, 0, 0, FLOOR, block(1000, -50, 1, 50))) {
            assertThat(hero.walk(12_000, 2).x()).isCloseTo(400, within(0.01));
            assertThat(hero.walk(12_000, 5).x()).isCloseTo(990, within(0.01));
        }
    }

    @Test
    void isNotGroundedAsItsFeetPassALedgeOnTheWayUp() {
        try (Hero hero =
                new Hero("aabb", BOX, 0, 0, FLOOR, block(-50, -28.5, 100, 8).withOneWay(true))) {
            for (int tick = 0; tick < 3; tick++) {
                hero.move(0, true);
                hero.rig.step(1);
            }
            assertThat(hero.above(2)).isCloseTo(0, within(1e-6));
            assertThat(hero.mover.isGrounded()).isFalse();
        }
    }

    @Test
    void followsAChainOfManyEdges() {
        List<Vec> points = IntStream.range(0, 2001)
                .mapToObj(i -> new Vec(3 * i, 20 * Math.sin(i * Math.PI / 50)))
                .toList();
        BodyDef hills = BodyDef.of(BodyType.STATIC, new Shape.Chain(points, false), 0, 0);
        try (Hero hero = new Hero("aabb", CAPSULE, -2925, 20, hills)) {
            assertThat(hero.walk(900, 380).x()).isCloseTo(2775, within(0.01));
            assertThat(hero.feet()).isCloseTo(20, within(0.1));
            assertThat(hero.ticksInAir).isZero();
        }
    }

    @Test
    void meetsABodyOfSeveralShapesShapeByShape() {
        ShapeDef post = ShapeDef.of(new Shape.Box(10, 60));
        List<ShapeDef> shapes = List.of(
                ShapeDef.of(new Shape.Box(20, 800)).withAngle(Math.PI / 2).withOffset(new Vec(0, 10)),
                post.withOffset(new Vec(40, -30)).withSensor(true),
                post.withOffset(new Vec(80, -30)).withMask(2),
                post.withOffset(new Vec(120, -30)));
        try (Hero hero = new Hero("dyn4j", BOX, 0, 0, BodyDef.of(BodyType.STATIC, shapes, 0, 0))) {
            assertThat(hero.walk(120, 60).x()).isCloseTo(105, within(0.01));
            assertThat(hero.last.collisions().get(0).shape()).isEqualTo(3);

            ShapeDef body = ShapeDef.of(BOX);
            hero.rig.world.teleport(0, 0, -16);
            hero.rig.world.redefine(
                    0,
                    hero.rig
                            .world
                            .definition(0)
                            .withShapes(List.of(
                                    body,
                                    body.withOffset(new Vec(15, -10)),
                                    body.withOffset(new Vec(40, 0)).withSensor(true))));
            assertThat(hero.walk(120, 60).x()).isCloseTo(90, within(0.01));
        }
    }
}
