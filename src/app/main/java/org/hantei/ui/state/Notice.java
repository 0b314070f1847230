package org.hantei.ui.state;

import org.jspecify.annotations.Nullable;

/** A line for the banner, perhaps with something to do about it. */
public record Notice(String text, boolean bad, @Nullable Action action) {
    public record Action(String title, Runnable run) {}
}
