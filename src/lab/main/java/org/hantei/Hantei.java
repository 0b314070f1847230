package org.hantei;

import java.util.List;
import org.hantei.engine.Engines;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Comparison;
import org.hantei.experiment.Progress;
import org.hantei.loader.Source;
import org.hantei.referee.RunPlan;
import org.hantei.scene.Scene;
import org.hantei.scene.level.ImportOptions;
import org.hantei.sim.Setup;

/**
 * What {@code hantei run} does, for a program.
 *
 * <pre>{@code
 * for (Outcome outcome : Hantei.scene("crowd").withEnemies(500).compare("aabb", "jbox2d", "dyn4j")) {
 *     System.out.println(outcome);
 * }
 * }</pre>
 *
 * Bad input is refused with an {@link IllegalArgumentException} whose message can be shown to a user.
 */
public final class Hantei {
    private final Scene scene;
    private final int enemies;
    private final long seed;
    private final int ticks;
    private final int settle;

    private Hantei(Scene scene, int enemies, long seed, int ticks, int settle) {
        this.scene = scene;
        this.enemies = enemies;
        this.seed = seed;
        this.ticks = ticks;
        this.settle = settle;
    }

    /** A built-in scene, a scene file, or a map whose walls follow the usual conventions. */
    public static Hantei scene(String nameOrPath) {
        Scene scene = Source.open(nameOrPath).scene(ImportOptions.USUAL, note -> {});
        return new Hantei(scene, scene.defaultEnemyCount(), Setup.DEFAULT_SEED, scene.ticks(), scene.settle());
    }

    public Hantei withEnemies(int count) {
        return new Hantei(scene, count, seed, ticks, settle);
    }

    public Hantei withSeed(long newSeed) {
        return new Hantei(scene, enemies, newSeed, ticks, settle);
    }

    /** Runs for {@code total} ticks, and leaves the first {@code unmeasured} of them out of every measure. */
    public Hantei withTicks(int total, int unmeasured) {
        return new Hantei(scene, enemies, seed, total, unmeasured);
    }

    /** Runs each engine in turn, given as {@code id} or {@code id:key=value,key=value}. With none, the usual three. */
    public List<Outcome> compare(String... engines) {
        List<Entrant> entrants = (engines.length == 0 ? Engines.DEFAULTS : List.of(engines))
                .stream().map(Entrant::parse).toList();
        RunPlan plan = new RunPlan(Setup.of(scene, enemies, seed), ticks, settle);
        return Comparison.run(plan, entrants, Progress.SILENT).runs().stream()
                .map(Outcome::new)
                .toList();
    }
}
