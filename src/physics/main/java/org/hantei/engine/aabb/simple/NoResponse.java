package org.hantei.engine.aabb.simple;

import org.hantei.engine.aabb.collision.StepContext;

/**
 * Detects and does nothing: bodies pass through one another, and contacts are still reported.
 *
 * <p>Cost: one exact test per pair. It is all that a shooter needs, and it holds nothing apart.
 */
public final class NoResponse extends SimpleResponse {

    public NoResponse(StepContext context) {
        super(context);
    }

    @Override
    int move(double dt) {
        for (int slot = 0; slot < bodies.limit; slot++) {
            bodies.advance(slot, dt);
        }
        int contacts = 0;
        for (int i = 0; i < pairs.size; i += 2) {
            contacts += narrowphase.touching(pairs.items[i], pairs.items[i + 1]) ? 1 : 0;
        }
        return contacts;
    }
}
