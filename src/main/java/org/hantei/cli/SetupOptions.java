package org.hantei.cli;

import org.hantei.scene.Enemies;
import org.hantei.scene.Scene;
import org.hantei.scene.Scenes;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that turn a scene into a setup. */
final class SetupOptions {
    @Option(names = "--enemies", paramLabel = "N", description = "How many enemies. Default: the scene's.")
    private @Nullable Integer enemies;

    @Option(names = "--seed", paramLabel = "N", description = "The seed for everything random. Default: 1.")
    private long seed = Setup.DEFAULT_SEED;

    Setup load(String nameOrPath) {
        Scene scene = Scenes.load(nameOrPath);
        if (enemies != null) {
            Enemies.COUNT.check("--enemies", enemies);
        }
        return Setup.of(scene, enemies == null ? scene.defaultEnemyCount() : enemies, seed);
    }
}
