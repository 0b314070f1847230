package org.hantei.choice;

import java.util.List;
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

/** Two seconds from the thick of a large scene, on which settings can be tried for a fraction of a whole run's time. */
final class Excerpt {
    private static final int TICKS = 120;

    /** The bodies start as another engine left them, and need this long to take on the overlap of their own. */
    private static final int SETTLE = 70;

    /** A run of fewer bodies times ticks is quick enough to make whole. */
    private static final int WORTH_CUTTING = 150_000;

    private Excerpt() {}

    /** Empty for a small scene, and for one whose joints or input belong to its own start. */
    static Optional<RunPlan> of(RunPlan plan, Entrant pilot, Progress progress) {
        Setup setup = plan.setup();
        long moving = setup.actors().stream()
                .filter(actor -> actor.body().type() == BodyType.DYNAMIC)
                .count();
        if (moving * plan.ticks() < WORTH_CUTTING
                || plan.ticks() < 2 * TICKS
                || !setup.joints().isEmpty()
                || !plan.inputs().isEmpty()) {
            return Optional.empty();
        }
        int from = plan.settle() + (plan.ticks() - plan.settle()) * 2 / 3 + 1;
        progress.begin("playing the scene", from);
        return Optional.ofNullable(
                        Runner.run(new RunPlan(setup, from, from - 1), pilot, simulation -> progress.advance())
                                .measured())
                .map(end -> new RunPlan(
                        new Setup(
                                setup.scene().withExpectations(List.of()),
                                setup.enemies(),
                                setup.seed(),
                                end.bodies().stream().map(Excerpt::goingOn).toList()),
                        TICKS,
                        SETTLE));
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
