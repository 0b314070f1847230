package org.hantei.engine.aabb.simple;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.SolverSettings;
import org.hantei.engine.aabb.collision.StepContext;
import org.hantei.geometry.Vec;

/**
 * Sequential impulses with warm starting, as the textbooks give it and with no tuning. Each contact in turn pushes its
 * two bodies just hard enough, and the passes repeat. They start from the last step's impulses, so a stack's weight
 * builds up over many steps and a few passes can hold it.
 *
 * <p>Cost: iterations times contacts, with an object for each. It sees a contact only once the bodies overlap, so a fast
 * one tunnels; and it undoes overlap with velocity, so a pile bursts apart.
 */
public final class TextbookResponse extends SimpleResponse {
    /** A body that arrives slower than this, in px/s, does not bounce. Otherwise gravity would keep it hopping. */
    private static final double SLOWEST_BOUNCE = 32;

    private record Pair(int a, int b) {}

    /** In mass * px/s. */
    private record Impulse(double normal, double tangent) {}

    private final class Contact {
        final int a;
        final int b;
        /** From a to b. */
        final Vec normal;

        final Vec tangent;
        /** The impulse that changes their relative velocity by 1. */
        final double effectiveMass;

        final double friction;
        /** How fast they should part. */
        final double target;

        double normalImpulse;
        double tangentImpulse;

        Contact(int a, int b, Vec normal, double depth, double dt) {
            this.a = a;
            this.b = b;
            this.normal = normal;
            tangent = new Vec(-normal.y(), normal.x());
            effectiveMass = 1 / (bodies.inverseMass[a] + bodies.inverseMass[b]);
            friction = bodies.friction(a, b);
            double closing = bodies.closingSpeed(a, b, normal.x(), normal.y());
            double rebound = closing > SLOWEST_BOUNCE ? bodies.restitution(a, b) * closing : 0;
            double baumgarte = Tolerances.BAUMGARTE_FACTOR * Math.max(0, depth - Tolerances.LINEAR_SLOP) / dt;
            target = Math.max(rebound, baumgarte);
        }
    }

    private final SolverSettings settings;
    private Map<Pair, Impulse> lastStep = Map.of();

    public TextbookResponse(StepContext context, SolverSettings settings) {
        super(context);
        this.settings = settings;
    }

    @Override
    int move(double dt) {
        List<Contact> contacts = findContacts(dt);
        if (settings.warmStart()) {
            contacts.forEach(this::warmStart);
        }
        for (int pass = 0; pass < settings.iterations(); pass++) {
            for (Contact contact : contacts) {
                solveNormal(contact);
                solveFriction(contact);
            }
        }
        remember(contacts);
        for (int slot = 0; slot < bodies.limit; slot++) {
            bodies.advance(slot, dt);
        }
        return contacts.size();
    }

    private List<Contact> findContacts(double dt) {
        List<Contact> contacts = new ArrayList<>();
        for (int a = 0; a < bodies.limit; a++) {
            for (int i = neighbours.start[a]; i < neighbours.start[a + 1]; i++) {
                int b = neighbours.slots[i];
                if (a < b && narrowphase.load(a, b).measure().distance <= 0 && isSolid(a, b, dt)) {
                    contacts.add(new Contact(a, b, new Vec(gap.normalX, gap.normalY), -gap.distance, dt));
                }
            }
        }
        return contacts;
    }

    /** A one-way platform is judged by where the body was a step ago, and then holds for as long as they touch. */
    private boolean isSolid(int a, int b, double dt) {
        double now = gap.distance;
        double closing = bodies.closingSpeed(a, b, gap.normalX, gap.normalY);
        gap.distance = lastStep.containsKey(new Pair(a, b)) ? 0 : now + Math.max(0, closing) * dt;
        boolean solid = narrowphase.isSolid(a, b);
        gap.distance = now;
        return solid;
    }

    private void warmStart(Contact contact) {
        Impulse last = lastStep.getOrDefault(new Pair(contact.a, contact.b), new Impulse(0, 0));
        contact.normalImpulse = last.normal();
        contact.tangentImpulse = last.tangent();
        applyImpulse(contact, contact.normal.times(last.normal()).plus(contact.tangent.times(last.tangent())));
    }

    private void solveNormal(Contact contact) {
        double closing = bodies.closingSpeed(contact.a, contact.b, contact.normal.x(), contact.normal.y());
        double wanted = contact.effectiveMass * (closing + contact.target);
        // The total is clamped, and not each part: a contact may take back what it gave, but never pull.
        double total = Math.max(0, contact.normalImpulse + wanted);
        applyImpulse(contact, contact.normal.times(total - contact.normalImpulse));
        contact.normalImpulse = total;
    }

    private void solveFriction(Contact contact) {
        double sliding = bodies.slidingSpeed(contact.a, contact.b, contact.normal.x(), contact.normal.y());
        double limit = contact.friction * contact.normalImpulse;
        double total = Math.max(-limit, Math.min(limit, contact.tangentImpulse + contact.effectiveMass * sliding));
        applyImpulse(contact, contact.tangent.times(total - contact.tangentImpulse));
        contact.tangentImpulse = total;
    }

    private void applyImpulse(Contact contact, Vec impulse) {
        bodies.applyImpulse(contact.a, -impulse.x(), -impulse.y());
        bodies.applyImpulse(contact.b, impulse.x(), impulse.y());
    }

    private void remember(List<Contact> contacts) {
        lastStep = new HashMap<>();
        for (Contact contact : contacts) {
            lastStep.put(new Pair(contact.a, contact.b), new Impulse(contact.normalImpulse, contact.tangentImpulse));
            if (contact.normalImpulse > 0) {
                log.noteHit(contact.a, contact.b, 0, contact.normal.x(), contact.normal.y(), contact.normalImpulse);
            }
        }
    }

    @Override
    public void transfer(Archive archive) {
        super.transfer(archive);
        lastStep = archive.transfer(lastStep);
    }
}
