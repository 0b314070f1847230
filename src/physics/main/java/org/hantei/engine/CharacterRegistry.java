package org.hantei.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the character controllers of one world share. A platform keeps its velocity, but
 * a character's velocity is known only once its controller has moved it for the coming step. A body counts as a
 * character from when it gets a controller, for as long as that moves it on every step. Public for Hantei's own use.
 */
public final class CharacterRegistry {
    /** Whatever moves a character. */
    public interface Controller {
        /** Running the result puts back the input of its latest move. */
        Runnable saveInput();
    }

    /** Values of {@link #movedFor} that are below every step's number. */
    private static final int NOT_YET = 0;

    private static final int LONG_AGO = 1;

    private final BitSet ids = new BitSet();
    /** By id, the number of the last step that a controller moved the body for. */
    private int[] movedFor = new int[0];

    private @Nullable Controller[] controllers = new Controller[0];
    /** By id, three numbers from {@link #expectAt}. A tolerance of 0 means that there is no target. */
    private double[] targets = new double[0];

    /** By id, for bodies of every type: whether it has been changed since {@link #takeChange} last asked. */
    private boolean[] changes = new boolean[16];

    private boolean anyTarget;
    private final BodyState state = new BodyState();
    private int step = LONG_AGO + 2;
    private double characterSpeed;
    private double platformSpeed = Double.NaN;
    private @Nullable Object workspace;

    CharacterRegistry() {}

    public boolean isKinematic(int id) {
        return ids.get(id);
    }

    /** For a kinematic body. */
    public boolean isCharacter(int id) {
        return movedFor[id] >= step - 1 || (movedFor[id] == NOT_YET && controllers[id] != null);
    }

    /** The controller that has moved a kinematic body for the coming step, if one has. */
    public @Nullable Controller movedBy(int id) {
        return movedFor[id] == step ? controllers[id] : null;
    }

    /** Makes a kinematic body a character. */
    public void claim(int id, Controller controller) {
        controllers[id] = controller;
        platformSpeed = Double.NaN;
    }

    /** Records that a controller is giving its character this speed for the coming step. */
    public void markMoved(int id, Controller controller, double speed) {
        movedFor[id] = step;
        controllers[id] = controller;
        characterSpeed = Math.max(characterSpeed, speed);
    }

    /** Says where the coming step must leave a character, to within a distance, unless the game moves it again first. */
    public void expectAt(int id, double x, double y, double tolerance) {
        targets[3 * id] = x;
        targets[3 * id + 1] = y;
        targets[3 * id + 2] = tolerance;
        anyTarget = true;
    }

    /** The highest speed of the characters that have been moved for the coming step. */
    public double characterSpeed() {
        return characterSpeed;
    }

    /** The lowest id from {@code from} on of a kinematic body that is not a character, or -1. */
    public int nextPlatform(int from) {
        int id = ids.nextSetBit(from);
        while (id >= 0 && isCharacter(id)) {
            id = ids.nextSetBit(id + 1);
        }
        return id;
    }

    /** What {@link #setPlatformSpeed} was given, or NaN if a platform may have changed since. */
    public double platformSpeed() {
        return platformSpeed;
    }

    public void setPlatformSpeed(double highest) {
        platformSpeed = highest;
    }

    /** Whether a body has been added, redefined or teleported since this was last asked. */
    public boolean takeChange(int id) {
        if (!changes[id]) {
            return false;
        }
        changes[id] = false;
        return true;
    }

    /** Every body's id is below this. */
    public int idCapacity() {
        return changes.length;
    }

    /** The scratch space that the controllers share, so that thousands of them stay small. */
    public <T> T workspace(Class<T> type, Supplier<T> create) {
        Object shared = workspace == null ? create.get() : workspace;
        workspace = shared;
        return type.cast(shared);
    }

    void add(int id) {
        if (id >= movedFor.length) {
            movedFor = Arrays.copyOf(movedFor, id + id / 2 + 16);
            controllers = Arrays.copyOf(controllers, movedFor.length);
            targets = Arrays.copyOf(targets, 3 * movedFor.length);
        }
        ids.set(id);
        movedFor[id] = NOT_YET;
        controllers[id] = null;
    }

    void remove(int id) {
        ids.clear(id);
    }

    /** A character whose velocity the game sets itself is a platform for now. */
    void velocitySet(int id) {
        if (isKinematic(id) && movedFor[id] != step && (movedFor[id] != NOT_YET || controllers[id] != null)) {
            movedFor[id] = LONG_AGO;
        }
        motionChanged(id);
    }

    /** A body was given another position, velocity, spin or shape. */
    void changed(int id) {
        changes = id < changes.length ? changes : Arrays.copyOf(changes, id + id / 2);
        changes[id] = true;
        motionChanged(id);
    }

    private void motionChanged(int id) {
        if (isKinematic(id)) {
            targets[3 * id + 2] = 0;
            platformSpeed = isCharacter(id) ? platformSpeed : Double.NaN;
        }
    }

    /**
     * Call after a step. The libraries limit how far a body goes in one step, and jbox2d takes a kinematic body too far
     * when something that touches it has an impact. Either could leave a character inside a wall.
     */
    void putCharactersOnTarget(World world) {
        for (int id = anyTarget ? ids.nextSetBit(0) : -1; id >= 0; id = ids.nextSetBit(id + 1)) {
            double tolerance = targets[3 * id + 2];
            if (tolerance > 0) {
                targets[3 * id + 2] = 0;
                world.read(id, state);
                if (Math.abs(state.x() - targets[3 * id]) + Math.abs(state.y() - targets[3 * id + 1]) > tolerance) {
                    world.teleport(id, targets[3 * id], targets[3 * id + 1]);
                }
            }
        }
        anyTarget = false;
    }

    void nextStep() {
        step++;
        characterSpeed = 0;
        platformSpeed = Double.NaN;
    }

    /** Running the result puts back what is known now. */
    Runnable save() {
        BitSet savedIds = (BitSet) ids.clone();
        int[] savedMoves = movedFor.clone();
        int savedStep = step;
        double savedSpeed = characterSpeed;
        List<Runnable> moves = new ArrayList<>();
        for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
            Controller controller = movedBy(id);
            if (controller != null) {
                int character = id;
                moves.add(controller.saveInput());
                moves.add(() -> controllers[character] = controller);
            }
        }
        return () -> {
            ids.clear();
            ids.or(savedIds);
            System.arraycopy(savedMoves, 0, movedFor, 0, savedMoves.length);
            Arrays.fill(targets, 0);
            Arrays.fill(changes, true);
            step = savedStep;
            characterSpeed = savedSpeed;
            platformSpeed = Double.NaN;
            moves.forEach(Runnable::run);
        };
    }
}
