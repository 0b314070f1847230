package org.hantei.exercise.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.hantei.broadphase.Boxes;
import org.hantei.broadphase.Broadphase;
import org.hantei.broadphase.BroadphaseKind;
import org.hantei.broadphase.Pairs;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.World;
import org.hantei.exercise.Body;
import org.hantei.exercise.Response;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;

/** Everything in a step but the response, which is a student's. Every shape collides as its bounding box. */
final class ResponseWorld extends World {
    /** How far past its own move a body looks for neighbours, in px, because it may also be pushed. */
    private static final double MARGIN = 4;
    /** Bodies no further apart than this, in px, are reported as touching. */
    private static final double TOUCHING = 0.05;

    private static final int HEAP_BYTES_PER_PAIR = 320;

    private static final class Entry {
        final int id;
        final BodyDef definition;
        final Body body;
        Vec force = Vec.ZERO;

        Entry(int id, BodyDef definition) {
            Bounds bounds =
                    Hull.of(definition.shape(), Vec.ZERO, definition.angle()).bounds();
            this.id = id;
            this.definition = definition;
            body = new Body(
                    bounds.width(), bounds.height(), definition.type() == BodyType.DYNAMIC ? 1 / definition.mass() : 0);
        }
    }

    private final StudentThread thread;
    private final Response response;
    private final Vec gravity;
    private final Map<Integer, Entry> entries = new TreeMap<>();
    private final Broadphase broadphase = BroadphaseKind.GRID.create(0);
    private final Boxes boxes = new Boxes();
    private final Pairs pairs = new Pairs(HEAP_BYTES_PER_PAIR);
    /** The entries of the last step, by their number in {@link #pairs}. */
    private List<Entry> stepped = List.of();

    ResponseWorld(StudentThread thread, Vec gravity) {
        this.thread = thread;
        this.gravity = gravity;
        response = thread.instantiate(Response.class);
    }

    @Override
    protected void onStep(double seconds) {
        stepped = List.copyOf(entries.values());
        List<Body> bodies = new ArrayList<>();
        for (Entry entry : stepped) {
            Body body = entry.body;
            if (body.inverseMass > 0) {
                body.vx += (gravity.x() + entry.force.x() * body.inverseMass) * seconds;
                body.vy += (gravity.y() + entry.force.y() * body.inverseMass) * seconds;
            }
            entry.force = Vec.ZERO;
            bodies.add(body);
        }
        findNeighbours(seconds);
        thread.run(() -> response.move(bodies, seconds));
    }

    private void findNeighbours(double seconds) {
        boxes.resize(stepped.size());
        for (int box = 0; box < stepped.size(); box++) {
            Body body = stepped.get(box).body;
            double reachX = body.width / 2 + Math.abs(body.vx) * seconds + MARGIN;
            double reachY = body.height / 2 + Math.abs(body.vy) * seconds + MARGIN;
            boxes.set(box, body.x - reachX, body.y - reachY, body.x + reachX, body.y + reachY);
            body.near.clear();
        }
        pairs.clear();
        broadphase.update(boxes);
        broadphase.findPairs(pairs);
        for (int pair = 0; pair < pairs.count(); pair++) {
            Entry a = stepped.get(pairs.lower(pair));
            Entry b = stepped.get(pairs.higher(pair));
            if (a.definition.meets(b.definition) && !a.definition.sensor() && !b.definition.sensor()) {
                a.body.near.add(b.body);
                b.body.near.add(a.body);
            }
        }
    }

    @Override
    protected void onReadContacts(ContactList out) {
        for (int pair = 0; pair < pairs.count(); pair++) {
            Entry a = stepped.get(pairs.lower(pair));
            Entry b = stepped.get(pairs.higher(pair));
            double depthX = a.body.depthX(b.body);
            double depthY = a.body.depthY(b.body);
            if (Math.min(depthX, depthY) > -TOUCHING && Math.max(depthX, depthY) > 0) {
                out.add(a.id, b.id);
            }
        }
    }

    @Override
    protected void onAdd(int id, BodyDef definition) {
        entries.put(id, new Entry(id, definition));
        onTeleport(id, definition.position().x(), definition.position().y());
        onSetVelocity(id, definition.velocity().x(), definition.velocity().y());
    }

    @Override
    protected void onRemove(int id) {
        entries.remove(id);
    }

    @Override
    protected void onSetVelocity(int id, double vx, double vy) {
        entry(id).body.vx = vx;
        entry(id).body.vy = vy;
    }

    @Override
    protected void onApplyForce(int id, double fx, double fy) {
        entry(id).force = entry(id).force.plus(new Vec(fx, fy));
    }

    @Override
    protected void onTeleport(int id, double x, double y) {
        entry(id).body.x = x;
        entry(id).body.y = y;
    }

    @Override
    protected void onRead(BodyStates out) {
        entries.forEach((id, entry) ->
                out.set(id, entry.body.x, entry.body.y, entry.body.vx, entry.body.vy, entry.definition.angle()));
    }

    private Entry entry(int id) {
        return Objects.requireNonNull(entries.get(id));
    }

    @Override
    protected void onClose() {
        thread.close();
    }
}
