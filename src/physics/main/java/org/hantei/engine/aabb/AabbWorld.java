package org.hantei.engine.aabb;

import java.util.Map;
import org.hantei.broadphase.Broadphase;
import org.hantei.broadphase.BroadphaseKind;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyState;
import org.hantei.engine.BodyStates;
import org.hantei.engine.ContactList;
import org.hantei.engine.ContactTally;
import org.hantei.engine.Hits;
import org.hantei.engine.Internals;
import org.hantei.engine.QueryableWorld;
import org.hantei.engine.Range;
import org.hantei.engine.Readouts;
import org.hantei.engine.Settings;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Forces;
import org.hantei.engine.aabb.collision.ContactLog;
import org.hantei.engine.aabb.collision.PairFinder;
import org.hantei.engine.aabb.collision.PhaseClock;
import org.hantei.engine.aabb.collision.Response;
import org.hantei.engine.aabb.collision.SolverSettings;
import org.hantei.engine.aabb.collision.StepContext;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.platform.Platform;
import org.hantei.platform.Workers;
import org.jspecify.annotations.Nullable;

/**
 * A world of shapes that never turn.
 *
 * <pre>{@code
 * try (AabbWorld world = AabbWorld.create(new Vec(0, 1800))) {
 *     world.add(0, BodyDef.of(BodyType.STATIC, new Shape.Box(640, 32), 320, 416));
 *     world.add(1, BodyDef.of(BodyType.DYNAMIC, new Shape.Box(32, 32), 100, 0));
 *     BodyStates states = new BodyStates();
 *     world.step(1 / 60.0);
 *     world.read(states);
 *     draw(states.x(1), states.y(1));
 * }
 * }</pre>
 */
public final class AabbWorld extends QueryableWorld implements Readouts, Internals {
    private final Bodies bodies = new Bodies();
    private final PairFinder finder;
    private final Units units;
    private final int substeps;
    private final ContactLog log = new ContactLog(bodies);
    private final PhaseClock clock = new PhaseClock();
    private final Forces forces;
    private final Workers pool;
    private final Response response;
    private final Commands commands;
    private final ShapeQueries queries;
    private final Inspector inspector;
    private final BodyState converted = new BodyState();
    private int idLimit;
    private @Nullable ContactTally lastTally;
    private ContactList reportedTo = new ContactList();
    private final Response.PairVisitor report = (a, b, impulse) -> log.report(a, b, impulse, reportedTo);

    private final Response.PairVisitor noteLoad = log::noteLoad;

    /** A broadphase that is given takes the place of the one in the settings. */
    AabbWorld(Settings settings, Vec gravity, @Nullable Broadphase broadphase) {
        super(new AabbEngine(), settings, gravity);
        units = new Units(settings.number("pixelsPerUnit"));
        BroadphaseKind kind = settings.choice("broadphase", BroadphaseKind.class);
        double cellSize = units.pixels(settings.number("cellSize"));
        boolean reuse = settings.flag("reuse");
        boolean builtIn = broadphase == null && !(kind == BroadphaseKind.GRID && reuse);
        substeps = settings.integer("substeps");
        forces = new Forces(bodies, units.pixels("gravity", Range.SPEED, Range.SPEED.check("gravity", gravity)));
        pool = Platform.CURRENT.workers(settings.integer("threads"));
        finder = new PairFinder(bodies, pool, builtIn ? kind.create(cellSize) : broadphase, cellSize, reuse);
        StepContext context = new StepContext(bodies, forces, finder, log, pool, clock);
        response = settings.choice("response", ResponseKind.class)
                .create(
                        context,
                        new SolverSettings(
                                settings.integer("iterations"), settings.flag("warmStart"), settings.flag("sleep")));
        commands = new Commands(context, response);
        queries = new ShapeQueries(bodies, finder);
        inspector = new Inspector(bodies, finder, response);
    }

    /** A world at the default settings, with gravity in px/s^2. */
    public static AabbWorld create(Vec gravity) {
        return create(gravity, "");
    }

    /**
     * A world with settings such as {@code "response=swept,substeps=2"}. With {@code "pixelsPerUnit=100"}, every length
     * that it takes and gives, gravity included, is in units of 100 px.
     */
    public static AabbWorld create(Vec gravity, String settings) {
        return new AabbWorld(new Settings(new AabbEngine(), settings), gravity, null);
    }

    @Override
    public double pixelsPerUnit() {
        return units.pixelsPerUnit();
    }

    /** Everything about the world as it is now, commands for the coming step included. It takes time linear in the bodies. */
    public Snapshot snapshot() {
        Snapshot snapshot = new Snapshot(this, saveDefinitions());
        transfer(snapshot.archive);
        return snapshot;
    }

    /** Goes back, or forward, to a snapshot. The same calls from there give the same results, to the last bit. */
    public void restore(Snapshot snapshot) {
        if (!snapshot.world.equals(this)) {
            throw new BadInputException("this snapshot is of another world; restore it in the one that took it");
        }
        snapshot.restoreDefinitions.run();
        transfer(snapshot.archive.replay());
        lastTally = null;
    }

