package org.hantei.io;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.hantei.engine.BadInputException;
import org.hantei.text.Text;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The one way that JSON is written and read: indented, and with absent values left out. */
public final class Json {
    public static final int MOST_MEBIBYTES = 16;
    private static final int MOST_TOKENS = 2_000_000;

    public static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MOST_TOKENS)
                            .build())
                    .build())
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private Json() {}

    /** Safe to print: JSON itself lets terminal controls above U+007E and text-direction marks through. */
    public static String write(Object value) {
        return MAPPER.writerWithDefaultPrettyPrinter()
                .writeValueAsString(value)
                .lines()
                .map(Text::printable)
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** A list with one item on each line: short to store, and easy to compare. */
    public static String lines(List<?> items) {
        return items.stream().map(MAPPER::writeValueAsString).collect(Collectors.joining(",\n", "[\n", "\n]"));
    }

    /** Reads a whole file, or refuses it by name. {@code kind} says what it should have held. */
    public static JsonNode read(Path file, String kind) {
        return parse(file, kind, TextFiles.read(file, MOST_MEBIBYTES));
    }

    /** The bytes to save. It refuses what {@link #read} would refuse to open. */
    public static byte[] toSave(Path file, String kind, Object value) {
        String text = MAPPER.writeValueAsString(value) + "\n";
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > MOST_MEBIBYTES << 20) {
            throw tooLarge(file, kind);
        }
        parse(file, kind, text);
        return bytes;
    }

    private static BadInputException tooLarge(Path file, String kind) {
        return new BadInputException(
                file,
                "this is past the limits of a " + kind + " file, which are " + MOST_MEBIBYTES + " MiB and "
                        + MOST_TOKENS + " JSON tokens, not deeply nested; make a shorter one");
    }

    private static JsonNode parse(Path file, String kind, String text) {
        try {
            return MAPPER.readTree(text);
        } catch (StreamConstraintsException pastLimit) {
            throw tooLarge(file, kind);
        } catch (JacksonException malformed) {
            int line = malformed.getLocation() == null
                    ? 1
                    : malformed.getLocation().getLineNr();
            throw new BadInputException(
                    file,
                    Math.max(1, line),
                    "the file is cut short, or is not JSON; restore the " + kind + " from a copy");
        }
    }

    /** Reads a file that starts with a version and has {@code marker} among its keys. */
    public static <T> T read(Path file, String kind, String marker, int newestVersion, Class<T> type) {
        return parse(file, TextFiles.read(file, MOST_MEBIBYTES), kind, marker, newestVersion, type);
    }

    /** The same, for a file whose text has been read. */
    public static <T> T parse(Path file, String text, String kind, String marker, int newestVersion, Class<T> type) {
        JsonNode root = parse(file, kind, text);
        if (!root.path("version").isInt()
                || root.path("version").intValue() < 1
                || (root.path("version").intValue() <= newestVersion && !root.has(marker))) {
            throw new BadInputException(file, "this is not a Hantei " + kind + " file; give one that Hantei wrote");
        }
        if (root.path("version").intValue() > newestVersion) {
            throw new BadInputException(
                    file,
                    "this " + kind + " file is version " + root.path("version")
                            + ", and this Hantei reads up to version " + newestVersion + "; use a newer Hantei");
        }
        try {
            T value = MAPPER.treeToValue(root, type);
            Completeness.check(value, "the file");
            return value;
        } catch (JacksonException | IllegalArgumentException damaged) {
            String cause =
                    damaged instanceof JacksonException detailed ? detailed.getOriginalMessage() : damaged.getMessage();
            throw new BadInputException(
                    file,
                    "this " + kind + " file is damaged ("
                            + BadInputException.shortened(Text.oneLine(String.valueOf(cause)))
                            + "); restore the file from a copy, or make it again");
        }
    }

    /** The keys of the outermost object, as far as the text is JSON. */
    public static Set<String> keysOf(String text) {
        Set<String> keys = new HashSet<>();
        try (JsonParser parser = JsonMapper.shared().createParser(text)) {
            parser.nextToken();
            for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                keys.add(key);
                parser.nextToken();
                parser.skipChildren();
            }
            return keys;
        } catch (JacksonException malformed) {
            return keys;
        }
    }

    /** A record's components by name. */
    public static Map<String, Object> fieldsOf(Record value) {
        return MAPPER.convertValue(value, new TypeReference<LinkedHashMap<String, Object>>() {});
    }
}
