package org.hantei.engine.aabb.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.collision.Movers;

/**
 * One patch of the world: its bodies, and the pairs among them. It is small enough to stay in cache, and shares no
 * dynamic body with another, so regions run side by side.
 */
final class Region {
    private static final Material[] MATERIALS = Material.values();
    private static final Geometry[] GEOMETRIES = {
        Geometry.BOXES, Geometry.CIRCLES, Geometry.ROUNDED_BOXES, Geometry.GENERAL
    };
    private static final int KINEMATIC_WALLS = GEOMETRIES.length;
    private static final int STATIC_WALLS = KINEMATIC_WALLS + 1;

    /** How many kinds of solid pairs a region has. */
    static final int KINDS = (STATIC_WALLS + 1) * MATERIALS.length;

    /** The dynamic bodies that are awake, and the kinematic ones. */
    final IntList awake = new IntList();

    /** The pairs that may get a contact, in the order in which they are solved. Static walls have the last word. */
    final PairKind[] solid = new PairKind[KINDS];

    /** Those of the kinds that were not empty at the last {@link #findKindsInUse}. */
    final List<PairKind> inUse = new ArrayList<>(KINDS);

    /** Pairs with a sensor, and pairs of a sleeper and a body that moves. */
    final PairList passive = new PairList(Geometry.PASSIVE, Material.SMOOTH, false, true);

    /** Pairs in which neither body moves. */
    final PairList sleeping = new PairList(Geometry.PASSIVE, Material.ROUGH, false, true);

    /** Whether one of those two lists may name a body that has woken, fallen asleep or gone. */
    boolean disturbed;

    /** Whether {@link #awake} may name a body that has fallen asleep or gone. */
    boolean hasLostBodies;

    /** Whether one of its bodies is in an island that {@link Convergence} has not passed. */
    boolean inDoubt;

    final Movers movers = new Movers(awake);

    /** The bodies that are to be moved out of an overlap. One may be here twice. */
    final IntList corrected = new IntList();

    /** Bodies of different islands that now have a contact, two by two. */
    final IntList joins = new IntList();

    /** Only written. Without it the JIT would drop the loop that prefetches. */
    double prefetched;

    Region() {
        for (int kind = 0; kind < KINDS; kind++) {
            int row = kind / MATERIALS.length;
            boolean walls = row >= KINEMATIC_WALLS;
            solid[kind] =
                    PairKind.of(walls ? Geometry.GENERAL : GEOMETRIES[row], MATERIALS[kind % MATERIALS.length], walls);
        }
    }

    /** Where a pair belongs as its bodies are now. If one of them is a wall, it must be the second. */
    PairList listFor(int a, int b, boolean inContact, Bodies bodies) {
        int inert = Bodies.STATIC | Bodies.ASLEEP;
        if (bodies.eitherHas(a, b, Bodies.SENSOR | Bodies.ASLEEP)) {
            return bodies.has(a, inert) && bodies.has(b, inert) ? sleeping : passive;
        }
        int material = bodies.eitherHas(a, b, Bodies.BOUNCY) ? 2 : bodies.bothHave(a, b, Bodies.ROUGH) ? 1 : 0;
        PairKind kind = solid[rowFor(a, b, bodies) * MATERIALS.length + material];
        return inContact ? kind.contacts() : kind.candidates();
    }

    private static int rowFor(int a, int b, Bodies bodies) {
        if (bodies.has(b, Bodies.IMMOVABLE)) {
            return bodies.has(b, Bodies.STATIC) ? STATIC_WALLS : KINEMATIC_WALLS;
        }
        if (bodies.eitherHas(a, b, Bodies.POLYGON | Bodies.ONE_WAY | Bodies.PART | Bodies.CONVEYOR)) {
            return 3;
        }
        return bodies.bothHave(a, b, Bodies.CIRCLE) ? 1 : bodies.eitherHas(a, b, Bodies.ROUND) ? 2 : 0;
    }

    void findKindsInUse() {
        inUse.clear();
        for (PairKind kind : solid) {
            if (!kind.isEmpty()) {
                inUse.add(kind);
            }
        }
    }

    /** Of those that are awake, with a contact or without. */
    int pairCount() {
        int count = passive.size();
        for (PairKind kind : solid) {
            count += kind.candidates().size() + kind.contacts().size();
        }
        return count;
    }

    int contactCount() {
        int count = 0;
        for (int i = 0; i < inUse.size(); i++) {
            count += inUse.get(i).contacts().count;
        }
        return count;
    }

    void forEachList(Consumer<PairList> action) {
        for (PairKind kind : solid) {
            action.accept(kind.contacts());
            action.accept(kind.candidates());
        }
        action.accept(passive);
        action.accept(sleeping);
    }

    void transfer(Archive archive) {
        awake.transfer(archive);
        forEachList(pairs -> pairs.transfer(archive));
        disturbed = archive.transfer(disturbed);
        hasLostBodies = archive.transfer(hasLostBodies);
    }
}
