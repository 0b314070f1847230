package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.engine.Rig.DT;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.floor;
import static org.hantei.engine.Rig.moving;
import static org.hantei.engine.Rig.wall;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Rig;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

/** The floor's top is at y = 100, and the hero, body 0, starts on it at x = 0. */
class CharacterMoverTest {
    private static final List<Shape> SHAPES = List.of(new Shape.Box(16, 32), new Shape.Capsule(16, 32));

    private static final class Hero {
        final Rig rig;
        final CharacterMover mover;
        CharacterMover.Move last;
        double vy;
        int airborne;

        Hero(Shape shape, BodyDef... level) {
            rig = new Rig(
                    "aabb",
                    1800,
                    Stream.concat(Stream.of(BodyDef.of(BodyType.KINEMATIC, shape, 0, 84)), Stream.of(level))
                            .toArray(BodyDef[]::new));
            mover = new CharacterMover((AabbWorld) rig.world, 0);
        }

        Hero walk(double vx, int ticks) {
            for (int tick = 0; tick < ticks; tick++) {
                vy += 1800 * DT;
                last = mover.move(vx, vy, DT);
                vy = last.grounded() || last.hitCeiling() ? 0 : vy;
                airborne += last.grounded() ? 0 : 1;
                rig.step(1);
            }
            return this;
        }

        void isAt(double x, double feet) {
            assertThat(new double[] {rig.at.x(0), rig.at.y(0) + 16})
                    .containsExactly(new double[] {x, feet}, within(0.1));
        }
    }

    private static void withEachShape(Consumer<Hero> check, BodyDef... level) {
        SHAPES.forEach(shape -> check.accept(new Hero(shape, level)));
    }

    /** A ramp that starts 40 px to one side and rises 60 px to a plateau. */
    private static BodyDef[] hill(double degrees, int side) {
        double run = 60 / Math.tan(Math.toRadians(degrees));
        Shape ramp = new Shape.Polygon(List.of(new Vec(0, 60), new Vec(side * run, 60), new Vec(side * run, 0)));
        return new BodyDef[] {
            floor(),
            BodyDef.of(BodyType.STATIC, ramp, side * (40 + run / 2), 70),
            wall(side * (540 + run), 70, 1000, 60)
        };
    }

    private static BodyDef platform(double x, double y, double vx, double vy) {
        return moving(BodyDef.of(BodyType.KINEMATIC, new Shape.Box(80, 8), x, y), vx, vy);
    }

    @Test
    void walksUpAndDownEverySlopeToTheLimitWithoutSlowingOrLeavingTheGround() {
        for (int side : new int[] {-1, 1}) {
            for (double degrees : new double[] {10, 20, 30, 45, 50}) {
                for (double speed : new double[] {120, 600}) {
                    withEachShape(
                            hero -> {
                                int ticks = (int) (420 * 60 / speed);
                                hero.walk(side * speed, ticks).isAt(side * 420, 40);
                                hero.walk(-side * speed, ticks).isAt(0, 100);
                                assertThat(hero.airborne)
                                        .as("%s degrees", degrees)
                                        .isZero();
                            },
                            hill(degrees, side));
                }
            }
        }
    }

    @Test
    void standsStillOnASlope() {
        withEachShape(
                hero -> {
                    hero.walk(120, 35);
                    double feet = hero.rig.at.y(0) + 16;
                    assertThat(feet).isLessThan(80);
                    hero.walk(0, 60).isAt(70, feet);
                },
                hill(45, 1));
    }

    @Test
    void isStoppedByASteeperSlopeAndSlidesDownIt() {
        withEachShape(
                hero -> {
                    assertThat(hero.walk(120, 120).last.hitWall()).isTrue();
                    assertThat(hero.rig.at.y(0)).isCloseTo(84, within(0.1));
                    hero.rig.world.teleport(0, 50, 20);
                    assertThat(hero.walk(0, 90).rig.at.y(0)).isCloseTo(84, within(0.1));
                    hero.mover.setSlopeLimit(Math.toRadians(65));
                    assertThat(hero.walk(120, 60).rig.at.y(0)).isCloseTo(24, within(0.1));
                },
                hill(60, 1));
    }

    @Test
    void climbsAStepButNotAHigherOne() {
        for (double speed : new double[] {30, 120, 480}) {
            withEachShape(
                    hero -> hero.walk(speed, (int) (120 * 60 / speed)).isAt(120, 92), floor(), wall(140, 96, 200, 8));
            withEachShape(
                    hero -> hero.walk(speed, (int) (120 * 60 / speed)).isAt(32, 100), floor(), wall(140, 95.5, 200, 9));
        }
    }

    @Test
    void keepsToStairsGoingDownButFallsOffACliff() {
        withEachShape(
                hero -> {
                    assertThat(hero.walk(120, 45).airborne).isZero();
                    hero.isAt(90, 112);
                    assertThat(hero.walk(120, 30).airborne).isPositive();
                },
                wall(0, 150, 40, 100),
                wall(40, 156, 40, 100),
                wall(80, 162, 40, 100));
    }

