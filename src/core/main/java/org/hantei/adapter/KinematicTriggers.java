package org.hantei.adapter;

import java.util.BitSet;
import java.util.function.IntConsumer;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.World;

/**
 * Box2D and its ports make no contact unless one body is dynamic. A game on them finds what its kinematic bodies set off
 * by a query round each, and so does this. It runs when contacts are read, and never in a step.
 */
public final class KinematicTriggers {
    private final World world;
    private final BodyFinder finder;
    private final BitSet kinematic = new BitSet();
    private final BitSet sensorsNotDynamic = new BitSet();
    private final PlacedShape mover = new PlacedShape();
    private final PlacedShape other = new PlacedShape();
    private final IntConsumer test = this::test;
    private ContactList found = new ContactList();
    private int moverId;

    public KinematicTriggers(World world, BodyFinder finder) {
        this.world = world;
        this.finder = finder;
    }

    /** Call when a body is added or redefined. */
    public void track(int id, BodyDef body) {
        kinematic.set(id, body.type() == BodyType.KINEMATIC);
        sensorsNotDynamic.set(id, body.sensor() && body.type() != BodyType.DYNAMIC);
    }

    public void forget(int id) {
        kinematic.clear(id);
        sensorsNotDynamic.clear(id);
    }

    public void addTo(ContactList out) {
        if (sensorsNotDynamic.isEmpty()) {
            return;
        }
        found = out;
        for (moverId = kinematic.nextSetBit(0); moverId >= 0; moverId = kinematic.nextSetBit(moverId + 1)) {
            finder.forEachNear(finder.place(moverId, mover), test);
        }
    }

    private void test(int id) {
        BodyDef body = world.definition(id);
        if (id != moverId
                && body.type() != BodyType.DYNAMIC
                && body.meets(world.definition(moverId))
                && mover.reaches(finder.place(id, other))) {
            found.add(moverId, id);
        }
    }
}
