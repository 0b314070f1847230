package org.hantei.law;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Scene;
import org.jspecify.annotations.Nullable;

/** A scene while a generator builds it. A body named {@code tile.3} is in the group {@code tile}. */
final class Sketch {
    private final Vec gravity;
    private final List<Actor> bodies = new ArrayList<>();

    /** Gravity points down, in px/s². */
    Sketch(double gravity) {
        this.gravity = new Vec(0, gravity);
    }

    static BodyDef wall(double left, double top, double width, double height) {
        return BodyDef.of(BodyType.STATIC, new Shape.Box(width, height), left + width / 2, top + height / 2);
    }

    static BodyDef chain(List<Vec> points, boolean loop) {
        Vec centre = Bounds.around(points).centre();
        return BodyDef.of(BodyType.STATIC, new Shape.Chain(points, loop), centre.x(), centre.y());
    }

    /** The same shapes in the same place, as a kinematic body. */
    static BodyDef moving(BodyDef wall, Vec velocity) {
        return BodyDef.of(
                        BodyType.KINEMATIC,
                        wall.shapes(),
                        wall.position().x(),
                        wall.position().y())
                .withAngle(wall.angle())
                .withOneWay(wall.oneWay())
                .withVelocity(velocity);
    }

    /** To a hundredth of a px/s. */
    static Vec velocity(double speed, double degrees) {
        Vec exact = new Vec(speed, 0).rotated(Math.toRadians(degrees));
        return new Vec(Math.rint(100 * exact.x()) / 100, Math.rint(100 * exact.y()) / 100);
    }

    static int ticks(double seconds) {
        return (int) Math.ceil(seconds * Scene.TICKS_PER_SECOND);
    }

    static Actor actor(String name, BodyDef body, Actor.Hold hold, @Nullable Behaviour behaviour) {
        int dot = name.indexOf('.');
        return new Actor(name, dot < 0 ? name : name.substring(0, dot), body, hold, behaviour, Actor.Look.PLAIN);
    }

    Sketch add(String name, BodyDef body) {
        return add(name, body, Actor.Hold.NONE, null);
    }

    Sketch add(String name, BodyDef body, Actor.Hold hold, @Nullable Behaviour behaviour) {
        bodies.add(actor(name, body, hold, behaviour));
        return this;
    }

    /** The referee is the slow part of a run, so it follows only the last {@code measured} ticks. */
    Scene scene(int ticks, int measured) {
        return scene(gravity, bodies, ticks, Math.max(0, ticks - measured));
    }

    static Scene scene(Vec gravity, List<Actor> bodies, int ticks, int settle) {
        return new Scene(
                "law",
                "",
                "law",
                "",
                ticks,
                settle,
                gravity,
                List.copyOf(bodies),
                List.of(),
                null,
                List.of(),
                List.of(),
                Map.of(),
                null);
    }

    static Scene described(Scene scene, String name, String description) {
        return new Scene(
                name,
                "",
                name,
                description,
                scene.ticks(),
                scene.settle(),
                scene.gravity(),
                scene.bodies(),
                List.of(),
                null,
                scene.rules(),
                scene.expectations(),
                Map.of(),
                null);
    }
}
