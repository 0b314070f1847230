package org.hantei.engine.aabb.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.hantei.engine.ContactTally;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.PairFinder;
import org.hantei.engine.aabb.collision.PhaseClock.Phase;
import org.hantei.engine.aabb.collision.Response;
import org.hantei.engine.aabb.collision.SolverSettings;
import org.hantei.engine.aabb.collision.StepContext;

/**
 * The default response. Bodies that rest on one another are held apart all at once, by sequential impulses that start
 * from the last step's. Bodies that run into one another are then taken one impact at a time. Start at {@link #step}.
 */
public final class ImpulseResponse implements Response {
    private final StepContext context;
    private final SolverSettings settings;
    private final Bodies bodies;
    private final PairFinder finder;
    private final SolverState state;
    private final ContactGraph graph;
    private final SpatialOrder order;
    private final Sleep sleep;
    private final Islands islands;
    private final IslandSolver islandSolver;
    private final Impacts impacts;
    private final ContactChanges changes;
    private final Narrowphase narrowphase;
    private final List<RegionSolver> solvers = new ArrayList<>();
    private final List<ErrorLog> errorLogs = new ArrayList<>();
    private final IntList resting = new IntList();

    private final Job accelerate = RegionSolver::accelerate;
    private final Job beginSolving = this::beginSolving;
    private final Job finishSolving = this::finishSolving;
    private final Job commit = this::commit;
    private final Job sweep = this::sweep;
    private final Job advance = RegionSolver::advance;
    private final IntConsumer runInRegion = this::runInRegion;
    private Job job = accelerate;

    /** The serial number of the first shape that was added after the last step. */
    private int firstArrival;

    private int contactCount;

    private interface Job {
        void run(RegionSolver solver, Region region);
    }

    public ImpulseResponse(StepContext context, SolverSettings settings) {
        this.context = context;
        this.settings = settings;
        bodies = context.bodies();
        finder = context.finder();
        state = new SolverState(bodies, context.forces());
        graph = new ContactGraph(bodies);
        order = new SpatialOrder(bodies, graph);
        islands = new Islands(state, graph);
        sleep = new Sleep(state, graph, islands, finder);
        islandSolver = new IslandSolver(state, graph, new Convergence(state, graph, islands, settings.iterations()));
        impacts = new Impacts(context, state, graph, islands, sleep);
        changes = new ContactChanges(bodies, graph);
        narrowphase = new Narrowphase(bodies);
    }

    /** The phases, in the order of the table in {@code docs/aabb.md}. */
    @Override
    public void step(double dt) {
        state.beginStep(dt);
        takeInChanges();
        lap(Phase.PAIRS);

        inEachRegion(accelerate);
        lap(Phase.ACCELERATE);

        onBoundaryAndInRegions(beginSolving);
        islands.merge();
        onBoundaryAndInRegions(finishSolving);
        islandSolver.solveUnconverged(errorLogs);
        state.swapVelocities();
        onBoundaryAndInRegions(commit);
        lap(Phase.RESPOND);

        findPairs();
        lap(Phase.PAIRS);

        onBoundaryAndInRegions(sweep);
        takeImpacts();
        inEachRegion(advance);
        lap(Phase.IMPACTS);
    }

    private void lap(Phase finished) {
        context.clock().lap(finished);
    }

    /** Catches up with the bodies that the game has added, removed or woken. */
    private void takeInChanges() {
        while (solvers.size() < graph.count()) {
            RegionSolver solver = new RegionSolver(state, graph, islands, finder.bounds, settings);
            solvers.add(solver);
            errorLogs.add(solver.errors);
        }
        graph.dropBodiesThatAreNotAwake();
        IntList pairs = finder.pairsOfArrivals();
        for (int i = 0; i < pairs.size; i += 2) {
            introduce(pairs.items[i], pairs.items[i + 1]);
        }
        sleep.restoreWoken();
        graph.addPairs(pairs);
        firstArrival = bodies.nextSerial();
    }

    /** A shot that is fired from within a sensor has crossed it, even if it is out by the end of the step. */
    private void introduce(int a, int b) {
        if (bodies.eitherHas(a, b, Bodies.SENSOR)) {
            if (narrowphase.touching(a, b)) {
                context.log().noteCrossing(a, b);
            }
        } else if (bodies.eitherHas(a, b, Bodies.ASLEEP)) {
            int sleeper = bodies.has(a, Bodies.ASLEEP) ? a : b;
            sleep.meet(sleeper, a + b - sleeper, bodies.serial[sleeper] - firstArrival >= 0);
        } else {
            bodies.scatterIfOnOneSpot(a, b);
        }
    }

