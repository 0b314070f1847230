package org.hantei.bench.direct;

import java.util.BitSet;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.ContactList;
import org.hantei.engine.Engine;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.JointDef;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;

/** Lets a scene drive a {@link DirectWorld}, and the referee judge it. Its step is one call of the library's own. */
public record DirectEngine(Entrant library) implements Engine {
    /** The same library at the same settings, without its adapter. */
    public static Entrant inPlaceOf(Entrant library) {
        return new Entrant(library.label(), new DirectEngine(library), library.settings());
    }

    @Override
    public String id() {
        return library.engine().id();
    }

    @Override
    public String version() {
        return library.engine().version();
    }

    @Override
    public String description() {
        return "The library without its adapter";
    }

    @Override
    public Support support(Feature feature, Settings settings) {
        return Support.SUPPORTED;
    }

    @Override
    public boolean provides(Feature feature, Settings settings) {
        return true;
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        return new Driven(DirectWorld.open(gravity, library));
    }

    private static final class Driven extends World {
        private final DirectWorld world;
        private final BitSet present = new BitSet();

        Driven(DirectWorld world) {
            this.world = world;
        }

        @Override
        protected void onAdd(int id, BodyDef body) {
            world.add(id, body);
            present.set(id);
        }

        @Override
        protected void onRemove(int id) {
            world.remove(id);
            present.clear(id);
        }

        @Override
        protected void onAddJoint(int id, JointDef joint) {
            world.hinge(joint.first(), joint.second(), joint.firstAnchor());
        }

        @Override
        protected void onSetVelocity(int id, double vx, double vy) {
            world.setVelocity(id, new Vec(vx, vy));
        }

        @Override
        protected void onApplyForce(int id, double fx, double fy) {
            throw new UnsupportedOperationException("the baseline applies no forces");
        }

        @Override
        protected void onTeleport(int id, double x, double y) {
            throw new UnsupportedOperationException("the baseline teleports nothing");
        }

        @Override
        protected void onStep(double seconds) {
            world.step();
        }

        @Override
        protected void onRead(BodyStates out) {
            for (int id = present.nextSetBit(0); id >= 0; id = present.nextSetBit(id + 1)) {
                Vec at = world.position(id);
                Vec velocity = world.velocity(id);
                out.set(id, at.x(), at.y(), velocity.x(), velocity.y(), world.angle(id));
            }
        }

        @Override
        protected void onReadContacts(ContactList out) {
            world.readContacts(out);
        }

        @Override
        protected void onClose() {
            world.close();
        }
    }
}
