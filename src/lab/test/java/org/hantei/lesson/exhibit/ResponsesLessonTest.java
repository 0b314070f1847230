package org.hantei.lesson.exhibit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.hantei.engine.Entrant;
import org.hantei.exercise.Body;
import org.hantei.exercise.Response;
import org.hantei.exercise.host.ExerciseHost;
import org.hantei.lesson.Lesson;
import org.hantei.lesson.Lessons;
import org.hantei.lesson.collision.Responses;
import org.hantei.lesson.collision.Solver;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lesson 12's outcomes, on the engines that it runs and on the plain code that it quotes. */
class ResponsesLessonTest {
    private static final Lesson LESSON = Lessons.numbered("12");
    private static final Map<String, Class<?>> PLAIN = Map.of(
            "none",
            None.class,
            "pushout",
            PushOut.class,
            "axis",
            Axis.class,
            "swept",
            Swept.class,
            "textbook",
            Textbook.class);

    static final class None implements Response {
        @Override
        public void move(List<Body> bodies, double seconds) {
            bodies.forEach(body -> Responses.none(body, seconds));
        }
    }

    static final class PushOut implements Response {
        @Override
        public void move(List<Body> bodies, double seconds) {
            Solver.move(bodies, seconds);
            for (int i = 0; i < bodies.size(); i++) {
                // In the engine's order, which meets the next tile before the one underfoot.
                for (int k = bodies.size() - 1; k > i; k--) {
                    if (bodies.get(i).near.contains(bodies.get(k)) && Responses.overlap(bodies.get(i), bodies.get(k))) {
                        Responses.pushOut(bodies.get(i), bodies.get(k));
                    }
                }
            }
        }
    }

    static final class Axis implements Response {
        @Override
        public void move(List<Body> bodies, double seconds) {
            bodies.forEach(body -> Responses.moveAcross(body, seconds));
            bodies.forEach(body -> Responses.moveDown(body, seconds));
        }
    }

    static final class Swept implements Response {
        @Override
        public void move(List<Body> bodies, double seconds) {
            bodies.forEach(body -> Responses.sweep(body, seconds));
        }
    }

    static final class Textbook implements Response {
        private final Solver solver = new Solver();

        @Override
        public void move(List<Body> bodies, double seconds) {
            solver.findContacts(bodies, seconds);
            solver.startWarm();
            solver.solveAll(8);
            Solver.move(bodies, seconds);
        }
    }

    private static RunResult run(int mistake, String name) {
        Staging staging = LESSON.mistakes().get(mistake).staging();
        return Runner.run(
                RunPlan.of(staging.setup()),
                staging.entrants().get(staging.names().indexOf(name)));
    }

    @ParameterizedTest
    @CsvSource({
        "0, pushout axis swept textbook",
        "1, axis swept",
        "2, swept",
        "3, textbook",
        "4, axis swept",
        "5, pushout textbook",
        "6, none"
    })
    void eachCaseHasItsWinnersAndTheQuotedCodeAgrees(int mistake, String passing) {
        Staging staging = LESSON.mistakes().get(mistake).staging();
        assertThat(staging.names())
                .filteredOn(name -> run(mistake, name).passed())
                .containsExactly(passing.split(" "));
        for (boolean fixed : List.of(false, true)) {
            String name = staging.names()
                    .get(LESSON.mistakes().get(mistake).side(fixed).engine());
            Entrant plain =
                    Entrant.of(new ExerciseHost().around(PLAIN.get(name)).orElseThrow());
            assertThat(Runner.run(RunPlan.of(staging.setup()), plain).passed())
                    .as(name)
                    .isEqualTo(fixed);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "tile-seam, pushout, true",
        "tile-seam, axis, true",
        "tile-seam, textbook, false",
        "tile-seam, impulse, true",
        "heavy-on-light, textbook, false",
        "heavy-on-light, impulse, true"
    })
    void whatItSaysOfTheTrialsIsWhatTheWorkbenchShows(String trial, String response, boolean passes) {
        assertThat(Runner.run(RunPlan.of(Setup.of(Scenes.load(trial))), Entrant.parse("aabb:response=" + response))
                        .passed())
                .isEqualTo(passes);
    }

    @Test
    void theAsidesAreTrueToo() {
        assertThat(run(3, "pushout").measured().quality().overlapFinal())
                .as("pushout squashes the crates")
                .isGreaterThan(1);
        assertThat(run(3, "axis").measured().bodies().get(0).position().x())
                .as("axis stops at the first crate")
                .isLessThan(45);
        assertThat(run(5, "textbook").measured().bodies())
                .as("impulses fling the pile apart")
                .anyMatch(body -> body.velocity().length() > 100);
        assertThat(run(5, "pushout").measured().bodies())
                .allMatch(body -> body.velocity().length() == 0);
    }
}
