package org.hantei.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries what the player does from the window's thread to the session's, as one {@link Input} for each tick. */
public final class Controls {
    /** After this many ticks with no key down, the gopher goes back to its route. */
    private static final int TICKS_UNTIL_IDLE = 240;

    private final List<Edit> edits = new ArrayList<>();
    private Edit.@Nullable Drag drag;
    private Input held = Input.NOBODY;
    /** A key that went down and up between two ticks still counts for one. */
    private Input tapped = Input.NOBODY;

    private int idleTicks = TICKS_UNTIL_IDLE;

    public synchronized void steer(int x, int y) {
        held = x == 0 && y == 0 ? Input.NOBODY : new Input(true, x, y);
        tapped = held.playing() ? held : tapped;
    }

    public synchronized void add(Edit edit) {
        edits.add(edit);
    }

    public synchronized void drag(Edit.@Nullable Drag pull) {
        drag = pull;
    }

    public synchronized boolean hasEdits() {
        return !edits.isEmpty() || drag != null;
    }

    public synchronized boolean isTouched() {
        return hasEdits() || held.playing() || tapped.playing();
    }

    public synchronized Input next() {
        Input keys = held.playing() ? held : tapped;
        tapped = Input.NOBODY;
        idleTicks = keys.playing() ? 0 : Math.min(TICKS_UNTIL_IDLE, idleTicks + 1);
        List<Edit> now = Stream.concat(edits.stream(), Stream.ofNullable(drag)).toList();
        edits.clear();
        return idleTicks == TICKS_UNTIL_IDLE && now.isEmpty()
                ? Input.NOBODY
                : new Input(idleTicks < TICKS_UNTIL_IDLE, keys.x(), keys.y(), now);
    }
}
