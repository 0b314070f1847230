package org.hantei.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/**
 * Enemies in the free space of a hand-made level.
 *
 * @param growAbove past this many enemies the level is scaled up, which keeps the density that this many have
 */
record Scatter(Bounds area, int growAbove) implements Enemies.Placement {
    /** The player starts with this much room around it, in pixels. */
    private static final double PLAYER_CLEARANCE = 48;

    @Override
    public List<Actor> populate(List<Actor> level, Actor enemy, int count, Random random) {
        double scale = Math.max(1, Math.sqrt((double) count / growAbove));
        Lattice lattice = new Lattice(
                new Bounds(area.minX() * scale, area.minY() * scale, area.maxX() * scale, area.maxY() * scale), enemy);
        List<Actor> actors = new ArrayList<>();
        for (Actor original : level) {
            Actor actor = scale == 1 ? original : scaled(original, scale);
            actors.add(actor);
            Behaviour behaviour = actor.behaviour();
            if (!actor.body().sensor()) {
                boolean player = behaviour != null && behaviour.goal() instanceof Behaviour.Player;
                lattice.block(actor.bounds().grown(player ? PLAYER_CLEARANCE : 0));
            }
        }
        List<Vec> places = lattice.pick(count, random);
        for (int number = 0; number < count; number++) {
            actors.add(enemy.copy(number, places.get(number)));
        }
        return actors;
    }

    /** Everything moves apart, and what is not dynamic also grows. */
    private static Actor scaled(Actor actor, double factor) {
        BodyDef body = actor.body().withPosition(actor.body().position().times(factor));
        Behaviour behaviour = actor.behaviour();
        return actor.withBody(
                        body.type() == BodyType.DYNAMIC
                                ? body
                                : body.withShape(body.shape().scaled(factor)))
                .withBehaviour(behaviour == null ? null : behaviour.scaled(factor));
    }
}
