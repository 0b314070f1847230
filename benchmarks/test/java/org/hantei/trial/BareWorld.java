package org.hantei.trial;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.assertj.core.util.introspection.FieldSupport;
import org.hantei.bench.direct.DirectWorld;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.ContactList;
import org.hantei.engine.EngineSpec;
import org.hantei.engine.Entrant;
import org.hantei.engine.aabb.AabbWorld;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;

/** A trial's bodies straight on a library, with no adapter and no simulation in between. */
final class BareWorld implements AutoCloseable {
    final DirectWorld bodies;
    private final List<Actor> actors;

    /** {@code engine} is as {@code -e} takes it. */
    BareWorld(Scene trial, String engine) {
        actors = trial.bodies();
        EngineSpec spec = EngineSpec.parse(engine);
        bodies = spec.id().equals("aabb")
                ? new Aabb(trial, spec.overrides())
                : DirectWorld.of(Setup.of(trial), Entrant.parse(engine));
    }

    static Scene edit(Scene trial, int body, UnaryOperator<BodyDef> change) {
        Actor chosen = trial.bodies().get(body);
        return trial.withBodies(trial.bodies().stream()
                .map(actor -> actor.equals(chosen) ? actor.withBody(change.apply(actor.body())) : actor)
                .toList());
    }

    static Scene editAll(Scene trial, UnaryOperator<BodyDef> change) {
        return trial.withBodies(trial.bodies().stream()
                .map(actor -> actor.withBody(change.apply(actor.body())))
                .toList());
    }

    /** Where each body is when the trial ends. */
    static List<Vec> ending(Scene trial, String engine) {
        try (BareWorld world = new BareWorld(trial, engine)) {
            world.step(trial.ticks());
            return IntStream.range(0, trial.bodies().size()).mapToObj(world::at).toList();
        }
    }

    /** The library's own world. */
    <T> T library(Class<T> type) {
        return FieldSupport.extraction().fieldValue("world", type, bodies);
    }

    BareWorld step(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            for (int id = 0; id < actors.size(); id++) {
                Actor.Hold hold = actors.get(id).hold();
                if (!hold.equals(Actor.Hold.NONE)) {
                    Vec now = velocity(id);
                    bodies.setVelocity(
                            id,
                            new Vec(hold.vx() == null ? now.x() : hold.vx(), hold.vy() == null ? now.y() : hold.vy()));
                }
            }
            bodies.step();
        }
        return this;
    }

    Vec at(int body) {
        return bodies.position(body);
    }

    Vec velocity(int body) {
        return bodies.velocity(body);
    }

    Bounds bounds(int body) {
        Bounds start = actors.get(body).bounds();
        return Bounds.centredOn(at(body), start.width(), start.height());
    }

    /** The clear space between two bodies along x, which is negative if they overlap. */
    double gap(int first, int second) {
        return Math.max(
                bounds(second).minX() - bounds(first).maxX(),
                bounds(first).minX() - bounds(second).maxX());
    }

    boolean anyTouching() {
        ContactList contacts = new ContactList();
        bodies.readContacts(contacts);
        return contacts.size() > 0;
    }

    @Override
    public void close() {
        bodies.close();
    }

    private static final class Aabb implements DirectWorld {
        private final AabbWorld world;
        private final BodyStates states = new BodyStates();

        Aabb(Scene trial, String settings) {
            world = settings.isEmpty()
                    ? AabbWorld.create(trial.gravity())
                    : AabbWorld.create(trial.gravity(), settings);
            for (int id = 0; id < trial.bodies().size(); id++) {
                add(id, trial.bodies().get(id).body());
            }
            world.read(states);
        }

        @Override
        public void add(int id, BodyDef body) {
            world.add(id, body);
        }

        @Override
        public void remove(int body) {
            world.remove(body);
        }

        @Override
        public void hinge(int first, int second, Vec at) {
            throw new UnsupportedOperationException();
        }

        @Override
        public double angle(int body) {
            return states.angle(body);
        }

        @Override
        public Vec position(int body) {
            return new Vec(states.x(body), states.y(body));
        }

        @Override
        public Vec velocity(int body) {
            return new Vec(states.vx(body), states.vy(body));
        }

        @Override
        public void setVelocity(int body, Vec velocity) {
            world.setVelocity(body, velocity.x(), velocity.y());
        }

        @Override
        public void step() {
            world.step(Scene.TICK_SECONDS);
            world.read(states);
        }

        @Override
        public void readContacts(ContactList out) {
            world.readContacts(out);
        }

        @Override
        public void close() {
            world.close();
        }
    }
}
