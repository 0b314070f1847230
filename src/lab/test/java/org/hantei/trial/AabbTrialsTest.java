package org.hantei.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.engine.Rig.ball;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.moving;
import static org.hantei.engine.Rig.wall;

import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Entrant;
import org.hantei.engine.Rig;
import org.hantei.geometry.Vec;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The default engine passes its trials by general mechanisms, so it passes them however they are posed. */
class AabbTrialsTest {
    private static final Set<String> BEYOND_IT =
            Set.of("toppling-box", "rolling-ball", "dominoes", "pendulum", "see-saw", "motor-limit", "ball-and-chain");

    static Stream<String> passed() {
        return Scenes.TRIALS.stream().filter(name -> !BEYOND_IT.contains(name));
    }

    @Test
    void failsOnlyWhatIsBeyondIt() {
        assertThat(Scenes.TRIALS.stream().filter(name -> !run(Scenes.load(name)).passed()))
                .containsExactlyInAnyOrderElementsOf(BEYOND_IT);
    }

    static Stream<String> varied() {
        // The mob is placed by its seed, and a variation makes every shape a plain box. These have tests of their own.
        return passed().filter(name ->
                !Set.of("mob", "ramp", "friction-ramp", "conveyor", "arch").contains(name)
                        && !name.matches(".*-(body|mover)"));
    }

    @ParameterizedTest
    @MethodSource("varied")
    void passesSeededVariations(String name) {
        Scene scene = Scenes.load(name);
        boolean upright = scene.bodies().stream().anyMatch(actor -> actor.body().oneWay());
        Random random = new Random(name.hashCode());

        Stream.generate(() -> Variation.random(random, upright)).limit(150).forEach(variation -> {
            RunResult result = run(variation.apply(scene));
            assertThat(result.problem()).as("%s", variation).isNull();
            assertThat(result.missed()).as("%s", variation).isEmpty();
        });
    }

    @Test
    void aStackComesToRestInAnyOrder() {
        Random random = new Random(1);
        for (int attempt = 0; attempt < 30; attempt++) {
            Scene stack = Variation.random(random, false)
                    .apply(Scenes.load(attempt % 2 == 0 ? "crate-stack" : "heavy-on-light"));
            RunResult result = Runner.run(new RunPlan(Setup.of(stack), 900, 800), Entrant.parse("aabb"));
            assertThat(result.measured().quality().peakSpeed()).isLessThan(1);
            assertThat(result.measured().quality().overlapMax()).isLessThan(0.1);
        }
    }

    @Test
    void holdsTheMobUnderAnySeed() {
        assertThat(LongStream.range(0, 10))
                .allMatch(seed -> Runner.run(RunPlan.of(Setup.of(Scenes.load("mob"), 120, seed)), Entrant.parse("aabb"))
                        .passed());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShotStopsAtAThinWallFromAnyDirection(boolean round) {
        Random random = new Random(1);
        for (int shot = 0; shot < 300; shot++) {
            Vec velocity = new Vec(random.nextDouble(1000, 60_000), 0).rotated(random.nextDouble(7));
            BodyDef body = moving(round ? ball(0, 0, 2) : box(0, 0, 4, 4), velocity.x(), velocity.y());
            try (Rig rig = new Rig(
                            "aabb",
                            0,
                            body,
                            wall(201, 0, 2, 404),
                            wall(-201, 0, 2, 404),
                            wall(0, 201, 404, 2),
                            wall(0, -201, 404, 2))
                    .step(30)) {
                assertThat(Math.max(Math.abs(rig.at.x(0)), Math.abs(rig.at.y(0))))
                        .as("%s", velocity)
                        .isCloseTo(198, within(0.1));
            }
        }
    }

    @Test
    void twoShotsMeetAlongAnyDiagonal() {
        Random random = new Random(1);
        for (int shot = 0; shot < 300; shot++) {
            Vec way = new Vec(1, 0).rotated(random.nextDouble(7));
            Vec start = way.times(random.nextDouble(60, 300));
            Vec velocity = way.times(random.nextDouble(2000, 9000));
            try (Rig rig = new Rig(
                            "aabb",
                            0,
                            moving(box(-start.x(), -start.y(), 8, 8), velocity.x(), velocity.y()),
                            moving(box(start.x(), start.y(), 8, 8), -velocity.x(), -velocity.y()))
                    .step(20)) {
                // With no friction they stop on the axis of the faces that meet, and slide on along the other.
                boolean sideways = Math.abs(way.x()) > Math.abs(way.y());
                double apart = sideways
                        ? (rig.at.x(1) - rig.at.x(0)) * Math.signum(way.x())
                        : (rig.at.y(1) - rig.at.y(0)) * Math.signum(way.y());
                double closing = sideways ? rig.at.vx(0) * Math.signum(way.x()) : rig.at.vy(0) * Math.signum(way.y());
                assertThat(closing)
                        .as("%s, %s apart", velocity, apart)
                        .isLessThan(0.999 * Math.max(Math.abs(velocity.x()), Math.abs(velocity.y())));
            }
        }
    }

    private static RunResult run(Scene scene) {
        return Runner.run(RunPlan.of(Setup.of(scene)), Entrant.parse("aabb"));
    }
}
