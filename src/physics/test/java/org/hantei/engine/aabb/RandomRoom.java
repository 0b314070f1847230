package org.hantei.engine.aabb;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.Rig;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** A closed room, of whole walls or of tiles, with seeded obstacles and bodies of every shape, mass and material. */
final class RandomRoom implements AutoCloseable {
    final Random random;
    final Vec gravity;
    final double side;
    final AabbWorld world;
    final BodyStates at = new BodyStates();
    final List<Integer> movers = new ArrayList<>();

    private final double fastest;
    private int nextId;

    RandomRoom(long seed, double fastest, String settings) {
        this.fastest = fastest;
        random = new Random(new Random(seed).nextLong());
        gravity = random.nextBoolean() ? Vec.ZERO : new Vec(0, random.nextDouble(300, 2000));
        side = 16 * random.nextInt(6, 20);
        world = AabbWorld.create(gravity, settings);
        buildWalls();
        for (int obstacle = random.nextInt(4); obstacle > 0; obstacle--) {
            world.add(
                    nextId++,
                    material(BodyDef.of(BodyType.STATIC, shape(), 0, 0)).withPosition(point()));
        }
        for (int body = random.nextInt(2, 25); body > 0; body--) {
            addMover();
        }
        world.read(at);
    }

    private void buildWalls() {
        double thickness = List.of(1.0, 4.0, 16.0).get(random.nextInt(3));
        int tiles = random.nextBoolean() ? 1 : (int) side / 16;
        double length = (side + 2 * thickness) / tiles;
        for (int tile = 0; tile < tiles; tile++) {
            double along = (tile + 0.5) * length - thickness;
            for (double across : new double[] {-thickness / 2, side + thickness / 2}) {
                world.add(nextId++, material(Rig.wall(along, across, length, thickness)));
                world.add(nextId++, material(Rig.wall(across, along, thickness, length)));
            }
        }
    }

    private Shape shape() {
        double width = random.nextDouble(3, 24);
        double height = random.nextDouble(3, 24);
        return switch (random.nextInt(6)) {
            case 0, 1 -> new Shape.Box(width, height);
            case 2, 3 -> new Shape.Circle(width / 2);
            case 4 -> new Shape.Capsule(width, height);
            default ->
                new Shape.Polygon(
                        List.of(new Vec(0, height), new Vec(width, height), new Vec(random.nextDouble(width), 0)));
        };
    }

    /** Where nothing is thrown, nothing is slippery or perfectly bouncy either, so that the room comes to rest. */
    private BodyDef material(BodyDef body) {
        if (fastest == 0) {
            return body.withFriction(random.nextDouble(0.1, 1)).withRestitution(random.nextDouble(0.7));
        }
        return body.withFriction(random.nextBoolean() ? 0 : random.nextDouble())
                .withRestitution(List.of(0.0, 0.0, 1.0, random.nextDouble(), random.nextDouble())
                        .get(random.nextInt(5)));
    }

    private Vec point() {
        return new Vec(random.nextDouble(13, side - 13), random.nextDouble(13, side - 13));
    }

    Vec velocity() {
        return new Vec(fastest * random.nextDouble() * random.nextDouble(0.2, 1), 0).rotated(random.nextDouble(7));
    }

    private boolean isFree(Vec place) {
        return world.bodiesIn(Hull.of(new Shape.Box(25, 25), place, 0).bounds()).length == 0;
    }

    private void addMover() {
        Vec place = point();
        if (isFree(place)) {
            movers.add(nextId);
            world.add(nextId++, body(place).withVelocity(velocity()));
        }
    }

    BodyDef body(Vec place) {
        return material(BodyDef.of(BodyType.DYNAMIC, shape(), place.x(), place.y()))
                .withMass(random.nextBoolean() ? 1 : Math.pow(10, random.nextDouble(-1, 2)));
    }

    /** Now and then adds, removes, teleports or throws a body. */
    void meddle() {
        int action = random.nextInt(20);
        int id = movers.isEmpty() ? -1 : movers.get(random.nextInt(movers.size()));
        Vec place = point();
        if (action == 0 || id < 0) {
            addMover();
        } else if (action == 1) {
            world.remove(id);
            movers.remove((Integer) id);
        } else if (action == 2 && isFree(place)) {
            world.teleport(id, place.x(), place.y());
        } else if (action == 3) {
            Vec velocity = velocity();
            world.setVelocity(id, velocity.x(), velocity.y());
        }
        world.read(at);
    }

    /** Another world with the same bodies, standing still where they are now. */
    AabbWorld copy(String settings) {
        AabbWorld copy = AabbWorld.create(gravity, settings);
        IntStream.range(0, nextId)
                .filter(world::contains)
                .forEach(id -> copy.add(id, world.definition(id).withPosition(new Vec(at.x(id), at.y(id)))));
        return copy;
    }

    void step(int ticks) {
        IntStream.range(0, ticks).forEach(tick -> world.step(Rig.DT));
        world.read(at);
    }

    double mass(int id) {
        return world.definition(id).mass();
    }

    Vec velocityOf(int id) {
        return new Vec(at.vx(id), at.vy(id));
    }

    /** A step's velocity is that of its middle, so half a step's gravity is added. Free flight then keeps this exactly. */
    double energy() {
        return movers.stream()
                .mapToDouble(id -> {
                    Vec velocity = velocityOf(id).plus(gravity.times(Rig.DT / 2));
                    return mass(id) * (velocity.dot(velocity) / 2 + gravity.y() * (side - at.y(id)));
                })
                .sum();
    }

    @Override
    public void close() {
        world.close();
    }
}
