package org.hantei.report.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.experiment.Environment;
import org.hantei.experiment.Ratio;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Json;
import org.hantei.referee.Quality;
import org.hantei.referee.RunResult;
import org.hantei.results.Measurement;
import org.hantei.results.MeasurementDetails;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.results.WindowFigures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reports on made-up results whose right reading is known. */
class BenchReportTest {
    @TempDir
    Path root;

    private static Measurement step(String scene, String engine, double millis, double error) {
        MeasurementDetails.Run run = new MeasurementDetails.Run(
                "1",
                null,
                Map.of(),
                500,
                "0",
                new Quality(0.25, 1, 1, 0, 0, 0, 0, 5, null),
                new RunResult.Millis(millis, millis, millis),
                0,
                0,
                null,
                Map.of());
        return new Measurement(
                new Measurement.Key(Suite.STEP, scene, engine, 500),
                Measurement.Status.OK,
                null,
                new Measurement.Timing(millis, error, 3, 3, null, null, null, null),
                new MeasurementDetails(1, Map.of(), run, null));
    }

    /** Three rounds on a machine whose speed halves between the first and the last. */
    private static Measurement league(String scene, String engine, double millis, double noise) {
        List<Double> forks = List.of(millis * 2 / 3, millis * (1 + noise), millis * (4.0 / 3 - noise));
        return new Measurement(
                new Measurement.Key(Suite.LEAGUE, scene, engine, 500),
                Measurement.Status.OK,
                null,
                new Measurement.Timing(
                        millis,
                        Ratio.errorOfMean(forks),
                        3,
                        3,
                        null,
                        null,
                        new Measurement.Rounds(scene, forks),
                        millis * 1.25),
                step(scene, engine, millis, 0).details());
    }

    private Path leagueFolder(String name, double box2dOnCrowd) {
        return folder(
                name,
                "m",
                league("crowd", "aabb", 1, 0),
                league("crowd", "box2d", box2dOnCrowd, 0.02),
                league("crowd", "plug", 12, 0.02),
                league("horde", "aabb", 1, 0),
                league("horde", "box2d", 9, 0.2),
                league("horde", "plug", 4, 0.02),
                league("ball-pit", "aabb", 3, 0),
                league("ball-pit", "plug", 1, 0.02),
                Measurement.missing(
                        new Measurement.Key(Suite.LEAGUE, "bridge", "aabb", 500),
                        Measurement.Status.LEFT_OUT,
                        "it has no joints"),
                league("bridge", "box2d", 1, 0));
    }

    private String section(String heading) throws IOException {
        return Files.readString(root.resolve("out/README.md"))
                .split("\n## " + heading + "\n", 2)[1]
                .split("\n## ", 2)[0];
    }

    @Test
    void theOpeningNamesTheFastestEngineForEachKindOfGameWithItsLeadFromPairedRounds() throws IOException {
        html(null, leagueFolder("a", 22));
        assertThat(section("Which engine for which game"))
                .contains(
                        "| Top-down, with a large crowd (horde) | aabb | plug | 4.0 (3.8 to 4.3) times |",
                        "(ball-pit) | plug | aabb | 3.0 (2.8 to 3.2) times |",
                        "](charts/league.svg)");
        assertThat(root.resolve("out/charts/league.svg")).content().contains(">tick<", ">1.25<");
        assertThat(section("Where aabb loses")).contains("ball-pit", "bridge").doesNotContain("crowd", "horde");
        assertThat(section("How sure the ratios are")).contains("3 of 3 have");
    }

    @Test
    void everyLinkOfTheContentsHasItsHeading() throws IOException {
        String page = html(null, leagueFolder("a", 22), folder("b", "other", step("crowd", "aabb", 1, 0.1)));
        assertThat(Pattern.compile("href=\"#(.*?)\"").matcher(page).results().map(link -> link.group(1)))
                .contains("which-engine-for-which-game", "what-was-run-1", "method")
                .allSatisfy(anchor -> assertThat(page).containsOnlyOnce("<h2 id=\"" + anchor + "\">"));
    }

    @Test
    void aSecondLeagueGivesTheMedianAndTheLargestDifference() throws IOException {
        folder(
                "a/repeat",
                "m",
                league("crowd", "aabb", 1, 0),
                league("crowd", "box2d", 33, 0.02),
                league("crowd", "plug", 10, 0.02),
                league("horde", "aabb", 2, 0),
                league("horde", "plug", 8, 0.02));
        html(null, leagueFolder("a", 22));
        assertThat(section("How sure the ratios are"))
                .contains("3 ratios", "differ by 20% at the median", "largest difference is 50%, for crowd 500, box2d");
    }

