package org.hantei.bench;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.hantei.bench.direct.Frames;
import org.hantei.bench.direct.PairFinder;
import org.hantei.broadphase.Pairs;
import org.hantei.engine.Readouts;
import org.hantei.plugin.ChildJvm;
import org.hantei.results.MeasurementDetails;
import org.hantei.sim.Setup;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;

/** Finding every overlapping pair in the next frame, with no pairs kept from the last. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class PairsBenchmark {
    private static final int MOST_FOR_BRUTE_FORCE = 10_000;
    private static final int HEAP_BYTES_PER_PAIR = 16;

    @Param("uniform")
    public String layout = "";

    @Param("grid")
    public String finder = "";

    @Param("1000")
    public int boxes;

    private final Pairs pairs = new Pairs(HEAP_BYTES_PER_PAIR);
    private Turns turns;
    private Frames frames;
    private PairFinder subject;

    @org.openjdk.jmh.annotations.Setup(Level.Trial)
    public void record() {
        turns = Turns.join();
        ChildJvm.begin();
        frames = new Frames(Frames.Layout.valueOf(layout.toUpperCase(Locale.ROOT)), boxes, Setup.DEFAULT_SEED);
        subject = PairFinder.named(finder, frames.first());
    }

    @org.openjdk.jmh.annotations.Setup(Level.Iteration)
    public void takeTurns(IterationParams iteration) {
        turns.beforeIteration(iteration);
    }

    @Benchmark
    public int findPairs() {
        pairs.clear();
        subject.find(frames.next(), pairs);
        return pairs.count();
    }

    /** After the timing, so that the JIT has seen only the finder under test. */
    @TearDown(Level.Trial)
    public void check() {
        turns.finish();
        DetailsFile.writeOnce(this::compareWithOracle);
    }

    MeasurementDetails compareWithOracle() {
        boolean large = boxes > MOST_FOR_BRUTE_FORCE;
        PairFinder oracle = PairFinder.named(
                !large ? PairFinder.NAIVE : finder.equals("grid") ? "quadtree" : "grid", frames.first());
        int checked = large ? 1 : Frames.COUNT;
        Map<String, Double> counters = new TreeMap<>();
        for (int i = 0; i < checked; i++) {
            Frames.Frame frame = frames.next();
            pairs.clear();
            subject.find(frame, pairs)
                    .ifPresent(tests -> counters.merge(Readouts.BOX_TESTS, (double) tests / checked, Double::sum));
            counters.merge("pairs", (double) pairs.count() / checked, Double::sum);
            long[] found = sorted(pairs);
            pairs.clear();
            oracle.find(frame, pairs);
            if (!Arrays.equals(found, sorted(pairs))) {
                throw new IllegalStateException(
                        "it found " + found.length + " pairs, and they are not the " + pairs.count() + " that overlap");
            }
        }
        return new MeasurementDetails(Setup.DEFAULT_SEED, counters, null, null);
    }

    private static long[] sorted(Pairs pairs) {
        return IntStream.range(0, pairs.count())
                .mapToLong(pair -> (long) pairs.lower(pair) << 32 | pairs.higher(pair))
                .sorted()
                .toArray();
    }
}
