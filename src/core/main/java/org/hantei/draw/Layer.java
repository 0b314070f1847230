package org.hantei.draw;

import java.util.Locale;
import org.hantei.engine.Internals;
import org.jspecify.annotations.Nullable;

/** What can be drawn over a scene. */
public enum Layer {
    BOUNDS("Bounds", null),
    CONTACTS("Contacts and normals", Internals.Part.CONTACTS),
    VELOCITIES("Velocities", null),
    CANDIDATES("Candidate pairs", Internals.Part.CANDIDATES),
    BROADPHASE("Broadphase structure", Internals.Part.STRUCTURE),
    HEAT("Overlap heat", null),
    SLEEPING("Sleeping bodies", Internals.Part.SLEEPERS);

    public final String title;
    final Internals.@Nullable Part part;

    Layer(String title, Internals.@Nullable Part part) {
        this.title = title;
        this.part = part;
    }

    public String flag() {
        return name().toLowerCase(Locale.ROOT);
    }
}
