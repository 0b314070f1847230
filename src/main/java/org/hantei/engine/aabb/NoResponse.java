package org.hantei.engine.aabb;

import org.hantei.broadphase.Pairs;

/**
 * Detects and does nothing: bodies pass through one another, and contacts are still reported.
 *
 * <p>Cost: one exact test per pair. It is all that a shooter needs, and it holds nothing apart.
 */
final class NoResponse implements Response {
    private final Bodies bodies;
    private final Candidates candidates;
    private final Gap gap;

    NoResponse(Bodies bodies, Candidates candidates) {
        this.bodies = bodies;
        this.candidates = candidates;
        gap = new Gap(bodies);
    }

    @Override
    public int move(double dt) {
        for (int slot = 0; slot < bodies.count; slot++) {
            bodies.advance(slot, dt);
        }
        Pairs pairs = candidates.pairs;
        int contacts = 0;
        for (int pair = 0; pair < pairs.count(); pair++) {
            int a = pairs.lower(pair);
            int b = pairs.higher(pair);
            contacts += bodies.meet(a, b) && gap.touching(a, b) ? 1 : 0;
        }
        return contacts;
    }
}
