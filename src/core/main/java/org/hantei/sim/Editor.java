package org.hantei.sim;

import java.util.function.Consumer;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.World;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Enemies;
import org.hantei.scene.Scene;

/** Carries out {@link Edit}s. One that names a body which is gone, or asks the impossible, does nothing. */
final class Editor {
    private static final double SHOT_SPEED = 3000;
    private static final Shape SHOT = new Shape.Box(4, 4);
    private static final Shape USUAL_ENEMY = new Shape.Box(12, 12);
    /** A dragged body covers this part of the way to the pointer in a tick, up to a top speed. */
    private static final double PULL = 0.3;

    private static final double FASTEST_DRAG = 900;

    private final Actors actors;
    private final World world;
    private final Consumer<Actor> spawn;
    private final Actor enemy;
    private int made;

    Editor(Scene scene, Actors actors, World world, Consumer<Actor> spawn) {
        this.actors = actors;
        this.world = world;
        this.spawn = spawn;
        Enemies enemies = scene.enemies();
        enemy = enemies != null ? enemies.body() : usualEnemy(scene);
    }

    private static Actor usualEnemy(Scene scene) {
        String gopher = scene.bodies().stream()
                .filter(Actor::isPlayer)
                .map(Actor::name)
                .findFirst()
                .orElse(null);
        return Actor.enemyChasing(gopher, BodyDef.of(BodyType.DYNAMIC, USUAL_ENEMY, 0, 0));
    }

    /** Everything but dragging. It comes before steering, so that a new body is steered at once. */
    void reshape(Edit edit) {
        if (edit instanceof Edit.SpawnEnemy added) {
            spawn.accept(named(enemy.withBody(enemy.body().withPosition(added.at()))));
        } else if (edit instanceof Edit.AddWall wall) {
            spawn.accept(named(Actor.wall("drawn-wall", 0, wall.bounds())));
        } else if (edit instanceof Edit.Erase erase) {
            actors.idsOf(erase.body()).findFirst().ifPresent(actors::remove);
        } else if (edit instanceof Edit.Shoot shot
                && shot.toward().minus(shot.from()).length() > 0) {
            Vec aim = shot.toward().minus(shot.from());
            BodyDef body = BodyDef.of(
                            BodyType.DYNAMIC, SHOT, shot.from().x(), shot.from().y())
                    .withVelocity(aim.times(SHOT_SPEED / aim.length()))
                    .withBullet(true);
            spawn.accept(named(new Actor("fired-shot", "fired-shot", body, Actor.Hold.NONE, null, Actor.Look.PLAIN)));
        }
    }

    /** Comes after the behaviours' commands, so that the hand wins. */
    void pull(Edit edit) {
        if (edit instanceof Edit.Drag drag) {
            actors.idsOf(drag.body())
                    .limit(1)
                    .filter(id -> world.definition(id).type() != BodyType.STATIC)
                    .forEach(id -> {
                        Vec wanted = drag.to().minus(actors.position(id)).times(PULL / Scene.TICK_SECONDS);
                        Vec velocity = wanted.times(Math.min(1, FASTEST_DRAG / wanted.length()));
                        world.setVelocity(id, velocity.x(), velocity.y());
                    });
        }
    }

    /** A scene saved after earlier edits already holds such names. */
    private Actor named(Actor actor) {
        String name;
        do {
            name = actor.group() + "+" + ++made;
        } while (actors.idsOf(name).findAny().isPresent());
        return actor.renamed(name);
    }
}
