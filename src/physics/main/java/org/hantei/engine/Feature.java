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
    QUERIES,
    /** Bodies that {@linkplain BodyDef#isCompound are compound}, with contacts and hits that say which shape. */
    COMPOUND_BODIES,
    /** {@link ShapeDef#collisionGroup}. */
    COLLISION_GROUPS,
    /** A body that {@linkplain BodyDef#sleep starts asleep, or never sleeps}. */
    SLEEP_STATE;

    /** False for a feature that no single body shows, such as a command or a joint. */
    public boolean isUsedBy(BodyDef body) {
        return switch (this) {
            case CIRCLES -> body.anyShape(shape -> shape.shape().kind() == Shape.Kind.CIRCLE);
            case CAPSULES -> body.anyShape(shape -> shape.shape().kind() == Shape.Kind.CAPSULE);
            case POLYGONS -> body.anyShape(shape -> shape.shape().kind() == Shape.Kind.POLYGON);
            case ROTATION -> body.rotates() || body.angle() != 0 || body.anyShape(shape -> shape.angle() != 0);
            case KINEMATIC -> body.type() == BodyType.KINEMATIC;
            case SENSORS -> body.anyShape(ShapeDef::sensor);
            case BULLETS -> body.bullet();
            case ONE_WAY -> body.oneWay();
            case MASS -> body.mass() != 1;
            case FRICTION -> body.anyShape(shape -> shape.friction() != 0);
            case RESTITUTION -> body.anyShape(shape -> shape.restitution() != 0);
            case LAYERS -> body.anyShape(shape -> shape.layers() != 1 || shape.mask() != BodyDef.ALL_LAYERS);
            case CHAINS -> body.anyShape(shape -> shape.shape().kind() == Shape.Kind.CHAIN);
            case SPIN -> body.spin() != 0 || body.spinDamping() != 0;
            case GRAVITY_SCALE -> body.gravityScale() != 1;
            case DAMPING -> body.damping() != 0;
            case CONVEYORS -> body.surfaceSpeed() != 0;
            case COMPOUND_BODIES -> body.isCompound();
            case COLLISION_GROUPS -> body.anyShape(shape -> shape.collisionGroup() != 0);
            case SLEEP_STATE -> body.sleep() != BodyDef.Sleep.ALLOWED;
            case JOINTS, IMPULSES, KINEMATIC_TRIGGERS, REDEFINING, CONTACT_DETAILS, QUERIES -> false;
        };
    }

    /** How an engine without this feature is rated. One that ignores a sleep state still runs the body, awake. */
    Support whenMissing() {
        return this == SLEEP_STATE ? Support.APPROXIMATED : Support.UNSUPPORTED;
    }

    /** The name that people see, such as {@code one-way}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
