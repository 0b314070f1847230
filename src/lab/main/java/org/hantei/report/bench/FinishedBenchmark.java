package org.hantei.report.bench;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hantei.experiment.Ratio;
import org.hantei.report.EngineNames;
import org.hantei.results.Measurement;
import org.hantei.results.MeasurementDetails;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.text.Text;

/** A finished measurement, with the words and comparisons that reports make of it. */
public record FinishedBenchmark(Measurement measurement) {
    public static final String OURS = "aabb";

    public String subject() {
        return measurement.key().subject();
    }

    /** The subject with its version, if the results give an engine's title. Ours is the report's own version. */
    public String name() {
        return nameOf(subject());
    }

    /** The same, for this engine at other settings. */
    public String nameOf(String label) {
        MeasurementDetails.Run run = details().run();
        String title = run == null || isOurs() ? null : run.engineTitle();
        return title == null ? label : EngineNames.inFull(label, title);
    }

    /** The engine as people know it, without its settings. */
    String engineName() {
        return nameOf(engine());
    }

    /** The engine and its version. */
    String title() {
        return Objects.requireNonNullElse(run().engineTitle(), engine() + " " + run().engineVersion());
    }

    /** The scene, with its number of enemies if it has any. */
    public String crowd() {
        return workload() + (size() == 0 ? "" : " with " + Text.count(size()) + " enemies");
    }

    public String workload() {
        return measurement.key().workload();
    }

    public int size() {
        return measurement.key().size();
    }

    public String engine() {
        return measurement.key().engineId();
    }

    public boolean isOurs() {
        return engine().equals(OURS);
    }

    public Measurement.Timing timing() {
        return Objects.requireNonNull(measurement.timing());
    }

    public MeasurementDetails details() {
        return Objects.requireNonNull(measurement.details());
    }

    public MeasurementDetails.Run run() {
        return Objects.requireNonNull(details().run());
    }

    public double millis() {
        return timing().millis();
    }

    /** For drawing: no bar where it is not known. */
    public double error() {
        return Objects.requireNonNullElse(timing().error(), 0.0);
    }

    public double overlap() {
        return run().quality().overlapP99();
    }

    /** The error is given to as many decimals as the mean. */
    public String time() {
        String mean = Text.figure(millis());
        int decimals = mean.contains(".") ? mean.length() - mean.indexOf('.') - 1 : 0;
        return timing().error() == null ? mean : mean + " ± " + Text.fixed(error(), decimals);
    }

    /** The step with its commands and read-out, in ms, where those were timed. */
    String wholeTick() {
        Double millis = timing().tickMillis();
        return millis == null ? "-" : Text.figure(millis);
    }

    public String quality() {
        int escapes = run().quality().escapes();
        return "overlap " + Text.fixed(overlap(), 2) + " px"
                + (escapes == 0 ? "" : ", " + Text.count(escapes) + " escaped");
    }

    public String timeAndQuality() {
        return time() + " ms, " + quality();
    }

    public String counter(String name) {
        return Optional.ofNullable(details().counters().get(name))
                .map(count -> Text.count(Math.round(count)))
                .orElse("-");
    }

    public Optional<Ratio> over(FinishedBenchmark other) {
        return timing().over(other.timing());
    }

    /** Only if the whole interval of the ratio says so. */
    public boolean isFasterThan(FinishedBenchmark other) {
        return other.over(this).filter(ratio -> ratio.low() > 1).isPresent();
    }

    /** Whether both have error bars, and the bars do not meet. */
    public boolean barMisses(FinishedBenchmark other) {
        return timing().error() != null
                && other.timing().error() != null
                && Math.abs(millis() - other.millis()) > error() + other.error();
    }

    /** The words between this and the other, which name no winner where the interval includes 1. */
    public String comparedWith(FinishedBenchmark other) {
        if (isFasterThan(other)) {
            return "is " + other.over(this).orElseThrow().text() + " times as fast as";
        }
        return other.isFasterThan(this)
                ? "takes " + over(other).orElseThrow().text() + " times as long as"
                : "cannot be told apart in speed from";
    }

    public static <K> Map<K, List<FinishedBenchmark>> group(
            List<FinishedBenchmark> benchmarks, Function<FinishedBenchmark, K> key) {
        return benchmarks.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    public static List<FinishedBenchmark> bySize(List<FinishedBenchmark> benchmarks) {
        return benchmarks.stream()
                .sorted(Comparator.comparingInt(FinishedBenchmark::size))
                .toList();
    }

    public static Optional<FinishedBenchmark> find(List<FinishedBenchmark> benchmarks, String subject, int size) {
        return benchmarks.stream()
                .filter(benchmark -> benchmark.subject().equals(subject) && benchmark.size() == size)
                .findFirst();
    }

    /** The finished benchmarks of one suite. A failed one is never among them, so it is never ranked. */
    public static List<FinishedBenchmark> in(Results results, Suite suite) {
        return results.measurements().stream()
                .filter(measurement ->
                        measurement.key().suite() == suite && measurement.status() == Measurement.Status.OK)
                .map(FinishedBenchmark::new)
                .toList();
    }
}
