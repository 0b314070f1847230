package org.hantei.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;

/**
 * Writes the files that a user asks for. It never replaces an input, and keeps whatever else it replaces as a backup,
 * since the user may have edited that.
 *
 * @param inputs the files that the outputs are made from
 * @param notes told of each backup
 */
public record Outputs(List<Path> inputs, Consumer<String> notes) {
    public void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public void write(Path file, byte[] bytes) {
        check(file);
        AtomicFiles.write(file, bytes, old -> {
            boolean worthKeeping = Files.size(old) > 0
                    && (Files.size(old) != bytes.length || !Arrays.equals(Files.readAllBytes(old), bytes));
            if (worthKeeping) {
                notes.accept(file + ": the file that was there is kept as " + backUp(old));
            }
        });
    }

    /** Renames a file, if there is one, to a backup. */
    public void setAside(Path file) {
        try {
            if (Files.isRegularFile(file)) {
                check(file);
                notes.accept(file + ": this file is no longer needed, and is kept as " + backUp(file));
                Files.delete(file);
            }
        } catch (IOException failure) {
            throw AtomicFiles.cannotWrite(file, failure);
        }
    }

    /** Refuses an input under any name. A command that takes long calls this first, so that it fails at once. */
    public void check(Path file) {
        try {
            for (Path input : inputs) {
                if (Files.isRegularFile(file) && Files.exists(input) && Files.isSameFile(file, input)) {
                    throw new BadInputException(file, "this is the input " + input + " itself; write to another name");
                }
            }
        } catch (IOException failure) {
            throw AtomicFiles.cannotWrite(file, failure);
        }
    }

    /** {@code level.yaml} is kept as {@code level.backup-1.yaml}, so that it still opens as what it is. */
    private static Path backUp(Path file) throws IOException {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        Path backup = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number ->
                        file.resolveSibling(name.substring(0, dot) + ".backup-" + number + name.substring(dot)))
                .filter(candidate -> !Files.exists(candidate, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        return Files.copy(file, backup, StandardCopyOption.COPY_ATTRIBUTES);
    }
}
