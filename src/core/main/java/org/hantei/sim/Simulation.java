package org.hantei.sim;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.hantei.engine.ContactEvents;
import org.hantei.engine.ContactList;
import org.hantei.engine.Entrant;
import org.hantei.engine.Internals;
import org.hantei.engine.Queries;
import org.hantei.engine.Readouts;
import org.hantei.engine.SelfTimed;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Expectation;
import org.hantei.scene.Scene;
import org.jspecify.annotations.Nullable;

/**
 * One scene on one engine. A tick is {@link #beforeStep}, {@link #step} and {@link #afterStep}; they are separate so
 * that JMH can put its clock around the middle one. The same setup and the same input on each tick give the same run.
 */
public final class Simulation implements AutoCloseable {

    private final World world;
    private final Actors actors;
    private final Rulebook rules;
    private final Editor editor;
    private final ContactEvents contacts = new ContactEvents();
    private final Drivers drivers;
    private final LevelEdge edge;
    private final @Nullable Reinforcements reinforcements;
    private final Consumer<Actor> spawn = this::spawn;
    private final boolean readsContacts;
    private int tick;
    private long commandNanos;
    private long stepNanos;
    private long readNanos;
    private long stepBytes;

    /** Contacts are only read where the scene needs them. */
    public Simulation(Setup setup, Entrant entrant) {
        this(setup, entrant.open(setup.scene().gravity()));
    }

    /** The world must be empty, and have the scene's gravity. The simulation closes it. */
    public Simulation(Setup setup, World world) {
        this.world = world;
        actors = new Actors(world);
        drivers = new Drivers(actors, setup.seed());
        rules = new Rulebook(setup.scene().rules(), actors, drivers, setup.seed());
        edge = new LevelEdge(setup);
        reinforcements = Reinforcements.of(setup, actors, edge);
        editor = new Editor(setup.scene(), actors, world, spawn);
        readsContacts = rules.needsContacts()
                || setup.everyActor().anyMatch(Driver::walks)
                || setup.scene().expectations().stream()
                        .anyMatch(wanted -> wanted.measure() == Expectation.Measure.UNREPORTED_PUSHES);
        try {
            setup.actors().forEach(actors::add);
            actors.join(setup.joints());
            for (int id = 0; id < setup.actors().size(); id++) {
                introduce(id, setup.actors().get(id));
            }
            actors.takeEngineNanos();
        } catch (RuntimeException | Error failure) {
            world.close();
            throw failure;
        }
    }

    private static long allocatedBytes() {
        return AllocationCounter.CURRENT == null ? 0 : AllocationCounter.CURRENT.bytes();
    }

    public void tick(Input input) {
        beforeStep(input);
        long allocated = allocatedBytes();
        long start = System.nanoTime();
        step();
        stepNanos = System.nanoTime() - start;
        stepBytes = allocatedBytes() - allocated;
        if (world instanceof SelfTimed engine) {
            commandNanos += stepNanos - engine.stepNanos();
            stepNanos = engine.stepNanos();
            // What was allocated carried the commands, and is no part of the step.
            stepBytes = 0;
        }
        afterStep();
    }

    /** Spawns, steers, and gives the engine its commands. */
    public void beforeStep(Input input) {
        rules.expire(tick);
        if (reinforcements != null) {
            reinforcements.countLosses();
            reinforcements.send(tick, this::spawn);
        }
        rules.spawn(tick, spawn);
        boolean edited = !input.edits().isEmpty();
        if (edited) {
            input.edits().forEach(editor::reshape);
        }
        drivers.dropThoseOfRemovedBodies();
        drivers.steer(tick, input, contacts);
        long start = System.nanoTime();
        drivers.command(world);
        commandNanos = System.nanoTime() - start;
        if (edited) {
            input.edits().forEach(editor::pull);
        }
    }

    public void step() {
        world.step(Scene.TICK_SECONDS);
    }

    /** Reads the engine's result and applies the rules to it. */
    public void afterStep() {
        long start = System.nanoTime();
        actors.read();
        if (readsContacts) {
            contacts.read(world);
        }
        readNanos = System.nanoTime() - start;
        actors.checkFinite();
        rules.answer(contacts.met());
        drivers.dropThoseOfRemovedBodies();
        commandNanos += actors.takeEngineNanos();
        tick++;
    }

    private int spawn(Actor actor) {
        int id = actors.add(actor);
        introduce(id, actor);
        return id;
    }

    private void introduce(int id, Actor actor) {
        drivers.add(id, actor);
        drivers.attachMover(world, id, actor);
        rules.added(id, actor, tick);
    }

    /** How many ticks are complete. */
    public int ticks() {
        return tick;
    }

    public Actors actors() {
        return actors;
    }

    /** The pairs that touched on the last tick. It is empty unless the scene needs contacts. */
    public ContactList contacts() {
        return contacts.touching();
    }

    public Queries queries() {
        return world.asQueries();
    }

    public long score() {
        return rules.score();
    }

    /** How many bodies have fallen or strayed out of the level, whether or not they were then replaced. */
    public int leftLevel() {
        long outside = IntStream.range(0, actors.idLimit())
                .filter(id -> edge.isCrossedBy(actors, id))
                .count();
        return (int) outside + (reinforcements == null ? 0 : reinforcements.leftLevel());
    }

    /** How many bodies that chase round the walls now have no way to their target. */
    public int cutOff() {
        return drivers.countCutOff();
    }

    /** Where a body that chases round the walls is heading now. */
    public Optional<Vec> waypointOf(int id) {
        return drivers.waypointOf(id);
    }

    public Optional<Readouts> readouts() {
        return world instanceof Readouts readouts ? Optional.of(readouts) : Optional.empty();
    }

    public Optional<Internals> internals() {
        return world instanceof Internals internals ? Optional.of(internals) : Optional.empty();
    }

    public Optional<SelfTimed> selfTimed() {
        return world instanceof SelfTimed engine ? Optional.of(engine) : Optional.empty();
    }

    /** What the engine took over the last tick's velocities and forces, and over adding and removing bodies. */
    public long commandNanos() {
        return commandNanos;
    }

    /** The last tick's step, by the engine's own clock if it is {@link SelfTimed}. */
    public long stepNanos() {
        return stepNanos;
    }

    /** What the last step allocated on the Java heap. */
    public long stepBytes() {
        return stepBytes;
    }

    /** What it took to read the last tick's bodies, and its contacts where the scene needs them. */
    public long readNanos() {
        return readNanos;
    }

    /**
     * All that the engine took of the last tick: commands, step and read-out. For a {@link SelfTimed} one it is the step
     * alone, because the rest is mostly a pipe that no game would have.
     */
    public long costNanos() {
        return world instanceof SelfTimed ? stepNanos : Math.max(0, commandNanos + stepNanos + readNanos);
    }

    @Override
    public void close() {
        world.close();
    }
}
