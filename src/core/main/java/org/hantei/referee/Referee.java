package org.hantei.referee;

import java.util.Comparator;
import java.util.PriorityQueue;
import org.hantei.engine.BodyType;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.hantei.sim.Actors;
import org.jspecify.annotations.Nullable;

/** Watches one simulation, tick by tick, and adds up its {@link Quality}. */
public final class Referee {
    /** The percentile is kept to a ten-thousandth of a pixel, or four significant digits. */
    private static final double UNITS_PER_PIXEL = 10_000;

    private final Actors actors;
    private final Trails trails;
    private final Escapes escapes;
    private final Overlaps overlaps;
    private final Distribution depths = new Distribution(4);
    private double deepest;
    private double deepestNow;
    private double deepestIntoWall;
    private double reversals;
    private double longestMove;
    private @Nullable Double jointError;
    private long contacts;
    private long bodyTicks;

    /** Starts from the bodies as they are now. */
    public Referee(Actors actors) {
        this.actors = actors;
        escapes = new Escapes(actors.down());
        trails = new Trails(actors);
        overlaps = new Overlaps(actors, trails, escapes);
        jointError = actors.joints().isEmpty() ? null : 0.0;
    }

    /** Call after every tick. One that is not {@code measured} is only followed, so that the next has a past. */
    public void observe(boolean measured) {
        trails.advance();
        overlaps.measure();
        escapes.endTick(measured);
        if (!measured) {
            return;
        }
        deepestNow = 0;
        deepestIntoWall = Math.max(deepestIntoWall, overlaps.deepestIntoWall);
        contacts += overlaps.contacts;
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            if (actor != null && actor.body().type() == BodyType.DYNAMIC) {
                score(id, actor);
            }
        }
        deepest = Math.max(deepest, deepestNow);
        if (jointError != null) {
            jointError = actors.joints().stream()
                    .mapToDouble(joint -> joint.error(actors.states()))
                    .reduce(jointError, Math::max);
        }
    }

    private void score(int id, Actor actor) {
        if (!actor.body().sensor()) {
            depths.add(Math.round(overlaps.depthOf(id) * UNITS_PER_PIXEL));
            deepestNow = Math.max(deepestNow, overlaps.depthOf(id));
        }
        bodyTicks++;
        reversals += trails.reversal(id);
        longestMove = Math.max(
                longestMove, Math.sqrt(trails.moveX(id) * trails.moveX(id) + trails.moveY(id) * trails.moveY(id)));
    }

    /** A body's overlap on the last tick. */
    public double overlapOf(int id) {
        return overlaps.depthOf(id);
    }

    /** The deepest that a body is in a wall on the last tick. */
    public double wallOverlapNow() {
        return overlaps.deepestIntoWall;
    }

    /** How many bodies have escaped, on measured ticks or not. */
    public int escapesSinceStart() {
        return escapes.countSinceStart();
    }

    /** The 99th percentile of the dynamic bodies' overlaps on the last tick alone. */
    public double overlapP99Now() {
        // Only the deepest hundredth can matter, so only those are kept in order.
        int kept = actors.idLimit() / 100 + 1;
        PriorityQueue<Double> deep = new PriorityQueue<>();
        double shallowest = 0;
        int solid = 0;
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            if (actor != null
                    && actor.body().type() == BodyType.DYNAMIC
                    && !actor.body().sensor()) {
                solid++;
                if (overlaps.depthOf(id) > shallowest) {
                    deep.add(overlaps.depthOf(id));
                    shallowest = deep.size() > kept ? deep.remove() : 0;
                }
            }
        }
        return deep.stream()
                .sorted(Comparator.reverseOrder())
                .skip(solid / 100)
                .findFirst()
                .orElse(0.0);
    }

    public Quality quality() {
        return new Quality(
                Math.min(deepest, depths.percentile(99) / UNITS_PER_PIXEL),
                deepest,
                deepestNow,
                deepestIntoWall,
                escapes.count(),
                reversals / Math.max(1, bodyTicks),
                longestMove / Scene.TICK_SECONDS,
                (double) contacts / Math.max(1, depths.count()),
                jointError);
    }
}
