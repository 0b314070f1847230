package org.hantei.engine.aabb;

import org.hantei.engine.Internals;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.PairFinder;
import org.hantei.engine.aabb.collision.Response;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Shows the engine's insides to the window. Nothing here is part of a step. */
record Inspector(Bodies bodies, PairFinder finder, Response response) implements Internals {
    @Override
    public boolean describe(Part part, Internals.Observer observer) {
        if (part == Part.STRUCTURE) {
            return finder.outline(
                    (left, top, right, bottom) -> observer.structure(new Bounds(left, top, right, bottom)));
        }
        if (part == Part.SLEEPERS) {
            describeSleepers(observer);
        } else {
            describePairs(part, observer);
        }
        return true;
    }

    private void describeSleepers(Internals.Observer observer) {
        for (int slot = 0; slot < bodies.limit; slot++) {
            if (bodies.has(slot, Bodies.ASLEEP)) {
                observer.sleeper(bodies.id[slot]);
            }
        }
    }

    private void describePairs(Part part, Internals.Observer observer) {
        Narrowphase narrowphase = new Narrowphase(bodies);
        response.forEachPair((a, b, impulse) -> {
            if (bodies.eitherHas(a, b, Bodies.REMOVED)) {
                return;
            }
            if (part == Part.CANDIDATES) {
                observer.candidate(bodies.id[a], bodies.id[b]);
            } else if (narrowphase.touching(a, b)) {
                narrowphase.locate(0, 0);
                observer.contact(
                        new Vec(narrowphase.pointX, narrowphase.pointY),
                        new Vec(narrowphase.gap.normalX, narrowphase.gap.normalY));
            }
        });
    }
}
