package org.hantei.choice;

import java.util.function.IntPredicate;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyState;
import org.hantei.engine.BodyStates;
import org.hantei.engine.ContactList;
import org.hantei.engine.Entrant;
import org.hantei.engine.Hits;
import org.hantei.engine.JointDef;
import org.hantei.engine.Queries;
import org.hantei.engine.World;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Passes a scene's calls on to an engine, and tells a {@link ScriptWriter} of each one that changes the world. */
final class RecordingWorld extends World implements Queries {
    private final World engine;
    private final ScriptWriter script;

    RecordingWorld(Entrant entrant, Vec gravity, ScriptWriter script) {
        super(entrant.engine(), entrant.settings(), gravity);
        this.script = script;
        engine = entrant.open(gravity);
    }

    @Override
    public double restingGap() {
        return engine.restingGap();
    }

    @Override
    public double pixelsPerUnit() {
        return engine.pixelsPerUnit();
    }

    @Override
    protected void onAdd(int id, BodyDef body) {
        engine.add(id, body);
        script.add(id, body);
    }

    @Override
    protected void onRemove(int id) {
        engine.remove(id);
        script.remove(id);
    }

    @Override
    protected void onAddJoint(int id, JointDef joint) {
        engine.addJoint(id, joint);
        script.write(ScriptLine.joint(joint));
    }

    /** A scene only loses a joint along with one of its bodies, and the libraries then remove it themselves. */
    @Override
    protected void onRemoveJoint(int id) {
        engine.removeJoint(id);
    }

    @Override
    protected void onSetVelocity(int id, double vx, double vy) {
        engine.setVelocity(id, vx, vy);
        script.setVelocity(id, new Vec(vx, vy));
    }

    @Override
    protected void onApplyForce(int id, double fx, double fy) {
        engine.applyForce(id, fx, fy);
        script.write(new ScriptLine("force").with("id", id).point("of", new Vec(fx, fy)));
    }

    @Override
    protected void onTeleport(int id, double x, double y) {
        engine.teleport(id, x, y);
        script.teleport(id, new Vec(x, y));
    }

    @Override
    protected void onRedefine(int id, BodyDef body) {
        throw new BadInputException("--code cannot write a scene that changes a body's shape while it runs");
    }

    @Override
    protected void onStep(double seconds) {
        script.step();
        engine.step(seconds);
    }

    @Override
    protected void onRead(BodyStates out) {
        engine.read(out);
    }

    @Override
    protected void onRead(int id, BodyState out) {
        engine.read(id, out);
    }

    @Override
    protected void onEnableContactDetails() {
        engine.enableContactDetails();
    }

    @Override
    protected void onReadContacts(ContactList out) {
        engine.readContacts(out);
    }

    @Override
    protected void onClose() {
        engine.close();
    }

    @Override
    public void bodiesIn(double minX, double minY, double maxX, double maxY, Hits out) {
        engine.asQueries().bodiesIn(minX, minY, maxX, maxY, out);
    }

    @Override
    public void bodiesWithin(double x, double y, double radius, Hits out) {
        engine.asQueries().bodiesWithin(x, y, radius, out);
    }

    @Override
    public boolean castRay(double fromX, double fromY, double toX, double toY, IntPredicate acceptsId, Hits out) {
        return engine.asQueries().castRay(fromX, fromY, toX, toY, acceptsId, out);
    }

    @Override
    public void castRayThrough(double fromX, double fromY, double toX, double toY, IntPredicate acceptsId, Hits out) {
        engine.asQueries().castRayThrough(fromX, fromY, toX, toY, acceptsId, out);
    }

    @Override
    public boolean castShape(
            Shape shape, double fromX, double fromY, double toX, double toY, IntPredicate acceptsId, Hits out) {
        return engine.asQueries().castShape(shape, fromX, fromY, toX, toY, acceptsId, out);
    }
}
