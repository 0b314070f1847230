package org.hantei.scene;

import java.util.ArrayList;
import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.JointDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** The bodies and joints of a build. Its fixed parts have the friction of the body that it is made of. */
final class Structure {
    static final String WALL = "wall";

    final List<Actor> bodies = new ArrayList<>();
    final List<Joint> joints = new ArrayList<>();

    private final Actor unit;
    private int walls;
    private int copies;

    Structure(Actor unit) {
        this.unit = unit;
    }

    /** A hinge for {@link #join}, which names its bodies. */
    static JointDef hinge(Vec at) {
        return JointDef.hinge(0, 1, at);
    }

    Actor wall(double minX, double minY, double maxX, double maxY) {
        Bounds bounds = new Bounds(minX, minY, maxX, maxY);
        return wall(new Shape.Box(bounds.width(), bounds.height()), bounds.centre());
    }

    Actor wall(Shape shape, Vec at) {
        return part(WALL, walls++, BodyDef.of(BodyType.STATIC, shape, at.x(), at.y()));
    }

    Actor part(String group, int number, BodyDef body) {
        BodyDef rough = body.withFriction(unit.body().friction());
        return add(new Actor(group + "." + number, group, rough, Actor.Hold.NONE, null, Actor.Look.PLAIN));
    }

    Actor copy(BodyDef body, Vec at) {
        return add(unit.withBody(body).copy(copies++, at));
    }

    void join(Actor first, Actor second, JointDef joint) {
        joints.add(new Joint(first.name(), second.name(), joint));
    }

    private Actor add(Actor actor) {
        bodies.add(actor);
        return actor;
    }
}
