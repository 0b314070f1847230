package org.hantei.choice;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Progress;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.Actor;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;

/** A short run from the busy part of a scene. It shows what settings would cost, and is never used to judge safety. */
final class Excerpt {
    private static final int TICKS = 80;

    /** The bodies start as another engine left them, and need this long to form their contacts. */
    private static final int SETTLE = 40;

    /** A run of fewer bodies times ticks is quick enough to make whole. */
    private static final int WORTH_CUTTING = 200_000;

    private final RunPlan whole;
    private final List<Entrant> entrants;
    private @Nullable RunPlan excerpt;

    Excerpt(RunPlan whole, List<Entrant> entrants) {
        this.whole = whole;
        this.entrants = entrants;
    }

    static long movingBodies(RunPlan plan) {
        return plan.setup().actors().stream()
                .filter(actor -> actor.body().type() == BodyType.DYNAMIC)
                .count();
    }

    boolean isWorthRunningFirst() {
        return movingBodies(whole) * whole.ticks() >= WORTH_CUTTING && whole.ticks() >= 2 * TICKS;
    }

    /** Plays the scene up to the excerpt, on the first engine that can, unless that has been done. */
    void prepare(Progress progress) {
        if (excerpt == null) {
            excerpt = fromTheMiddle(progress).orElseGet(this::opening);
        }
    }

    RunPlan plan() {
        return Objects.requireNonNull(excerpt);
    }

    private RunPlan opening() {
        int ticks = Math.min(whole.ticks(), 2 * TICKS);
        return new RunPlan(withActors(whole.setup().actors()), ticks, ticks / 2, whole.inputs());
    }

    /** Empty for a short scene, and for one whose joints or input belong to its own start. */
    private Optional<RunPlan> fromTheMiddle(Progress progress) {
        if (whole.ticks() < 2 * TICKS
                || !whole.setup().joints().isEmpty()
                || !whole.inputs().isEmpty()) {
            return Optional.empty();
        }
        int from = whole.settle() + (whole.ticks() - whole.settle()) / 2 + 1;
        progress.begin("playing the scene", from);
        return entrants.stream()
                .filter(entrant -> Entry.ruling(whole, entrant).problem() == null)
                .findFirst()
                .map(pilot -> Runner.run(
                                new RunPlan(whole.setup(), from, from - 1), pilot, simulation -> progress.advance())
                        .measured())
                .map(end -> new RunPlan(
                        withActors(end.bodies().stream().map(Excerpt::goingOn).toList()), TICKS, SETTLE));
    }

    private Setup withActors(List<Actor> actors) {
        Setup setup = whole.setup();
        return new Setup(setup.scene().withExpectations(List.of()), setup.enemies(), setup.seed(), actors);
    }

    private static Actor goingOn(RunResult.Body body) {
        BodyDef start = body.actor().body();
        return start.type() == BodyType.STATIC
                ? body.actor()
                : body.actor()
                        .withBody(start.withPosition(body.position())
                                .withVelocity(body.velocity())
                                .withAngle(Math.toRadians(body.angle())));
    }
}
