package org.hantei.engine.aabb.body;

import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Turns a body's definition into slots of {@link Bodies}. */
final class SlotFiller {
    private final Bodies bodies;
    private final Collider collider = new Collider();

    SlotFiller(Bodies bodies) {
        this.bodies = bodies;
    }

    /** Returns the body's first slot. */
    int fill(int bodyId, BodyDef body, double x, double y) {
        return body.shapes().size() == 1
                        && body.shapes().get(0).isCentred()
                        && body.shape().isConvex()
                ? occupy(bodyId, body, 0, colliderOf(body.shape(), body.angle()), x, y)
                : addParts(bodyId, body, new Vec(x, y));
    }

    /** A collider with a polygon is kept, so it cannot be the shared one. */
    private Collider colliderOf(Shape outline, double angle) {
        return (outline.kind() == Shape.Kind.POLYGON || angle != 0 ? new Collider() : collider).set(outline, angle);
    }

    private int addParts(int bodyId, BodyDef body, Vec origin) {
        int first = occupy(bodyId, body, 0, collider.setBox(0, 0, 0), origin.x(), origin.y());
        bodies.traits[first] |= Bodies.SHAPELESS;
        bodies.filter[first] = 0;
        int last = first;
        for (int index = 0; index < body.shapes().size(); index++) {
            ShapeDef part = body.shapes().get(index);
            Vec centre = part.centreAt(origin, body.angle());
            double angle = body.angle() + part.angle();
            if (part.shape() instanceof Shape.Chain chain) {
                for (int edge = 0; edge < chain.edges(); edge++) {
                    Vec from = chain.point(edge).rotated(angle);
                    Vec reach = chain.point(edge + 1).rotated(angle).minus(from).times(0.5);
                    Collider segment = new Collider().setPolygon(List.of(reach.times(-1), reach), 0);
                    last = addPart(last, index, segment, centre.plus(from.plus(reach)));
                }
            } else {
                last = addPart(last, index, colliderOf(part.shape(), angle), centre);
            }
        }
        return first;
    }

    private int addPart(int last, int index, Collider outline, Vec centre) {
        int slot = occupy(bodies.id[last], bodies.definition[last], index, outline, centre.x(), centre.y());
        bodies.traits[slot] |= Bodies.PART;
        bodies.owner[slot] = bodies.owner[last];
        bodies.nextPart[last] = slot;
        return slot;
    }

    private int occupy(int bodyId, BodyDef body, int index, Collider outline, double x, double y) {
        int slot = bodies.allocate();
        bodies.setPosition(slot, x, y);
        bodies.half[2 * slot] = outline.halfX;
        bodies.half[2 * slot + 1] = outline.halfY;
        bodies.radius[slot] = outline.radius;
        bodies.polygon[slot] = outline.polygon;
        bodies.force[2 * slot] = 0;
        bodies.force[2 * slot + 1] = 0;
        bodies.inverseMass[slot] = body.type() == BodyType.DYNAMIC ? 1 / body.mass() : 0;
        ShapeDef material = body.shapes().get(index);
        bodies.traits[slot] = traitsOf(body) | traitsOf(material) | traitsOf(outline);
        bodies.filter[slot] = material.layers() << Bodies.MASK_BITS | material.mask();
        bodies.shape[slot] = material;
        bodies.shapeIndex[slot] = index;
        bodies.definition[slot] = body;
        bodies.id[slot] = bodyId;
        bodies.steering.forget(slot);
        return slot;
    }

    private static int traitsOf(Collider shape) {
        return (shape.polygon == null ? 0 : Bodies.POLYGON)
                | (shape.radius == 0 ? 0 : Bodies.ROUND)
                | (shape.radius > 0 && shape.radius == shape.halfX && shape.radius == shape.halfY ? Bodies.CIRCLE : 0);
    }

    private static int traitsOf(ShapeDef material) {
        return (material.sensor() ? Bodies.SENSOR : 0)
                | (material.friction() != 0 ? Bodies.ROUGH : 0)
                | (material.restitution() != 0 ? Bodies.BOUNCY : 0)
                | (material.collisionGroup() != 0 ? Bodies.GROUPED : 0);
    }

    private static int traitsOf(BodyDef body) {
        return (body.type() == BodyType.STATIC ? Bodies.STATIC : 0)
                | (body.type() == BodyType.KINEMATIC ? Bodies.KINEMATIC : 0)
                | (body.sleep() == BodyDef.Sleep.NEVER ? Bodies.SLEEPLESS : 0)
                | (body.angle() != 0 ? Bodies.TURNED : 0)
                | (body.oneWay() ? Bodies.ONE_WAY : 0)
                | (body.surfaceSpeed() != 0 ? Bodies.CONVEYOR : 0)
                | (body.damping() != 0 || body.gravityScale() != 1 ? Bodies.BUOYANT : 0);
    }
}
