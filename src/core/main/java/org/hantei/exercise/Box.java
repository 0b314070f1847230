package org.hantei.exercise;

/**
 * The box around one body, in pixels. x grows to the right, and y downward.
 *
 * @param number its place in the list that it came in
 */
public record Box(int number, double left, double top, double right, double bottom) {
    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }
}
