package org.hantei.io;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import org.hantei.text.Unpacker;
import org.hantei.text.Unpacker.Column;
import org.hantei.text.Unpacker.Tag;
import org.jspecify.annotations.Nullable;

/**
 * Writes objects as text for a web page, where {@link Unpacker} rebuilds them. Every field is found by reflection, so a
 * new field of the scene model needs no code here. Each value is written relative to the last one of the same field, so
 * a grid of tiles deflates to almost nothing.
 */
@SuppressWarnings("EnumOrdinal") // The page's reader comes from the same build.
public final class Packer {
    /** So recent an object is probably part of the same body, and is as far back in the next body. */
    private static final int RECENT = 16;

    private record Type(int index, List<Field> fields) {}

    private final DataOutputStream out;
    private final Map<Class<?>, Type> types = new HashMap<>();
    private final IdentityHashMap<Object, Integer> seen = new IdentityHashMap<>();

    private Packer(DataOutputStream out) {
        this.out = out;
    }

    /** The text is Base64, so it is safe anywhere in HTML. The objects must have no cycle. */
    public static String pack(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
            new Packer(out).write(value, new Column());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private void write(@Nullable Object value, Column column) throws IOException {
        Object last = column.last;
        if (value == null) {
            tag(Tag.NULL);
        } else if (value instanceof Number || value instanceof Boolean || value instanceof String) {
            plain(value, last);
        } else if (!seen.containsKey(value)) {
            compound(value, column);
            seen.put(value, seen.size());
        } else if (seen.get(value).equals(seen.get(last))) {
            tag(Tag.SAME);
        } else {
            int index = seen.get(value);
            tag(Tag.SEEN).writeInt(seen.size() - index <= RECENT ? index - seen.size() : index);
        }
        column.last = value;
    }

    private void plain(Object value, @Nullable Object last) throws IOException {
        if (value.equals(last)) {
            tag(Tag.SAME);
        } else if (value instanceof Double number
                && last instanceof Double from
                && number.equals(from + (number - from))) {
            tag(Tag.STEP).writeDouble(number - from);
        } else if (last instanceof String name && value.equals(Unpacker.nextName(name))) {
            tag(Tag.NEXT_NAME);
        } else if (value instanceof Double number) {
            tag(Tag.DOUBLE).writeDouble(number);
        } else if (value instanceof Integer number) {
            tag(Tag.INT).writeInt(number);
        } else if (value instanceof Long number) {
            tag(Tag.LONG).writeLong(number);
        } else if (value instanceof Boolean flag) {
            tag(Tag.BOOLEAN).writeBoolean(flag);
        } else {
            tag(Tag.STRING);
            string((String) value);
        }
    }

    private void compound(Object value, Column column) throws IOException {
        if (value instanceof Collection<?> items) {
            items(value instanceof Set ? Tag.SET : Tag.LIST, items, column);
        } else if (value instanceof Map<?, ?> map) {
            List<Object> keysAndValues = new ArrayList<>();
            map.forEach((key, item) -> keysAndValues.addAll(List.of(key, item)));
            items(Tag.MAP, keysAndValues, column);
        } else if (value instanceof Enum<?> constant) {
            begin(constant.getDeclaringClass());
            write(constant.ordinal(), column.field(0));
        } else {
            Type type = begin(value.getClass());
            for (int field = 0; field < type.fields().size(); field++) {
                write(valueOf(type.fields().get(field), value), column.field(field));
            }
        }
    }

    private void items(Tag tag, Collection<?> items, Column column) throws IOException {
        tag(tag).writeInt(items.size());
        for (Object item : items) {
            write(item, column.field(0));
        }
    }

    /** Starts an object. The first of its class also describes the class. */
    private Type begin(Class<?> javaType) throws IOException {
        Type type = types.get(javaType);
        tag(Tag.OBJECT).writeShort(type == null ? types.size() : type.index());
        if (type == null) {
            List<Field> fields = fieldsOf(javaType);
            type = new Type(types.size(), fields);
            types.put(javaType, type);
            string(Unpacker.signature(
                    javaType.getName(), fields.stream().map(Field::getName).toList()));
            out.writeInt(javaType.isEnum() ? 1 : fields.size());
        }
        return type;
    }

    private static List<Field> fieldsOf(Class<?> type) {
        if (type.isEnum()) {
            return List.of();
        }
        if (type.isArray() || type.isHidden() || !(type.isRecord() || type.getSuperclass() == Object.class)) {
            throw new IllegalStateException(
                    type.getName()
                            + " cannot be sent to a web page; use a record, an enum, a class with no superclass or a collection");
        }
        List<Field> fields = Stream.of(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .sorted(Comparator.comparing(Field::getName))
                .toList();
        fields.forEach(field -> field.setAccessible(true));
        return fields;
    }

    private static @Nullable Object valueOf(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private DataOutputStream tag(Tag tag) throws IOException {
        out.writeByte(tag.ordinal());
        return out;
    }

    private void string(String text) throws IOException {
        out.writeInt(text.length());
        out.writeChars(text);
    }
}