    private void transfer(Archive archive) {
        bodies.transfer(archive);
        forces.transfer(archive);
        finder.transfer(archive);
        log.transfer(archive);
        response.transfer(archive);
    }

    @Override
    protected void onStep(double seconds) {
        clock.start();
        log.clear();
        finder.resetBoxTests();
        for (int substep = 1; substep <= substeps; substep++) {
            response.step(seconds / substeps);
            if (substep < substeps) {
                response.forEachPair(noteLoad);
            }
        }
        forces.clear();
        response.endStep(seconds);
        bodies.step++;
        clock.lap(PhaseClock.Phase.ORDER);
    }

    @Override
    protected void onAdd(int id, BodyDef body) {
        commands.add(id, units.pixels(body));
        idLimit = Math.max(idLimit, id + 1);
    }

    @Override
    protected void onRemove(int id) {
        commands.remove(id);
    }

    @Override
    protected void onRedefine(int id, BodyDef body) {
        commands.redefine(id, units.pixels(body));
    }

    @Override
    protected void onSetVelocity(int id, double vx, double vy) {
        commands.setVelocity(
                id, units.pixels("a velocity", Range.SPEED, vx), units.pixels("a velocity", Range.SPEED, vy));
    }

    @Override
    protected void onApplyForce(int id, double fx, double fy) {
        double x = units.pixels("a force", Range.FORCE, fx);
        double y = units.pixels("a force", Range.FORCE, fy);
        commands.applyForce(id, x, y);
    }

    @Override
    protected void onApplyImpulse(int id, double ix, double iy) {
        double larger = Math.abs(ix) > Math.abs(iy) ? ix : iy;
        units.pixels(
                "the velocity that an impulse adds",
                Range.SPEED,
                larger / definition(id).mass());
        commands.applyImpulse(id, units.pixels(ix), units.pixels(iy));
    }

    @Override
    protected void onTeleport(int id, double x, double y) {
        commands.teleport(
                id,
                bodies.definition[bodies.slotOf(id)],
                units.pixels("a position", Range.POSITION, x),
                units.pixels("a position", Range.POSITION, y));
    }

    @Override
    protected void onRead(BodyStates out) {
        bodies.read(out);
        for (int id = 0; !units.arePixels() && id < idLimit; id++) {
            if (contains(id)) {
                onRead(id, converted);
                out.set(id, converted);
            }
        }
    }

    @Override
    protected void onRead(int id, BodyState out) {
        int x = 2 * bodies.slotOf(id);
        out.set(
                units.units(bodies.position[x]),
                units.units(bodies.position[x + 1]),
                units.units(bodies.velocity[x]),
                units.units(bodies.velocity[x + 1]),
                definition(id).angle(),
                0);
    }

    @Override
    protected void onReadContacts(ContactList out) {
        reportedTo = out;
        log.reportHits(out);
        response.forEachPair(report);
        out.divideLengths(units.pixelsPerUnit());
    }

    @Override
    protected boolean onTallyContacts(ContactTally tally, boolean afresh) {
        if (bodies.hasHadSeveralShapes || !response.tally(tally, afresh || !tally.equals(lastTally))) {
            return false;
        }
        lastTally = tally;
        log.reportHits(tally.passing);
        return true;
    }

    @Override
    protected void onEnableContactDetails() {
        log.keepDetails();
    }

    @Override
    protected void onClose() {
        pool.close();
    }

    @Override
    protected void onFindInBox(double minX, double minY, double maxX, double maxY, Hits out) {
        double half = units.pixels(0.5);
        queries.findIn((minX + maxX) * half, (minY + maxY) * half, (maxX - minX) * half, (maxY - minY) * half, 0, out);
    }

    @Override
    protected void onFindInCircle(double x, double y, double radius, Hits out) {
        double reach = units.pixels(radius);
        queries.findIn(units.pixels(x), units.pixels(y), reach, reach, reach, out);
    }

    @Override
    protected void onCastRay(double fromX, double fromY, double toX, double toY, Hits out) {
        queries.castRay(units.pixels(fromX), units.pixels(fromY), units.pixels(toX), units.pixels(toY), out);
        out.divideLengths(units.pixelsPerUnit());
    }

    @Override
    protected void onCastShape(Shape shape, double fromX, double fromY, double toX, double toY, Hits out) {
        queries.castShape(
                shape,
                units.pixelsPerUnit(),
                units.pixels(fromX),
                units.pixels(fromY),
                units.pixels(toX),
                units.pixels(toY),
                out);
        out.divideLengths(units.pixelsPerUnit());
    }

    @Override
    public Map<String, Long> counters() {
        return Map.of(BOX_TESTS, finder.boxTests(), CANDIDATES, (long) response.pairCount(), CONTACTS, (long)
                response.contactCount());
    }

    @Override
    public Map<String, Double> phaseMillis() {
        Map<String, Double> millis = clock.millis();
        finder.broadphaseMillis().ifPresent(search -> {
            millis.put(BROADPHASE, search);
            millis.computeIfPresent("pairs", (phase, whole) -> Math.max(0, whole - search));
        });
        return millis;
    }

    @Override
    public boolean describe(Part part, Internals.Observer observer) {
        return inspector.describe(part, units.converting(observer));
    }
}
