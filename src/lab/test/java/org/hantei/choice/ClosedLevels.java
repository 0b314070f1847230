package org.hantei.choice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.hantei.loader.LoadedScene;
import org.hantei.scene.level.ImportOptions;
import org.hantei.scene.level.Template;

/** Generated levels that no body can leave: 10 to 60 cells a side, with walls one cell thick, and a third of them shafts. */
final class ClosedLevels {
    private ClosedLevels() {}

    /** With {@code enemies} null, the template decides how many. */
    static LoadedScene generate(long seed, Integer enemies, Path folder) throws IOException {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        boolean shaft = seed % 3 == 0;
        int columns = shaft ? random.nextInt(10, 15) : random.nextInt(10, 61);
        int rows = shaft ? random.nextInt(45, 61) : random.nextInt(10, 61);
        char[][] cells = new char[rows][columns];
        for (int row = 0; row < rows; row++) {
            Arrays.fill(cells[row], row == 0 || row == rows - 1 ? '#' : '.');
            cells[row][0] = '#';
            cells[row][columns - 1] = '#';
        }
        for (int ledge = random.nextInt(rows / 3); ledge > 0; ledge--) {
            int from = random.nextInt(1, columns - 4);
            Arrays.fill(
                    cells[random.nextInt(3, rows - 4)], from, Math.min(columns - 3, from + random.nextInt(2, 12)), '#');
        }
        cells[rows - 2][random.nextInt(2, columns - 2)] = 'P';
        Path file = Files.writeString(
                folder.resolve("level-" + seed + ".txt"),
                Arrays.stream(cells).map(String::new).collect(Collectors.joining("\n")));
        return load(file, random.nextInt(8, 33), seed % 2 == 0 ? Template.PLATFORMER : Template.SURVIVORS, enemies);
    }

    static LoadedScene load(Path map, double cell, Template template, Integer enemies) {
        Double given = map.toString().endsWith(".txt") ? cell : null;
        ImportOptions options = new ImportOptions(List.of(), null, given, false, enemies, 0).withTemplate(template);
        return LoadedScene.load(map.toString(), options, enemies, null, note -> {});
    }
}
