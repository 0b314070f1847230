package org.hantei.draw;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.Internals;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;
import org.hantei.referee.Referee;
import org.hantei.scene.Actor;
import org.hantei.sim.Actors;
import org.hantei.sim.AttachedJoint;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/** One engine's bodies at one tick, copied, so that one thread can draw it while another steps on. */
public final class Frame {
    /** More marks than this in one layer could not be told apart, and would only slow the drawing. */
    private static final int MOST_MARKS = 30_000;

    public record Contact(Vec point, Vec normal) {}

    public record Pair(int a, int b) {}

    public final List<Contact> contacts = new ArrayList<>();
    public final List<Pair> candidates = new ArrayList<>();
    public final Set<Bounds> structure = new LinkedHashSet<>();
    public final BitSet asleep = new BitSet();
    public final List<AttachedJoint> joints;
    private final Set<Layer> lacking = EnumSet.noneOf(Layer.class);
    private final @Nullable Actor[] byId;
    private final BodyStates states = new BodyStates();
    private final double[] overlaps;

    public Frame(Simulation simulation, Referee referee, Set<Layer> layers) {
        Actors actors = simulation.actors();
        BodyStates now = actors.states();
        joints = actors.joints();
        byId = new Actor[actors.idLimit()];
        overlaps = new double[byId.length];
        states.reserve(byId.length);
        for (int id = 0; id < byId.length; id++) {
            byId[id] = actors.actor(id);
            overlaps[id] = referee.overlapOf(id);
            states.set(id, now.x(id), now.y(id), now.vx(id), now.vy(id), now.angle(id));
        }
        for (Layer layer : layers) {
            Internals.Part part = layer.part;
            if (part != null
                    && !simulation
                            .internals()
                            .map(internals -> internals.describe(part, new Marks()))
                            .orElse(false)) {
                lacking.add(layer);
            }
        }
    }

    /** Bodies as a scene starts them, with no engine. */
    public Frame(Setup setup) {
        this(setup.actors(), setup.joints());
    }

    public Frame(List<Actor> start) {
        this(start, List.of());
    }

    private Frame(List<Actor> start, List<AttachedJoint> joints) {
        this.joints = joints;
        byId = start.toArray(Actor[]::new);
        overlaps = new double[byId.length];
        states.reserve(byId.length);
        for (int id = 0; id < byId.length; id++) {
            BodyDef body = start.get(id).body();
            states.set(
                    id,
                    body.position().x(),
                    body.position().y(),
                    body.velocity().x(),
                    body.velocity().y(),
                    body.angle());
        }
    }

    private final class Marks implements Internals.Observer {
        @Override
        public void contact(Vec point, Vec normal) {
            keep(contacts, new Contact(point, normal));
        }

        @Override
        public void candidate(int a, int b) {
            keep(candidates, new Pair(a, b));
        }

        @Override
        public void structure(Bounds bounds) {
            keep(structure, bounds);
        }

        @Override
        public void sleeper(int id) {
            asleep.set(id);
        }

        private <T> void keep(Collection<T> marks, T mark) {
            if (marks.size() < MOST_MARKS) {
                marks.add(mark);
            }
        }
    }

    /** The layers that were asked for and that this engine cannot show. */
    public Set<Layer> lacking() {
        return lacking;
    }

    /** How many bodies are asleep, if that layer was asked for. */
    public int sleepers() {
        return asleep.cardinality();
    }

    public int idLimit() {
        return byId.length;
    }

    public IntStream ids() {
        return IntStream.range(0, byId.length).filter(this::has);
    }

    public boolean has(int id) {
        return id < byId.length && byId[id] != null;
    }

    public Actor actor(int id) {
        return Objects.requireNonNull(byId[id]);
    }

    public BodyStates states() {
        return states;
    }

    public Vec position(int id) {
        return new Vec(states.x(id), states.y(id));
    }

    public Vec velocity(int id) {
        return new Vec(states.vx(id), states.vy(id));
    }

    public double overlap(int id) {
        return overlaps[id];
    }

    /** The bounds of its solid shapes, or of its sensors if it has nothing else. */
    public Bounds bounds(int id) {
        return actor(id).body().boundsAt(position(id), states.angle(id));
    }

    /** The convex parts of the same shapes. */
    public List<Hull> hulls(int id) {
        BodyDef body = actor(id).body();
        boolean sensor = body.sensor();
        return body.shapes().stream()
                .filter(shape -> shape.sensor() == sensor)
                .flatMap(shape -> shape.hullsAt(position(id), states.angle(id)).stream())
                .toList();
    }

    /** How far a hull reaches into a body, or minus its distance from it. */
    public double depthIn(int id, Hull other) {
        return hulls(id).stream().mapToDouble(other::depth).max().orElseThrow();
    }

    public OptionalInt idOf(String name) {
        return ids().filter(id -> actor(id).name().equals(name)).findFirst();
    }

    public Optional<Vec> gopher() {
        return ids().filter(id -> actor(id).isPlayer()).mapToObj(this::position).findFirst();
    }

    /** The smallest body within {@code reach} of a point, preferring one that holds it. */
    public Optional<Actor> bodyAt(Vec point, double reach) {
        Hull spot = new Hull(List.of(point), reach);
        ToDoubleFunction<Integer> size =
                id -> actor(id).size().x() + actor(id).size().y();
        return ids().boxed()
                .filter(id -> bounds(id).centre().minus(point).length() <= size.applyAsDouble(id) + reach
                        && depthIn(id, spot) >= 0)
                .min(Comparator.<Integer, Boolean>comparing(id -> depthIn(id, spot) < reach)
                        .thenComparingDouble(size))
                .map(this::actor);
    }
}
