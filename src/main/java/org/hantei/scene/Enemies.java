package org.hantei.scene;

import java.util.List;
import java.util.Random;
import org.hantei.engine.Range;

/** The part of a scene whose size can be chosen: copies of one body, placed by the seed. */
public record Enemies(int count, Actor body, Placement placement) {
    public static final Range COUNT = new Range(0, 1_000_000);

    /** Lays out a level for a number of enemies. */
    public sealed interface Placement permits Scatter, Rooms {
        /** All the scene's bodies, enemies last. */
        List<Actor> populate(List<Actor> level, Actor enemy, int count, Random random);
    }
}