    @Test
    void aRatioUsesOnlyTheRoundsThatBothHad() {
        Measurement.Rounds longer = new Measurement.Rounds("crowd", List.of(2.0 / 3, 1.0, 4.0 / 3, 9.0));
        Measurement.Timing ours = new Measurement.Timing(3, 1.0, 4, 4, null, null, longer, null);
        assertThat(league("crowd", "box2d", 5, 0.02)
                        .timing()
                        .over(ours)
                        .orElseThrow()
                        .valueText())
                .isEqualTo("5.0");
    }

    @Test
    void forksThatDidNotTakeTurnsAreNotPaired() {
        Measurement.Timing ours = league("one block", "aabb", 1, 0).timing();
        assertThat(league("one block", "box2d", 2, 0.02).timing().over(ours))
                .get()
                .matches(Ratio::precise);
        assertThat(league("another", "box2d", 2, 0.02).timing().over(ours))
                .get()
                .matches(ratio -> !ratio.excludesOne());
    }

    @Test
    void theWindowsFiguresAreShownAsText() throws IOException {
        Path folder = folder("a", "m", step("crowd", "aabb", 1, 0.1));
        WindowFigures.of("<b>", "java <b>", List.of(new WindowFigures.Figure("<b>rate", 41.27, "a second", "<b>")))
                .writeTo(folder);
        assertThat(html(null, folder)).contains("id=\"the-window\"", "41.3").doesNotContain("<b>");
    }

    @Test
    void aVersionOneFolderMergesAndIsABaselineWithItsFieldsKept() throws IOException {
        Path old = Path.of("src/lab/test/resources/version-1/results");
        Results first = Results.read(old);
        Measurement before = first.measurements().get(3);
        Measurement slower = league("crowd", "jbox2d:preset=fast", 500, 0);
        Path now = root.resolve("now");
        AtomicFiles.createFolder(now);
        AtomicFiles.write(
                now.resolve(Results.FILE),
                first.with(List.of(new Measurement(
                                new Measurement.Key(Suite.LEAGUE, "crowd", "jbox2d:preset=fast", 30),
                                Measurement.Status.OK,
                                null,
                                slower.timing(),
                                slower.details())))
                        .json()
                        .replace("\"version\":1", "\"version\":" + Results.VERSION));

        html(old, now);
        assertThat(section("Against the baseline"))
                .contains("Of the 1 benchmarks in both", "| league, crowd 30, jbox2d:preset=fast | 0.130 ± ");
        assertThat(html(null, old, now)).contains("results of version 1").doesNotContain("machine 2");
        assertThat(Files.readAllLines(root.resolve("out/results.csv")))
                .hasSize(first.measurements().size() + 2)
                .anySatisfy(row -> assertThat(row)
                        .startsWith("step,crowd,jbox2d:preset=fast,30,ok,,"
                                + before.timing().millis() + ","
                                + before.timing().error() + ",1,3,")
                        .contains(before.details().run().stateHash()));
        assertThat(Json.MAPPER.readTree(first.json()).findValues("timing"))
                .isEqualTo(Json.read(old.resolve(Results.FILE), "results").findValues("timing"));
    }

    private static Measurement pairs(String finder, int boxes, double millis) {
        return new Measurement(
                new Measurement.Key(Suite.PAIRS, "uniform", finder, boxes),
                Measurement.Status.OK,
                null,
                new Measurement.Timing(millis, 0.0, 3, 3, null, null, null, null),
                new MeasurementDetails(1, Map.of(), null, null));
    }

    private Path folder(String name, String machine, Measurement... measurements) {
        Path folder = root.resolve(name);
        AtomicFiles.createFolder(folder);
        AtomicFiles.write(
                folder.resolve(Results.FILE),
                new Results(
                                1,
                                "hantei bench",
                                false,
                                "plan",
                                machine,
                                new Environment("1", "jvm", "os", "cpu", 2),
                                "1",
                                List.of(measurements))
                        .json());
        return folder;
    }

    private String html(Path baseline, Path... folders) throws IOException {
        BenchReport.of(List.of(folders), baseline).writeAll(root.resolve("out"));
        return Files.readString(root.resolve("out/report.html"));
    }

