package org.hantei.engine;

import java.util.Locale;
import org.hantei.geometry.Shape;

/** Something beyond plain boxes that a scene may need and an engine may lack. */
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
    LAYERS;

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
        };
    }

    /** The name that people see, such as {@code one-way}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
