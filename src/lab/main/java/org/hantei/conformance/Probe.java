package org.hantei.conformance;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.Entrant;
import org.hantei.engine.JointDef;
import org.hantei.engine.Range;
import org.hantei.engine.World;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** A small world for checking one clause of the contract. Bodies are numbered in the order given. */
final class Probe implements AutoCloseable {
    static final double DT = 1 / 60.0;
    static final double GRAVITY = 900;
    /** Box2D rests a box half a pixel above a floor. */
    static final double SKIN = 0.6;

    /** The engine did not do what the contract says. */
    static final class Breach extends RuntimeException {
        private static final long serialVersionUID = 1;

        Breach(String message) {
            super(message);
        }
    }

    final World world;
    final BodyStates at = new BodyStates();
    private int joints;

    Probe(Entrant entrant, double gravity, List<BodyDef> bodies) {
        world = entrant.open(new Vec(0, gravity));
        IntStream.range(0, bodies.size()).forEach(id -> world.add(id, bodies.get(id)));
    }

    static BodyDef box(double x, double y, double width, double height) {
        return BodyDef.of(BodyType.DYNAMIC, new Shape.Box(width, height), x, y);
    }

    static BodyDef ball(double x, double y, double radius) {
        return BodyDef.of(BodyType.DYNAMIC, new Shape.Circle(radius), x, y);
    }

    static BodyDef wall(double x, double y, double width, double height) {
        return BodyDef.of(BodyType.STATIC, new Shape.Box(width, height), x, y);
    }

    static BodyDef kinematic(double x, double y, double width, double height) {
        return BodyDef.of(BodyType.KINEMATIC, new Shape.Box(width, height), x, y);
    }

    /** A long floor whose top is at y = 100. */
    static BodyDef floor() {
        return wall(0, 116, 2000, 32);
    }

    static BodyDef moving(BodyDef body, double vx, double vy) {
        return body.withVelocity(new Vec(vx, vy));
    }

    /** Joints are numbered in the order given. */
    void join(JointDef joint) {
        world.addJoint(joints++, joint);
    }

    ContactList contacts() {
        ContactList list = new ContactList();
        world.readContacts(list);
        return list;
    }

    BodyStates step(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step(DT);
        }
        world.read(at);
        return at;
    }

    void expect(String what, double measured, double wanted, double tolerance) {
        if (!(Math.abs(measured - wanted) <= tolerance)) {
            throw new Breach(String.format(
                    Locale.ROOT,
                    "%s is %.3f, and should be within %s of %.3f",
                    what,
                    measured,
                    Range.plain(Math.rint(tolerance * 1000) / 1000),
                    wanted));
        }
    }

    void expectAtLeast(String what, double measured, double least) {
        if (!(measured >= least)) {
            throw new Breach(
                    String.format(Locale.ROOT, "%s is %.3f, and should be at least %.3f", what, measured, least));
        }
    }

    /** Each pair is written as "0-1". A shape other than a body's first follows a dot, as in "0-1.2". */
    void expectContacts(String when, String... wanted) {
        ContactList list = contacts();
        List<String> found = IntStream.range(0, list.size())
                .mapToObj(
                        i -> name(list.first(i), list.firstShape(i)) + "-" + name(list.second(i), list.secondShape(i)))
                .toList();
        if (!found.equals(List.of(wanted))) {
            throw new Breach(when + ", the touching pairs are " + found + ", and should be " + List.of(wanted));
        }
    }

    static String name(int id, int shape) {
        return shape == 0 ? Integer.toString(id) : id + "." + shape;
    }

    @Override
    public void close() {
        world.close();
    }
}
