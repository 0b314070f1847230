package org.hantei.exercise.host;

import java.util.HashMap;
import java.util.Map;
import java.util.Observer;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.ContactList;
import org.hantei.engine.Entrant;
import org.hantei.engine.Internals;
import org.hantei.engine.Readouts;
import org.hantei.engine.World;
import org.hantei.engine.aabb.AabbEngine;
import org.hantei.engine.aabb.AabbWorld;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** {@code aabb}, with a student's broadphase in place of its own. */
final class BroadphaseWorld extends World implements Readouts, Internals, Marks.Source {
    /** With reuse on, the student's method would be called on only a few ticks. */
    static final Entrant HOST = Entrant.parse("aabb:reuse=false");

    private final StudentThread thread;
    private final StudentBroadphase broadphase;
    private final AabbWorld host;
    private @Nullable Marks marks;

    BroadphaseWorld(StudentThread thread, Vec gravity) {
        this.thread = thread;
        broadphase = new StudentBroadphase(thread);
        host = (AabbWorld) new AabbEngine().open(HOST.settings(), gravity, broadphase);
    }

    @Override
    public Marks marks() {
        if (marks == null) {
            marks = broadphase.marks();
        }
        return marks;
    }

    @Override
    public Map<String, Long> counters() {
        Map<String, Long> counters = new HashMap<>(host.counters());
        counters.put("missedPairs", (long) marks().missed().size());
        counters.put("repeatedPairs", (long) marks().repeated().size());
        counters.put(Marks.STEPS, broadphase.steps());
        return counters;
    }

    @Override
    public Map<String, Double> phaseMillis() {
        return host.phaseMillis();
    }

    @Override
    public boolean describe(Part part, Observer observer) {
        return host.describe(part, observer);
    }

    @Override
    protected void onStep(double seconds) {
        marks = null;
        host.step(seconds);
    }

    @Override
    protected void onAdd(int id, BodyDef body) {
        host.add(id, body);
    }

    @Override
    protected void onRemove(int id) {
        host.remove(id);
    }

    @Override
    protected void onSetVelocity(int id, double vx, double vy) {
        host.setVelocity(id, vx, vy);
    }

    @Override
    protected void onApplyForce(int id, double fx, double fy) {
        host.applyForce(id, fx, fy);
    }

    @Override
    protected void onApplyImpulse(int id, double ix, double iy) {
        host.applyImpulse(id, ix, iy);
    }

    @Override
    protected void onRedefine(int id, BodyDef body) {
        host.redefine(id, body);
    }

    @Override
    protected void onTeleport(int id, double x, double y) {
        host.teleport(id, x, y);
    }

    @Override
    protected void onRead(BodyStates out) {
        host.read(out);
    }

    @Override
    protected void onReadContacts(ContactList out) {
        host.readContacts(out);
    }

    @Override
    protected void onClose() {
        thread.close();
        host.close();
    }
}
