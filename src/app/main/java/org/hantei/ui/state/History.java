package org.hantei.ui.state;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The earlier and later states of something, for undo and redo. */
final class History<T> {
    private static final int DEEPEST = 50;

    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();

    /** Called before a change, with the state that it is about to replace. */
    void remember(T state) {
        future.clear();
        past.push(state);
        if (past.size() > DEEPEST) {
            past.removeLast();
        }
    }

    Optional<T> undo(T now) {
        return move(past, future, now);
    }

    Optional<T> redo(T now) {
        return move(future, past, now);
    }

    private Optional<T> move(Deque<T> from, Deque<T> to, T now) {
        if (from.isEmpty()) {
            return Optional.empty();
        }
        to.push(now);
        return Optional.of(from.pop());
    }
}
