package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.signBit;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;

/**
 * Holds queues and stacks that are too large to solve in full. What their passes would converge to is known: nobody
 * closes on a wall faster than the gaps in between allow. This walks outward from the walls and holds each body to that
 * speed, then walks back and tells each contact the load that it bears, for its friction.
 *
 * <p>Cost: linear in the contacts of the strained regions. It follows contacts along x and y, so it does not help a heap
 * of circles, or bodies that no wall backs.
 */
final class ShockPropagation {
    private static final int END = -1;
    private static final double UNLIMITED = Double.POSITIVE_INFINITY;
    /** A body within this many px/s of its limit is pressed against it. */
    private static final double PRESSED = 1;

    private final SolverState state;
    private final Bodies bodies;
    private final ContactGraph graph;

    /** A body has four headings from {@code 4 * slot}: right, left, down and up. Each lists those that follow it. */
    private int[] firstLink = new int[0];

    private double[] limit = new double[0];
    private boolean[] waiting = new boolean[0];
    /** The link that last held a heading back, and the momentum that has been taken through it. */
    private int[] support = new int[0];

    private double[] load = new double[0];

    /** A contact makes two links, one each way. Link i's leader, turned round, is the follower of link {@code i ^ 1}. */
    private final IntList leaders = new IntList();

    private final IntList nextLink = new IntList();
    /** For each two links, their contact's list and its place there. */
    private final IntList contactOfLinks = new IntList();

    private final IntList fromWalls = new IntList();
    private final IntList queue = new IntList();

    ShockPropagation(SolverState state, ContactGraph graph) {
        this.state = state;
        this.graph = graph;
        bodies = state.bodies;
    }

    void holdBack() {
        reserve();
        boolean any = false;
        for (int number = 1; number < graph.count(); number++) {
            graph.region(number).heldBack = false;
            if (graph.region(number).strained) {
                link(graph.region(number));
                any = true;
            }
        }
        if (!any) {
            return;
        }
        link(graph.boundary());
        // Caught between the two, a body obeys the static wall and the moving one sinks in.
        spreadFrom(Bodies.KINEMATIC);
        spreadFrom(Bodies.STATIC);
        for (int link = 0; link < leaders.size; link++) {
            firstLink[leaders.items[link]] = END;
        }
        fromWalls.clear();
        leaders.clear();
        nextLink.clear();
        contactOfLinks.clear();
    }

    private void link(Region region) {
        for (Contacts contacts : region.contacts) {
            link(contacts);
        }
    }

    private void link(Contacts contacts) {
        int[] leader = leaders.reserve(2 * contacts.count);
        int[] next = nextLink.reserve(2 * contacts.count);
        int[] contact = contactOfLinks.reserve(2 * contacts.count);
        int link = leaders.size;
        for (int i = 0; i < contacts.count; i++) {
            double x = contacts.normalX[i];
            double y = contacts.normalY[i];
            if (x * y == 0) {
                int heading = 2 * signBit(Math.abs(x) - 0.5) + signBit(x + y);
                contact[link] = contacts.number;
                contact[link + 1] = i;
                leader[link] = 4 * contacts.second[i] + heading;
                leader[link + 1] = 4 * contacts.first[i] + (heading ^ 1);
                for (int end = link + 2; link < end; link++) {
                    next[link] = firstLink[leader[link]];
                    firstLink[leader[link]] = link;
                }
                if (contacts.share[i] * (1 - contacts.share[i]) == 0) {
                    fromWalls.add(leader[contacts.share[i] == 0 ? link - 1 : link - 2]);
                }
            }
        }
        leaders.size = link;
        nextLink.size = link;
        contactOfLinks.size = link;
    }

    private void spreadFrom(int kindOfWall) {
        queue.clear();
        for (int i = 0; i < fromWalls.size; i++) {
            int heading = fromWalls.items[i];
            if (bodies.has(heading / 4, kindOfWall) && limit[heading] == UNLIMITED) {
                limit[heading] = speed(heading);
                queue.add(heading);
            }
        }
        int walls = queue.size;
        for (int next = 0; next < queue.size; next++) {
            int leader = queue.items[next];
            waiting[leader] = false;
            for (int link = firstLink[leader]; link != END; link = nextLink.items[link]) {
                restrain(link, limit[leader] + Math.max(0, listOf(link).separation[placeOf(link)]) / state.dt);
            }
        }
        for (int i = queue.size - 1; i >= 0; i--) {
            int heading = queue.items[i];
            if (i >= walls && load[heading] > 0) {
                passLoadOn(support[heading], load[heading]);
            }
            load[heading] = 0;
            limit[heading] = UNLIMITED;
        }
    }

    private void restrain(int link, double fastest) {
        int heading = leaders.items[link ^ 1] ^ 1;
        double excess = speed(heading) - fastest;
        if (fastest >= limit[heading] - 1e-3 || excess < -PRESSED || bodies.has(heading / 4, Bodies.IMMOVABLE)) {
            return;
        }
        limit[heading] = fastest;
        support[heading] = link;
        if (excess > 0) {
            state.deltaVelocity[heading / 2] -= heading % 2 == 0 ? excess : -excess;
            load[heading] += excess / bodies.inverseMass[heading / 4];
            graph.regionOf(heading / 4).heldBack |= excess * state.dt > Tolerances.STRAIN;
        }
        if (!waiting[heading]) {
            waiting[heading] = true;
            queue.add(heading);
        }
    }

    private void passLoadOn(int link, double momentum) {
        int leader = leaders.items[link];
        double inverseMasses = bodies.inverseMass[leader / 4] + bodies.inverseMass[leaders.items[link ^ 1] / 4];
        listOf(link).held[placeOf(link)] += momentum * inverseMasses;
        listOf(link).anyHeld = true;
        load[leader] += momentum;
    }

    private Contacts listOf(int link) {
        return graph.list(contactOfLinks.items[link & ~1]);
    }

    private int placeOf(int link) {
        return contactOfLinks.items[link | 1];
    }

    private double speed(int heading) {
        double velocity = bodies.velocity[heading / 2] + state.deltaVelocity[heading / 2];
        return heading % 2 == 0 ? velocity : -velocity;
    }

    /** Ahead of need, so that a world which has long been settled does not allocate when it is first strained. */
    private void reserve() {
        int links = 3 * bodies.capacity();
        leaders.reserve(links);
        nextLink.reserve(links);
        contactOfLinks.reserve(links);
        fromWalls.reserve(links / 16);
        queue.clear();
        queue.reserve(links / 2);
        if (firstLink.length < 4 * bodies.capacity()) {
            firstLink = new int[4 * bodies.capacity()];
            support = new int[firstLink.length];
            limit = new double[firstLink.length];
            load = new double[firstLink.length];
            waiting = new boolean[firstLink.length];
            Arrays.fill(firstLink, END);
            Arrays.fill(limit, UNLIMITED);
        }
    }
}
