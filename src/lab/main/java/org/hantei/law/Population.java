package org.hantei.law;

import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** The many bodies of one scene. They have one shape or many, and one material. */
final class Population {
    static final String GROUP = "body";

    private final Choices choices;
    private final double size;
    private final boolean mixed;
    private final Figure usual;
    private final double massRatio;

    /** {@code size} is the longest side of a body, in px. */
    Population(Choices choices, double size, double mostMassRatio) {
        this.choices = choices;
        this.size = size;
        mixed = choices.flag("shapes are mixed", 0.3);
        usual = Figure.any(choices, GROUP, size);
        massRatio = choices.flag("masses differ", 0.5) ? choices.massRatio("mass ratio", 1, mostMassRatio) : 1;
    }

    static String name(int number) {
        return GROUP + "." + number;
    }

    /** The side of a square that holds any of the bodies, with a pixel to spare all round. */
    double cell() {
        Bounds bounds = usual.bounds();
        double reach = Math.max(Math.max(-bounds.minX(), bounds.maxX()), Math.max(-bounds.minY(), bounds.maxY()));
        return Math.ceil(mixed ? size * Math.sqrt(2) : 2 * reach) + 2;
    }

    /** A body of mass 1. */
    BodyDef light(int number, Vec at) {
        String name = name(number);
        Figure figure = mixed
                ? Figure.any(choices, name, size - choices.integer(name + " is smaller by", 0, (int) size / 3))
                : usual;
        return figure.at(at.x(), at.y());
    }

    /** A body that is light, heavy or in between. */
    BodyDef body(int number, Vec at) {
        double power = massRatio == 1 ? 0 : choices.oneOf(name(number) + " weight", List.of(0.0, 1.0, 0.0, 0.5));
        return light(number, at).withMass(Choices.rounded(StrictMath.pow(massRatio, power), 3));
    }
}
