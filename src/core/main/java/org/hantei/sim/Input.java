package org.hantei.sim;

import java.util.List;

/**
 * What the player does during one tick.
 *
 * @param playing false leaves the player's body to its scripted route
 * @param x -1 for left, 1 for right, or 0
 * @param y -1 for up or jump, 1 for down, or 0
 */
public record Input(boolean playing, int x, int y, List<Edit> edits) {
    public static final Input NOBODY = new Input(false, 0, 0);

    public Input(boolean playing, int x, int y) {
        this(playing, x, y, List.of());
    }

    public Input with(List<Edit> newEdits) {
        return new Input(playing, x, y, List.copyOf(newEdits));
    }
}
