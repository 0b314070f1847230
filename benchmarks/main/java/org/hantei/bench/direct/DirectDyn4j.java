package org.hantei.bench.direct;

import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;
import org.hantei.adapter.LibrarySettings;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.Settings;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

final class DirectDyn4j implements DirectWorld {
    private final World<Body> world = new World<>();
    private final List<Body> bodies = new ArrayList<>();

    DirectDyn4j(Vec gravity, Settings chosen) {
        LibrarySettings settings = LibrarySettings.of(chosen);
        world.setGravity(gravity.x(), gravity.y());
        world.getSettings().setVelocityConstraintSolverIterations(settings.velocityIterations());
        world.getSettings().setPositionConstraintSolverIterations(settings.positionIterations());
        world.getSettings()
                .setContinuousDetectionMode(
                        settings.continuous() ? ContinuousDetectionMode.ALL : ContinuousDetectionMode.NONE);
    }

    @Override
    public void add(int id, BodyDef source) {
        double width = source.shape().width() / SCALE;
        Convex shape = source.shape() instanceof Shape.Circle
                ? Geometry.createCircle(width / 2)
                : Geometry.createRectangle(width, source.shape().height() / SCALE);
        Body body = new Body();
        body.addFixture(shape, source.mass() / shape.getArea(), source.friction(), source.restitution())
                .setSensor(source.sensor());
        MassType movable = source.rotates() ? MassType.NORMAL : MassType.FIXED_ANGULAR_VELOCITY;
        body.setMass(source.type() == BodyType.DYNAMIC ? movable : MassType.INFINITE);
        body.translate(source.position().x() / SCALE, source.position().y() / SCALE);
        body.setLinearVelocity(source.velocity().x() / SCALE, source.velocity().y() / SCALE);
        body.setBullet(source.bullet());
        world.addBody(body);
        body.setUserData(id);
        if (id == bodies.size()) {
            bodies.add(body);
        } else {
            bodies.set(id, body);
        }
    }

    @Override
    public void remove(int body) {
        world.removeBody(bodies.get(body));
    }

    @Override
    public void hinge(int first, int second, Vec at) {
        Vector2 anchor = new Vector2(at.x() / SCALE, at.y() / SCALE);
        world.addJoint(new RevoluteJoint<>(bodies.get(first), bodies.get(second), anchor));
    }

    @Override
    public double angle(int body) {
        return bodies.get(body).getTransform().getRotationAngle();
    }

    @Override
    public Vec position(int body) {
        var at = bodies.get(body).getTransform();
        return new Vec(at.getTranslationX() * SCALE, at.getTranslationY() * SCALE);
    }

    @Override
    public Vec velocity(int body) {
        Vector2 velocity = bodies.get(body).getLinearVelocity();
        return new Vec(velocity.x * SCALE, velocity.y * SCALE);
    }

    @Override
    public void setVelocity(int body, Vec velocity) {
        bodies.get(body).setLinearVelocity(velocity.x() / SCALE, velocity.y() / SCALE);
        bodies.get(body).setAtRest(false);
    }

    @Override
    public void step() {
        world.step(1, 1 / 60.0);
    }

    @Override
    public void readContacts(ContactList out) {
        world.getCollisionDataIterator().forEachRemaining(pair -> {
            if (pair.isManifoldCollision()) {
                out.add((Integer) pair.getBody1().getUserData(), (Integer)
                        pair.getBody2().getUserData());
            }
        });
    }
}
