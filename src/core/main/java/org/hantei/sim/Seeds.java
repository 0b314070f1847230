package org.hantei.sim;

import java.util.Random;

/** Random numbers from seeds that may be close together, whose first numbers {@link Random} alone would make alike. */
final class Seeds {
    private Seeds() {}

    /** Mixes the seed by one round of SplitMix64, as {@code SplittableRandom} does, which a browser lacks. */
    static Random random(long seed) {
        long mixed = seed + 0x9e3779b97f4a7c15L;
        mixed = (mixed ^ (mixed >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return new Random(mixed ^ (mixed >>> 31));
    }
}
