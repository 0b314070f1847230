package org.hantei.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.assertj.core.util.introspection.FieldSupport;
import org.dyn4j.collision.continuous.TimeOfImpact;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Matrix22;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;
import org.dyn4j.world.listener.TimeOfImpactListenerAdapter;
import org.hantei.bench.direct.DirectWorld;
import org.hantei.geometry.Vec;
import org.hantei.scene.Scene;
import org.jbox2d.dynamics.ContactManager;
import org.jbox2d.dynamics.contacts.Contact;

/** Shows the causes that are one library's own. */
final class LibraryBugs {
    private LibraryBugs() {}

    @SuppressWarnings("unchecked") // The class literal is raw.
    private static World<Body> dyn4j(BareWorld world) {
        return world.library(World.class);
    }

    /** Fills with each impact that continuous collision finds between the first body and one that is watched. */
    private static List<TimeOfImpact> impacts(BareWorld world, Predicate<Body> watched) {
        Body first = dyn4j(world).getBody(0);
        List<TimeOfImpact> impacts = new ArrayList<>();
        dyn4j(world).addTimeOfImpactListener(new TimeOfImpactListenerAdapter<>() {
            @Override
            public boolean collision(Body one, Body other, TimeOfImpact impact) {
                if ((one.equals(first) && watched.test(other)) || (other.equals(first) && watched.test(one))) {
                    impacts.add(impact);
                }
                return true;
            }
        });
        return impacts;
    }

    static void dyn4jLosesPartOfAStepAtEachSeam(Scene trial, String engine) {
        double move = trial.bodies().get(0).hold().vx() * Scene.TICK_SECONDS;
        try (BareWorld world = new BareWorld(trial, engine)) {
            double start = world.at(0).x();
            List<TimeOfImpact> impacts = impacts(world, tile -> true);
            world.step(trial.ticks());
            assertThat((world.bounds(0).maxY() - world.bounds(1).minY()) / DirectWorld.SCALE)
                    .isCloseTo(0.005, within(1e-4));
            double dropped = impacts.stream()
                    .mapToDouble(impact -> (1 - impact.getTime()) * move)
                    .sum();
            assertThat(impacts).hasSize((int)
                    Math.round((world.at(0).x() - start) / world.bounds(1).width()));
            assertThat(start + trial.ticks() * move - world.at(0).x()).isCloseTo(dropped, within(0.01));
        }
    }

    static void dyn4jFindsTheImpactAndThenLosesIt(Scene trial, String engine) {
        try (BareWorld world = new BareWorld(trial, engine)) {
            Body first = dyn4j(world).getBody(0);
            Body second = dyn4j(world).getBody(1);
            List<TimeOfImpact> impacts = impacts(world, second::equals);
            Vec launched = world.velocity(0);
            for (int tick = 0; tick < trial.ticks() && impacts.isEmpty(); tick++) {
                world.step(1);
            }
            assertThat(impacts)
                    .extracting(impact -> impact.getSeparation().getDistance())
                    .containsExactly(0.0);
            assertThat(world.gap(0, 1)).isCloseTo(0, within(1e-9));
            assertThat(world.velocity(0).x()).isCloseTo(launched.x(), within(1e-6));
            assertThat(dyn4j(world).isInContact(first, second)).isFalse();

            world.step(1);
            assertThat(impacts).hasSize(1);
            assertThat(world.bounds(0).minX()).isGreaterThan(world.bounds(1).maxX());
        }
    }

    static void jbox2dSkipsAContactThatItHasJustMade(Scene trial, String engine) {
        for (boolean enable : new boolean[] {false, true}) {
            try (BareWorld world = new BareWorld(trial, engine)) {
                List<Boolean> atBirth = new ArrayList<>();
                ContactManager manager =
                        world.library(org.jbox2d.dynamics.World.class).getContactManager();
                // The broadphase's pairs become contacts here, and a new contact goes to the head of the list.
                var watcher = new ContactManager(world.library(org.jbox2d.dynamics.World.class), null) {
                    @Override
                    public void addPair(Object one, Object other) {
                        int before = m_contactCount;
                        super.addPair(one, other);
                        if (m_contactCount > before && hasAWall(m_contactList)) {
                            atBirth.add(m_contactList.isEnabled());
                            m_contactList.setEnabled(enable);
                        }
                    }
                };
                watcher.m_broadPhase = manager.m_broadPhase;
                replace(world.library(org.jbox2d.dynamics.World.class), watcher);
                world.step(trial.ticks());
                assertThat(atBirth).isNotEmpty().containsOnly(false);
                assertThat(world.at(1).x() < world.at(2).x())
                        .as("the wall stops the target")
                        .isEqualTo(enable);
            }
        }
    }

    private static boolean hasAWall(Contact contact) {
        return contact.getFixtureA().getBody().getMass() == 0
                || contact.getFixtureB().getBody().getMass() == 0;
    }

    private static void replace(org.jbox2d.dynamics.World world, ContactManager manager) {
        try {
            var field = org.jbox2d.dynamics.World.class.getDeclaredField("m_contactManager");
            field.setAccessible(true);
            field.set(world, manager);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("not the jbox2d that this was shown on", failure);
        }
    }

    static void dyn4jHoldsTheBobOnceOneEntryIsFresh(Scene trial, String engine) {
        double arm = trial.bodies().get(1).body().position().length();
        for (boolean refresh : new boolean[] {false, true}) {
            try (BareWorld world = new BareWorld(trial, engine)) {
                Body bob = dyn4j(world).getBody(1);
                dyn4j(world).removeAllJoints();
                dyn4j(world).addJoint(new RevoluteJoint<>(dyn4j(world).getBody(0), bob, new Vector2()) {
                    @Override
                    public boolean solvePositionConstraints(TimeStep step, Settings settings) {
                        if (refresh) {
                            // The library goes on to copy this entry into the matrix that it builds.
                            Vector2 reach = bob.getWorldCenter().to(getAnchor2());
                            FieldSupport.extraction().fieldValue("K", Matrix22.class, this).m01 =
                                    -bob.getMass().getInverseInertia() * reach.x * reach.y;
                        }
                        return super.solvePositionConstraints(step, settings);
                    }
                });
                double worst = 0;
                for (int tick = 0; tick < trial.ticks(); tick++) {
                    worst = Math.max(worst, Math.abs(world.step(1).at(1).length() - arm));
                }
                assertThat(worst).isBetween(refresh ? 0 : arm, refresh ? 1 : Double.MAX_VALUE);
            }
        }
    }
}
