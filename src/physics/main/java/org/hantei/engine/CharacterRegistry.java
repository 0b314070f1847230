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
        /** Running the result puts back what it knows of its latest move. */
        Runnable saveInput();
    }

    /** Values of {@link #movedFor} that are below every step's number. */
    private static final int NOT_YET = 0;

    private static final int LONG_AGO = 1;

    private static final int COURSE = 5;

    private final BitSet ids = new BitSet();
    /** By id, the number of the last step that a controller moved the body for. */
    private int[] movedFor = new int[0];

    private @Nullable Controller[] controllers = new Controller[0];
    /** By id, what {@link #relyOn} was given. A tolerance of 0 means that nothing relies on the body. */
    private double[] courses = new double[0];

    /** By id, for bodies of every type: whether it has been changed since {@link #takeChange} last asked. */
    private boolean[] changes = new boolean[16];

    private boolean anyCourse;
    private final BodyState state = new BodyState();
    private int step = LONG_AGO + 2;
    private double characterSpeed;
    private int characterLayers;
    private double platformSpeed = Double.NaN;
    private @Nullable Object workspace;

    CharacterRegistry() {}

    public boolean isKinematic(int id) {
        return ids.get(id);
    }

    /** For a kinematic body. */
    public boolean isCharacter(int id) {
        return wasJustMoved(id) || (movedFor[id] == NOT_YET && controllers[id] != null);
    }

    /** Whether a controller has moved a kinematic body for the coming step or the last one. */
    public boolean wasJustMoved(int id) {
        return movedFor[id] >= step - 1;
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
    public void markMoved(int id, Controller controller, double speed, int layers) {
        characterLayers |= layers;
        movedFor[id] = step;
        controllers[id] = controller;
        characterSpeed = Math.max(characterSpeed, speed);
    }

    /** Says that moves rely on a kinematic body going from (x, y) at this velocity, to within a distance. */
    public void relyOn(int id, double x, double y, double vx, double vy, double tolerance) {
        int row = COURSE * id;
        courses[row] = tolerance;
        courses[row + 1] = x;
        courses[row + 2] = y;
        courses[row + 3] = vx;
        courses[row + 4] = vy;
        anyCourse = true;
    }

    /** The highest speed of the characters that have been moved for the coming step, or 0 if none is in a mask. */
    public double characterSpeed(int mask) {
        return (characterLayers & mask) == 0 ? 0 : characterSpeed;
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
            courses = Arrays.copyOf(courses, COURSE * movedFor.length);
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
            courses[COURSE * id] = 0;
            platformSpeed = isCharacter(id) ? platformSpeed : Double.NaN;
        }
    }

    /**
     * Call after a step. The libraries limit how far a body goes in one step, and jbox2d takes a kinematic body too far
     * when something that touches it has an impact. Either could leave a character inside a wall.
     */
    void keepCourses(World world, double seconds) {
        for (int id = anyCourse ? ids.nextSetBit(0) : -1; id >= 0; id = ids.nextSetBit(id + 1)) {
            int row = COURSE * id;
            if (courses[row] > 0) {
                double x = courses[row + 1] + courses[row + 3] * seconds;
                double y = courses[row + 2] + courses[row + 4] * seconds;
                world.read(id, state);
                if (Math.abs(state.x() - x) + Math.abs(state.y() - y) > courses[row]) {
                    world.teleport(id, x, y);
                }
                courses[row] = 0;
            }
        }
        anyCourse = false;
    }

    void nextStep() {
        step++;
        characterSpeed = 0;
        characterLayers = 0;
        platformSpeed = Double.NaN;
    }

    /** Running the result puts back what is known now. */
    Runnable save() {
        BitSet savedIds = (BitSet) ids.clone();
        int[] savedMoves = movedFor.clone();
        int savedStep = step;
        double savedSpeed = characterSpeed;
        int savedLayers = characterLayers;
        List<Runnable> moves = new ArrayList<>();
        for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
            Controller controller = controllers[id];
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
            Arrays.fill(courses, 0);
            Arrays.fill(changes, true);
            step = savedStep;
            characterSpeed = savedSpeed;
            characterLayers = savedLayers;
            platformSpeed = Double.NaN;
            moves.forEach(Runnable::run);
        };
    }
}
