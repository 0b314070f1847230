package org.hantei.bench;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.hantei.bench.direct.DirectEngine;
import org.hantei.engine.Entrant;
import org.hantei.experiment.JitWatch;
import org.hantei.plugin.ChildJvm;
import org.hantei.plugin.EngineRegistry;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.results.MeasurementDetails;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;

/** What the benchmarks that run a scene share: parameters, warm-up, and the untimed run that says what the time bought. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public abstract class SceneBenchmark {
    /** Names the file that holds the scene, unless it is built in. */
    static final String SCENE_FILE = "hantei.scene";

    /** A fork takes its turn this many ticks before the first measured one, to fill the caches. */
    private static final int LEAD_IN = 5;

    /** While the JIT compiler stays busy, the warm-up may take this many times as long as was asked. */
    private static final int LONGEST_WARM_UP = 2;

    @Param("crowd")
    public String scene = "";

    @Param("aabb")
    public String engine = "";

    @Param("2000")
    public int enemies;

    /** With 0, the scene's own ticks are measured. Otherwise those from {@code settle} up to this are. */
    @Param("0")
    public int ticks;

    @Param("0")
    public int settle;

    @Param("1")
    public long seed;

    /** Runs the library without its adapter. */
    @Param("false")
    public boolean direct;

    /** The scene comes to rest, so the untimed run also finds when. */
    @Param("false")
    public boolean comesToRest;

    /** By time, because one run of a scene takes one engine a hundredth of a second and another a quarter of a minute. */
    @Param("2000")
    public int warmUpMillis;

    RunPlan plan;
    Entrant entrant;
    Turns turns;
    private JitWatch jit;
    private boolean warm;

    /** A world, and how to play it a tick on. */
    record Playing(Runnable tick, Runnable close) {}

    @org.openjdk.jmh.annotations.Setup(Level.Trial)
    public void load() {
        turns = Turns.join();
        EngineRegistry engines = ChildJvm.begin();
        plan = planOf(Scenes.load(System.getProperty(SCENE_FILE, scene)), enemies, seed, ticks, settle);
        entrant = direct ? DirectEngine.inPlaceOf(engines.entrant(engine)) : engines.entrant(engine);
        jit = new JitWatch(warmUpMillis / 4);
    }

    static RunPlan planOf(Scene scene, int enemies, long seed, int ticks, int settle) {
        Setup setup = Setup.of(scene, enemies, seed);
        return ticks == 0 ? RunPlan.of(setup) : new RunPlan(setup, ticks, settle);
    }

    /** A new world, run up to the first measured tick. Until the JVM is warm, worlds are played and thrown away. */
    final Playing settled(IterationParams iteration, Supplier<Playing> newWorld) {
        int leadIn = Math.min(LEAD_IN, plan.settle());
        while (true) {
            Playing world = newWorld.get();
            int tick = 0;
            for (; tick < plan.settle() - leadIn; tick++) {
                world.tick().run();
                checkWarmth();
            }
            if (checkWarmth()) {
                turns.beforeIteration(iteration);
                for (; tick < plan.settle(); tick++) {
                    world.tick().run();
                }
                return world;
            }
            for (; tick < plan.ticks() && !checkWarmth(); tick++) {
                world.tick().run();
            }
            world.close().run();
        }
    }

    private boolean checkWarmth() {
        warm = warm
                || jit.millisWatched() >= (long) LONGEST_WARM_UP * warmUpMillis
                || (jit.isQuiet() && jit.millisWatched() >= warmUpMillis);
        return warm;
    }

    /** After the timing, so that the referee leaves no mark on the JIT's profile. */
    @TearDown(Level.Trial)
    public void referee() {
        turns.finish();
        DetailsFile.writeOnce(() -> {
            MeasurementDetails details = MeasurementDetails.of(plan, Runner.run(plan, entrant));
            return comesToRest ? details.withSleep(TimeToSleep.measure(plan.setup(), entrant)) : details;
        });
    }
}
