package org.hantei.io;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Jackson leaves a missing field null. This refuses a record read from a file unless its type says it may be. */
final class Completeness {
    private Completeness() {}

    static void check(@Nullable Object value, String name) {
        if (value == null || (value instanceof Double number && !(Math.abs(number) < 1e18))) {
            throw new IllegalArgumentException("'" + name + "' is missing or out of range");
        }
        if (value instanceof Map<?, ?> map) {
            check(map.values(), name);
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> check(item, name));
        } else if (value instanceof Record) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                Object part = read(component, value);
                if (part != null || !component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    check(part, component.getName());
                }
            }
        }
    }

    private static @Nullable Object read(RecordComponent component, Object record) {
        try {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(record);
        } catch (ReflectiveOperationException unreadable) {
            throw new IllegalStateException(unreadable);
        }
    }
}
