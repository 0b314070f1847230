package org.hantei.engine.aabb;

import org.hantei.engine.aabb.body.Archive;

/**
 * One moment of an {@link AabbWorld}, to go back to as often as you like. It lives in memory, and belongs to the world
 * that took it.
 */
public final class Snapshot {
    final AabbWorld world;
    final Runnable restoreDefinitions;
    final Archive archive = new Archive();

    Snapshot(AabbWorld world, Runnable restoreDefinitions) {
        this.world = world;
        this.restoreDefinitions = restoreDefinitions;
    }
}
