package org.hantei.ui.state;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import org.hantei.engine.BadInputException;
import org.hantei.io.AtomicFiles;
import org.hantei.io.TextFiles;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** What the window keeps between runs. It is a convenience, so a file that cannot be read or written is passed over. */
public final class Preferences {
    private static final int MOST_RECENT = 8;

    private final Properties values = new Properties();
    private final @Nullable Path file;

    /** With no file, nothing is kept. */
    public Preferences(@Nullable Path file) {
        this.file = file;
        try {
            if (file != null) {
                values.load(new StringReader(TextFiles.read(file, 1)));
            }
        } catch (IOException | IllegalArgumentException unreadable) {
            values.clear();
        }
    }

    public static Path usualFile() {
        return Stream.of("XDG_CONFIG_HOME", "APPDATA")
                .map(System::getenv)
                .filter(folder -> folder != null && !folder.isEmpty())
                .map(Path::of)
                .findFirst()
                .orElse(Path.of(System.getProperty("user.home"), ".config"))
                .resolve("hantei")
                .resolve("window.properties");
    }

    /** Turns a switch on if it was left on, and follows it from now. */
    public void keep(String key, BooleanProperty state) {
        state.set(state.get() || Boolean.parseBoolean(values.getProperty(key)));
        Widgets.onChange(() -> values.setProperty(key, Boolean.toString(state.get())), state);
    }

    public boolean isKept() {
        return file != null;
    }

    public int size(String key, int fallback) {
        String text = values.getProperty(key, "");
        return text.matches("[1-9]\\d{1,3}") ? Integer.parseInt(text) : fallback;
    }

    public void setSize(String key, double size) {
        values.setProperty(key, Long.toString(Math.round(size)));
    }

    public List<String> recentFiles() {
        return values.getProperty("recent", "").lines().toList();
    }

    public void addRecent(Path loaded) {
        values.setProperty(
                "recent",
                Stream.concat(Stream.of(loaded.toAbsolutePath().normalize().toString()), recentFiles().stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .collect(Collectors.joining("\n")));
    }

    /** Returns whether it was written. */
    public boolean save() {
        try {
            if (file != null) {
                StringWriter text = new StringWriter();
                values.store(text, null);
                AtomicFiles.createFolder(Objects.requireNonNull(file.getParent()));
                AtomicFiles.write(file, text.toString());
            }
            return file != null;
        } catch (IOException | BadInputException unwritable) {
            return false;
        }
    }
}
