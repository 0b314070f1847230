package org.hantei.lesson.collision;

import java.util.ArrayList;
import java.util.List;
import org.hantei.exercise.Body;
import org.hantei.geometry.Vec;

/** Sequential impulses for boxes, with no friction or bounce. A step is: find contacts, start, solve and move. */
public final class Solver {
    /** The share of an overlap that one step removes. This is Baumgarte stabilisation. */
    private static final double CORRECTION = 0.2;
    /** Overlap, in px, that is left alone, so that a resting contact does not come and go. */
    private static final double SLOP = 0.1;

    /** Two bodies that touch. */
    public static final class Contact {
        public final Body a;
        public final Body b;
        /** The impulse that it has given in this step, in mass × px/s. */
        public double total;

        final Vec normal;
        /** How fast they must part, in px/s, to undo their overlap. */
        final double target;

        Contact(Body a, Body b, double dt) {
            this.a = a;
            this.b = b;
            normal = Responses.shorterWayOut(a, b);
            target = CORRECTION * Math.max(0, Math.min(a.depthX(b), a.depthY(b)) - SLOP) / dt;
        }

        double closingSpeed() {
            return Responses.closingSpeed(a, b, normal);
        }
    }

    private List<Contact> contacts = List.of();
    private List<Contact> lastTick = List.of();

    public List<Contact> contacts() {
        return contacts;
    }

    public static boolean touch(Body a, Body b) {
        return Math.min(a.depthX(b), a.depthY(b)) > -SLOP && Math.max(a.depthX(b), a.depthY(b)) > SLOP;
    }

    public void findContacts(List<Body> bodies, double dt) {
        lastTick = contacts;
        contacts = new ArrayList<>();
        for (int i = 0; i < bodies.size(); i++) {
            for (Body other : bodies.subList(i + 1, bodies.size())) {
                if (bodies.get(i).inverseMass + other.inverseMass > 0 && touch(bodies.get(i), other)) {
                    contacts.add(new Contact(bodies.get(i), other, dt));
                }
            }
        }
    }

    public void startCold() {
        for (Contact contact : contacts) {
            contact.total = 0;
        }
    }

    public void startWarm() {
        for (Contact contact : contacts) {
            contact.total = lastTotalOf(contact);
            apply(contact, contact.total);
        }
    }

    private double lastTotalOf(Contact contact) {
        return lastTick.stream()
                .filter(last -> last.a.equals(contact.a) && last.b.equals(contact.b))
                .mapToDouble(last -> last.total)
                .sum();
    }

    public void solveOnce() {
        for (Contact contact : contacts) {
            solve(contact);
        }
    }

    public void solveAll(int passes) {
        for (int pass = 0; pass < passes; pass++) {
            for (Contact contact : contacts) {
                solve(contact);
            }
        }
    }

    private static void solve(Contact c) {
        double inverse = c.a.inverseMass + c.b.inverseMass;
        double j = (c.closingSpeed() + c.target) / inverse;
        // It may take back what it gave, but never pull.
        double total = Math.max(0, c.total + j);
        apply(c, total - c.total);
        c.total = total;
    }

    private static void apply(Contact c, double j) {
        c.a.vx -= c.normal.x() * j * c.a.inverseMass;
        c.a.vy -= c.normal.y() * j * c.a.inverseMass;
        c.b.vx += c.normal.x() * j * c.b.inverseMass;
        c.b.vy += c.normal.y() * j * c.b.inverseMass;
    }

    public static void addGravity(List<Body> bodies, double gravity, double dt) {
        bodies.stream().filter(body -> body.inverseMass > 0).forEach(body -> body.vy += gravity * dt);
    }

    public static void move(List<Body> bodies, double dt) {
        bodies.forEach(body -> Responses.none(body, dt));
    }
}
