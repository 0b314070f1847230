package org.hantei.adapter;

import org.hantei.engine.BodyDef;
import org.hantei.engine.ContactList;
import org.hantei.engine.OneWay;
import org.hantei.engine.World;

/**
 * What is done to a contact during a step of Box2D or a port: one-way platforms, conveyors, and the noting of details.
 * It is installed only once a world needs one of them.
 *
 * @param <C> the library's contact
 */
public abstract class Box2dFamilyContacts<C> {
    private final World world;
    protected final OneWay oneWay;
    /** A manifold forgets earlier substeps and the impulses of continuous collision, so they are noted as they come. */
    private final ContactList noted = new ContactList();

    private boolean keepsDetails;
    private double dt;

    protected Box2dFamilyContacts(World world) {
        this.world = world;
        oneWay = new OneWay(world.gravity());
    }

    protected abstract ShapeId first(C contact);

    protected abstract ShapeId second(C contact);

    /** The {@linkplain OneWay#downward downward} component of the normal from the first shape to the second. */
    protected abstract double normalDownward(C contact);

    protected abstract OneWay.Party party(ShapeId shape, BodyDef body);

    protected abstract void disable(C contact);

    /** In px/s. */
    protected abstract void setTangentSpeed(C contact, double speed);

    /** Gives {@link ContactList#addDetails} the contact's normal and point, if it has any. */
    protected abstract void describe(C contact, ContactList out);

    final void keepDetails() {
        keepsDetails = true;
    }

    final void beginStep() {
        noted.clear(keepsDetails);
    }

    final void beginSubstep(double seconds) {
        dt = seconds;
        oneWay.nextStep();
    }

    final void addNotedTo(ContactList out) {
        for (int i = 0; i < noted.size(); i++) {
            out.add(noted, i);
        }
    }

    /** Adds a contact that touches. */
    public final void add(C contact, ContactList out) {
        addPair(contact, out);
        if (out.hasDetails()) {
            describe(contact, out);
        }
    }

    private void addPair(C contact, ContactList out) {
        ShapeId a = first(contact);
        ShapeId b = second(contact);
        out.add(a.body(), a.index(), b.body(), b.index());
    }

    protected final void beforeSolving(C contact) {
        ShapeId a = first(contact);
        ShapeId b = second(contact);
        BodyDef first = world.definition(a.body());
        BodyDef second = world.definition(b.body());
        if (first.surfaceSpeed() != 0 || second.surfaceSpeed() != 0) {
            setTangentSpeed(contact, -(first.surfaceSpeed() + second.surfaceSpeed()));
        }
        if ((first.oneWay() || second.oneWay())
                && !oneWay.holds(party(a, first), party(b, second), normalDownward(contact), dt)) {
            disable(contact);
        } else if (keepsDetails) {
            add(contact, noted);
        }
    }

    protected final boolean keepsDetails() {
        return keepsDetails;
    }

    /** The impulse is in mass * px/s. */
    protected final void noteImpulse(C contact, double impulse) {
        addPair(contact, noted);
        noted.addDetails(0, 0, 0, 0, impulse);
    }
}
