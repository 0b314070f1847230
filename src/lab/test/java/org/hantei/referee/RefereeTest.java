package org.hantei.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Actors;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
    @ParameterizedTest
    @CsvSource({"1, 0", "40, 0", "100, 1", "350, 3"})
    void theLatestTicksPercentileLeavesOutTheDeepestHundredth(int count, int leftOut) {
        Random random = new Random(count);
        String bodies = Stream.generate(
                        () -> "{box: [9, 9], at: [" + random.nextDouble(200) + ", " + random.nextDouble(200) + "]}")
                .limit(count)
                .collect(Collectors.joining(","));
        try (Simulation simulation = start("bodies: [" + bodies + "]")) {
            Referee referee = new Referee(simulation.actors());
            simulation.tick(Input.NOBODY);
            referee.observe(false);
            double[] depths = IntStream.range(0, count)
                    .mapToDouble(id -> deepest(simulation.actors(), id, other -> true))
                    .sorted()
                    .toArray();
            assertThat(referee.overlapP99Now()).isCloseTo(depths[count - 1 - leftOut], within(1e-9));
        }
    }

    /** Bodies drift through one another, and every pair is measured on every tick. */
    @Property(tries = 60, seed = "1")
    void agreesWithBruteForce(@ForAll long seed) {
        Random random = new Random(seed);
        String bodies = Stream.generate(() -> randomBody(random))
                .limit(random.nextInt(2, 50))
                .collect(Collectors.joining(","));
        try (Simulation simulation = start("bodies: [{box: [9, 9], at: [0, 0]}, " + bodies + "]")) {
            Referee referee = new Referee(simulation.actors());
            List<Double> depths = new ArrayList<>();
            double intoWall = 0;
            double last = 0;
            for (int tick = 0; tick < 12; tick++) {
                simulation.tick(Input.NOBODY);
                referee.observe(tick >= 2);
                last = 0;
                for (int id = 0; tick >= 2 && id < simulation.actors().idLimit(); id++) {
                    BodyDef body = simulation.actors().actor(id).body();
                    if (body.type() == BodyType.DYNAMIC && !body.sensor()) {
                        double depth = deepest(simulation.actors(), id, other -> true);
                        assertThat(referee.overlapOf(id)).isCloseTo(depth, within(1e-9));
                        depths.add(depth);
                        last = Math.max(last, depth);
                        intoWall = Math.max(
                                intoWall, deepest(simulation.actors(), id, other -> other.type() != BodyType.DYNAMIC));
                    }
                }
            }
            Collections.sort(depths);
            Quality quality = referee.quality();
            assertThat(quality.overlapP99())
                    .isCloseTo(depths.get((int) Math.ceil(0.99 * depths.size() - 1e-9) - 1), within(0.005));
            assertThat(quality.overlapMax()).isCloseTo(depths.get(depths.size() - 1), within(1e-9));
            assertThat(quality.overlapFinal()).isCloseTo(last, within(1e-9));
            assertThat(quality.wallOverlapMax()).isCloseTo(intoWall, within(1e-9));
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            crosses slowly         | [0, 0]    | [120, 0]    | type: static               | 1
            jumps it in one tick   | [0, 0]    | [9000, 0]   | type: static               | 1
            stops inside           | [0, 0]    | [52, 0]     | type: static               | 0
            passes beside          | [0, 30]   | [120, 0]    | type: static               | 0
            clips a corner         | [20, 5]   | [120, -120] | type: static               | 0
            starts inside          | [50, 0]   | [120, 0]    | type: static               | 0
            is run over            | [0, 0]    | [0, 0]      | type: kinematic, velocity: [-120, 0] | 1
            crosses a sensor       | [0, 0]    | [120, 0]    | type: static, sensor: true | 0
            is masked out          | [0, 0]    | [120, 0]    | type: static, mask: []     | 0
            rises through one-way  | [50, 50]  | [0, -120]   | type: static, oneWay: true | 0
            falls through one-way  | [50, -50] | [0, 120]    | type: static, oneWay: true | 1
            """)
    void countsEscapes(String name, String at, String velocity, String wall, int escapes) {
        assertThat(qualityOf("bodies: [{box: [4, 4], at: " + at + ", velocity: " + velocity
                                + "}, {box: [20, 40], at: [50, 0], " + wall + "}]")
                        .escapes())
                .isEqualTo(escapes);
    }

    @Test
    void aJumpThatDoesNotClearAOneWayPlatformDropsBackWithoutEscaping() {
        assertThat(qualityOf("""
                                gravity: [0, 1800]
                                bodies:
                                  - {box: [20, 40], at: [0, 50], velocity: [0, -480]}
                                  - {box: [80, 8], at: [0, 0], type: static, oneWay: true}
                                """).escapes()).isZero();
    }

    @Test
    void jitterIsMovementThatIsUndone() {
        Quality shaking =
                qualityOf("bodies: [{box: [4, 4], at: [0, 0], behaviour: {do: path, points: [[2, 0]], speed: 120}}]");
        Quality steady = qualityOf("bodies: [{box: [4, 4], at: [0, 0], velocity: [90, 120]}]");

        assertThat(shaking.jitter()).isCloseTo(2 * 59 / 60.0, within(1e-6));
        assertThat(steady.jitter()).isZero();
        assertThat(steady.peakSpeed()).isCloseTo(150, within(1e-6));
    }

    private static Quality qualityOf(String yaml) {
        try (Simulation simulation = start(yaml)) {
            Referee referee = new Referee(simulation.actors());
            while (simulation.ticks() < 60) {
                simulation.tick(Input.NOBODY);
                referee.observe(true);
            }
            return referee.quality();
        }
    }

    private static Simulation start(String yaml) {
        return new Simulation(
                Setup.of(Scenes.parse("test", "version: 1\n" + yaml)), Entrant.parse("aabb:response=none"));
    }

    private static double deepest(Actors actors, int id, Predicate<BodyDef> counts) {
        IntFunction<Hull> hull = body -> Hull.of(
                actors.actor(body).body().shape(),
                new Vec(actors.states().x(body), actors.states().y(body)),
                actors.states().angle(body));
        return IntStream.range(0, actors.idLimit())
                .filter(other -> other != id
                        && !actors.actor(other).body().sensor()
                        && counts.test(actors.actor(other).body()))
                .mapToDouble(other -> hull.apply(id).depth(hull.apply(other)))
                .reduce(0, Math::max);
    }

    private static String randomBody(Random random) {
        String size = "[" + random.nextInt(2, 60) + ", " + random.nextInt(2, 60) + "]";
        String shape = List.of(
                        "box: " + size, "box: " + size, "box: " + size + ", angle: 30", "capsule: " + size, "circle: 9")
                .get(random.nextInt(5));
        String motion = random.nextInt(5) == 0
                ? "type: static"
                : "velocity: [" + random.nextInt(-400, 400) + ", " + random.nextInt(-400, 400) + "]";
        return "{" + shape + ", at: [" + random.nextInt(-99, 99) + ", " + random.nextInt(-99, 99) + "], " + motion
                + ", sensor: " + (random.nextInt(9) == 0) + "}";
    }
}
