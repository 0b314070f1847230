package org.hantei.scene;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;

/**
 * A placement that builds a structure out of the enemies' body, with what holds it. Sizes follow that body's, and the
 * seed plays no part. The proportions are those of Erin Catto's Box2D benchmarks and Solver2D samples.
 */
public enum StandardBuild implements Enemies.Placement {
    PYRAMID,
    TUMBLER,
    BRIDGE,
    RAGDOLLS;

    /** The groups of the bodies that a build adds besides the enemies. */
    public static final List<String> GROUPS = List.of(Structure.WALL, Tumbler.DRUM);

    @Override
    public List<Actor> populate(List<Actor> level, List<Enemies.Kind> kinds, int count, Random random) {
        if (room(level, kinds, count) < count) {
            throw new BadInputException("there is room for " + room(level, kinds, count) + " ragdolls, not " + count
                    + ", since each is " + Ragdolls.PARTS + " bodies; use fewer");
        }
        return Stream.concat(level.stream(), build(kinds, count).bodies.stream())
                .toList();
    }

    @Override
    public int room(List<Actor> level, List<Enemies.Kind> kinds, int count) {
        return this == RAGDOLLS ? Math.min(count, (int) Enemies.COUNT.max() / Ragdolls.PARTS) : count;
    }

    @Override
    public List<Joint> joints(List<Enemies.Kind> kinds, int count) {
        return build(kinds, count).joints;
    }

    private Structure build(List<Enemies.Kind> kinds, int count) {
        Actor unit = kinds.get(0).body();
        return switch (this) {
            case PYRAMID -> Pyramid.of(unit, count);
            case TUMBLER -> Tumbler.of(unit, count);
            case BRIDGE -> Bridge.of(unit, count);
            case RAGDOLLS -> Ragdolls.of(unit, count);
        };
    }
}
