package org.hantei.sim;

import org.hantei.scene.Actor;

/** Two bodies have begun to touch, or have parted. The first has the lower id. */
public record ContactEvent(boolean begins, int firstId, int secondId, Actor first, Actor second) {
    ContactEvent ended() {
        return new ContactEvent(false, firstId, secondId, first, second);
    }
}
