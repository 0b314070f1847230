package org.hantei.engine.aabb.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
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
 * from the last step's. Bodies that run into one another are then taken one impact at a time.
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
    private final ShockPropagation shock;
    private final Impacts impacts;
    private final Narrowphase narrowphase;
    private final List<RegionSolver> solvers = new ArrayList<>();
    private final IntList unsettled = new IntList();

    private final Job accelerate = RegionSolver::accelerate;
    private final Job prepare = this::prepare;
    private final Job finish = this::finish;
    private final Job commit = this::commit;
    private final Job sweep = this::sweep;
    private final Job advance = RegionSolver::advance;
    private final IntConsumer runInRegion = this::runPastBoundary;
    private final IntConsumer runAnywhere = this::run;
    private Job job = accelerate;
    private boolean afterCensus;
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
        sleep = new Sleep(bodies, graph, finder);
        islands = new Islands(state, graph, sleep, settings.sleep());
        islandSolver = new IslandSolver(state, graph);
        shock = new ShockPropagation(state, graph);
        impacts = new Impacts(context, state, graph, sleep);
        narrowphase = new Narrowphase(bodies);
    }

    @Override
    public void step(double dt) {
        state.beginStep(dt);
        while (solvers.size() < graph.count()) {
            solvers.add(new RegionSolver(state, graph, finder.bounds));
        }
        sleep.restoreWoken();
        fileArrivals();
        context.clock().lap(Phase.PAIRS);
        if (context.forces().areActing()) {
            inEachRegion(accelerate);
        }
        context.clock().lap(Phase.ACCELERATE);
        solveContacts();
        context.clock().lap(Phase.RESPOND);
        findPairs();
        context.clock().lap(Phase.PAIRS);
        takeImpacts();
        inEachRegion(advance);
        impacts.endStep();
        context.clock().lap(Phase.IMPACTS);
    }

    /** A stack that is built touching must rest from its first step, and a shot fired from within a sensor is in it. */
    private void fileArrivals() {
        IntList pairs = finder.pairsOfArrivals();
        for (int i = 0; i < pairs.size; i += 2) {
            int a = pairs.items[i];
            int b = pairs.items[i + 1];
            if (bodies.eitherHas(a, b, Bodies.SENSOR) && narrowphase.touching(a, b)) {
                context.log().noteCrossing(a, b);
            }
            if (solvers.get(0).sweep.startsInContact(a, b)) {
                graph.regionOf(a, b).addContact(a, b, bodies);
            } else {
                graph.regionOf(a, b).addPair(a, b, bodies);
            }
        }
    }

    /** The passes are grouped into two visits, because in a large world each fetches a region from main memory. */
    private void solveContacts() {
        impacts.markJammed(true);
        boundaryAndRegions(prepare);
        impacts.markJammed(false);
        contactCount = graph.contactCount();
        boundaryAndRegions(finish);
        settleSmallIslands();
        for (int number = 0; number < graph.count(); number++) {
            for (Contacts contacts : graph.region(number).contacts) {
                contacts.releaseHeld();
            }
        }
        shock.holdBack();
        solvers.get(0).planCorrection(graph.boundary());
        inEachRegion(commit);
    }

    /** The boundary waits with its passes until its neighbours are warm. */
    private void prepare(RegionSolver solver, Region region) {
        prefetch(solver, region);
        solver.prepare(region, settings.warmStart());
        solver.solve(region, region == graph.boundary() ? 0 : settings.iterations() / 2);
    }

    private void finish(RegionSolver solver, Region region) {
        int passes = (settings.iterations() - 1) / (region == graph.boundary() ? 1 : 2);
        solver.solve(region, solver.canSparePass(region) ? passes - 1 : passes);
        solver.finish(region);
    }

    private void settleSmallIslands() {
        unsettled.clear();
        for (int number = 0; number < graph.count(); number++) {
            unsettled.addAll(solvers.get(number).unsettled);
        }
        islandSolver.solve(unsettled);
    }

    private void commit(RegionSolver solver, Region region) {
        solver.applyImpulses(region);
        solver.planCorrection(region);
        solver.correct(region);
        solver.refit(region, afterCensus);
    }

    private void sweep(RegionSolver solver, Region region) {
        if (order.regions() > 1) {
            solver.prefetchBounds(region);
        }
        prefetch(solver, region);
        solver.sweep(region);
    }

    private void prefetch(RegionSolver solver, Region region) {
        if (order.regions() > 1) {
            solver.prefetch(region);
        }
    }

    private void findPairs() {
        afterCensus = false;
        finder.findPairs(graph.movers);
        for (int number = 1; number < graph.count(); number++) {
            graph.addPairs(graph.region(number).movers.newPairs);
        }
        finder.checkRoomFor(graph.pairCount());
    }

    private void takeImpacts() {
        everywhere(sweep);
        for (int number = 0; number < graph.count(); number++) {
            CandidateSweep swept = solvers.get(number).sweep;
            finder.clearMarks(graph.region(number).movers.slots);
            impacts.foresee(swept.hits);
        }
        finder.forgetDepartures();
        for (int number = 0; number < graph.count(); number++) {
            IntList sleepers = solvers.get(number).sweep.touchedSleepers;
            while (sleepers.size > 0) {
                sleep.wake(sleepers.items[--sleepers.size]);
            }
        }
        impacts.takeInOrder();
    }

    @Override
    public void endStep(double seconds) {
        afterCensus = islands.endStep(seconds);
        if ((afterCensus || order.regions() == 1) && order.isDue()) {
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
        impacts.reorder(permutation);
        graph.reorder(permutation, order.regions() + 1);
    }

    private void inEachRegion(Job next) {
        job = next;
        context.pool().forEach(graph.count() - 1, runInRegion);
    }

    /** For a job that changes bodies. The boundary shares its bodies with every region, so it runs first and alone. */
    private void boundaryAndRegions(Job next) {
        next.run(solvers.get(0), graph.boundary());
        inEachRegion(next);
    }

    /** For a job that only reads bodies. */
    private void everywhere(Job next) {
        if (order.regions() == 1) {
            boundaryAndRegions(next);
        } else {
            job = next;
            context.pool().forEach(graph.count(), runAnywhere);
        }
    }

    private void runPastBoundary(int index) {
        run(index + 1);
    }

    private void run(int number) {
        job.run(solvers.get(number), graph.region(number));
    }

    @Override
    public void added(int slot) {
        state.added(slot);
        sleep.added(slot);
        islands.added(slot);
        graph.place(slot, order.regionAt(slot));
        if (!bodies.has(slot, Bodies.STATIC)) {
            graph.addAwake(slot);
            order.countMovable(1);
        }
    }

    @Override
    public void removing(int slot) {
        sleep.wake(slot);
        sleep.wakeNeighbours(slot);
        if (!bodies.has(slot, Bodies.STATIC)) {
            graph.removeAwake(slot);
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
    public void transfer(Archive archive) {
        afterCensus = archive.transfer(afterCensus);
        state.transfer(archive);
        graph.transfer(archive);
        order.transfer(archive);
        sleep.transfer(archive);
        islands.transfer(archive);
        impacts.transfer(archive);
    }
}
