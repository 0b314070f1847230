package org.hantei.engine;

/**
 * Optional: a world whose step also carries commands and results to and from the engine, as one in another process does.
 * Hantei takes the step's time from here, and counts the rest of the call as commands and read-out.
 */
public interface SelfTimed {
    /** How long the engine itself took over the last step. */
    long stepNanos();
}
