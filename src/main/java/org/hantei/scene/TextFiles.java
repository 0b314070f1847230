package org.hantei.scene;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;

/** Reads text as people save it: UTF-8 or UTF-16, with or without a byte order mark. */
final class TextFiles {
    static final int MOST_BYTES = 4 << 20;

    private TextFiles() {}

    static String read(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + ": this is a folder; give a file in it");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new BadInputException(
                        file + ": the file is over the limit of 4 MiB; use 'repeat' for rows of like bodies");
            }
            return decode(file, bytes);
        } catch (NoSuchFileException missing) {
            throw new BadInputException(file + ": there is no such file; check the path");
        } catch (AccessDeniedException denied) {
            throw new BadInputException(file + ": reading it is not permitted; check the file's permissions");
        } catch (IOException failure) {
            throw new BadInputException(file + ": cannot be read (" + failure.getMessage() + "); check the path");
        }
    }

    private static String decode(Path file, byte[] bytes) {
        ByteBuffer input = ByteBuffer.wrap(bytes);
        Charset charset = charsetOf(bytes);
        try {
            String text = charset.newDecoder().decode(input).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException malformed) {
            long line = 1
                    + IntStream.range(0, input.position())
                            .filter(i -> bytes[i] == '\n')
                            .count();
            throw new BadInputException(
                    file + ":" + line + ": this is not " + charset + " text; save the file as UTF-8");
        }
    }

    /** A scene starts with an ASCII character, so without a mark UTF-16 shows as a zero in the first two bytes. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] == (byte) 0xFF || bytes[1] == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if (bytes.length >= 2 && (bytes[0] == (byte) 0xFE || bytes[0] == 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return StandardCharsets.UTF_8;
    }
}
