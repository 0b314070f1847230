package org.hantei.bench;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.hantei.engine.Entrant;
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

/**
 * One frame's queries. A moving world is stepped before each frame, off the clock, so an engine pays here for whatever
 * upkeep of its index its step leaves undone.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class QueryBenchmark {
    @Param("aabb")
    public String engine = "";

    @Param("RAY")
    public QueryField.Kind kind = QueryField.Kind.RAY;

    @Param("true")
    public boolean moving;

    @Param("10000")
    public int bodies;

    private Turns turns;
    private Entrant entrant;
    private QueryField field;

    @org.openjdk.jmh.annotations.Setup(Level.Trial)
    public void scatter() {
        turns = Turns.join();
        entrant = ChildJvm.begin().entrant(engine);
        field = new QueryField(entrant, bodies, moving, Setup.DEFAULT_SEED);
    }

    @org.openjdk.jmh.annotations.Setup(Level.Invocation)
    public void move() {
        if (moving) {
            field.step();
        }
    }

    @org.openjdk.jmh.annotations.Setup(Level.Iteration)
    public void takeTurns(IterationParams iteration) {
        turns.beforeIteration(iteration);
    }

    @Benchmark
    public int ask() {
        return field.ask(kind);
    }

    /** What the first frame finds is the same on every engine, give or take a skin, so the report shows it. */
    @TearDown(Level.Trial)
    public void count() {
        turns.finish();
        field.close();
        DetailsFile.writeOnce(() -> {
            try (QueryField fresh = new QueryField(entrant, bodies, moving, Setup.DEFAULT_SEED)) {
                return new MeasurementDetails(
                        Setup.DEFAULT_SEED, Map.of("found", (double) fresh.ask(kind)), null, null);
            }
        });
    }
}
