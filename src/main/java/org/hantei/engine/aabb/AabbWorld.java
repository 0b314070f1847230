package org.hantei.engine.aabb;

import java.util.Map;
import java.util.Observer;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.hantei.broadphase.Broadphase;
import org.hantei.broadphase.BroadphaseKind;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.ContactList;
import org.hantei.engine.Internals;
import org.hantei.engine.Queries;
import org.hantei.engine.Range;
import org.hantei.engine.Readouts;
import org.hantei.engine.Settings;
import org.hantei.engine.World;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/**
 * A world of unrotated boxes and circles.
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
public final class AabbWorld extends World implements Queries, Readouts, Internals {
    private final Vec gravity;
    private final int substeps;
    private final Crew crew;
    private final Bodies bodies;
    private final SpatialOrder order;
    private final Candidates candidates;
    private final Response response;
    private final BodyIndex index;
    private final Inspector inspector;
    private final PhaseClock clock = new PhaseClock();
    private int contacts;

    AabbWorld(Settings settings, Vec gravity) {
        BroadphaseKind broadphase = settings.choice("broadphase", BroadphaseKind.class);
        double cellSize = settings.number("cellSize");
        this.gravity = Range.SPEED.check("gravity", gravity);
        substeps = settings.integer("substeps");
        crew = new Crew(settings.integer("threads"));
        bodies = new Bodies(crew);
        order = new SpatialOrder(bodies);
        Broadphase pairFinder = broadphase.create(cellSize);
        candidates = new Candidates(bodies, pairFinder, crew, settings.flag("reuse"));
        inspector = new Inspector(bodies, candidates, pairFinder);
        response = settings.choice("response", ResponseKind.class)
                .create(bodies, candidates, crew, settings.integer("iterations"));
        index = new BodyIndex(bodies, broadphase.create(cellSize));
    }

    /** A world at the default settings, with gravity in px/s^2. */
    public static AabbWorld create(Vec gravity) {
        return create(gravity, "");
    }

    /** A world with settings such as {@code "response=swept,substeps=2"}. */
    public static AabbWorld create(Vec gravity, String settings) {
        return new AabbWorld(new Settings(new AabbEngine(), settings), gravity);
    }

    @Override
    protected void onStep(double seconds) {
        double dt = seconds / substeps;
        clock.start();
        index.invalidate();
        candidates.beginStep();
        order.maintain();
        clock.lap(PhaseClock.Phase.ORDER);
        for (int substep = 0; substep < substeps; substep++) {
            bodies.accelerate(gravity, dt);
            clock.lap(PhaseClock.Phase.ACCELERATE);
            candidates.refresh(dt);
            clock.lap(PhaseClock.Phase.PAIRS);
            contacts = response.move(dt);
            clock.lap(PhaseClock.Phase.RESPOND);
        }
        bodies.clearForces();
    }

    @Override
    protected void onAdd(int id, BodyDef body) {
        bodies.add(id, body);
        index.invalidate();
    }

    @Override
    protected void onRemove(int id) {
        bodies.remove(id);
        index.invalidate();
    }

    @Override
    protected void onSetVelocity(int id, double vx, double vy) {
        bodies.setVelocity(bodies.slotOf(id), vx, vy);
    }

    @Override
    protected void onApplyForce(int id, double fx, double fy) {
        bodies.addForce(bodies.slotOf(id), fx, fy);
    }

    @Override
    protected void onTeleport(int id, double x, double y) {
        bodies.setPosition(bodies.slotOf(id), x, y);
        bodies.changed = true;
        index.invalidate();
    }

    @Override
    protected void onRead(BodyStates out) {
        bodies.read(out);
    }

    @Override
    protected void onReadContacts(ContactList out) {
        candidates.readTouching(out);
    }

    @Override
    protected void onClose() {
        crew.close();
    }

    @Override
    public int[] bodiesIn(Bounds area) {
        return index.bodiesIn(area);
    }

    @Override
    public Optional<RayHit> castRay(Vec from, Vec to, IntPredicate acceptsId) {
        return index.castRay(from, to, acceptsId);
    }

    @Override
    public Map<String, Long> counters() {
        return Map.of(BOX_TESTS, candidates.boxTests(), CANDIDATES, (long) candidates.pairs.count(), CONTACTS, (long)
                contacts);
    }

    @Override
    public Map<String, Double> phaseMillis() {
        return clock.millis();
    }

    @Override
    public boolean describe(Part part, Observer observer) {
        return inspector.describe(part, observer);
    }
}
