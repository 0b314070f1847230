package org.hantei.text;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds the objects that {@code io.Packer} wrote into a web page. The text is Base64 of a deflated stream of tagged
 * values. A page holds its own reader, so the format has no version and may change with any build.
 */
public final class Unpacker {
    /** What follows in the stream. The first three refer to the last value that the same {@link Column} had. */
    public enum Tag {
        SAME,
        /** A double, as its difference from the last. */
        STEP,
        /** The last string, with the number at its end raised by one. */
        NEXT_NAME,
        /** An object that was read before, by its index. A negative index counts back from the latest. */
        SEEN,
        NULL,
        BOOLEAN,
        INT,
        LONG,
        DOUBLE,
        STRING,
        LIST,
        SET,
        MAP,
        OBJECT
    }

    /** One path of fields from the root, such as each body's position's x. The items of a collection are its field 0. */
    public static final class Column {
        public @Nullable Object last;
        private final List<Column> fields = new ArrayList<>();

        public Column field(int index) {
            while (fields.size() <= index) {
                fields.add(new Column());
            }
            return fields.get(index);
        }
    }

    private record Type(String signature, int fields) {}

    private static final Tag[] TAGS = Tag.values();
    private static final int MOST_DIGITS = 9;

    private final DataInputStream in;
    private final BiFunction<String, Object[], Object> create;
    private final List<Type> types = new ArrayList<>();
    private final List<Object> seen = new ArrayList<>();

    private Unpacker(DataInputStream in, BiFunction<String, Object[], Object> create) {
        this.in = in;
        this.create = create;
    }

    /**
     * Reads packed text.
     *
     * @param create makes an object from its {@link #signature} and the values of those fields, without running a
     *     constructor. An enum's one value is its ordinal
     */
    public static Object unpack(String text, BiFunction<String, Object[], Object> create) {
        try (InflaterInputStream bytes = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(text)))) {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.readAllBytes()));
            return Objects.requireNonNull(new Unpacker(in, create).read(new Column()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Names a class with its fields, in alphabetical order, so that a reader that expects other fields cannot match it. */
    public static String signature(String className, List<String> fields) {
        return className + "(" + String.join(",", fields) + ")";
    }

    /** {@code tile.8} after {@code tile.7}. Text that ends in no number stays as it is. */
    public static String nextName(String name) {
        int start = name.length();
        while (start > 0
                && name.length() - start < MOST_DIGITS
                && name.charAt(start - 1) >= '0'
                && name.charAt(start - 1) <= '9') {
            start--;
        }
        return start == name.length() ? name : name.substring(0, start) + (Integer.parseInt(name.substring(start)) + 1);
    }

    private @Nullable Object read(Column column) throws IOException {
        Object last = column.last;
        Object value =
                switch (TAGS[in.readByte()]) {
                    case SAME -> last;
                    case STEP -> (Double) Objects.requireNonNull(last) + in.readDouble();
                    case NEXT_NAME -> nextName((String) Objects.requireNonNull(last));
                    case SEEN -> seen.get(Math.floorMod(in.readInt(), seen.size()));
                    case NULL -> null;
                    case BOOLEAN -> in.readBoolean();
                    case INT -> in.readInt();
                    case LONG -> in.readLong();
                    case DOUBLE -> in.readDouble();
                    case STRING -> string();
                    case LIST -> remember(Collections.unmodifiableList(items(column)));
                    case SET -> remember(Collections.unmodifiableSet(new LinkedHashSet<>(items(column))));
                    case MAP -> remember(map(items(column)));
                    case OBJECT -> remember(object(column));
                };
        column.last = value;
        return value;
    }

    private Object remember(Object value) {
        seen.add(value);
        return value;
    }

    private String string() throws IOException {
        char[] letters = new char[in.readInt()];
        for (int i = 0; i < letters.length; i++) {
            letters[i] = in.readChar();
        }
        return new String(letters);
    }

    private List<Object> items(Column column) throws IOException {
        List<Object> items = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            items.add(read(column.field(0)));
        }
        return items;
    }

    private static Map<Object, Object> map(List<Object> keysAndValues) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            map.put(keysAndValues.get(i), keysAndValues.get(i + 1));
        }
        return Collections.unmodifiableMap(map);
    }

    private Object object(Column column) throws IOException {
        int index = in.readShort();
        if (index == types.size()) {
            types.add(new Type(string(), in.readInt()));
        }
        Type type = types.get(index);
        Object[] values = new Object[type.fields()];
        for (int field = 0; field < values.length; field++) {
            values[field] = read(column.field(field));
        }
        return create.apply(type.signature(), values);
    }
}
