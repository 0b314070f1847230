package org.hantei.engine;

import java.util.Map;

/** Optional: a world that can say what its last step did. What an engine does not measure is absent, never zero. */
public interface Readouts {
    /** Box-against-box tests made to find pairs. */
    String BOX_TESTS = "boxTests";
    /** Pairs that the broadphase put forward. */
    String CANDIDATES = "candidates";
    /** Pairs that the response dealt with. */
    String CONTACTS = "contacts";

    /** The phase in which pairs are searched for, in an engine that times it apart. */
    String BROADPHASE = "broadphase";

    Map<String, Long> counters();

    /** Milliseconds by the engine's own clock, under the engine's own names for its phases. */
    Map<String, Double> phaseMillis();
}
