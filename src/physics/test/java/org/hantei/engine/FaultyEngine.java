package org.hantei.engine;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.hantei.engine.aabb.AabbWorld;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** The hand-written engine, with a fault that strikes on its fifth step. */
public final class FaultyEngine implements Engine {
    enum Fault {
        NONE,
        THROW,
        NAN,
        HANG,
        SPIN,
        CRASH,
        UPSIDE_DOWN,
        PLAIN_BOXES
    }

    public static Entrant with(String fault) {
        Engine engine = new FaultyEngine();
        return new Entrant("faulty:fault=" + fault, engine, new Settings(engine, "fault=" + fault));
    }

    @Override
    public String id() {
        return "faulty";
    }

    @Override
    public String version() {
        return "1";
    }

    @Override
    public String description() {
        return "Goes wrong on request";
    }

    @Override
    public List<Setting> settings() {
        return List.of(Setting.choice("fault", Fault.NONE, "what goes wrong"));
    }

    @Override
    public Support support(Feature feature, Settings settings) {
        return feature == Feature.CIRCLES
                ? Support.UNSUPPORTED
                : Entrant.parse("aabb").support(feature);
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        Fault fault = settings.choice("fault", Fault.class);
        return new FaultyWorld(fault, AabbWorld.create(fault == Fault.UPSIDE_DOWN ? gravity.times(-1) : gravity));
    }

    private static final class FaultyWorld extends World {
        private final Fault fault;
        private final World inner;
        private int steps;

        FaultyWorld(Fault fault, World inner) {
            this.fault = fault;
            this.inner = inner;
        }

        @Override
        protected void onAdd(int id, BodyDef body) {
            Shape box = new Shape.Box(body.shape().width(), body.shape().height());
            BodyType type = body.type() == BodyType.DYNAMIC ? BodyType.DYNAMIC : BodyType.STATIC;
            inner.add(
                    id,
                    fault != Fault.PLAIN_BOXES
                            ? body
                            : BodyDef.of(
                                            type,
                                            box,
                                            body.position().x(),
                                            body.position().y())
                                    .withMass(body.mass())
                                    .withVelocity(type == BodyType.STATIC ? Vec.ZERO : body.velocity()));
        }

        @Override
        protected void onRemove(int id) {
            inner.remove(id);
        }

        @Override
        protected void onSetVelocity(int id, double vx, double vy) {
            inner.setVelocity(id, vx, vy);
        }

        @Override
        protected void onApplyForce(int id, double fx, double fy) {
            inner.applyForce(id, fx, fy);
        }

        @Override
        protected void onTeleport(int id, double x, double y) {
            inner.teleport(id, x, y);
        }

        @Override
        protected void onReadContacts(ContactList out) {
            inner.readContacts(out);
        }

        @Override
        protected void onStep(double seconds) {
            inner.step(seconds);
            steps++;
            if (strikes(Fault.THROW)) {
                throw new IllegalStateException("the solver gave up");
            }
            if (strikes(Fault.CRASH)) {
                Runtime.getRuntime().halt(134);
            }
            while (strikes(Fault.SPIN) && !Thread.currentThread().isInterrupted()) {
                Thread.onSpinWait();
            }
            while (strikes(Fault.HANG)) {
                LockSupport.park();
            }
        }

        @Override
        protected void onRead(BodyStates out) {
            inner.read(out);
            if (strikes(Fault.NAN)) {
                out.set(0, Double.NaN, 0, 0, 0, 0);
            }
        }

        private boolean strikes(Fault which) {
            return fault == which && steps >= 5;
        }
    }
}
