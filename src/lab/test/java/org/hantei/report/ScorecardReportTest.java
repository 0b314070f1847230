package org.hantei.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Progress;
import org.hantei.results.Results;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.trial.BreakingPoint;
import org.hantei.trial.Scorecard;
import org.hantei.trial.Trials;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScorecardReportTest {
    private static final String MARKUP = "<img src=x>|*";

    /** A second's flight ends at x = speed, so the verdicts are known without an engine. */
    private static final String FLIGHT = """
            version: 2
            name: "%s"
            parameter: {name: speed, unit: "%s", values: %s}
            ticks: 60
            bodies: [{name: shot, box: [8, 8], at: [0, 0], velocity: [$(speed), 0]}]
            expect: [{body: shot, x: {min: 100, max: 200}}]
            """;

    private static Scorecard card;
    private static ScorecardReport report;

    @TempDir
    Path folder;

    private static Scene flight(String name, String unit, String values) {
        return Scenes.parse("mine.yaml", FLIGHT.formatted(name, unit, values));
    }

    private static Scorecard score(Scene... trials) {
        return Trials.run(List.of(trials), List.of(Entrant.parse("jbox2d")), Trials.USUAL_LIMIT, Progress.SILENT);
    }

    @BeforeAll
    static void scoreOnce() {
        card = score(
                flight("speed-cap", "px/s", "[110, 190, 400]"),
                flight("close", "px/s", "[190, 150, 90]"),
                flight(MARKUP, "<i>", "[50, 150]"),
                Scenes.load("speed-cap"));
        report = new ScorecardReport(card);
    }

    private static Scorecard.Cell cell(int row) {
        return card.trials().get(row).results().get(0);
    }

    @Test
    void anEngineHoldsOnlyUpToItsFirstFailure() {
        assertThat(cell(0).breakingPoint())
                .isEqualTo(new BreakingPoint(190.0, 400.0, List.of(110.0, 190.0), List.of(400.0)));
        assertThat(cell(2).breakingPoint()).isEqualTo(new BreakingPoint(null, 50.0, List.of(150.0), List.of(50.0)));
        assertThat(report.markdown())
                .contains(
                        "FAIL, holds to 190 px/s", "near miss, holds down to 150 px/s", "pass, fails at 50", "erratic");
        assertThat(report.table()).contains("holds to 190 px/s", "Passes at 110 and 190 px/s. Fails at 400 px/s.");
        assertThat(report.csv()).contains(",false,none,speed,400,190,400");
        assertThat(report.grid().html()).contains("<td class=\"near\">near miss", "<td class=\"fail\">FAIL");
    }

    @Test
    void aPartOfTheCardKeepsEachVerdictWithItsEngine() {
        Scorecard both = Trials.run(
                List.of(Scenes.load("corner-rest")),
                List.of(Entrant.parse("aabb"), Entrant.parse("aabb:response=none")),
                Trials.USUAL_LIMIT,
                Progress.SILENT);
        assertThat(new ScorecardReport(both.only(label -> label.contains(":")))
                        .grid()
                        .markdown())
                .contains("| trial | aabb:response=none |\n", "| corner-rest | FAIL |\n");
    }

    @Test
    void rowsAreGroupedBySubjectWithNoTotals() {
        assertThat(report.grid().markdown().lines().skip(2).map(line -> line.split("[|,] ")[1].strip()))
                .hasSize(6)
                .startsWith("**Your scenes**", "speed-cap", "close")
                .endsWith("**Speed and distance**", "speed-cap");
    }

    @Test
    void aUsersNamesakeOfABuiltInTrialGetsOnlyWhatWasObserved() {
        assertThat(cell(0).causeSource()).isEqualTo(Scorecard.CauseSource.NONE);
        assertThat(cell(0).cause()).startsWith("The cause is not known. Observed: shot x is ");
        assertThat(cell(3).causeSource()).isEqualTo(Scorecard.CauseSource.TEST);
        assertThat(report.table()).containsOnlyOnce("2 m in a step");
    }

    @Test
    void namesAndUnitsStayText() {
        assertThat(report.grid().html() + report.failures().html() + report.markdown())
                .doesNotContain("<img", "<i>")
                .contains("&lt;img");
    }

    @Test
    void aValueThatMakesNoSceneIsTheFilesFault() {
        assertThatThrownBy(() -> score(flight("far", "", "[1e12, 150]")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("mine.yaml:5")
                .hasMessageContaining("with speed at 1000000000000");
    }

    @Test
    void aSavedScorecardReadsTheSame() throws IOException {
        Files.writeString(folder.resolve(Results.SCORECARD_FILE), report.json());
        assertThat(new ScorecardReport(Results.scorecardIn(folder).orElseThrow()).markdown())
                .isEqualTo(report.markdown());
    }

    @Test
    void aScorecardOfTheFirstReleaseOpensWithItsCausesMarkedAsGuesses() throws IOException {
        Files.writeString(folder.resolve(Results.SCORECARD_FILE), """
                {"version": 1, "engines": ["dyn4j"],
                 "trials": [{"name": "thin-wall", "description": "A wall.", "seed": 1, "results": [{
                   "engine": "dyn4j", "engineVersion": "6.0.0", "settings": {"substeps": 1}, "verdict": "fail",
                   "checks": [{"subject": "shot x", "measured": 1468.0, "expected": "217 to 218.5", "passed": false}],
                   "approximated": [], "cause": "Its search misses.", "remediesTried": 9,
                   "remedy": {"change": "substeps=16", "stepMillisBefore": 0.001, "stepMillisAfter": 0.02,
                     "checks": [{"subject": "shot x", "measured": 218.0, "expected": "217 to 218.5", "passed": true}]}}]}],
                 "environment": {"hantei": "0.1.0", "jvm": "17", "os": "Linux", "cpu": "any", "cores": 2}}
                """);
        ScorecardReport old = new ScorecardReport(Results.scorecardIn(folder).orElseThrow());
        assertThat(old.table())
                .contains("Speed and distance", "An earlier Hantei's guess: Its search misses.", "Remedy: substeps=16");
        assertThat(old.json()).contains("\"cause\" : \"Its search misses.\"").doesNotContain("null");
    }
}
