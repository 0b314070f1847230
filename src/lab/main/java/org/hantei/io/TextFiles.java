package org.hantei.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;

/** Reads text as people save it: UTF-8 or UTF-16, with or without a byte order mark. */
public final class TextFiles {
    private TextFiles() {}

    public static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException invalid) {
            throw new BadInputException(text + ": not a usable path (" + invalid.getReason()
                    + "); rename the file, or run in a UTF-8 locale");
        }
    }

    public static String read(Path file, int mostMebibytes) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file, "this is a folder; give a file in it");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((mostMebibytes << 20) + 1);
            if (bytes.length > mostMebibytes << 20) {
                throw tooLarge(file, mostMebibytes);
            }
            return decode(file, bytes);
        } catch (NoSuchFileException missing) {
            throw new BadInputException(file, "there is no such file; check the path");
        } catch (AccessDeniedException denied) {
            throw new BadInputException(file, "reading it is not permitted; check the file's permissions");
        } catch (IOException failure) {
            throw new BadInputException(file, "cannot be read (" + failure.getMessage() + "); check the path");
        }
    }

    public static BadInputException tooLarge(Path file, int mostMebibytes) {
        return new BadInputException(
                file, "the file is over the limit of " + mostMebibytes + " MiB; make it smaller, or split it");
    }

    /** A file that is packed beside a class. */
    public static String resource(Class<?> owner, String name) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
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
            throw new BadInputException(file, line, "this is not " + charset + " text; save the file as UTF-8");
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
