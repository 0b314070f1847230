package org.hantei.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.sim.Play.run;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.OnEveryEngine;
import org.hantei.geometry.Bounds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finding a way round walls, patrolling, and riding. */
class WalkingTest {
    private static final String CHASE = "behaviour: {do: chase, target: gopher, around: true, speed: 120, drive: %s}";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1|circle: 6|set|32",
                "2|box: [12, 12]|blend|32",
                "3|box: [15, 15]|set|16",
                "4|box: [8, 22]|force|24",
                "5|circle: 7|blend|17"
            })
    void everyEnemyGetsThroughAMaze(int seed, String shape, String drive, int cell) {
        String scene = """
                bodies:
                  - {type: static, topLeft: [3, 5], tiles: {cell: [%d, %<d], rows: "%s"}}
                  - {name: gopher, type: static, sensor: true, box: [8, 8], at: [%s, %s]}
                enemies: {count: 6, area: [3, 5, %d, %<d], markers: %s, body: {%s, %s}}
                rules: [{contact: [gopher, enemy], remove: enemy}]
                """.formatted(
                        cell,
                        maze(seed),
                        3 + 1.5 * cell,
                        5 + 1.5 * cell,
                        11 * cell,
                        markers(cell),
                        shape,
                        CHASE.formatted(drive));
        try (Simulation play = Play.start("aabb", scene)) {
            assertThat(run(play, 1500, Input.NOBODY).idsOf("enemy")).isEmpty();
        }
    }

    private static List<List<Double>> markers(int cell) {
        return Stream.of(9.5, 5.5)
                .flatMap(x -> Stream.of(1.5, 5.5, 9.5).map(y -> List.of(2 + x * cell, 4 + y * cell, 2.0, 2.0)))
                .toList();
    }

    /** Five rooms by five, each opening onto the one above it or the one to its right. */
    private static String maze(int seed) {
        Random random = new Random(seed);
        List<char[]> rows = IntStream.range(0, 11)
                .mapToObj(row -> "#".repeat(11).toCharArray())
                .toList();
        for (int y = 1; y < 11; y += 2) {
            for (int x = 1; x < 11; x += 2) {
                rows.get(y)[x] = '.';
                if (y > 1 && (x == 9 || random.nextBoolean())) {
                    rows.get(y - 1)[x] = '.';
                } else if (x < 9) {
                    rows.get(y)[x + 1] = '.';
                }
            }
        }
        return rows.stream().map(String::new).collect(Collectors.joining("\\n"));
    }

    @Test
    void aChaserWaitsOutsideAClosedWallAndGoesInWhenItIsOpened() {
        try (Simulation play = Play.start("aabb", """
                bodies:
                  - {name: zombie, circle: 6, at: [50, -100], %s}
                  - {name: gopher, type: static, box: [10, 10], at: [50, 50]}
                  - {name: cup, type: static, topLeft: [0, 0], tiles: {cell: [20, 20], rows: "#####\\n#...#\\n#...#\\n#...#"}}
                """.formatted(CHASE.formatted("set")))) {
            play.tick(Input.NOBODY.with(List.of(new Edit.AddWall(new Bounds(0, 80, 100, 81)))));
            assertThat(run(play, 100, Input.NOBODY).states().y(0)).isLessThan(0);
            assertThat(play.cutOff()).isOne();
            play.tick(Input.NOBODY.with(List.of(new Edit.Erase("drawn-wall+1"))));
            assertThat(run(play, 200, Input.NOBODY).states().y(0)).isBetween(38.0, 62.0);
            assertThat(play.cutOff()).isZero();
        }
    }

    @OnEveryEngine
    void aPlatformerRidesALiftThereAndBackWithOrWithoutFriction(String engine) {
        for (String keys : List.of(
                "friction: 0.6, behaviour: {do: platformer, speed: 130, jump: 500}",
                "behaviour: {do: platformer, speed: 130, jump: 500, drive: blend}")) {
            try (Simulation play = Play.start(engine, """
                    gravity: [0, 1800]
                    bodies:
                      - {name: lift, type: kinematic, box: [64, 8], at: [100, 300], friction: 0.6, behaviour: {do: path, speed: 60, points: [[220, 300]]}}
                      - {name: hero, box: [16, 32], at: [100, 280], %s}
                    """.formatted(keys))) {
                Actors actors = run(play, 200, Input.NOBODY);
                assertThat(actors.position(1).minus(actors.position(0)).length())
                        .isCloseTo(20, within(2.0));
            }
        }
    }

    @OnEveryEngine
    void aPatrolTurnsAtAWallAndAtALedge(String engine) {
        try (Simulation play = Play.start(engine, """
                gravity: [0, 1800]
                bodies:
                  - {name: walker, box: [14, 14], at: [50, -7], behaviour: {do: patrol, speed: 60, drive: blend}}
                  - {type: static, box: [100, 10], topLeft: [0, 0]}
                  - {type: static, box: [10, 50], topLeft: [-10, -50]}
                """)) {
            DoubleSummaryStatistics range = IntStream.range(0, 500)
                    .mapToDouble(tick -> run(play, 1, Input.NOBODY).states().x(0))
                    .summaryStatistics();
            assertThat(range.getMin()).isCloseTo(7, within(1.0));
            assertThat(range.getMax()).isBetween(100.0, 106.0);
        }
    }
}
