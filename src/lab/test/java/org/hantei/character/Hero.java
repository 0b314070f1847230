package org.hantei.character;

import static org.hantei.engine.Rig.DT;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Rig;
import org.hantei.engine.aabb.CharacterMover;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** A character that is played with the manual's loop. It is body 0, and the level's bodies are 1, 2 and so on. */
final class Hero implements AutoCloseable {
    static final Shape BOX = new Shape.Box(20, 32);
    static final Shape CAPSULE = new Shape.Capsule(20, 32);
    static final List<Shape> SHAPES = List.of(BOX, CAPSULE);
    /** Its top is at y = 0. */
    static final BodyDef FLOOR = Level.block(-2000, 0, 4000, 20);

    final Rig rig;
    final CharacterMover mover;
    final int id;
    CharacterMover.Move last;
    double vy;
    int ticksInAir;
    int wallHits;

    Hero(String engine, Shape shape, double x, double feet, BodyDef... level) {
        this(
                new Rig(
                        engine,
                        1800,
                        Stream.concat(Stream.of(character(shape, x, feet)), Stream.of(level))
                                .toArray(BodyDef[]::new)),
                0);
    }

    /** Another character in the same world. */
    Hero(Rig rig, int id) {
        this.rig = rig;
        this.id = id;
        mover = new CharacterMover(rig.world, id);
    }

    static Stream<String> engines() {
        return Rig.engines().filter(engine -> !engine.contains(":"));
    }

    static BodyDef character(Shape shape, double x, double feet) {
        return BodyDef.of(BodyType.KINEMATIC, shape, x, feet - shape.height() / 2);
    }

    static BodyDef lift(double left, double top, double width, double height, double vx, double vy) {
        return BodyDef.of(BodyType.KINEMATIC, new Shape.Box(width, height), left + width / 2, top + height / 2)
                .withVelocity(new Vec(vx, vy));
    }

    /** Moves without stepping the world. */
    void move(double vx, boolean jumps) {
        vy = jumps && mover.isGrounded() ? -600 : vy + 1800 * DT;
        last = mover.move(vx, vy, DT);
        vy = last.grounded() || last.hitCeiling() ? 0 : vy;
        ticksInAir += last.grounded() ? 0 : 1;
        wallHits += last.hitWall() ? 1 : 0;
    }

    Hero walk(double vx, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            move(vx, false);
            rig.step(1);
        }
        return this;
    }

    /** Jumps, and returns how high it gets in half a second. */
    double jump(double vx) {
        double start = feet();
        double top = start;
        for (int tick = 0; tick < 30; tick++) {
            move(vx, tick == 0);
            rig.step(1);
            top = Math.min(top, feet());
        }
        return start - top;
    }

    double x() {
        return rig.at.x(id);
    }

    double feet() {
        return rig.at.y(id) + rig.world.definition(id).shape().height() / 2;
    }

    /** How far its feet are above the top of a box. */
    double above(int body) {
        return rig.at.y(body) - rig.world.definition(body).shape().height() / 2 - feet();
    }

    List<Integer> hitIds() {
        return last.collisions().stream().map(CharacterMover.Collision::id).toList();
    }

    @Override
    public void close() {
        rig.close();
    }
}
