package org.hantei.cli;

import java.util.function.Consumer;
import org.hantei.loader.LoadedScene;
import org.hantei.scene.Enemies;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that turn a scene, a map or a recording into a setup. */
final class SetupOptions {
    @Option(names = "--enemies", paramLabel = "N", description = "How many enemies. Default: the scene's.")
    private @Nullable Integer enemies;

    @Option(names = "--seed", paramLabel = "N", description = "The seed for everything random. Default: 1.")
    private @Nullable Long seed;

    @Mixin
    private MapOptions map;

    public LoadedScene load(String nameOrPath, Consumer<String> notes) {
        return load(nameOrPath, null, notes);
    }

    /** {@code usualEnemies}, unless it is null, stands in for the scene's own count. */
    public LoadedScene load(String nameOrPath, @Nullable Integer usualEnemies, Consumer<String> notes) {
        if (enemies != null) {
            Enemies.COUNT.check("--enemies", enemies);
        }
        return LoadedScene.load(
                nameOrPath, map.options(enemies), enemies == null ? usualEnemies : enemies, seed, notes);
    }
}
