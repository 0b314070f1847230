package org.hantei.plugin;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts the elements that a student's calls of the Java library go through. Each method stands in for its argument, and
 * {@link LibraryCalls} says where. Public because the student's code is in another package.
 */
public final class LibraryWork {
    private LibraryWork() {}

    /** The call goes through all of the container. */
    public static <T> @Nullable T whole(@Nullable T container) {
        Steps.goThrough(sizeOf(container));
        return container;
    }

    /** The call looks for an element, which a set or a map finds without going through the others. */
    public static <T> @Nullable T searched(@Nullable T container) {
        return container instanceof Set || container instanceof Map ? container : whole(container);
    }

    /** A length, or the end of a range. */
    public static int upTo(int end) {
        Steps.goThrough(end);
        return end;
    }

    /** The start of a range, whose end goes to {@link #upTo}. */
    public static int from(int start) {
        Steps.goThrough(-start);
        return start;
    }

    /** A stream may stop early, so only the elements that it takes count. */
    public static <T> Stream<T> streamed(Stream<T> source) {
        return source.peek(element -> Steps.goThrough(1));
    }

    public static IntStream streamed(IntStream source) {
        return source.peek(element -> Steps.goThrough(1));
    }

    public static LongStream streamed(LongStream source) {
        return source.peek(element -> Steps.goThrough(1));
    }

    public static DoubleStream streamed(DoubleStream source) {
        return source.peek(element -> Steps.goThrough(1));
    }

    public static <E> Indexed<E> indexed(List<E> list) {
        return new Indexed<>(list);
    }

    /** A list's calls by index. A linked list walks to the index, and any other moves the elements after it. */
    public record Indexed<E>(List<E> list) {
        public E get(int index) {
            reach(index, false);
            return list.get(index);
        }

        public E set(int index, E element) {
            reach(index, false);
            return list.set(index, element);
        }

        public void add(int index, E element) {
            reach(index, true);
            list.add(index, element);
        }

        public E remove(int index) {
            reach(index, true);
            return list.remove(index);
        }

        private void reach(int index, boolean resizes) {
            if (!(list instanceof RandomAccess)) {
                Steps.goThrough(Math.max(0, Math.min(index, list.size() - index)));
            } else if (resizes) {
                Steps.goThrough(Math.max(0, list.size() - index));
            }
        }
    }

    private static int sizeOf(@Nullable Object container) {
        if (container instanceof Collection<?> collection) {
            return collection.size();
        } else if (container instanceof Map<?, ?> map) {
            return map.size();
        } else if (container instanceof CharSequence text) {
            return text.length();
        } else if (container instanceof BitSet bits) {
            return bits.length();
        } else if (container instanceof BigInteger bits) {
            return bits.bitLength();
        }
        return container != null && container.getClass().isArray() ? Array.getLength(container) : 0;
    }
}
