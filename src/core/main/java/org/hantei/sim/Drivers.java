package org.hantei.sim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ContactEvents;
import org.hantei.engine.ContactList;
import org.hantei.engine.ShapeDef;
import org.hantei.engine.World;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.crowd.FlowField;
import org.jspecify.annotations.Nullable;

/** The driver of each body that needs one, and the flow fields that they share. */
final class Drivers {
    /** Bodies that agree in all this take the same ways. */
    private record Pursuer(String target, Shape shape, int layers, int mask) {
        static Pursuer of(String target, Actor actor) {
            ShapeDef main = actor.body().shapes().get(actor.mainShape());
            return new Pursuer(target, FlowField.outlineOf(actor.body()), main.layers(), main.mask());
        }
    }

    private final Actors actors;
    private final long seed;
    private final List<Driver> inOrder = new ArrayList<>();
    private final Map<Pursuer, Pursuit> pursuits = new HashMap<>();
    private final Map<Driver, MovedPlayer> movedPlayers = new LinkedHashMap<>();
    private final CommandQueue commands = new CommandQueue();
    private @Nullable Driver[] byId = new Driver[0];
    private boolean anyWalks;
    private long removalsSeen;

    public Drivers(Actors actors, long seed) {
        this.actors = actors;
        this.seed = seed;
    }

    public void add(int id, Actor actor) {
        if (Driver.isNeededBy(actor)) {
            enlist(new Driver(id, actor, actors, pursuitFor(actor), seed));
            anyWalks |= Driver.walks(actor);
        }
    }

    /** Call after {@link #add}, once the body is in the world. */
    void attachMover(World world, int id, Actor actor) {
        Behaviour.Mover settings = actor.mover();
        Driver driver = driverOf(id);
        if (settings != null && driver != null) {
            movedPlayers.put(driver, driver.attachMover(world, settings));
        }
    }

    private void enlist(Driver driver) {
        if (driver.id >= byId.length) {
            byId = Arrays.copyOf(byId, driver.id + driver.id / 2 + 1);
        }
        byId[driver.id] = driver;
        inOrder.add(driver);
    }

    private @Nullable Pursuit pursuitFor(Actor actor) {
        Behaviour behaviour = actor.behaviour();
        BodyDef body = actor.body();
        return behaviour != null && behaviour.goal() instanceof Behaviour.Chase chase && chase.around()
                ? pursuits.computeIfAbsent(
                        Pursuer.of(chase.target(), actor), absent -> new Pursuit(actors, chase.target(), body))
                : null;
    }

    /** Call after any removal, before the body's id can be used again. */
    public void dropThoseOfRemovedBodies() {
        if (removalsSeen != actors.removals()) {
            removalsSeen = actors.removals();
            inOrder.removeIf(driver -> {
                boolean gone = actors.actor(driver.id) == null;
                byId[driver.id] = gone ? null : driver;
                return gone;
            });
            movedPlayers.keySet().removeIf(driver -> byId[driver.id] == null);
        }
    }

    /** Changes a dynamic body's velocity on the next tick, whatever else drives it. */
    public void knock(int id, Actor actor, Vec velocity) {
        Driver driver = driverOf(id);
        if (driver == null) {
            driver = new Driver(id, actor, actors, null, seed);
            enlist(driver);
        }
        driver.knock(velocity);
    }

    public void steer(int tick, Input input, ContactEvents contacts) {
        pursuits.values().forEach(pursuit -> pursuit.update(tick));
        for (int pair = 0; anyWalks && pair < contacts.touching().size(); pair++) {
            ContactList touching = contacts.touching();
            touch(touching.first(pair), touching.firstShape(pair), touching.second(pair), touching.secondShape(pair));
            touch(touching.second(pair), touching.secondShape(pair), touching.first(pair), touching.firstShape(pair));
        }
        for (int i = 0; i < inOrder.size(); i++) {
            inOrder.get(i).steer(input);
            inOrder.get(i).command(commands);
        }
    }

    private void touch(int id, int shape, int other, int otherShape) {
        Driver driver = driverOf(id);
        if (driver != null) {
            driver.touch(shape, other, otherShape);
        }
    }

    private @Nullable Driver driverOf(int id) {
        return id < byId.length ? byId[id] : null;
    }

    public void command(World world) {
        commands.giveTo(world);
        movedPlayers.values().forEach(MovedPlayer::move);
    }

    Optional<Vec> waypointOf(int id) {
        return Optional.ofNullable(driverOf(id)).map(Driver::waypoint);
    }

    public int countCutOff() {
        return (int) inOrder.stream().filter(Driver::isCutOff).count();
    }
}
