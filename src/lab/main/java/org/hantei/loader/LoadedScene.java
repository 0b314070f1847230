package org.hantei.loader;

import java.util.List;
import java.util.function.Consumer;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.plugin.EngineRegistry;
import org.hantei.referee.RunPlan;
import org.hantei.scene.Scene;
import org.hantei.scene.level.ImportOptions;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;

/**
 * Whatever a command or the window was given, opened: a scene, a map made into one, or a recording.
 *
 * @param source its built-in name or its path
 * @param script a recording's input; otherwise empty, as are the takes
 */
public record LoadedScene(
        String source, ImportOptions importOptions, Setup setup, List<Input> script, List<Recording.Take> takes) {
    /** A scene that is already in hand. */
    public static LoadedScene of(Setup setup) {
        return new LoadedScene(setup.scene().source(), ImportOptions.USUAL, setup, List.of(), List.of());
    }

    /** A null leaves the enemies or the seed as the scene has them. */
    public static LoadedScene load(
            String source,
            ImportOptions options,
            @Nullable Integer enemies,
            @Nullable Long seed,
            Consumer<String> notes) {
        Source opened = Source.open(source);
        if (opened.kind() == Source.Kind.RECORDING) {
            if (enemies != null || seed != null || !options.flags().isEmpty()) {
                throw new BadInputException(source
                        + ": a recording fixes its scene, enemies and seed; leave out the options that change them");
            }
            Recording recording = opened.recording();
            return new LoadedScene(source, options, recording.setup(), recording.inputs(), recording.takes());
        }
        Scene scene = opened.scene(options, notes);
        return new LoadedScene(
                source,
                options,
                Setup.of(
                        scene,
                        enemies == null ? scene.defaultEnemyCount() : enemies,
                        seed == null ? Setup.DEFAULT_SEED : seed),
                List.of(),
                List.of());
    }

    public List<Entrant> recordedEntrants(EngineRegistry engines) {
        try {
            return takes.stream().map(take -> engines.entrant(take.engine())).toList();
        } catch (BadInputException refusal) {
            throw new BadInputException(refusal.getMessage() + "; add its --plugin, or choose engines with -e")
                    .at(source);
        }
    }

    /** A null takes the length of the recording or the scene. A run too short for the scene's settling is measured whole. */
    public RunPlan plan(@Nullable Integer ticks, @Nullable Integer settle) {
        int length = ticks != null
                ? (int) Scene.TICKS.check("--ticks", ticks)
                : script.isEmpty() ? setup.scene().ticks() : script.size();
        int usual = setup.scene().settle() < length ? setup.scene().settle() : 0;
        return new RunPlan(
                setup,
                length,
                settle == null ? usual : (int) new Range(0, length - 1).check("--settle", settle),
                script);
    }
}
