package org.hantei.results;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.hantei.experiment.Environment;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Json;

/**
 * What the window's benchmark measured. It needs a display, so it is run apart from the rest, and a folder may lack it.
 *
 * @param display the renderer and the screen, in words
 * @param command what measures it again
 */
public record WindowFigures(
        int version, Environment environment, String display, String command, List<Figure> figures) {
    public static final int VERSION = 1;
    public static final String FILE = "window.json";

    /** One row of the report's table, such as the frame rate, with how it was measured. */
    public record Figure(String measure, double value, String unit, String method) {}

    public static WindowFigures of(String display, String command, List<Figure> figures) {
        return new WindowFigures(VERSION, Environment.current(), display, command, figures);
    }

    public static Optional<WindowFigures> in(Path folder) {
        Path file = folder.resolve(FILE);
        return Files.exists(file)
                ? Optional.of(Json.read(file, "window figures", "figures", VERSION, WindowFigures.class))
                : Optional.empty();
    }

    public void writeTo(Path folder) {
        AtomicFiles.createFolder(folder);
        AtomicFiles.write(folder.resolve(FILE), Json.write(this));
    }
}