    @Test
    void aTimeComesWithItsQualityAndNoWinnerIsNamedInsideTheErrorBars() throws IOException {
        Measurement failed = Measurement.missing(
                new Measurement.Key(Suite.STEP, "crowd", "box2d", 500), Measurement.Status.FAILED, "it crashed");
        assertThat(html(
                        null,
                        folder(
                                "a",
                                "m",
                                step("crowd", "aabb", 1, 0.2),
                                step("crowd", "jbox2d", 1.2, 0.2),
                                step("crowd", "dyn4j", 8, 1),
                                failed)))
                .contains(
                        "too close to call",
                        "8.0 (6.3 to 10.2)",
                        ">0.25<",
                        "Not ranked: step, crowd 500, box2d failed: it crashed");
    }

    @Test
    void exponentsAndTheCrossingAreFitted() throws IOException {
        Measurement[] curves = IntStream.of(10, 100, 1000)
                .boxed()
                .flatMap(n -> Stream.of(pairs("naive", n, 1e-6 * n * n), pairs("grid", n, 4e-5 * n)))
                .toArray(Measurement[]::new);
        assertThat(html(null, folder("a", "m", curves)))
                .contains("grows as n^1.0, and naive's as n^2.0", "beats naive: about 40");
    }

    @Test
    void aBudgetIsReadFromJmhAndNotFromTheRefereedRun() throws IOException {
        MeasurementDetails stalled = step("crowd", "aabb", 50, 0).details();
        Measurement[] curve = IntStream.of(100, 10_000)
                .mapToObj(n -> new Measurement(
                        new Measurement.Key(Suite.STEP, "crowd", "aabb", n),
                        Measurement.Status.OK,
                        null,
                        new Measurement.Timing(n / 1000.0, 0.01, 3, 3, null, null, null, null),
                        stalled))
                .toArray(Measurement[]::new);
        assertThat(html(null, folder("a", "m", curve))).containsPattern(">aabb</t[dh]>\\s*<td[^>]*>about 4,000<");
    }

    @Test
    void foldersFromOneMachineMergeAndOthersAreNeverRankedTogether() throws IOException {
        Path ours = folder("a", "m", step("crowd", "aabb", 1, 0.1));
        assertThat(html(null, ours, folder("b", "m", step("crowd", "dyn4j", 8, 1))))
                .contains("8.0 (6.8 to 9.4) times");
        assertThat(html(null, ours, folder("c", "other", step("crowd", "dyn4j", 8, 1))))
                .contains("machine 2 of 2")
                .doesNotContain("8.0 (6.8 to 9.4)");
    }

    @Test
    void aBaselineShowsOnlyWhatChangedBeyondTheErrorBars() throws IOException {
        Path now = folder("now", "m", step("crowd", "aabb", 1.5, 0.1), step("crowd", "dyn4j", 8.8, 1));
        assertThat(html(folder("old", "m", step("crowd", "aabb", 1, 0.1), step("crowd", "dyn4j", 8, 1)), now))
                .contains("1.5 (1.3 to 1.7)")
                .doesNotContain("step, crowd 500, dyn4j");
        assertThat(html(folder("far", "other", step("crowd", "aabb", 1, 0.1)), now))
                .contains("from another machine")
                .doesNotContain("1.5 (1.3 to 1.7)");
    }

    @Test
    void theNamesOfScenesAndEnginesStayText() throws IOException {
        String name = "<script>|\u001b[2J";
        Measurement[] all = {
            step(name, "aabb", 1, 0.1),
            step("=1+1", "aabb", 1, 0.1),
            league(name, "aabb", 3, 0),
            league(name, "<script>", 1, 0.2)
        };
        folder("a/repeat", "m", all);
        assertThat(html(folder("old", "m", all), folder("a", "m", all))).contains("&lt;script&gt;");
        try (Stream<Path> files = Files.walk(root.resolve("out"))) {
            assertThat(files.filter(file -> file.toString().matches(".*\\.(html|md|svg)")))
                    .hasSizeGreaterThan(3)
                    .allSatisfy(file -> assertThat(Files.readString(file)).doesNotContain("<script>", "\u001b"));
        }
        assertThat(root.resolve("out/results.csv")).content().contains(",'=1+1,");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(?s).{40}$ | x | cut short",
                "\"version\":1 | \"version\":4 | use a newer Hantei",
                "measurements | others | not a Hantei results file",
                "\"quality\" | \"x\" | damaged"
            })
    void aBadResultsFileIsNamedWithItsCause(String part, String replacement, String cause) throws IOException {
        Path file = folder("a", "m", step("crowd", "aabb", 1, 0.1)).resolve(Results.FILE);
        Files.writeString(file, Files.readString(file).replaceFirst(part, replacement));
        assertThatThrownBy(() -> html(null, file.getParent()))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(cause);
    }
}
