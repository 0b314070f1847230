package org.hantei.ui.file;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import javafx.stage.FileChooser;
import org.hantei.engine.BadInputException;

/**
 * The system's file dialogs. They are given no owner, because JavaFX fixes an owner's size while it waits, and some
 * window managers then un-maximise it.
 */
public final class FileChoosers {
    /** Where the next dialog opens: at first the working folder, and then that of the last file chosen. */
    private static File folder = new File("").getAbsoluteFile();

    private FileChoosers() {}

    public static Optional<Path> open(String title) {
        return Optional.ofNullable(chooser(title).showOpenDialog(null))
                .map(FileChoosers::remembered)
                .map(File::toPath);
    }

    /** A name typed without the suffix gets it. */
    public static Optional<Path> save(String title, String stem, String suffix) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(stem + suffix);
        return Optional.ofNullable(chooser.showSaveDialog(null))
                .map(FileChoosers::remembered)
                .map(chosen -> {
                    Path file = chosen.getName().contains(".") ? chosen.toPath() : Path.of(chosen + suffix);
                    if (!file.equals(chosen.toPath()) && Files.exists(file)) {
                        // The chooser has not asked about replacing this name.
                        throw new BadInputException(file
                                + ": this file would be replaced; choose it by its full name if that is what you want");
                    }
                    return file;
                });
    }

    private static File remembered(File chosen) {
        folder = Objects.requireNonNullElse(chosen.getParentFile(), folder);
        return chosen;
    }

    private static FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        return chooser;
    }
}
