package org.hantei.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * Figures of eleven capsules and ten hinges, seen from the side, that fall through pegs into a bin. The enemies' body
 * gives a figure's height, its whole mass and its material.
 */
final class Ragdolls {
    /**
     * A capsule, in metres, with its centre's height above the ground.
     *
     * @param straight the length between the centres of its round ends
     */
    private record Bone(int parent, double centre, double straight, double radius, Hinge hinge) {
        double area() {
            return radius * (2 * straight + Math.PI * radius);
        }
    }

    /**
     * What joins a bone to its parent.
     *
     * @param lower a limit in half turns, clockwise, as is {@code upper}
     * @param friction as a share of the hip's
     */
    private record Hinge(double height, double lower, double upper, double friction) {}

    private static final Hinge HIP = new Hinge(0.9, -0.4, 0.05, 1);
    private static final Hinge KNEE = new Hinge(0.625, 0.02, 0.5, 0.5);
    private static final Hinge SHOULDER = new Hinge(1.35, -0.8, 0.1, 0.5);
    private static final Hinge ELBOW = new Hinge(1.1, -0.3, 0.2, 0.1);
    /** The pelvis, which has no parent; the torso and the head; two legs; two arms. */
    private static final List<Bone> BONES = List.of(
            new Bone(-1, 0.95, 0.04, 0.095, HIP),
            new Bone(0, 1.2, 0.27, 0.09, new Hinge(1, 0, 0.25, 0.5)),
            new Bone(1, 1.475, 0.077, 0.075, new Hinge(1.4, -0.1, 0.3, 0.25)),
            new Bone(0, 0.775, 0.25, 0.06, HIP),
            new Bone(3, 0.475, 0.28, 0.045, KNEE),
            new Bone(0, 0.775, 0.25, 0.06, HIP),
            new Bone(5, 0.475, 0.28, 0.045, KNEE),
            new Bone(1, 1.225, 0.25, 0.035, SHOULDER),
            new Bone(7, 0.975, 0.25, 0.03, ELBOW),
            new Bone(1, 1.225, 0.25, 0.035, SHOULDER),
            new Bone(9, 0.975, 0.25, 0.03, ELBOW));

    static final int PARTS = BONES.size();

    /** From the foot of the shin to the top of the head, and the height halfway between them. */
    private static final double TALL = 1.3;

    private static final double MIDDLE = 0.94;
    private static final double AREA = BONES.stream().mapToDouble(Bone::area).sum();
    /** In newton metres, for a figure of density 1. */
    private static final double HIP_FRICTION = 0.05;
    /**
     * A figure is on seven of the fifteen spare layers and collides with the rest. So it ignores its own parts, and
     * meets any figure with another seven.
     */
    private static final int[] LAYER_SETS = IntStream.range(0, 1 << 15)
            .filter(bits -> Integer.bitCount(bits) == 7)
            .map(bits -> bits << 1)
            .toArray();

    private Ragdolls() {}

    static Structure of(Actor unit, int count) {
        double tall = unit.size().y();
        int columns = Math.max(1, (int) Math.ceil(Math.sqrt(count)));
        int rows = (count + columns - 1) / columns;
        double half = (columns + 0.5) * tall / 2;
        double pegs = -(0.5 + 0.15 * rows) * tall;
        double rim = pegs - (rows + 0.5) * 1.1 * tall;
        double thick = tall / 4;
        Structure bin = new Structure(unit);
        bin.wall(-half - thick, 0, half + thick, thick);
        bin.wall(-half - thick, rim, -half, 0);
        bin.wall(half, rim, half + thick, 0);
        for (int peg = 0; peg < columns; peg += 2) {
            bin.wall(new Shape.Circle(tall / 8), new Vec((peg + 0.1 - (columns - 1) / 2.0) * tall, pegs));
        }
        for (int number = 0; number < count; number++) {
            int row = number / columns;
            Vec at = new Vec(number % columns - (columns - 1) / 2.0, -1.1 * (row + 0.8)).times(tall);
            // The golden angle gives each its own lean, and no two neighbours the same.
            double lean = 0.9 * StrictMath.sin(1 + number * Math.PI * (3 - Math.sqrt(5)));
            BodyDef flesh = unit.body()
                    .withRotates(true)
                    .withAngle(lean)
                    .withLayers(LAYER_SETS[number % LAYER_SETS.length])
                    .withMask(BodyDef.ALL_LAYERS & ~LAYER_SETS[number % LAYER_SETS.length]);
            addFigure(bin, flesh, at.plus(new Vec(0, pegs)));
        }
        return bin;
    }

    private static void addFigure(Structure bin, BodyDef flesh, Vec middle) {
        double metre = flesh.boundsAt(Vec.ZERO, 0).height() / TALL;
        double density = flesh.mass() / AREA;
        Vec up = new Vec(0, -metre).rotated(flesh.angle());
        List<Actor> parts = new ArrayList<>();
        for (Bone bone : BONES) {
            Shape shape = new Shape.Capsule(2 * bone.radius, bone.straight + 2 * bone.radius).scaled(metre);
            Actor part = bin.copy(
                    flesh.withShape(shape).withMass(density * bone.area()),
                    middle.plus(up.times(bone.centre - MIDDLE)));
            parts.add(part);
            if (bone.parent >= 0) {
                bin.join(
                        parts.get(bone.parent),
                        part,
                        Structure.hinge(middle.plus(up.times(bone.hinge.height - MIDDLE)))
                                .withLimits(Math.PI * bone.hinge.lower, Math.PI * bone.hinge.upper)
                                .withMotor(0, HIP_FRICTION * bone.hinge.friction * density * metre * metre));
            }
        }
    }
}
