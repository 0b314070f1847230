package org.hantei.referee;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.hantei.engine.OneWay;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;

/**
 * Follows each centre through the walls. It has escaped if it comes out of a side that faces away from the one that it
 * went in by, whether that takes one tick or many. Walls that touch count as one, and clipping a corner is no escape.
 */
final class Escapes {
    /** The cosine of 120 degrees: sides further apart than that face away from each other. */
    private static final double OPPOSED = -0.5;
    /** Stretches of a move this close, as a fraction of it, are in walls that touch. */
    private static final double JOINED = 1e-6;

    /** The stretch of a move that is inside one wall, with the sides crossed. It may start before 0 and end after 1. */
    private record Passage(double from, double to, Vec entry, Vec exit, boolean oneWay) {}

    /** Keyed by actor, since ids are reused. */
    private final IdentityHashMap<Actor, List<Passage>> passages = new IdentityHashMap<>();

    private IdentityHashMap<Actor, Vec> enteredBy = new IdentityHashMap<>();
    private final Set<Actor> escaped = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Set<Actor> escapedSinceStart = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Vec down;

    Escapes(Vec down) {
        this.down = down;
    }

    int countSinceStart() {
        return escapedSinceStart.size();
    }

    int count() {
        return escaped.size();
    }

    /** Notes where a centre's move, relative to a wall and ending at {@code end}, is inside the wall's outline. */
    void trace(Actor body, Vec end, Vec move, List<Vec> outline, boolean oneWay) {
        Vec start = end.minus(move);
        double from = Double.NEGATIVE_INFINITY;
        double to = Double.POSITIVE_INFINITY;
        Vec entry = Vec.ZERO;
        Vec exit = Vec.ZERO;
        for (int i = 0; i < outline.size(); i++) {
            Vec normal = Hull.outwardNormal(outline.get(i), outline.get((i + 1) % outline.size()));
            double outside = normal.dot(start.minus(outline.get(i)));
            double rate = normal.dot(move);
            if (rate == 0 && outside > 0) {
                return;
            } else if (rate < 0 && -outside / rate > from) {
                from = -outside / rate;
                entry = normal;
            } else if (rate > 0 && -outside / rate < to) {
                to = -outside / rate;
                exit = normal;
            }
        }
        if (from < to && from <= 1 && to >= 0) {
            passages.computeIfAbsent(body, absent -> new ArrayList<>()).add(new Passage(from, to, entry, exit, oneWay));
        }
    }

    /** The same for one edge of a chain, which only has to stop what comes from the front. */
    void traceEdge(Actor body, Vec end, Vec move, List<Vec> edge) {
        Vec front = Hull.outwardNormal(edge.get(0), edge.get(1));
        if (front.dot(move) < 0) {
            Vec back = front.times(-Shape.MIN_SIZE);
            trace(
                    body,
                    end,
                    move,
                    List.of(
                            edge.get(0),
                            edge.get(1),
                            edge.get(1).plus(back),
                            edge.get(0).plus(back)),
                    false);
        }
    }

    /** Judges the moves traced since the last call. */
    void endTick(boolean measured) {
        IdentityHashMap<Actor, Vec> stillInside = new IdentityHashMap<>();
        passages.forEach((body, stretches) -> {
            stretches.sort(Comparator.comparingDouble(Passage::from));
            for (int first = 0, next; first < stretches.size(); first = next) {
                Passage last = stretches.get(first);
                for (next = first + 1;
                        next < stretches.size() && stretches.get(next).from() <= last.to() + JOINED;
                        next++) {
                    last = stretches.get(next).to() > last.to() ? stretches.get(next) : last;
                }
                Vec entry = entryOf(body, stretches.get(first));
                if (last.to() >= 1) {
                    stillInside.put(body, entry);
                } else if (entry.dot(last.exit()) < OPPOSED) {
                    escapedSinceStart.add(body);
                    if (measured) {
                        escaped.add(body);
                    }
                }
            }
        });
        passages.clear();
        enteredBy = stillInside;
    }

    /** Zero, which opposes nothing, for a body that started inside or that a one-way platform was right to let in. */
    private Vec entryOf(Actor body, Passage passage) {
        Vec earlier = enteredBy.get(body);
        if (passage.from() < 0 || (earlier != null && passage.from() < JOINED)) {
            return earlier == null ? Vec.ZERO : earlier;
        }
        return passage.oneWay() && !OneWay.facesUp(passage.entry().dot(down)) ? Vec.ZERO : passage.entry();
    }
}
