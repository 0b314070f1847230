package org.hantei.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.trial.BareWorld.edit;
import static org.hantei.trial.BareWorld.ending;

import java.util.ArrayList;
import java.util.List;
import org.hantei.bench.direct.DirectWorld;
import org.hantei.geometry.Vec;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.dynamics.contacts.Contact;

/** Shows the causes that several libraries have in common. */
final class SharedMechanisms {
    private static final double METRE = DirectWorld.SCALE;

    private SharedMechanisms() {}

    static void theNextTilesSideStopsTheBox(Scene trial, String engine) {
        try (BareWorld world = new BareWorld(trial, engine).step(trial.ticks())) {
            assertThat(world.velocity(0).x()).isCloseTo(0, within(1.0));
            assertThat(Math.IEEEremainder(
                            world.bounds(0).maxX(), world.bounds(1).width()))
                    .as("from its front to a seam")
                    .isCloseTo(0, within(1.0));
            assertThat(contactNormals(world, engine)).anyMatch(normal -> Math.abs(normal.x()) > 0.99);
        }
    }

    /** The two skins add up to 0.02 m, and a contact forms across any less. */
    static void aSkinTouchesWhatTheBoxDoesNot(Scene trial, String engine) {
        for (double metres : new double[] {0.019, 0.021}) {
            Scene wider = Scenes.parse(trial.source(), trial.text(), 2 * metres * METRE);
            Scene inTheGap = edit(wider, 0, box -> box.withPosition(new Vec(48, 116)));
            try (BareWorld world = new BareWorld(inTheGap, engine).step(1)) {
                assertThat(world.anyTouching()).isEqualTo(metres < 0.02);
            }
        }
        try (BareWorld world = new BareWorld(trial, engine).step(trial.ticks())) {
            assertThat(world.bounds(1).minY() - world.bounds(0).maxY())
                    .as("it rests on the skins, clear of the ledges")
                    .isBetween(0.01 * METRE, 0.02 * METRE);
        }
    }

    static void aStepMovesTwoMetresAtMost(Scene trial, String engine) {
        for (double speed : new double[] {3800, 3900, trial.parameter().value()}) {
            try (BareWorld world = new BareWorld(Scenes.parse(trial.source(), trial.text(), speed), engine).step(1)) {
                assertThat(world.at(0).x()).isCloseTo(Math.min(speed * Scene.TICK_SECONDS, 2 * METRE), within(1e-3));
            }
        }
    }

    static void aSensorSeesOnlyWhereATickEnds(Scene trial, String engine) {
        assertThat(ticksOnTheWire(trial, engine)).containsExactly(0, 0);
        Scene endingOnIt = edit(trial, 0, shot -> shot.withPosition(new Vec(30, 0)));
        assertThat(ticksOnTheWire(endingOnIt, engine)).containsExactly(1, 1);
    }

    /** How many end with the shot on it, and how many with the library saying so. */
    private static int[] ticksOnTheWire(Scene trial, String engine) {
        int[] counts = new int[2];
        try (BareWorld world = new BareWorld(trial, engine)) {
            for (int tick = 0; tick < trial.ticks(); tick++) {
                counts[0] += world.step(1).gap(0, 1) < 0 ? 1 : 0;
                counts[1] += world.anyTouching() ? 1 : 0;
            }
            assertThat(world.at(0).x()).isGreaterThan(world.at(1).x());
        }
        return counts;
    }

    static void aSmallMoveIsRoundedAway(Scene trial, String engine) {
        try (BareWorld world = new BareWorld(trial, engine)) {
            Vec start = world.at(0);
            double move = world.step(trial.ticks()).velocity(0).x() * Scene.TICK_SECONDS / METRE;
            assertThat(move).isPositive().isLessThan(Math.ulp((float) (start.x() / METRE)) / 2.0);
            assertThat(world.at(0)).isEqualTo(start);
        }
    }

