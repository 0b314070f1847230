package org.hantei.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hantei.io.Outputs;
import org.hantei.loader.Source;
import org.hantei.scene.Enemies;
import org.hantei.scene.Scene;
import org.hantei.scene.level.GameMap;
import org.hantei.scene.level.ImportOptions;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Turn a Tiled, LDtk or Ogmo map, or a text or CSV grid, into a scene file.",
        footer = {
            "%nExamples:",
            "  hantei import castle.tmx --solid layer:Walls -o castle.yaml",
            "  hantei import world.ldtk --level Cave --solid value:1,3 --gravity 1800 -o cave.yaml",
            "  hantei import field.tmx --template survivors --enemies 2000 -o field.yaml",
            "  hantei import maze.txt --solid char:1 --cell 24 --enemies 200 -o maze.yaml"
        })
final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "MAP", description = "A .tmx, .tmj, .json, .ldtk, .csv or text file.")
    private Path file = Path.of("");

    @Mixin
    private MapOptions map;

    @Option(
            names = "--enemies",
            paramLabel = "N",
            description = "How many enemies. Default: one on each marker, or up to 100.")
    private @Nullable Integer enemies;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE",
            required = true,
            description = "The scene file to write. One that is there already is kept as a backup.")
    private Path out = Path.of("");

    @Override
    public int run() {
        ImportOptions options = map.options(enemies == null ? null : (int) Enemies.COUNT.check("--enemies", enemies));
        List<String> notes = new ArrayList<>();
        GameMap level = Source.openMap(file, options);
        Scene scene = level.toScene(options, notes::add);
        // Refuses a crowd that does not fit now, and not when the scene is first run.
        Setup.of(scene);
        new Outputs(level.files(), notes::add).write(out, scene.text());
        notes.forEach(this::note);
        return DONE;
    }
}
