package org.hantei.engine;

import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Optional: a world that can show what its last step saw, for the window's debug layers. All in pixels. */
public interface Internals {
    enum Part {
        CONTACTS,
        CANDIDATES,
        /** The broadphase's cells, tree boxes or intervals. */
        STRUCTURE,
        SLEEPERS
    }

    /** Hears about one part at a time. */
    interface Observer {
        void contact(Vec point, Vec normal);

        void candidate(int a, int b);

        void structure(Bounds bounds);

        void sleeper(int id);
    }

    /** Describes one part, or returns false if the engine has no such thing or cannot reach it. */
    boolean describe(Part part, Observer observer);
}
