package org.hantei.adapter;

import java.util.BitSet;
import java.util.function.Consumer;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.ShapeDef;
import org.hantei.engine.aabb.collision.PlacedShape;

/**
 * Box2D and its ports make no contact unless one body is dynamic. A game on them finds the sensors that its kinematic
 * bodies touch with a query round each, and so does this. It runs when contacts are read, and never in a step.
 */
final class KinematicTriggers {
    private final Box2dFamilyWorld world;
    private final BitSet kinematic = new BitSet();
    private final BitSet sensorsNotDynamic = new BitSet();
    private final PlacedShape mover = new PlacedShape();
    private final PlacedShape other = new PlacedShape();
    private final Consumer<ShapeId> test = this::test;
    private ContactList found = new ContactList();
    private int moverId;
    private int moverShape;

    KinematicTriggers(Box2dFamilyWorld world) {
        this.world = world;
    }

    /** Call when a body is added or redefined. */
    void track(int id, BodyDef body) {
        kinematic.set(id, body.type() == BodyType.KINEMATIC);
        sensorsNotDynamic.set(id, body.type() != BodyType.DYNAMIC && body.anyShape(ShapeDef::sensor));
    }

    void forget(int id) {
        kinematic.clear(id);
        sensorsNotDynamic.clear(id);
    }

    void addTo(ContactList out) {
        if (sensorsNotDynamic.isEmpty()) {
            return;
        }
        found = out;
        for (moverId = kinematic.nextSetBit(0); moverId >= 0; moverId = kinematic.nextSetBit(moverId + 1)) {
            BodyDef body = world.definition(moverId);
            for (moverShape = 0; moverShape < body.shapes().size(); moverShape++) {
                world.forEachNear(world.place(moverId, body, moverShape, mover), 0, 0, test);
            }
        }
    }

    private void test(ShapeId shape) {
        BodyDef body = world.definition(shape.body());
        if (shape.body() != moverId
                && body.type() != BodyType.DYNAMIC
                && body.meets(shape.index(), world.definition(moverId), moverShape)
                && mover.reaches(world.place(shape, other))) {
            found.add(moverId, moverShape, shape.body(), shape.index());
        }
    }
}
