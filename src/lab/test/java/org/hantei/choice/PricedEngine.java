package org.hantei.choice;

import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.ContactList;
import org.hantei.engine.Engine;
import org.hantei.engine.Feature;
import org.hantei.engine.SelfTimed;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;

/**
 * Moves nothing, and reports the same step on any machine: 1 ms for each iteration, 3 ms for continuous collision, and
 * 1 ns for the square of the number of bodies.
 */
public final class PricedEngine implements Engine {
    @Override
    public String id() {
        return "priced";
    }

    @Override
    public String version() {
        return "1";
    }

    @Override
    public String description() {
        return "Has a known cost";
    }

    @Override
    public List<Setting> settings() {
        return List.of(Setting.integer("iterations", 8, 1, 100, "passes"), Setting.flag("continuous", true, "sweeps"));
    }

    @Override
    public Support support(Feature feature, Settings settings) {
        return Support.UNSUPPORTED;
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        return new PricedWorld(1_000_000L * (settings.integer("iterations") + (settings.flag("continuous") ? 3 : 0)));
    }

    private static final class PricedWorld extends World implements SelfTimed {
        private final long stepNanos;
        private long bodies;

        PricedWorld(long stepNanos) {
            this.stepNanos = stepNanos;
        }

        @Override
        public long stepNanos() {
            return stepNanos + bodies * bodies;
        }

        @Override
        protected void onAdd(int id, BodyDef body) {
            bodies++;
        }

        @Override
        protected void onRemove(int id) {}

        @Override
        protected void onSetVelocity(int id, double vx, double vy) {}

        @Override
        protected void onApplyForce(int id, double fx, double fy) {}

        @Override
        protected void onTeleport(int id, double x, double y) {}

        @Override
        protected void onStep(double seconds) {}

        @Override
        protected void onRead(BodyStates out) {}

        @Override
        protected void onReadContacts(ContactList out) {}
    }
}
