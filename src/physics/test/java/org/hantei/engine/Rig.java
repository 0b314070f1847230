package org.hantei.engine;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** A world under test, with short words for building and reading it. */
public final class Rig implements AutoCloseable {
    public static final double DT = 1 / 60.0;

    public final World world;
    public final BodyStates at = new BodyStates();
    private int nextId;

    public Rig(String engine, double gravity, BodyDef... bodies) {
        world = Entrant.parse(engine).open(new Vec(0, gravity));
        Stream.of(bodies).forEach(body -> world.add(nextId++, body));
        world.read(at);
    }

    /** Every engine that runs on this machine, with each of its presets. */
    public static Stream<String> engines() {
        return Engines.all().stream()
                .filter(engine -> engine.unavailableBecause().isEmpty())
                .flatMap(engine -> Stream.concat(
                        Stream.of(engine.id()),
                        engine.presets().keySet().stream().map(preset -> engine.id() + ":preset=" + preset)));
    }

    public static BodyDef box(double x, double y, double width, double height) {
        return BodyDef.of(BodyType.DYNAMIC, new Shape.Box(width, height), x, y);
    }

    public static BodyDef ball(double x, double y, double radius) {
        return BodyDef.of(BodyType.DYNAMIC, new Shape.Circle(radius), x, y);
    }

    public static BodyDef wall(double x, double y, double width, double height) {
        return BodyDef.of(BodyType.STATIC, new Shape.Box(width, height), x, y);
    }

    /** A long floor whose top is at y = 100. */
    public static BodyDef floor() {
        return wall(0, 116, 2000, 32);
    }

    public static BodyDef moving(BodyDef body, double vx, double vy) {
        return body.withVelocity(new Vec(vx, vy));
    }

    public Rig step(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step(DT);
        }
        world.read(at);
        return this;
    }

    /** The touching pairs, as "0-1". */
    public List<String> contacts() {
        ContactList list = new ContactList();
        world.readContacts(list);
        return IntStream.range(0, list.size())
                .mapToObj(i -> list.first(i) + "-" + list.second(i))
                .toList();
    }

    @Override
    public void close() {
        world.close();
    }
}
