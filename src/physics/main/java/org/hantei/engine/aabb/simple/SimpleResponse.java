package org.hantei.engine.aabb.simple;

import java.util.List;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.collision.ContactLog;
import org.hantei.engine.aabb.collision.Movers;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.PairFinder;
import org.hantei.engine.aabb.collision.PhaseClock.Phase;
import org.hantei.engine.aabb.collision.Response;
import org.hantei.engine.aabb.collision.Separation;
import org.hantei.engine.aabb.collision.StepContext;

/** All that the simple responses share, so that each is only its own idea: gravity, and a plain list of pairs. */
abstract class SimpleResponse implements Response {
    final Bodies bodies;
    final ContactLog log;
    final Narrowphase narrowphase;
    /** What the narrowphase last found. */
    final Separation gap;
    /** Two by two. */
    final IntList pairs = new IntList();

    final Neighbours neighbours = new Neighbours();

    private final StepContext context;
    private final PairFinder finder;
    private final IntList movable = new IntList();
    private final Movers movers = new Movers(movable);
    private final List<Movers> onlyMovers = List.of(movers);
    private int contactCount;

    SimpleResponse(StepContext context) {
        this.context = context;
        bodies = context.bodies();
        log = context.log();
        finder = context.finder();
        narrowphase = new Narrowphase(bodies);
        gap = narrowphase.gap;
    }

    /**
     * Moves every body through {@code dt} seconds. The pairs hold all that could meet at today's velocities.
     *
     * @return how many contacts it dealt with
     */
    abstract int move(double dt);

    @Override
    public final void step(double dt) {
        movable.clear();
        for (int slot = 0; slot < bodies.limit; slot++) {
            if (!bodies.has(slot, Bodies.STATIC | Bodies.REMOVED)) {
                movable.add(slot);
            }
        }
        context.forces().accelerate(movable, dt);
        context.clock().lap(Phase.ACCELERATE);
        pairs.addAll(finder.pairsOfArrivals());
        finder.bounds.refit(movable, dt, movers.slots);
        updatePairs();
        neighbours.refresh(bodies, pairs);
        context.clock().lap(Phase.PAIRS);
        contactCount = move(dt);
        context.clock().lap(Phase.RESPOND);
        // A push can take a body anywhere, and a query must still find it.
        for (int i = 0; i < movable.size; i++) {
            int slot = movable.items[i];
            finder.stretch(slot, bodies.position[2 * slot], bodies.position[2 * slot + 1], pairs);
        }
        context.clock().lap(Phase.PAIRS);
    }

    private void updatePairs() {
        finder.findPairs(onlyMovers);
        finder.bounds.dropParted(pairs);
        pairs.addAll(movers.newPairs);
        finder.checkRoomFor(pairs.size / 2);
        finder.clearMarks(movers.slots);
        finder.forgetDepartures();
    }

    @Override
    public final int contactCount() {
        return contactCount;
    }

    @Override
    public final int pairCount() {
        return pairs.size / 2;
    }

    @Override
    public final void forEachPair(PairVisitor visitor) {
        visitor.visitAll(pairs);
    }

    @Override
    public void transfer(Archive archive) {
        pairs.transfer(archive);
    }
}
