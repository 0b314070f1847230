package org.hantei.engine.aabb;

import java.util.Arrays;
import org.hantei.engine.BodyType;

/**
 * Passes a wall's refusal down the line of bodies pressed against it. A pass of the solver carries news about one body
 * further, and from a light body to a heavy one hardly at all, so a long queue or a heavy load would sink in. But what
 * they converge to is known: nobody closes on a wall faster than the gaps in between allow. This walks outward from the
 * walls and holds each body to that speed.
 *
 * <p>Cost: linear in the contacts, and paid only where the solver left some strained. It follows contacts along x and
 * y, so it does not help a heap of circles, or bodies that no wall backs.
 */
final class WallSupport {
    private static final int END = -1;
    /** A body within this many px/s of its limit is pressed against it. */
    private static final double PRESSED = 1;

    private final Bodies bodies;
    private final ContactGraph graph;

    /** A heading is {@code 2 * lane} for up its axis, and one more for down. Each lists the lanes that follow it. */
    private int[] firstLink = new int[0];

    private double[] limit = new double[0];
    private boolean[] waiting = new boolean[0];
    private final Ints linkFollower = new Ints();
    private final Ints nextLink = new Ints();
    private double[] linkAllowance = new double[0];
    private final Ints used = new Ints();
    private final Ints queue = new Ints();

    WallSupport(Bodies bodies, ContactGraph graph) {
        this.bodies = bodies;
        this.graph = graph;
    }

    void holdBack() {
        reserve();
        boolean any = false;
        for (int number = 1; number < graph.regionCount(); number++) {
            Region region = graph.region(number);
            if (region.active && region.strained) {

                link(region);
                any = true;
            }
        }
        if (!any) {
            return;
        }
        link(graph.seam());
        // Caught between the two, a body obeys the static wall and the moving one sinks in.
        spreadFrom(BodyType.KINEMATIC);
        spreadFrom(BodyType.STATIC);
        unlink();
    }

    private void link(Region region) {
        BoxContacts boxes = region.boxes;
        for (int i = 0; i < boxes.count; i++) {
            link(boxes.behind[i], boxes.ahead[i], boxes.allowance[i]);
        }
        link(region.others);
        link(region.walls);
    }

    private void link(Contacts contacts) {
        for (int i = 0; i < contacts.count; i++) {
            Contact contact = contacts.get(i);
            if (contact.normalX * contact.normalY == 0) {
                int axis = contact.normalX == 0 ? 1 : 0;
                boolean forward = contact.normalX + contact.normalY > 0;
                link(
                        2 * (forward ? contact.a : contact.b) + axis,
                        2 * (forward ? contact.b : contact.a) + axis,
                        contact.allowance);
            }
        }
    }

    private void link(int behind, int ahead, double closingAllowed) {
        if (!graph.holding(behind / 2).strained && !graph.holding(ahead / 2).strained) {
            return;
        }
        double allowance = Math.max(0, closingAllowed);
        addFollower(2 * ahead, 2 * behind, allowance);
        addFollower(2 * behind + 1, 2 * ahead + 1, allowance);
    }

    private void addFollower(int leader, int follower, double allowance) {
        if (bodies.has(follower / 4, Bodies.IMMOVABLE)) {
            return;
        }
        if (firstLink[leader] == END) {
            used.add(leader);
        }
        if (nextLink.size == linkAllowance.length) {
            linkAllowance = Arrays.copyOf(linkAllowance, Ints.roomFor(2 * nextLink.size));
        }
        linkAllowance[nextLink.size] = allowance;
        linkFollower.add(follower);
        nextLink.add(firstLink[leader]);
        firstLink[leader] = nextLink.size - 1;
    }

    private void spreadFrom(BodyType wallType) {
        queue.clear();
        for (int i = 0; i < used.size; i++) {
            int heading = used.items[i];
            if (bodies.has(heading / 4, Bodies.IMMOVABLE) && bodies.definition[heading / 4].type() == wallType) {
                limit[heading] = speed(heading);
                queue.add(heading);
            }
        }
        for (int next = 0; next < queue.size; next++) {
            int leader = queue.items[next];
            waiting[leader] = false;
            for (int link = firstLink[leader]; link != END; link = nextLink.items[link]) {
                restrain(linkFollower.items[link], limit[leader] + linkAllowance[link]);
            }
        }
        for (int i = 0; i < queue.size; i++) {
            limit[queue.items[i]] = Gap.NEVER;
        }
    }

    private void restrain(int heading, double fastest) {
        if (fastest >= limit[heading] - 1e-3 || speed(heading) < fastest - PRESSED) {
            return;
        }
        limit[heading] = fastest;
        if (speed(heading) > fastest) {
            bodies.velocity[heading / 2] = heading % 2 == 0 ? fastest : 0 - fastest;
        }
        if (!waiting[heading]) {
            waiting[heading] = true;
            queue.add(heading);
        }
    }

    private double speed(int heading) {
        return heading % 2 == 0 ? bodies.velocity[heading / 2] : -bodies.velocity[heading / 2];
    }

    private void unlink() {
        for (int i = 0; i < used.size; i++) {
            firstLink[used.items[i]] = END;
        }
        used.clear();
        linkFollower.clear();
        nextLink.clear();
    }

    private void reserve() {
        if (firstLink.length < 4 * bodies.count) {
            firstLink = new int[4 * Ints.roomFor(bodies.count)];
            limit = new double[firstLink.length];
            waiting = new boolean[firstLink.length];
            Arrays.fill(firstLink, END);
            Arrays.fill(limit, Gap.NEVER);
        }
    }
}
