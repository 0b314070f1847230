package org.hantei.adapter.pipe;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.Feature;
import org.hantei.engine.Hits;
import org.hantei.engine.Internals;
import org.hantei.engine.JointDef;
import org.hantei.engine.QueryableWorld;
import org.hantei.engine.Readouts;
import org.hantei.engine.SelfTimed;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** A world in a child process. Commands are held until something needs an answer, so a tick is one round trip. */
final class PipeWorld extends QueryableWorld implements SelfTimed, Readouts, Internals {
    private final PipeEngine engine;
    private final Child child;
    private final boolean listsShapes;
    private final List<List<Object>> commands = new ArrayList<>();
    /** The child reports no static body, so those are kept here as they were put. */
    private final BodyStates states = new BodyStates();

    private final BitSet present = new BitSet();
    private int moving;
    private boolean statesAreCurrent = true;
    private boolean detailed;
    /** Whether contacts were read since the last step. If so, the next step brings them along. */
    private boolean contactsWereRead;

    private @Nullable Reply contacts;
    private long stepNanos;
    private Map<String, Long> counters = Map.of();
    private Map<String, Double> phaseMillis = Map.of();

    PipeWorld(PipeEngine engine, Settings settings, Vec gravity, Child child) {
        super(engine, settings, gravity);
        this.engine = engine;
        this.child = child;
        listsShapes = engine.support(Feature.COMPOUND_BODIES, settings) != Support.UNSUPPORTED;
        commands.add(List.of("open", Map.of("gravity", Wire.point(gravity), "settings", settings.asMap())));
        ask(new Request(commands, 0, false, false, false, null));
    }

    @Override
    protected void onAdd(int id, BodyDef body) {
        command("add", id, Wire.body(body, listsShapes));
        present.set(id);
        moving += body.type() == BodyType.STATIC ? 0 : 1;
        states.reserve(id + 1);
        states.set(id, body.position().x(), body.position().y(), 0, 0, body.angle(), 0);
    }

    @Override
    protected void onRemove(int id) {
        command("remove", id);
        present.clear(id);
        moving -= definition(id).type() == BodyType.STATIC ? 0 : 1;
    }

    @Override
    protected void onRedefine(int id, BodyDef body) {
        command("redefine", id, Wire.body(body, listsShapes));
    }

    @Override
    protected void onSetVelocity(int id, double vx, double vy) {
        command("velocity", id, Wire.point(vx, vy));
    }

    @Override
    protected void onApplyForce(int id, double fx, double fy) {
        command("force", id, Wire.point(fx, fy));
    }

    @Override
    protected void onApplyImpulse(int id, double ix, double iy) {
        command("impulse", id, Wire.point(ix, iy));
    }

    @Override
    protected void onApplyImpulseAt(int id, double ix, double iy, double x, double y) {
        command("impulse", id, Wire.point(ix, iy), Wire.point(x, y));
    }

    @Override
    protected void onSetSpin(int id, double radiansPerSecond) {
        command("spin", id, radiansPerSecond);
    }

    @Override
    protected void onApplyTorque(int id, double torque) {
        command("torque", id, torque);
    }

    @Override
    protected void onTeleport(int id, double x, double y) {
        command("teleport", id, Wire.point(x, y));
        states.set(id, x, y, 0, 0, states.angle(id), 0);
    }

    @Override
    protected void onAddJoint(int id, JointDef joint) {
        command("addJoint", id, Wire.joint(joint));
    }

    @Override
    protected void onRemoveJoint(int id) {
        command("removeJoint", id);
    }

    @Override
    protected void onEnableContactDetails() {
        detailed = true;
        contacts = null;
    }

    @Override
    protected void onStep(double seconds) {
        boolean withContacts = contactsWereRead || detailed;
        long start = System.nanoTime();
        Reply reply = ask(new Request(commands, seconds, true, withContacts, detailed, null));
        Long claimed = reply.stepNanos();
        if (claimed == null || claimed < 0 || claimed > System.nanoTime() - start) {
            throw child.fail("must give 'stepNanos', from 0 to the time that it took to answer, and gave "
                    + Objects.requireNonNullElse(claimed, "none"));
        }
        stepNanos = claimed;
        counters = figures("counters", reply.counters());
        phaseMillis = figures("phaseMillis", reply.phaseMillis());
        contacts = withContacts ? reply : null;
        contactsWereRead = false;
        keepStates(reply);
    }

    @Override
    protected void onRead(BodyStates out) {
        if (!statesAreCurrent) {
            keepStates(ask(new Request(commands, 0, true, false, false, null)));
        }
        for (int id = present.nextSetBit(0); id >= 0; id = present.nextSetBit(id + 1)) {
            out.set(id, states.x(id), states.y(id), states.vx(id), states.vy(id), states.angle(id), states.spin(id));
        }
    }