    @Test
    void crossesSeamsAndChains() {
        withEachShape(
                hero -> hero.walk(100, 240).isAt(400, 100),
                IntStream.range(0, 40)
                        .mapToObj(tile -> wall(16 * tile, 108, 16, 16))
                        .toArray(BodyDef[]::new));
        Shape ground = new Shape.Chain(
                List.of(
                        new Vec(-50, 100),
                        new Vec(50, 100),
                        new Vec(100, 70),
                        new Vec(150, 60),
                        new Vec(200, 100),
                        new Vec(450, 100)),
                false);
        withEachShape(
                hero -> {
                    hero.walk(100, 240).isAt(400, 100);
                    assertThat(hero.airborne).isZero();
                },
                BodyDef.of(BodyType.STATIC, ground, 200, 80));
    }

    @Test
    void ridesPlatformsAndConveyors() {
        for (double vy : new double[] {-300, 0, 600}) {
            withEachShape(
                    hero -> {
                        hero.walk(20, 60).isAt(110, 100 + vy);
                        assertThat(hero.last.ground()).hasValue(1);
                    },
                    platform(0, 104, 90, vy).withOneWay(vy < 0));
        }
        withEachShape(hero -> hero.walk(0, 60).isAt(-50, 100), floor().withSurfaceSpeed(-50));
    }

    @Test
    void isShovedByAMovingWall() {
        withEachShape(hero -> hero.walk(0, 60).isAt(48, 100), floor(), platform(-100, 84, 100, 0));
    }

    @Test
    void jumpsThroughALedgeAndDropsBack() {
        withEachShape(
                hero -> {
                    hero.vy = -600;
                    hero.walk(0, 60).isAt(0, 40);
                    assertThat(hero.mover.isGrounded()).isTrue();
                    assertThat(hero.mover.dropThrough(0, 0, DT).grounded()).isFalse();
                    hero.rig.step(1);
                    hero.walk(0, 60).isAt(0, 100);
                    assertThat(hero.mover.dropThrough(0, 30, DT).grounded()).isTrue();
                },
                floor(),
                wall(0, 44, 80, 8).withOneWay(true));
    }

    @Test
    void aCeilingEndsAJump() {
        withEachShape(
                hero -> {
                    assertThat(hero.mover.move(0, -1200, DT).hitCeiling()).isTrue();
                    hero.rig.step(1);
                    hero.isAt(0, 90);
                },
                floor(),
                wall(0, 54, 80, 8));
    }

    @Test
    void pushesACrateOnlyWhenToldToAndSetsOffASensor() {
        withEachShape(
                hero -> {
                    hero.walk(120, 60).isAt(30, 100);
                    assertThat(hero.rig.contacts()).contains("0-4");
                    hero.mover.setPushForce(3000);
                    hero.walk(120, 180).isAt(158, 100);
                },
                floor(),
                box(50, 88, 24, 24).withFriction(0.5),
                wall(200, 50, 20, 100),
                wall(30, 80, 4, 4).withSensor(true));
    }

    @Test
    void neverEndsInsideALevel() {
        Random random = new Random(1);
        for (int level = 0; level < 60; level++) {
            BodyDef[] rocks = Stream.concat(
                            Stream.of(floor()),
                            Stream.generate(() -> wall(
                                                    (random.nextBoolean() ? 1 : -1) * random.nextDouble(60, 300),
                                                    random.nextDouble(0, 120),
                                                    random.nextDouble(2, 60),
                                                    random.nextDouble(2, 60))
                                            .withAngle(random.nextBoolean() ? 0 : random.nextDouble(3)))
                                    .limit(20))
                    .toArray(BodyDef[]::new);
            Hero hero = new Hero(SHAPES.get(level % 2), rocks);
            for (int spell = 0; spell < 40; spell++) {
                hero.vy = random.nextBoolean() ? -random.nextDouble(900) : hero.vy;
                hero.walk(random.nextDouble(-600, 600), 7);
                Hull body = Hull.of(SHAPES.get(level % 2), new Vec(hero.rig.at.x(0), hero.rig.at.y(0)), 0);
                assertThat(Stream.of(rocks)
                                .mapToDouble(rock -> Hull.of(rock.shape(), rock.position(), rock.angle())
                                        .depth(body))
                                .max()
                                .orElseThrow())
                        .as("level %d", level)
                        .isLessThan(0.15);
            }
        }
    }

    @Test
    void refusesWhatItCannotMove() {
        Hero hero = new Hero(SHAPES.get(0), floor());
        assertThatThrownBy(() -> new CharacterMover((AabbWorld) hero.rig.world, 1))
                .hasMessageContaining("make it kinematic");
        assertThatThrownBy(() -> hero.mover.move(Double.NaN, 0, DT)).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> hero.mover.setSlopeLimit(45)).hasMessageContaining("slope limit is 45");
    }
}