    static void bouncingStartsAtOneMetreASecond(Scene trial, String engine) {
        for (double speed : new double[] {trial.parameter().value(), 0.99 * METRE, 1.01 * METRE}) {
            Scene thrown = edit(trial, 0, ball -> ball.withVelocity(new Vec(speed, 0)));
            try (BareWorld world = new BareWorld(thrown, engine).step(trial.ticks())) {
                assertThat(world.velocity(0).x()).isCloseTo(speed < METRE ? 0 : -speed, within(0.5));
            }
        }
    }

    static void aPassBarelySlowsAHeavyBox(Scene trial, String engine) {
        boolean dropped = trial.gravity().y() > 0;
        int heavy = dropped ? 1 : 0;
        int light = 1 - heavy;
        // The moment of impact, with every pair just in contact.
        Scene meeting = dropped
                ? edit(
                        edit(trial, light, box -> box.withPosition(new Vec(16, 384.1))),
                        heavy,
                        box -> box.withPosition(new Vec(16, 352.2)).withVelocity(new Vec(0, 600)))
                : edit(
                        edit(trial, heavy, box -> box.withPosition(new Vec(-31.9, 0))),
                        2,
                        box -> box.withPosition(new Vec(31.9, 0)));
        assertThat(speedLost(meeting, engine, heavy, 6) - speedLost(meeting, engine, heavy, 5))
                .isBetween(0.009, 0.02);
        assertThat(speedLost(meeting, engine, heavy, 8)).isLessThan(0.16);
        assertThat(speedLost(meeting, engine, heavy, 1000)).isGreaterThan(0.99);
        // More passes, and nothing else, stop it sooner.
        assertThat(furthest(trial, engine, heavy))
                .isGreaterThan(furthest(trial, engine + ":iterations=1000", heavy) + 5);
    }

    /** It heads right or down. */
    private static double furthest(Scene trial, String engine, int body) {
        double most = Double.NEGATIVE_INFINITY;
        try (BareWorld world = new BareWorld(trial, engine)) {
            for (int tick = 0; tick < trial.ticks(); tick++) {
                most = Math.max(most, world.step(1).at(body).dot(new Vec(1, 1)));
            }
        }
        return most;
    }

    static void eightPassesDoNotStopTheBack(Scene trial, String engine) {
        Scene pressed = BareWorld.editAll(
                trial,
                body -> body.withVelocity(body.shape().width() == 16 ? new Vec(300, 0) : Vec.ZERO)
                        .withPosition(new Vec(
                                0.995 * body.position().x(), body.position().y())));
        assertThat(speedLost(pressed, engine, 19, 8)).as("the front").isGreaterThan(0.5);
        assertThat(speedLost(pressed, engine, 0, 8)).as("the back").isLessThan(0.01);
        assertThat(speedLost(pressed, engine, 0, 1000)).isGreaterThan(0.99);
        double sunk = ending(trial, engine).get(0).x() - 8;
        assertThat(ending(trial, engine + ":iterations=1000").get(0).x() - 8).isLessThan(sunk / 4);
    }

    /** The share of its speed that a body loses in the first step. */
    private static double speedLost(Scene scene, String engine, int body, int passes) {
        Vec free =
                scene.bodies().get(body).body().velocity().plus(scene.gravity().times(Scene.TICK_SECONDS));
        try (BareWorld world = new BareWorld(scene, engine + ":iterations=" + passes).step(1)) {
            return 1 - world.velocity(body).length() / free.length();
        }
    }

    private static List<Vec> contactNormals(BareWorld world, String engine) {
        List<Vec> normals = new ArrayList<>();
        if (engine.equals("jbox2d")) {
            Contact contact = world.library(org.jbox2d.dynamics.World.class).getContactList();
            for (; contact != null; contact = contact.getNext()) {
                if (contact.isTouching()) {
                    WorldManifold manifold = new WorldManifold();
                    contact.getWorldManifold(manifold);
                    normals.add(new Vec(manifold.normal.x, manifold.normal.y));
                }
            }
        } else {
            for (var contact :
                    world.library(com.badlogic.gdx.physics.box2d.World.class).getContactList()) {
                if (contact.isTouching()) {
                    var normal = contact.getWorldManifold().getNormal();
                    normals.add(new Vec(normal.x, normal.y));
                }
            }
        }
        return normals;
    }
}
