package org.hantei.scene;

import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** A rule of the game, applied between steps. */
public sealed interface Rule {
    /**
     * Adds a copy of a body every so many ticks.
     *
     * @param from a body that the copy's position is relative to
     * @param spread how far, on each axis, the seed may move a copy
     */
    record Spawn(int every, int limit, Actor body, @Nullable String from, Vec spread) implements Rule {}

    /** Fires once when bodies with these two names begin to touch. */
    record OnContact(String first, String second, boolean removeFirst, boolean removeSecond, int score)
            implements Rule {}
}
