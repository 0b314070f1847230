package org.hantei.scene;

import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.JointDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * A square drum, turned about the origin, with a grid of loose bodies in it. A body has one shape, so each of the four
 * walls has a hinge and a motor of its own at the hub.
 */
final class Tumbler {
    static final String DRUM = "drum";

    private static final double RADIANS_PER_SECOND = Math.toRadians(25);
    /** In sizes of one loose body, as are the next two. */
    private static final double PITCH = 1.6;

    private static final double THICKNESS = 4;
    private static final double CLEARANCE = 2;
    private static final double RELATIVE_DENSITY = 50;
    /** The walls overlap at the corners, so they are on a layer that they ignore. */
    private static final int DRUM_LAYER = 2;

    private Tumbler() {}

    static Structure of(Actor unit, int count) {
        double size = Math.max(unit.size().x(), unit.size().y());
        int columns = (int) Math.ceil(Math.sqrt(count));
        double radius = PITCH * columns / 2 + CLEARANCE + THICKNESS / 2;
        double length = 2 * radius + THICKNESS;
        double mass = Math.min(
                BodyDef.MASS.max(),
                RELATIVE_DENSITY * length * THICKNESS * unit.body().mass());
        Structure tumbler = new Structure(unit);
        // A case that the corners clear catches whatever is squeezed out.
        double inside = (length / Math.sqrt(2) + 1) * size;
        double outside = inside + size;
        tumbler.wall(-outside, -outside, outside, -inside);
        tumbler.wall(-outside, inside, outside, outside);
        tumbler.wall(-outside, -inside, -inside, inside);
        tumbler.wall(inside, -inside, outside, inside);
        Actor hub = tumbler.part(
                DRUM,
                4,
                BodyDef.of(BodyType.STATIC, new Shape.Circle(size), 0, 0).withMask(0));
        for (int side = 0; side < 4; side++) {
            Vec at = new Vec(0, radius * size).rotated(side * Math.PI / 2);
            BodyDef wall = BodyDef.of(BodyType.DYNAMIC, new Shape.Box(length * size, THICKNESS * size), at.x(), at.y())
                    .withAngle(side * Math.PI / 2)
                    .withMass(mass)
                    .withRotates(true)
                    .withLayers(DRUM_LAYER)
                    .withMask(BodyDef.ALL_LAYERS & ~DRUM_LAYER);
            tumbler.join(
                    hub,
                    tumbler.part(DRUM, side, wall),
                    Structure.hinge(Vec.ZERO).withMotor(RADIANS_PER_SECOND, JointDef.EFFORT.max()));
        }
        for (int number = 0; number < count; number++) {
            int row = number / columns;
            Vec cell = new Vec(number % columns - (columns - 1) / 2.0, (columns - 1) / 2.0 - row);
            tumbler.copy(unit.body(), cell.times(PITCH * size));
        }
        return tumbler;
    }
}
