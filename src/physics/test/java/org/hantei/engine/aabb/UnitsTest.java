package org.hantei.engine.aabb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.Queries;
import org.hantei.engine.Rig;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

class UnitsTest {
    private static final List<Shape> SHAPES = List.of(
            new Shape.Box(12, 18),
            new Shape.Circle(7),
            new Shape.Capsule(10, 24),
            new Shape.Polygon(List.of(new Vec(-8, 6), new Vec(0, -6), new Vec(8, 6))));

    /** Scaling by a power of two is exact, so every answer must have the same bits. */
    @Test
    void aGameInLargerUnitsGetsTheSameAnswersScaled() {
        for (int seed = 0; seed < 4; seed++) {
            assertThat(play(seed, 64)).hasSizeGreaterThan(2000).isEqualTo(play(seed, 1));
        }
    }

    /** Gives every kind of command and asks every kind of question, and returns the answers in pixels. */
    private static List<Double> play(long seed, double pixelsPerUnit) {
        double px = 1 / pixelsPerUnit;
        Random random = new Random(seed);
        List<Double> answers = new ArrayList<>();
        try (AabbWorld world = AabbWorld.create(new Vec(0, 900 * px), "pixelsPerUnit=" + pixelsPerUnit)) {
            world.enableContactDetails();
            world.add(
                    0, Rig.wall(0, 116 * px, 2000 * px, 32 * px).withFriction(1).withSurfaceSpeed(20 * px));
            for (int id = 1; id < 20; id++) {
                world.add(
                        id,
                        BodyDef.of(BodyType.DYNAMIC, SHAPES.get(id % 4).scaled(px), id % 5 * 30 * px, id / 5 * -30 * px)
                                .withVelocity(new Vec(random.nextDouble(-50, 50) * px, 0))
                                .withFriction(0.5));
            }
            BodyStates states = new BodyStates();
            ContactList contacts = new ContactList();
            Snapshot start = world.snapshot();
            for (int tick = 0; tick < 90; tick++) {
                int id = 1 + random.nextInt(19);
                double x = random.nextDouble(-100, 100) * px;
                switch (tick % 5) {
                    case 0 -> world.setVelocity(id, x, -x);
                    case 1 -> world.applyForce(id, 30 * x, x);
                    case 2 -> world.applyImpulse(id, x, x);
                    case 3 -> world.teleport(id, x, -150 * px);
                    default ->
                        world.redefine(
                                id,
                                world.definition(id)
                                        .withShape(SHAPES.get(tick % 4).scaled(px)));
                }
                if (tick == 20) {
                    world.restore(start);
                }
                world.step(Rig.DT);
                world.read(states);
                world.readContacts(contacts);
                DoubleStream.Builder lengths = lengthsIn(states, contacts);
                Vec from = new Vec(x, -300 * px);
                Vec to = new Vec(60 * px, 200 * px);
                List<Queries.RayHit> hits = new ArrayList<>(world.castRayThrough(from, to, any -> true));
                hits.add(world.castShape(SHAPES.get(tick % 4).scaled(px), from, to, any -> true)
                        .orElseThrow());
                hits.forEach(hit -> lengths.add(hit.point().x()).add(hit.point().y()));
                lengths.build().forEach(length -> answers.add(length * pixelsPerUnit));
                answers.add((double) world.bodiesIn(Bounds.centredOn(new Vec(x, 80 * px), 60 * px, 30 * px)).length);
                answers.add((double) world.bodiesWithin(new Vec(x, 80 * px), 30 * px).length);
            }
        }
        return answers;
    }

    private static DoubleStream.Builder lengthsIn(BodyStates states, ContactList contacts) {
        DoubleStream.Builder lengths = DoubleStream.builder();
        for (int body = 0; body < 20; body++) {
            lengths.add(states.x(body)).add(states.y(body)).add(states.vx(body)).add(states.vy(body));
        }
        for (int i = 0; i < contacts.size(); i++) {
            lengths.add(contacts.pointX(i)).add(contacts.pointY(i)).add(contacts.impulse(i));
        }
        return lengths;
    }

    @Test
    void theLimitsScaleTooAndARefusalChangesNothing() {
        try (AabbWorld world = AabbWorld.create(new Vec(0, -18), "pixelsPerUnit=100")) {
            world.add(0, Rig.box(0, 0, 1, 1));
            assertThatThrownBy(() -> world.setVelocity(0, 1, 2e5))
                    .isInstanceOf(BadInputException.class)
                    .hasMessage("a velocity is 200000; give a number from -100000 to 100000");
            assertThatThrownBy(() -> world.teleport(0, 2e7, 0)).hasMessageContaining("to 10000000");
            assertThatThrownBy(() -> world.add(1, Rig.wall(0, 0, 2e5, 1)))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("at pixelsPerUnit=100, a box's width");
            BodyStates states = new BodyStates();
            world.read(states);
            assertThat(new double[] {states.x(0), states.vx(0)}).containsExactly(0, 0);
            assertThat(world.contains(1)).isFalse();
            assertThat(world.gravity()).isEqualTo(new Vec(0, -18));
        }
    }
}
