package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.engine.Rig.DT;
import static org.hantei.engine.Rig.ball;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.floor;
import static org.hantei.engine.Rig.moving;
import static org.hantei.engine.Rig.wall;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.Queries;
import org.hantei.engine.Rig;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

/** What must not change a result: the angle of a scene, a distant body, or a seam between tiles. */
class InvarianceTest {
    @Test
    void aSteeredQueueHoldsAtAnyAngle() {
        for (double degrees : new double[] {0, 1, 30, 137}) {
            double angle = Math.toRadians(degrees);
            Vec way = new Vec(1, 0).rotated(angle);
            try (Rig rig = new Rig("aabb", 0)) {
                rig.world.add(30, wall(4 * way.x(), 4 * way.y(), 8, 100).withAngle(angle));
                for (int id = 0; id < 30; id++) {
                    Vec at = way.times(-8 - 17 * id);
                    rig.world.add(id, box(at.x(), at.y(), 16, 16).withAngle(angle));
                }
                double deepest = 0;
                for (int tick = 0; tick < 400; tick++) {
                    IntStream.range(0, 30).forEach(id -> rig.world.setVelocity(id, 100 * way.x(), 100 * way.y()));
                    rig.step(1);
                    for (int id = 1; id < 30; id++) {
                        Vec apart = new Vec(rig.at.x(id - 1) - rig.at.x(id), rig.at.y(id - 1) - rig.at.y(id));
                        deepest = Math.max(deepest, 16 - apart.dot(way));
                    }
                }
                assertThat(deepest).as("%s degrees", degrees).isLessThan(2);
            }
        }
    }

    @Test
    void capsulesEndToEndDoNotOverlapAtAnyAngle() {
        Random random = new Random(1);
        for (int attempt = 0; attempt < 200; attempt++) {
            double angle = attempt < 8 ? attempt * Math.PI / 4 : random.nextDouble(7);
            Vec next = new Vec(14 + attempt % 3 * 0.1, 0).rotated(angle);
            BodyDef capsule =
                    BodyDef.of(BodyType.DYNAMIC, new Shape.Capsule(14, 8), 0, 0).withAngle(angle);
            try (Rig rig = new Rig("aabb", 0, capsule, capsule.withPosition(next)).step(3)) {
                assertThat(Math.hypot(rig.at.x(0), rig.at.y(0)))
                        .as("%s rad", angle)
                        .isLessThan(1e-6);
            }
        }
    }

    @Test
    void distantBodiesChangeNoBitOfACrowd() {
        assertThat(crowdAfter(true)).isEqualTo(crowdAfter(false));
    }

    /** The strangers are damped and pushed, and they pile up against a wall, and come and go. */
    private static double[] crowdAfter(boolean strangers) {
        int count = 150;
        Random random = new Random(1);
        try (Rig rig = new Rig("aabb", 0)) {
            for (int id = 0; id < count; id++) {
                rig.world.add(id, ball((id % 15 - 7) * 20 + random.nextDouble(), (id / 15 - 4.5) * 20, 8));
            }
            for (int tick = 0; tick < 200; tick++) {
                rig.world.read(rig.at);
                for (int id = 0; id < count; id++) {
                    Vec at = new Vec(rig.at.x(id), rig.at.y(id));
                    rig.world.setVelocity(id, -60 * at.x() / at.length(), -60 * at.y() / at.length());
                }
                if (strangers) {
                    rig.world.add(
                            count + tick,
                            tick == 0
                                    ? wall(50_040, 0, 8, 400)
                                    : ball(50_000, tick % 7 * 9, 8).withDamping(0.1));
                    IntStream.rangeClosed(Math.max(1, tick - 19), tick)
                            .forEach(age -> rig.world.applyForce(count + age, 900, 0));
                }
                if (strangers && tick >= 20) {
                    rig.world.remove(count + tick - 19);
                }
                rig.step(1);
            }
            return IntStream.range(0, count).mapToDouble(rig.at::x).toArray();
        }
    }

