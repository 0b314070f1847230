package org.hantei.engine;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Which bodies a world has, by id. */
final class BodyTable {
    final CharacterRegistry registry = new CharacterRegistry();

    @Nullable
    BodyDef[] definitions = new BodyDef[16];
    /** Every id in use is below this. */
    int idLimit;

    /** Kept apart, so that a command need not fetch its body's definition. */
    private @Nullable BodyType[] types = new BodyType[definitions.length];

    private final BitSet justRemoved = new BitSet();
    /** Every body's state, kept only for an engine that cannot read just one. */
    private final BodyStates states = new BodyStates();

    private boolean statesAreCurrent;

    boolean contains(int id) {
        return id >= 0 && id < idLimit && definitions[id] != null;
    }

    BodyDef get(int id) {
        BodyDef body = id >= 0 && id < idLimit ? definitions[id] : null;
        if (body == null) {
            throw new BadInputException("there is no body with id " + id + "; it was never added, or has been removed");
        }
        return body;
    }

    BodyType typeOf(int id) {
        BodyType type = id >= 0 && id < types.length ? types[id] : null;
        return type != null ? type : get(id).type();
    }

    void checkFree(int id) {
        if (contains(id) || justRemoved.get(id)) {
            throw new BadInputException(
                    "id " + id + " is taken" + (contains(id) ? "; choose another" : " until after the next step"));
        }
    }

    void add(int id, BodyDef body) {
        if (id >= definitions.length) {
            definitions = Arrays.copyOf(definitions, id + id / 2);
            types = Arrays.copyOf(types, definitions.length);
        }
        definitions[id] = body;
        types[id] = body.type();
        idLimit = Math.max(idLimit, id + 1);
        if (body.type() == BodyType.KINEMATIC) {
            registry.add(id);
        }
        stateChanged(id);
    }

    void replace(int id, BodyDef body) {
        definitions[id] = body;
        types[id] = body.type();
        stateChanged(id);
    }

    void stateChanged(int id) {
        registry.changed(id);
        statesAreCurrent = false;
    }

    /** Every character does this on every step, so it must not make the next one read all the bodies again. */
    void velocitySet(int id, double vx, double vy) {
        if (types[id] == BodyType.KINEMATIC) {
            registry.velocitySet(id);
        }
        if (statesAreCurrent) {
            states.set(id, states.x(id), states.y(id), vx, vy, states.angle(id), states.spin(id));
        }
    }

    BodyStates statesOf(World world) {
        if (!statesAreCurrent) {
            world.read(states);
            statesAreCurrent = true;
        }
        return states;
    }

    void remove(int id) {
        definitions[id] = null;
        types[id] = null;
        justRemoved.set(id);
        registry.remove(id);
    }

    void nextStep() {
        justRemoved.clear();
        registry.nextStep();
        statesAreCurrent = false;
    }

    /** Running the result puts back which bodies there are now. */
    Runnable save() {
        @Nullable BodyDef[] saved = definitions.clone();
        @Nullable BodyType[] savedTypes = types.clone();
        BitSet removed = (BitSet) justRemoved.clone();
        int limit = idLimit;
        Runnable restoreRegistry = registry.save();
        return () -> {
            definitions = saved.clone();
            types = savedTypes.clone();
            justRemoved.clear();
            justRemoved.or(removed);
            idLimit = limit;
            restoreRegistry.run();
            statesAreCurrent = false;
        };
    }
}
