package org.hantei.scene.level.reader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hantei.engine.BadInputException;
import org.hantei.io.TextFiles;

/** The limits on one map and all the files that it refers to. Each is checked before the memory is spent. */
final class Budget {
    static final int MOST_MEBIBYTES = 32;
    static final int DEEPEST = 64;
    /** In all layers together, once unpacked. */
    static final int MOST_CELLS = 16_000_000;

    private static final int MOST_VALUES = 1_000_000;

    private final List<Path> files = new ArrayList<>();
    private long values;
    private long cells;
    private long characters;

    String read(Path file) {
        String text = TextFiles.read(file, MOST_MEBIBYTES);
        spendText(file, text);
        return text;
    }

    List<Path> files() {
        return List.copyOf(files);
    }

    void spendText(Path file, String text) {
        files.add(file);
        characters += text.length();
        if (characters > (2L * MOST_MEBIBYTES) << 20) {
            throw new BadInputException(
                    file,
                    "the map and its files are over the limit of " + 2 * MOST_MEBIBYTES
                            + " MiB together; split the map");
        }
    }

    void spendValues(int count, int depth, Element where) {
        values += count;
        if (depth > DEEPEST) {
            throw where.refuse("this is nested more than " + DEEPEST + " deep, the limit; flatten the groups");
        }
        if (values > MOST_VALUES) {
            throw where.refuse(
                    "the map holds more than " + MOST_VALUES + " values besides its cells, the limit; split it");
        }
    }

    void spendCells(long count, Element where) {
        cells += count;
        checkCells(cells, where);
    }

    static void checkCells(long count, Element where) {
        if (count > MOST_CELLS) {
            throw where.refuse("the layers hold more than " + MOST_CELLS
                    + " cells, the limit; remove those that are only decoration, or split the map");
        }
    }
}
