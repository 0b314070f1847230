package org.hantei.sim;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.crowd.FlowField;
import org.jspecify.annotations.Nullable;

/** Keeps a flow field leading to the bodies of one name, as they move and as walls come and go. */
final class Pursuit {
    private static final int FEWEST_TICKS_BETWEEN = 12;
    /** A large field is refreshed less often, so that it costs about this many cells a tick. */
    private static final int CELLS_A_TICK = 10_000;

    private final Actors actors;
    private final String target;
    private final Actors.Group targets;
    private final BodyDef walker;
    private FlowField field;
    private int[] targetIds = new int[0];
    private long wallChangesSeen = -1;
    private int due;

    Pursuit(Actors actors, String target, BodyDef walker) {
        this.actors = actors;
        this.target = target;
        this.walker = walker;
        targets = actors.group(target);
        field = new FlowField(List.of(), walker);
    }

    void update(int tick) {
        if (tick < due) {
            return;
        }
        if (wallChangesSeen != actors.wallChanges()) {
            wallChangesSeen = actors.wallChanges();
            field = new FlowField(
                    IntStream.range(0, actors.idLimit())
                            .mapToObj(actors::actor)
                            .filter(Objects::nonNull)
                            .filter(actor -> !actor.answersTo(target))
                            .map(Actor::body)
                            .toList(),
                    walker);
        }
        targetIds = Arrays.copyOf(targets.ids, targets.size);
        field.leadTo(IntStream.of(targetIds).mapToObj(actors::position).toList());
        due = tick + Math.max(FEWEST_TICKS_BETWEEN, field.cells() / CELLS_A_TICK);
    }

    /** Where a body should head for. Null if it has no way to a target. */
    @Nullable
    Vec goalOf(int id) {
        double x = actors.states().x(id);
        double y = actors.states().y(id);
        Vec waypoint = field.waypoint(x, y);
        if (waypoint != null) {
            return waypoint;
        }
        int index = field.targetFrom(x, y);
        return index < 0 || targetIds[index] == id || actors.actor(targetIds[index]) == null
                ? null
                : actors.position(targetIds[index]);
    }

    boolean isCutOff(int id) {
        return targetIds.length > 0
                && field.targetFrom(actors.states().x(id), actors.states().y(id)) < 0;
    }
}
