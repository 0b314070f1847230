package org.hantei.engine;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * Finds out whether a world implements a feature, by trying the feature in a scratch world. This stops an engine whose
 * {@link Engine#support} has a catch-all answer from being credited with features that its author never saw. It tests
 * only that the feature is there; {@code hantei check-engine} tests that it is right.
 */
final class FeatureProbe {
    private static final Vec GRAVITY = new Vec(0, 600);
    private static final BodyDef BOX = BodyDef.of(BodyType.DYNAMIC, new Shape.Box(16, 16), 0, 0);
    private static final BodyDef FLOOR = BodyDef.of(BodyType.STATIC, new Shape.Box(200, 16), 0, 15.9);
    /** Enough for an engine that reports contacts a step late. */
    private static final int STEPS = 3;

    private FeatureProbe() {}

    static boolean finds(Feature feature, Engine engine, Settings settings) {
        Predicate<World> trial =
                switch (feature) {
                    // Every world is handed these in a body's definition, and its engine's declaration says what it
                    // does.
                    case CIRCLES, CAPSULES, POLYGONS, ROTATION, KINEMATIC, SENSORS, BULLETS -> null;
                    case ONE_WAY, MASS, FRICTION, RESTITUTION, LAYERS -> null;
                    case JOINTS -> FeatureProbe::hasJoints;
                    case CHAINS -> FeatureProbe::hasChains;
                    case SPIN -> FeatureProbe::hasSpin;
                    case IMPULSES -> FeatureProbe::hasImpulses;
                    case GRAVITY_SCALE ->
                        world -> run(world, BOX.withGravityScale(-1)).vy(0) < 0;
                    case DAMPING ->
                        world -> run(world, BOX.withVelocity(new Vec(100, 0)).withDamping(10))
                                        .vx(0)
                                < 90;
                    case CONVEYORS -> FeatureProbe::hasConveyors;
                    case KINEMATIC_TRIGGERS -> FeatureProbe::hasKinematicTriggers;
                    case REDEFINING -> FeatureProbe::hasRedefining;
                    case CONTACT_DETAILS -> FeatureProbe::hasContactDetails;
                    case QUERIES -> FeatureProbe::hasQueries;
                    case COMPOUND_BODIES -> FeatureProbe::hasCompoundBodies;
                    case COLLISION_GROUPS -> FeatureProbe::hasCollisionGroups;
                    case SLEEP_STATE ->
                        world -> run(world, BOX.withSleep(BodyDef.Sleep.ASLEEP)).vy(0) == 0;
                };
        return trial == null || passes(trial, engine, settings);
    }

    private static boolean passes(Predicate<World> trial, Engine engine, Settings settings) {
        World world;
        try {
            world = engine.open(settings, GRAVITY);
        } catch (RuntimeException | LinkageError cannotOpen) {
            // A run will report this failure, which is more use than "unsupported".
            return true;
        }
        try (world) {
            world.guardWith(FeatureGuard.allowingAll());
            return trial.test(world);
        } catch (RuntimeException | LinkageError missing) {
            return false;
        }
    }

    private static boolean hasJoints(World world) {
        add(world, BOX, FLOOR);
        world.addJoint(0, JointDef.hinge(0, 1, Vec.ZERO));
        world.removeJoint(0);
        return true;
    }

    /** An engine that takes a chain for its bounding box also touches the box in the middle of this U. */
    private static boolean hasChains(World world) {
        List<Vec> corners = List.of(new Vec(-100, -100), new Vec(-100, 100), new Vec(100, 100), new Vec(100, -100));
        BodyDef chain = BodyDef.of(BodyType.STATIC, new Shape.Chain(corners, false), 0, 0);
        run(world, chain, BOX, BOX.withPosition(new Vec(0, 92.1)));
        ContactList contacts = contactsOf(world);
        return contacts.size() == 1 && contacts.second(0) == 2;
    }

    private static boolean hasSpin(World world) {
        add(world, BOX.withRotates(true));
        world.setSpin(0, 1);
        world.applyTorque(0, 1);
        return true;
    }

    private static boolean hasImpulses(World world) {
        add(world, BOX);
        world.applyImpulse(0, 1, 0);
        return true;
    }

    private static boolean hasConveyors(World world) {
        BodyStates after = run(world, BOX.withFriction(1), FLOOR.withFriction(1).withSurfaceSpeed(100));
        return after.vx(0) > 1;
    }

    private static boolean hasKinematicTriggers(World world) {
        BodyDef cart = BodyDef.of(BodyType.KINEMATIC, BOX.shape(), 0, 8).withVelocity(new Vec(10, 0));
        run(world, cart, FLOOR.withSensor(true));
        return contactsOf(world).size() == 1;
    }

    private static boolean hasRedefining(World world) {
        add(world, BOX);
        world.redefine(0, BOX.withShape(new Shape.Box(8, 8)));
        return true;
    }

    private static boolean hasContactDetails(World world) {
        world.enableContactDetails();
        return true;
    }

    private static boolean hasQueries(World world) {
        add(world, BOX);
        return world.asQueries().bodiesWithin(Vec.ZERO, 1).length == 1;
    }

    /** Only the second shape touches the floor. */
    private static boolean hasCompoundBodies(World world) {
        ShapeDef foot = BOX.shapes().get(0);
        run(world, BOX.withShapes(List.of(foot.withOffset(new Vec(0, -40)), foot)), FLOOR);
        ContactList contacts = contactsOf(world);
        return contacts.size() == 1 && contacts.firstShape(0) == 1;
    }

    /** The box falls freely, into the floor. */
    private static boolean hasCollisionGroups(World world) {
        UnaryOperator<ShapeDef> grouped = shape -> shape.withCollisionGroup(1);
        return run(world, BOX.withEachShape(grouped), FLOOR.withEachShape(grouped))
                        .vy(0)
                > 20;
    }

    private static void add(World world, BodyDef... bodies) {
        for (int id = 0; id < bodies.length; id++) {
            world.add(id, bodies[id]);
        }
    }

    private static BodyStates run(World world, BodyDef... bodies) {
        add(world, bodies);
        for (int step = 0; step < STEPS; step++) {
            world.step(1 / 60.0);
        }
        BodyStates states = new BodyStates();
        world.read(states);
        return states;
    }

    private static ContactList contactsOf(World world) {
        ContactList contacts = new ContactList();
        world.readContacts(contacts);
        return contacts;
    }
}
