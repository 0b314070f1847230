package org.hantei.loader;

import java.util.List;
import org.hantei.engine.Engine;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/**
 * A run that can be made again: the setup, the input on every tick, and what each engine made of them.
 *
 * @param inputs one for each tick
 */
public record Recording(Setup setup, List<Input> inputs, List<Take> takes) {
    /** How many hex digits of each tick's hash are kept. They only have to find where a replay goes wrong. */
    public static final int DIGITS = 4;

    /**
     * One engine's run. One that failed has fewer ticks than the recording.
     *
     * @param engineVersion null if the file does not say
     * @param stateHash the whole hash at its last tick
     */
    public record Take(String engine, @Nullable String engineVersion, String stateHash, String tickHashes) {
        /** Whether the engine is no longer the one that made this take, so that its hashes prove nothing. */
        public boolean predates(Engine present) {
            return engineVersion != null && !engineVersion.equals(present.version());
        }

        public int ticks() {
            return tickHashes.length() / DIGITS;
        }

        /** Whether a simulation, after one of its ticks, is where this take was. */
        public boolean agreesWith(Simulation simulation) {
            String hash = simulation.actors().stateHash();
            int done = simulation.ticks();
            return done > ticks()
                    || (done == ticks()
                            ? hash.equals(stateHash)
                            : tickHashes.regionMatches((done - 1) * DIGITS, hash, 0, DIGITS));
        }
    }
}
