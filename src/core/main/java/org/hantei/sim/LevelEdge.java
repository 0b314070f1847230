package org.hantei.sim;

import java.util.stream.Stream;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Scene;
import org.hantei.scene.crowd.Scatter;

/** Where a level ends. Only a scene with walls, and with enemies or a player, is a level; any other has no end. */
final class LevelEdge {
    private static final double MARGIN = 64;
    private static final double FAR = Double.POSITIVE_INFINITY;

    private final Bounds inside;

    LevelEdge(Setup setup) {
        Scene scene = setup.scene();
        boolean isLevel = (scene.enemies() != null || setup.actors().stream().anyMatch(Actor::isPlayer))
                && setup.actors().stream()
                        .anyMatch(actor -> actor.body().type() == BodyType.STATIC
                                && !actor.body().sensor());
        inside = isLevel ? openAbove(extent(setup).grown(MARGIN), scene.gravity()) : new Bounds(-FAR, -FAR, FAR, FAR);
    }

    private static Bounds extent(Setup setup) {
        Stream<Bounds> area = Stream.ofNullable(setup.scene().enemies())
                .flatMap(enemies ->
                        enemies.placement() instanceof Scatter scatter ? Stream.of(scatter.area()) : Stream.empty());
        Stream<Bounds> paths = setup.actors().stream()
                .flatMap(actor -> Stream.ofNullable(actor.behaviour()))
                .flatMap(behaviour -> behaviour.goal() instanceof Behaviour.FollowPath path
                        ? Stream.of(Bounds.around(path.points()))
                        : Stream.empty());
        return Stream.of(setup.actors().stream().map(Actor::bounds), area, paths)
                .flatMap(part -> part)
                .reduce(Bounds::union)
                .orElseThrow();
    }

    /** What goes up comes down again. */
    private static Bounds openAbove(Bounds bounds, Vec gravity) {
        return new Bounds(
                gravity.x() > 0 ? -FAR : bounds.minX(),
                gravity.y() > 0 ? -FAR : bounds.minY(),
                gravity.x() < 0 ? FAR : bounds.maxX(),
                gravity.y() < 0 ? FAR : bounds.maxY());
    }

    /** Whether this is a solid, free body that is now outside. */
    boolean isCrossedBy(Actors actors, int id) {
        double x = actors.states().x(id);
        double y = actors.states().y(id);
        if (x >= inside.minX() && x <= inside.maxX() && y >= inside.minY() && y <= inside.maxY()) {
            return false;
        }
        Actor actor = actors.actor(id);
        return actor != null && actor.isFree() && !actor.body().sensor();
    }
}
