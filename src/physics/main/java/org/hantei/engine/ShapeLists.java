package org.hantei.engine;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.MassData;
import org.hantei.geometry.Vec;

/** What follows from a body's shapes taken together. */
final class ShapeLists {
    private ShapeLists() {}

    /** An immutable copy of shapes that a body of this type may have. */
    static List<ShapeDef> checked(BodyType type, List<ShapeDef> shapes) {
        if (shapes.isEmpty() || shapes.size() > BodyDef.MAX_SHAPES) {
            throw new BadInputException("a body has " + shapes.size() + " shapes; give 1 to " + BodyDef.MAX_SHAPES);
        }
        for (ShapeDef shape : shapes) {
            if (!shape.shape().isConvex() && (type == BodyType.DYNAMIC || shape.sensor())) {
                throw new BadInputException(
                        "a chain has no inside, so it cannot be dynamic or a sensor; make it static or kinematic, and solid");
            }
        }
        return List.copyOf(shapes);
    }

    static boolean areAllSensors(List<ShapeDef> shapes) {
        for (int i = 0; i < shapes.size(); i++) {
            if (!shapes.get(i).sensor()) {
                return false;
            }
        }
        return true;
    }

    static boolean anyMeet(BodyDef one, BodyDef other) {
        for (int i = 0; i < one.shapes().size(); i++) {
            for (int k = 0; k < other.shapes().size(); k++) {
                if (one.meets(i, other, k)) {
                    return true;
                }
            }
        }
        return false;
    }

    static Bounds bounds(List<ShapeDef> shapes, Vec position, double angle) {
        boolean sensors = areAllSensors(shapes);
        return shapes.stream()
                .filter(shape -> shape.sensor() == sensors)
                .map(shape -> shape.boundsAt(position, angle))
                .reduce(Bounds::union)
                .orElseThrow();
    }

    /** Shares out a mass by area times density, or by area alone if no solid shape has any density. */
    static MassData spread(List<ShapeDef> shapes, double mass) {
        MassData total = sum(shapes, shape -> shape.sensor() ? 0 : shape.density());
        if (total.mass() == 0) {
            boolean sensors = areAllSensors(shapes);
            total = sum(shapes, shape -> shape.sensor() == sensors ? 1 : 0);
        }
        return total.mass() == 0 ? total : total.times(mass / total.mass());
    }

    private static MassData sum(List<ShapeDef> shapes, ToDoubleFunction<ShapeDef> density) {
        MassData total = MassData.NONE;
        for (ShapeDef shape : shapes) {
            total = total.plus(shape.massData().times(density.applyAsDouble(shape)));
        }
        return total;
    }
}