    private void keepStates(Reply reply) {
        Rows rows = new Rows(child, "bodies", reply.bodies(), 7);
        if (rows.size() != moving) {
            throw child.fail(
                    "listed " + rows.size() + " bodies, and " + moving + " are not static; list each of those once");
        }
        for (int i = 0; i < rows.size(); i++) {
            states.set(
                    rows.bodyOf(i, this),
                    rows.get(i, 1),
                    rows.get(i, 2),
                    rows.get(i, 3),
                    rows.get(i, 4),
                    rows.get(i, 5),
                    rows.get(i, 6));
        }
        statesAreCurrent = true;
    }

    @Override
    protected void onReadContacts(ContactList out) {
        contactsWereRead = true;
        if (contacts == null) {
            contacts = ask(new Request(commands, 0, false, true, detailed, null));
        }
        copyContacts(contacts, out);
    }

    private void copyContacts(Reply reply, ContactList out) {
        Rows pairs = new Rows(child, "contacts", reply.contacts(), 2);
        Rows details = out.hasDetails() ? new Rows(child, "details", reply.details(), 5) : null;
        if (details != null && details.size() != pairs.size()) {
            throw child.fail("sent " + details.size() + " rows of 'details' for " + pairs.size() + " contacts");
        }
        Rows shapes = pairs.shapes("contactShapes", reply.contactShapes(), 2);
        for (int i = 0; i < pairs.size(); i++) {
            // A body may have been removed or redefined since, so the list drops what it does not have now.
            out.add(
                    pairs.id(i, 0),
                    shapes.shape(i, 0, BodyDef.MAX_SHAPES),
                    pairs.id(i, 1),
                    shapes.shape(i, 1, BodyDef.MAX_SHAPES));
            if (details != null) {
                out.addDetails(
                        details.get(i, 0), details.get(i, 1), details.get(i, 2), details.get(i, 3), details.get(i, 4));
            }
        }
    }

    @Override
    protected void onFindInBox(double minX, double minY, double maxX, double maxY, Hits out) {
        Bounds area = new Bounds(minX, minY, maxX, maxY);
        overlap(Wire.box(area), area.centre(), out);
    }

    @Override
    protected void onFindInCircle(double x, double y, double radius, Hits out) {
        overlap(Wire.circle(radius), new Vec(x, y), out);
    }

    @Override
    protected void onCastRay(double fromX, double fromY, double toX, double toY, Hits out) {
        query(Map.of("type", "ray", "from", Wire.point(fromX, fromY), "to", Wire.point(toX, toY)), true, out);
    }

    @Override
    protected void onCastShape(Shape shape, double fromX, double fromY, double toX, double toY, Hits out) {
        query(
                Map.of(
                        "type",
                        "cast",
                        "shape",
                        Wire.shape(shape),
                        "from",
                        Wire.point(fromX, fromY),
                        "to",
                        Wire.point(toX, toY)),
                true,
                out);
    }

    private void overlap(Map<String, Object> shape, Vec centre, Hits out) {
        query(Map.of("type", "overlap", "shape", shape, "from", Wire.point(centre)), false, out);
    }

    private void query(Map<String, Object> query, boolean cast, Hits out) {
        // Refuses, unless the manifest claims queries.
        asQueries();
        Reply reply = ask(new Request(commands, 0, false, false, false, query));
        Rows rows = new Rows(child, "hits", reply.hits(), cast ? 6 : 1);
        Rows shapes = rows.shapes("hitShapes", reply.hitShapes(), 1);
        for (int i = 0; i < rows.size(); i++) {
            int id = rows.bodyOf(i, this);
            int shape = shapes.shape(i, 0, definition(id).shapes().size());
            if (cast) {
                out.add(id, shape, rows.get(i, 1), rows.get(i, 2), rows.get(i, 3), rows.get(i, 4), rows.get(i, 5));
            } else {
                out.add(id, shape);
            }
        }
    }

    @Override
    public boolean describe(Part part, Observer observer) {
        if (part != Part.CONTACTS || supportFor(Feature.CONTACT_DETAILS) == Support.UNSUPPORTED) {
            return false;
        }
        ContactList list = new ContactList();
        list.clear(true);
        copyContacts(ask(new Request(commands, 0, false, true, true, null)), list);
        for (int i = 0; i < list.size(); i++) {
            Vec normal = new Vec(list.normalX(i), list.normalY(i));
            if (normal.length() > 0) {
                observer.contact(new Vec(list.pointX(i), list.pointY(i)), normal);
            }
        }
        return true;
    }

    @Override
    public long stepNanos() {
        return stepNanos;
    }

    @Override
    public Map<String, Long> counters() {
        return counters;
    }

    @Override
    public Map<String, Double> phaseMillis() {
        return phaseMillis;
    }

    @Override
    protected void onClose() {
        engine.release(child);
    }

    private <T extends Number> Map<String, T> figures(String name, @Nullable Map<String, T> given) {
        if (given == null) {
            return Map.of();
        }
        if (given.values().stream().anyMatch(value -> value == null || !Double.isFinite(value.doubleValue()))) {
            throw child.fail("sent something other than a number in '" + name + "'");
        }
        return given;
    }

    private void command(Object... words) {
        commands.add(List.of(words));
        statesAreCurrent = false;
    }

    private Reply ask(Request request) {
        Reply reply = child.ask(request);
        commands.clear();
        return reply;
    }
}
