package org.hantei.lesson.collision;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hantei.geometry.Vec;

/** A small picture as a mask: which of its pixels are solid. */
public record Sprite(int x, int y, List<String> rows) {
    public int width() {
        return rows.get(0).length();
    }

    public Rect box() {
        return new Rect(x, y, width(), rows.size());
    }

    /** By the screen's coordinates, not the sprite's own. */
    public boolean solidAt(int atX, int atY) {
        return atX >= x
                && atX < x + width()
                && atY >= y
                && atY < y + rows.size()
                && rows.get(atY - y).charAt(atX - x) == '#';
    }

    public static Sprite drawn(int x, int y, int size, Predicate<Vec> solid) {
        return new Sprite(
                x,
                y,
                IntStream.range(0, size)
                        .mapToObj(row -> IntStream.range(0, size)
                                .mapToObj(
                                        column -> solid.test(new Vec(column + 0.5 - size / 2.0, row + 0.5 - size / 2.0))
                                                ? "#"
                                                : ".")
                                .collect(Collectors.joining()))
                        .toList());
    }
}
