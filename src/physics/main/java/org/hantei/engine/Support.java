package org.hantei.engine;

/** How well an engine handles a {@link Feature}. */
public enum Support {
    SUPPORTED,
    /** The scene runs with something simpler in its place, and the result says so. */
    APPROXIMATED,
    /** The scene is not run. */
    UNSUPPORTED
}
