package org.hantei.bench.direct;

import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ContactList;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Vec;
import org.hantei.sim.AttachedJoint;
import org.hantei.sim.Setup;

/**
 * Boxes, circles and plain hinges on a library, written without its adapter. It is the baseline for what an adapter costs, and the
 * tests use it to show that a library's failures are its own.
 */
public interface DirectWorld extends AutoCloseable {
    double SCALE = 32;
    List<String> ENGINES = List.of("jbox2d", "dyn4j", "box2d");

    static DirectWorld open(Vec gravity, Entrant entrant) {
        Vec meters = gravity.times(1 / SCALE);
        return switch (entrant.engine().id()) {
            case "jbox2d" -> new DirectJbox2d(meters, entrant.settings());
            case "dyn4j" -> new DirectDyn4j(meters, entrant.settings());
            default -> DirectBox2d.create(meters, entrant.settings());
        };
    }

    static DirectWorld of(Setup setup, Entrant entrant) {
        DirectWorld world = open(setup.scene().gravity(), entrant);
        for (int id = 0; id < setup.actors().size(); id++) {
            world.add(id, setup.actors().get(id).body());
        }
        setup.joints().stream()
                .map(AttachedJoint::definition)
                .forEach(joint -> world.hinge(joint.first(), joint.second(), joint.firstAnchor()));
        return world;
    }

    /** Ids are dense, and a removed body's may be used again. */
    void add(int id, BodyDef body);

    void remove(int body);

    void hinge(int first, int second, Vec at);

    double angle(int body);

    Vec position(int body);

    Vec velocity(int body);

    void setVelocity(int body, Vec velocity);

    void step();

    void readContacts(ContactList out);

    @Override
    default void close() {}
}