    /**
     * The passes are grouped into two visits, because in a large world each fetches a region from main memory. The
     * boundary has all of its passes between the two.
     */
    private void beginSolving(RegionSolver solver, Region region) {
        prefetch(solver, region);
        solver.prepare(region);
        solver.solve(region, 0, passesOfFirstVisit(region));
    }

    private void finishSolving(RegionSolver solver, Region region) {
        solver.solve(region, passesOfFirstVisit(region), settings.iterations());
        solver.errors.log(region);
    }

    private int passesOfFirstVisit(Region region) {
        return region == graph.boundary() ? 0 : settings.iterations() / 2;
    }

    private void commit(RegionSolver solver, Region region) {
        solver.moveParts(region);
        solver.planCorrection(region);
        solver.correct(region);
        solver.refit(region);
    }

    private void findPairs() {
        contactCount = graph.contactCount();
        finder.findPairs(graph.movers);
        for (int number = 1; number < graph.count(); number++) {
            graph.addPairs(graph.region(number).movers.newPairs);
        }
        finder.checkRoomFor(graph.pairCount());
    }

    private void sweep(RegionSolver solver, Region region) {
        if (order.regions() > 1) {
            region.prefetched = finder.bounds.prefetch(region.awake);
        }
        prefetch(solver, region);
        solver.sweep(region);
    }

    private void prefetch(RegionSolver solver, Region region) {
        if (order.regions() > 1) {
            solver.prefetch(region);
        }
    }

    private void takeImpacts() {
        impacts.beginStep();
        for (int number = 0; number < graph.count(); number++) {
            finder.clearMarks(graph.region(number).movers.slots);
            impacts.foresee(solvers.get(number).sweep.hits);
        }
        finder.forgetDepartures();
        impacts.takeInOrder();
    }

    @Override
    public void endStep(double seconds) {
        if (settings.sleep()) {
            islands.findResting(seconds, resting);
        }
        if (resting.size > 0) {
            sleep.putToSleep(resting);
        }
        if ((islands.isSplitDue() || order.regions() == 1) && order.isDue()) {
            sleep.restoreWoken();
            order.sort();
            reorder(order.order);
        }
    }

    private void reorder(Permutation permutation) {
        bodies.reorder(permutation);
        finder.reorder(permutation);
        state.reorder(permutation);
        sleep.reorder(permutation);
        islands.reorder(permutation);
        graph.reorder(permutation, order.regions() + 1);
    }

    private void inEachRegion(Job next) {
        job = next;
        context.pool().forEach(graph.count() - 1, runInRegion);
    }

    /** The boundary shares its bodies with every region, so it runs first and alone. */
    private void onBoundaryAndInRegions(Job next) {
        next.run(solvers.get(0), graph.boundary());
        inEachRegion(next);
    }

    private void runInRegion(int index) {
        job.run(solvers.get(index + 1), graph.region(index + 1));
    }

    @Override
    public void added(int slot, boolean asleep) {
        state.added(slot);
        islands.added(slot);
        graph.place(slot, order.regionAt(slot));
        sleep.added(slot, asleep && settings.sleep());
        if (bodies.has(slot, Bodies.ASLEEP)) {
            state.mark(slot, SolverState.IN_CONTACT);
        } else if (!bodies.has(slot, Bodies.STATIC)) {
            graph.regionOf(slot).awake.add(slot);
        }
        order.countMovable(bodies.has(slot, Bodies.STATIC) ? 0 : 1);
    }

    @Override
    public void removing(int slot) {
        sleep.wake(slot);
        sleep.wakeNeighbours(slot);
        islands.removing(slot);
        if (!bodies.has(slot, Bodies.STATIC)) {
            graph.regionOf(slot).hasLostBodies = true;
            order.countMovable(-1);
        }
    }

    @Override
    public void wake(int slot) {
        sleep.wake(slot);
    }

    @Override
    public void wakeNeighbours(int slot) {
        sleep.wakeNeighbours(slot);
    }

    @Override
    public int contactCount() {
        return contactCount + impacts.count();
    }

    @Override
    public int pairCount() {
        return graph.pairCount();
    }

    @Override
    public void forEachPair(PairVisitor visitor) {
        graph.forEachPair(visitor);
    }

    @Override
    public boolean tally(ContactTally tally, boolean afresh) {
        changes.report(tally, afresh);
        return true;
    }

    @Override
    public void transfer(Archive archive) {
        firstArrival = archive.transfer(firstArrival);
        state.transfer(archive);
        graph.transfer(archive);
        order.transfer(archive);
        sleep.transfer(archive);
        islands.transfer(archive);
    }
}
