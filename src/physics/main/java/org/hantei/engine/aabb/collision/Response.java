package org.hantei.engine.aabb.collision;

import org.hantei.engine.ContactTally;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.IntList;

/** One idea of what to do about collisions. It keeps the pairs that it is told of, in whatever form suits it. */
public interface Response {
    /** Moves every body through {@code dt} seconds. */
    void step(double dt);

    /** Comes after the last substep. */
    default void endStep(double seconds) {}

    default void added(int slot, boolean asleep) {}

    /** Comes while the body is still in its place. */
    default void removing(int slot) {}

    /** The game has given this body a command. */
    default void wake(int slot) {}

    /** This body is about to be moved by the game, so whatever rests on it must wake. */
    default void wakeNeighbours(int slot) {}

    /** How many contacts the last step dealt with. */
    int contactCount();

    /** How many pairs it had to look at. */
    int pairCount();

    void forEachPair(PairVisitor visitor);

    /** Tells a tally of the lasting contacts that have changed since the last call, or of all. Returns whether it can. */
    default boolean tally(ContactTally tally, boolean afresh) {
        return false;
    }

    void transfer(Archive archive);

    interface PairVisitor {
        /** The impulse is that of a lasting contact during the last step, in mass * px/s. */
        void visit(int a, int b, double impulse);

        /** For pairs with no contact, two by two. */
        default void visitAll(IntList pairs) {
            for (int i = 0; i < pairs.size; i += 2) {
                visit(pairs.items[i], pairs.items[i + 1], 0);
            }
        }
    }
}