    @Test
    void aRayHitsASeamAsItHitsTheWall() {
        Random random = new Random(1);
        for (int attempt = 0; attempt < 200; attempt++) {
            double angle = attempt % 2 == 0 ? 0 : random.nextDouble(7);
            Vec left = new Vec(-8, 8).rotated(angle);
            Vec right = new Vec(8, 8).rotated(angle);
            Shape chain = new Shape.Chain(List.of(new Vec(-32, 0), new Vec(0, 0), new Vec(32, 0)), false);
            BodyDef[] ground = attempt % 3 == 0
                    ? new BodyDef[] {BodyDef.of(BodyType.STATIC, chain, 0, 0).withAngle(angle)}
                    : new BodyDef[] {
                        wall(left.x(), left.y(), 16, 16).withAngle(angle),
                        wall(right.x(), right.y(), 16, 16).withAngle(angle)
                    };
            Vec from = new Vec(attempt % 4 < 2 ? 0 : random.nextInt(-64, 64), -32).rotated(angle);
            try (Rig rig = new Rig("aabb", 0, ground)) {
                Queries.RayHit hit = rig.world
                        .asQueries()
                        .castRay(from, from.times(-3), id -> true)
                        .orElseThrow();
                assertThat(hit.fraction()).isCloseTo(0.25, within(1e-6));
                assertThat(hit.normal().dot(new Vec(0, -1).rotated(angle))).isCloseTo(1, within(1e-6));
            }
        }
    }

    @Test
    void aCastAlongATiledFloorHitsNoSeam() {
        try (Rig rig = new Rig("aabb", 0, wall(8, 8, 16, 16), wall(24, 8, 16, 16), wall(40, 8, 16, 16))) {
            Queries queries = rig.world.asQueries();
            assertThat(queries.castRay(new Vec(4, 0), new Vec(46, 0), id -> true))
                    .isEmpty();
            assertThat(queries.castRay(new Vec(46, 0), new Vec(4, 0), id -> true))
                    .isEmpty();
            for (Shape shape : List.of(new Shape.Box(8, 8), new Shape.Circle(4))) {
                assertThat(queries.castShape(shape, new Vec(4, -3.99), new Vec(46, -3.99), id -> true))
                        .isEmpty();
            }
        }
    }

    @Test
    void aOneWayPlatformFacesAgainstGravity() {
        for (double angle = 0; angle < 6.28; angle += 0.4) {
            Vec down = new Vec(0, 1).rotated(angle);
            try (AabbWorld world = AabbWorld.create(down.times(1800))) {
                Vec start = down.times(60);
                world.add(0, ball(start.x(), start.y(), 8).withVelocity(down.times(-700)));
                world.add(1, wall(0, 0, 96, 8).withAngle(angle).withOneWay(true));
                IntStream.range(0, 90).forEach(tick -> world.step(DT));
                BodyStates at = new BodyStates();
                world.read(at);
                assertThat(new Vec(at.x(0), at.y(0)).dot(down)).isCloseTo(-12, within(0.1));
            }
        }
    }

    @Test
    void aBodyThatRestsOrIsSteeredStillBounces() {
        try (Rig resting = new Rig("aabb", 900, ball(0, 92, 8).withRestitution(0.8), floor()).step(10);
                Rig steered = new Rig("aabb", 0, moving(ball(0, 91, 8), 0, 20).withRestitution(1), floor())) {
            resting.world.setVelocity(0, 0, 600);
            assertThat(resting.step(1).at.vy(0)).isCloseTo(-480, within(15.0));
            for (int tick = 0; tick < 10; tick++) {
                steered.world.setVelocity(0, 5, steered.at.vy(0));
                steered.step(1);
            }
            assertThat(steered.at.vy(0)).isCloseTo(-20, within(1e-6));
        }
    }
}
