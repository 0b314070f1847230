package org.hantei.engine.aabb.body;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Saves state or restores it. Each class passes its fields through one method, {@code x = archive.transfer(x)}, so what
 * is saved and what is restored cannot differ.
 */
public final class Archive {
    private final List<Object> entries;
    /** Null while saving. */
    private final @Nullable Iterator<Object> next;

    public Archive() {
        entries = new ArrayList<>();
        next = null;
    }

    private Archive(List<Object> entries) {
        this.entries = entries;
        next = entries.iterator();
    }

    /** An archive that gives back what this one has saved. */
    public Archive replay() {
        return new Archive(entries);
    }

    public boolean isRestoring() {
        return next != null;
    }

    /** For a number or another immutable value. */
    @SuppressWarnings("unchecked") // It comes back through the call that put it in.
    public <T> T transfer(T value) {
        if (next != null) {
            return (T) next.next();
        }
        entries.add(value);
        return value;
    }

    /** For the first {@code length} elements of an array. A restored array is never shorter than the one given. */
    @SuppressWarnings({"unchecked", "SuspiciousSystemArraycopy"})
    public <T> T transfer(T array, int length) {
        if (next == null) {
            entries.add(copyOf(array, length));
            return array;
        }
        Object saved = next.next();
        if (lengthOf(array) < length) {
            return (T) copyOf(saved, length);
        }
        System.arraycopy(saved, 0, array, 0, length);
        return array;
    }

    // These two name each kind of array, because a browser build has no reflection.

    private static Object copyOf(Object array, int length) {
        if (array instanceof double[] doubles) {
            return Arrays.copyOf(doubles, length);
        } else if (array instanceof int[] ints) {
            return Arrays.copyOf(ints, length);
        } else if (array instanceof long[] longs) {
            return Arrays.copyOf(longs, length);
        } else if (array instanceof byte[] bytes) {
            return Arrays.copyOf(bytes, length);
        } else if (array instanceof boolean[] flags) {
            return Arrays.copyOf(flags, length);
        }
        return Arrays.copyOf((Object[]) array, length);
    }

    private static int lengthOf(Object array) {
        if (array instanceof double[] doubles) {
            return doubles.length;
        } else if (array instanceof int[] ints) {
            return ints.length;
        } else if (array instanceof long[] longs) {
            return longs.length;
        } else if (array instanceof byte[] bytes) {
            return bytes.length;
        } else if (array instanceof boolean[] flags) {
            return flags.length;
        }
        return ((Object[]) array).length;
    }
}
