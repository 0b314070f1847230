package org.hantei.cli;

import java.util.function.Consumer;
import org.hantei.scene.Enemies;
import org.hantei.scene.Scene;
import org.hantei.scene.level.ImportOptions;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that turn a scene into a setup. */
final class SetupOptions {
    @Option(names = "--enemies", paramLabel = "N", description = "How many enemies. Default: the scene's.")
    private @Nullable Integer enemies;

    @Option(names = "--seed", paramLabel = "N", description = "The seed for everything random. Default: 1.")
    private long seed = Setup.DEFAULT_SEED;

    @Mixin
    private MapOptions map;

    ImportOptions importOptions() {
        return map.options(null);
    }

    Setup load(String nameOrPath, Consumer<String> notes) {
        Scene scene = map.open(nameOrPath, notes);
        if (enemies != null) {
            Enemies.COUNT.check("--enemies", enemies);
        }
        return Setup.of(scene, enemies == null ? scene.defaultEnemyCount() : enemies, seed);
    }
}
