package org.hantei.engine;

import java.util.Locale;
import org.hantei.geometry.Shape;

/** Something beyond plain boxes that a scene or a game may need and an engine may lack. */
public enum Feature {
    CIRCLES,
    CAPSULES,
    POLYGONS,
    ROTATION,
    KINEMATIC,
    SENSORS,
    BULLETS,
    ONE_WAY,
    MASS,
    FRICTION,
    RESTITUTION,
    LAYERS,
    /** Every kind of {@link JointDef}. */
    JOINTS,
    CHAINS,
    /** A spin at the start or by command, its damping, torques, and impulses off the centre. */
    SPIN,
    IMPULSES,
    GRAVITY_SCALE,
    DAMPING,
    /** A {@linkplain BodyDef#surfaceSpeed surface speed}. */
    CONVEYORS,
    /** Contacts in which neither body is dynamic, such as a kinematic cart's with a static sensor. */
    KINEMATIC_TRIGGERS,
    /** {@link World#redefine}. */
    REDEFINING,
    /** A normal, a point and an impulse for each contact. */
    CONTACT_DETAILS,
    /** All of {@link Queries}. */
    QUERIES;

    /** False for a feature that no single body shows, such as a command or a joint. */
    public boolean isUsedBy(BodyDef body) {
        return switch (this) {
            case CIRCLES -> body.shape() instanceof Shape.Circle;
            case CAPSULES -> body.shape() instanceof Shape.Capsule;
            case POLYGONS -> body.shape() instanceof Shape.Polygon;
            case ROTATION -> body.rotates() || body.angle() != 0;
            case KINEMATIC -> body.type() == BodyType.KINEMATIC;
            case SENSORS -> body.sensor();
            case BULLETS -> body.bullet();
            case ONE_WAY -> body.oneWay();
            case MASS -> body.mass() != 1;
            case FRICTION -> body.friction() != 0;
            case RESTITUTION -> body.restitution() != 0;
            case LAYERS -> body.layers() != 1 || body.mask() != BodyDef.ALL_LAYERS;
            case CHAINS -> body.shape() instanceof Shape.Chain;
            case SPIN -> body.spin() != 0 || body.spinDamping() != 0;
            case GRAVITY_SCALE -> body.gravityScale() != 1;
            case DAMPING -> body.damping() != 0;
            case CONVEYORS -> body.surfaceSpeed() != 0;
            case JOINTS, IMPULSES, KINEMATIC_TRIGGERS, REDEFINING, CONTACT_DETAILS, QUERIES -> false;
        };
    }

    /** The name that people see, such as {@code one-way}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
