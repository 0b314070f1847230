package org.hantei.sim;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.OneWay;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.jspecify.annotations.Nullable;

/** Who is in the world now, by id, and where the last read-out put them. */
public final class Actors {
    /** The ids that answer to one name. It stays current as bodies come and go. */
    public static final class Group {
        public int[] ids = new int[1];
        public int size;

        private void add(int id) {
            if (size == ids.length) {
                ids = Arrays.copyOf(ids, 2 * size);
            }
            ids[size++] = id;
        }

        private void remove(int id) {
            for (int i = 0; i < size; i++) {
                if (ids[i] == id) {
                    System.arraycopy(ids, i + 1, ids, i, --size - i);
                }
            }
        }
    }

    private final World world;
    private final BodyStates states = new BodyStates();
    private final List<@Nullable Actor> actors = new ArrayList<>();
    private final Map<String, Group> groups = new HashMap<>();
    private final Deque<Integer> freeIds = new ArrayDeque<>();
    private final List<Integer> justRemoved = new ArrayList<>();
    private List<AttachedJoint> joints = List.of();
    /** The pairs of ids that a joint keeps from colliding. */
    private Set<Long> joinedPairs = Set.of();

    private long removals;
    private long wallChanges;
    private long engineNanos;

    public Actors(World world) {
        this.world = world;
    }

    /** Every id in use is below this. */
    public int idLimit() {
        return actors.size();
    }

    /** Null where an id is not in use. */
    public @Nullable Actor actor(int id) {
        return actors.get(id);
    }

    /** The joints that are left. The list never changes; it is replaced. */
    public List<AttachedJoint> joints() {
        return joints;
    }

    public boolean areJoinedWithoutColliding(int a, int b) {
        return !joinedPairs.isEmpty() && joinedPairs.contains(pairOf(a, b));
    }

    /** The unit vector along gravity, which is the way that one-way platforms stop bodies. */
    public Vec down() {
        return OneWay.down(world.gravity());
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

    /** Ids are used again, and two copies of one body can be equal, so this goes by identity. */
    @SuppressWarnings("ReferenceEquality")
    public boolean holds(int id, Actor actor) {
        return actors.get(id) == actor;
    }

    /** The member of a group that is nearest to a point, other than {@code except}; or -1. */
    public int nearest(Group group, double x, double y, int except) {
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < group.size; i++) {
            double across = states.x(group.ids[i]) - x;
            double down = states.y(group.ids[i]) - y;
            if (group.ids[i] != except && across * across + down * down < least) {
                least = across * across + down * down;
                nearest = group.ids[i];
            }
        }
        return nearest;
    }

    public long removals() {
        return removals;
    }

    /** How many solid static bodies have been added or removed. */
    public long wallChanges() {
        return wallChanges;
    }

    /** The time that the engine has spent adding and removing bodies since this was last asked. */
    public long takeEngineNanos() {
        long nanos = engineNanos;
        engineNanos = 0;
        return nanos;
    }

    /** The ids of the bodies with this name or group, in order. */
    public IntStream idsOf(String name) {
        return IntStream.range(0, idLimit()).filter(id -> {
            Actor actor = actor(id);
            return actor != null && actor.answersTo(name);
        });
    }

    /** Equal for two runs only if they end with every bit of every body the same. */
    public String stateHash() {
        long hash = 0xcbf29ce484222325L;
        for (int id = 0; id < idLimit(); id++) {
            if (actor(id) != null) {
                for (double value :
                        new double[] {id, states.x(id), states.y(id), states.vx(id), states.vy(id), states.angle(id)}) {
                    hash = (hash ^ Double.doubleToLongBits(value + 0.0)) * 0x9e3779b97f4a7c15L;
                    hash ^= hash >>> 32;
                }
            }
        }
        String digits = Long.toHexString(hash);
        return "0".repeat(16 - digits.length()) + digits;
    }

    /** Of the bodies with this name or group, the one that was added last. */
    public OptionalInt newest(String name) {
        Group group = group(name);
        return group.size == 0 ? OptionalInt.empty() : OptionalInt.of(group.ids[group.size - 1]);
    }

    public Group group(String name) {
        return groups.computeIfAbsent(name, absent -> {
            Group group = new Group();
            idsOf(name).forEach(group::add);
            return group;
        });
    }

    public int add(Actor actor) {
        int id = freeIds.isEmpty() ? actors.size() : freeIds.poll();
        BodyDef body = actor.body();
        long start = System.nanoTime();
        world.add(id, body);
        noteChange(body, start);
        if (id == actors.size()) {
            actors.add(actor);
        } else {
            actors.set(id, actor);
        }
        states.reserve(id + 1);
        states.set(
                id,
                body.position().x(),
                body.position().y(),
                body.velocity().x(),
                body.velocity().y(),
                body.angle(),
                body.spin());
        groupsOf(actor).forEach(group -> group.add(id));
        return id;
    }

    /** Call once, before the first step. */
    public void join(List<AttachedJoint> all) {
        for (int id = 0; id < all.size(); id++) {
            world.addJoint(id, all.get(id).definition());
        }
        keep(all);
    }

    private void keep(List<AttachedJoint> remaining) {
        joints = remaining;
        joinedPairs = remaining.stream()
                .map(AttachedJoint::definition)
                .filter(joint -> !joint.collide())
                .map(joint -> pairOf(joint.first(), joint.second()))
                .collect(Collectors.toSet());
    }

    private static long pairOf(int a, int b) {
        return (long) Math.min(a, b) * (World.MAX_ID + 1) + Math.max(a, b);
    }

    /** Removing a body that is already gone does nothing. */
    public void remove(int id) {
        Actor actor = actors.set(id, null);
        if (actor != null) {
            long start = System.nanoTime();
            world.remove(id);
            noteChange(actor.body(), start);
            removals++;
            justRemoved.add(id);
            if (!joints.isEmpty() && joints.stream().anyMatch(joint -> joint.holds(id))) {
                keep(joints.stream().filter(joint -> !joint.holds(id)).toList());
            }
            groupsOf(actor).forEach(group -> group.remove(id));
        }
    }

    private void noteChange(BodyDef body, long startNanos) {
        engineNanos += System.nanoTime() - startNanos;
        wallChanges += body.type() == BodyType.STATIC && !body.sensor() ? 1 : 0;
    }

    private Stream<Group> groupsOf(Actor actor) {
        int dot = actor.name().lastIndexOf('.');
        return groups.isEmpty()
                ? Stream.empty()
                : Stream.of(
                                actor.name(),
                                actor.group(),
                                dot < 0 ? actor.name() : actor.name().substring(0, dot))
                        .distinct()
                        .map(groups::get)
                        .filter(Objects::nonNull);
    }

    /** Reads the world after a step, which also frees the ids removed before it. */
    public void read() {
        world.read(states);
        if (!justRemoved.isEmpty()) {
            freeIds.addAll(justRemoved);
            justRemoved.clear();
        }
    }

    /** Throws if the engine has produced a NaN or an infinity. */
    public void checkFinite() {
        for (int id = 0; id < idLimit(); id++) {
            Actor actor = actor(id);
            if (actor != null
                    && !Double.isFinite(
                            states.x(id) + states.y(id) + states.vx(id) + states.vy(id) + states.angle(id))) {
                throw new IllegalStateException(
                        "the engine gave '" + actor.name() + "' a position or velocity that is NaN or infinite");
            }
        }
    }
}
