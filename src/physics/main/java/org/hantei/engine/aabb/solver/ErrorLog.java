package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;

/**
 * What one region tells {@link Convergence} of its islands, so that most pass on a first look. Each entry sums a run of
 * contacts or bodies of one island, so a large crowd makes few.
 */
final class ErrorLog {
    /** Runs of contacts: the errors of the last pass and the first, and their number. */
    final Entries errors = new Entries(3);

    /** Runs of bodies: the error that their steering swamps. */
    final Entries steering = new Entries(1);

    /** Single contacts under load: the square of the px by which each is deeper than it should be. */
    final Entries depths = new Entries(1);

    private final SolverState state;
    private final Islands islands;

    /** Each has a body of its island, and some values. */
    static final class Entries {
        final IntList bodies = new IntList();
        double[] values = new double[0];

        private final int width;

        Entries(int width) {
            this.width = width;
        }

        private void reserve(int more) {
            int capacity = bodies.reserve(more).length;
            if (values.length < width * capacity) {
                values = Arrays.copyOf(values, width * capacity);
            }
        }
    }

    ErrorLog(SolverState state, Islands islands) {
        this.state = state;
        this.islands = islands;
    }

    void clear() {
        errors.bodies.clear();
        steering.bodies.clear();
        depths.bodies.clear();
    }

    void logDepth(int body, double excess) {
        if (excess > 0) {
            depths.reserve(1);
            depths.values[depths.bodies.size] = excess * excess;
            depths.bodies.add(body);
        }
    }

    /** Call once the region has had its last pass. */
    void log(Region region) {
        logBodies(region.awake);
        for (int kind = 0; kind < region.inUse.size(); kind++) {
            logContacts(region.inUse.get(kind).contacts());
        }
    }

    private void logBodies(IntList awake) {
        steering.reserve(awake.size + 1);
        int[] roots = steering.bodies.items;
        double[] sums = steering.values;
        int last = -1;
        int island = Bodies.NONE;
        double sum = 0;
        for (int i = 0; i < awake.size; i++) {
            int slot = awake.items[i];
            int root = islands.flatten(slot);
            if (root != island) {
                island = root;
                roots[++last] = root;
                sum = 0;
            }
            sum += state.swamped(slot);
            sums[last] = sum;
        }
        steering.bodies.size = last + 1;
    }

    /** A run starts at a contact whose error is not negligible. In a small island there is seldom one. */
    private void logContacts(Contacts contacts) {
        errors.reserve(contacts.count);
        int[] parent = islands.parent;
        int[] bodyA = contacts.bodyA;
        double[] firstChange = contacts.firstChange;
        double[] lastChange = contacts.lastChange;
        int entries = errors.bodies.size;
        for (int i = 0, count = contacts.count; i < count; ) {
            if (lastChange[i] <= state.negligibleError) {
                i++;
                continue;
            }
            int island = parent[bodyA[i] >> 1];
            int start = i;
            double last = 0;
            double first = 0;
            do {
                last += lastChange[i];
                first += firstChange[i];
            } while (++i < count && parent[bodyA[i] >> 1] == island);
            errors.bodies.items[entries] = island;
            errors.values[3 * entries] = last;
            errors.values[3 * entries + 1] = first;
            errors.values[3 * entries++ + 2] = i - start;
        }
        errors.bodies.size = entries;
    }
}
