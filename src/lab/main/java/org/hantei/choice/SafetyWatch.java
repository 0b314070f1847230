package org.hantei.choice;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.referee.Referee;
import org.hantei.scene.Actor;
import org.hantei.scene.crowd.FlowField;
import org.hantei.sim.Actors;

/** Adds up one run's {@link Safety}. */
final class SafetyWatch {
    /** A body that starts in a wall may be jostled this many px deeper before the depth counts as the engine's. */
    private static final double STARTING_DEPTH_TOLERANCE = 0.5;

    /** What decides which gaps a body fits through and which walls stop it. */
    private record Probe(double width, int layers, int mask) {}

    private final Actors actors;
    private final Bounds walls;
    private final double startingDepth;
    private final Set<Actor> outside = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Probe, FlowField> waysOut = new HashMap<>();
    private long wallChangesSeen;
    /** What is left of the starting depth. It only shrinks. */
    private double excusedDepth;

    private double wallDepth;
    private int escapes;
    private int lost;

    /** Create it before the first tick. */
    SafetyWatch(Actors actors) {
        this.actors = actors;
        walls = bodies().stream()
                .filter(body -> body.type() == BodyType.STATIC && !body.sensor())
                .map(body -> body.boundsAt(body.position(), body.angle()))
                .reduce(Bounds::union)
                .orElse(new Bounds(0, 0, 0, 0).grown(Double.POSITIVE_INFINITY));
        Referee atStart = new Referee(actors);
        atStart.observe(false);
        startingDepth = atStart.wallOverlapNow();
        excusedDepth = startingDepth;
    }

    void afterTick(Referee referee) {
        double depth = referee.wallOverlapNow();
        if (excusedDepth == 0 || depth > excusedDepth + STARTING_DEPTH_TOLERANCE) {
            wallDepth = Math.max(wallDepth, depth);
        }
        excusedDepth = Math.min(excusedDepth, depth);
        escapes = referee.escapesSinceStart();
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            if (actor != null && isOutside(id) && outside.add(actor) && wasWalledIn(actor.body())) {
                lost++;
            }
        }
    }

    Safety safety() {
        return new Safety(escapes, lost, wallDepth, startingDepth);
    }

    private boolean isOutside(int id) {
        double x = actors.states().x(id);
        double y = actors.states().y(id);
        return x < walls.minX() || x > walls.maxX() || y < walls.minY() || y > walls.maxY();
    }

    /** Whether no path leads from its starting place to the outside. A body that falls down a pit is not lost. */
    private boolean wasWalledIn(BodyDef body) {
        if (body.type() != BodyType.DYNAMIC || body.sensor()) {
            return false;
        }
        if (wallChangesSeen != actors.wallChanges()) {
            wallChangesSeen = actors.wallChanges();
            waysOut.clear();
        }
        ShapeDef solid = body.shapes().stream()
                .filter(shape -> !shape.sensor())
                .findFirst()
                .orElseThrow();
        // Half its size, so that a gap that it can be squeezed through counts as open.
        double width = Math.min(solid.shape().width(), solid.shape().height()) / 2;
        FlowField wayOut = waysOut.computeIfAbsent(new Probe(width, solid.layers(), solid.mask()), this::wayOut);
        return wayOut.targetFrom(body.position().x(), body.position().y()) < 0;
    }

    private FlowField wayOut(Probe probe) {
        double side = Math.max(Shape.MIN_SIZE, probe.width());
        FlowField field = new FlowField(
                bodies(),
                BodyDef.of(BodyType.DYNAMIC, new Shape.Box(side, side), 0, 0)
                        .withLayers(probe.layers())
                        .withMask(probe.mask()));
        field.leadTo(List.of(new Vec(walls.minX() - walls.width(), walls.minY() - walls.height())));
        return field;
    }

    private List<BodyDef> bodies() {
        return IntStream.range(0, actors.idLimit())
                .mapToObj(actors::actor)
                .filter(Objects::nonNull)
                .map(Actor::body)
                .toList();
    }
}
