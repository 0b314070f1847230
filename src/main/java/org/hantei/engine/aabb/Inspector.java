package org.hantei.engine.aabb;

import java.util.Observer;
import org.hantei.broadphase.Broadphase;
import org.hantei.engine.Internals;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Shows the engine's insides to the window. Nothing here is part of a step. */
record Inspector(Bodies bodies, Candidates candidates, Broadphase broadphase) implements Internals {
    @Override
    public boolean describe(Part part, Observer observer) {
        if (part == Part.STRUCTURE) {
            return broadphase.outline(
                    (left, top, right, bottom) -> observer.structure(new Bounds(left, top, right, bottom)));
        }
        Gap gap = new Gap(bodies);
        for (int pair = 0; part != Part.SLEEPERS && pair < candidates.pairs.count(); pair++) {
            int a = candidates.pairs.lower(pair);
            int b = candidates.pairs.higher(pair);
            if (bodies.id[a] == Bodies.GONE || bodies.id[b] == Bodies.GONE || !bodies.meet(a, b)) {
                continue;
            }
            if (part == Part.CANDIDATES) {
                observer.candidate(bodies.id[a], bodies.id[b]);
            } else if (gap.touching(a, b)) {
                observer.contact(
                        new Vec(middle(2 * a, 2 * b), middle(2 * a + 1, 2 * b + 1)), new Vec(gap.normalX, gap.normalY));
            }
        }
        return part != Part.SLEEPERS;
    }

    /** The engine has no contact points, so it shows the middle of the stretch that two bodies share. */
    private double middle(int a, int b) {
        double[] at = bodies.position;
        double[] half = bodies.half;
        return (Math.max(at[a] - half[a], at[b] - half[b]) + Math.min(at[a] + half[a], at[b] + half[b])) / 2;
    }
}
