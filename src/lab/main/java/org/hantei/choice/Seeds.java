package org.hantei.choice;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.referee.RunPlan;
import org.hantei.scene.Behaviour;
import org.hantei.sim.Setup;

/** One plan on several seeds. */
final class Seeds {
    private Seeds() {}

    /** The plan itself, and then the seeds after its own. A recording, or a scene with nothing random, has only one. */
    static List<RunPlan> of(RunPlan plan, int count) {
        if (!plan.inputs().isEmpty() || !usesSeed(plan.setup())) {
            return List.of(plan);
        }
        return Stream.concat(Stream.of(plan), LongStream.range(1, count).mapToObj(step -> reseeded(plan, step)))
                .toList();
    }

    private static boolean usesSeed(Setup setup) {
        return setup.scene().enemies() != null
                || setup.scene().rules().stream()
                        .anyMatch(rule -> rule.template().isPresent())
                || setup.everyActor()
                        .flatMap(actor -> Stream.ofNullable(actor.behaviour()))
                        .anyMatch(behaviour -> behaviour.goal() instanceof Behaviour.Wander);
    }

    /** A level that is full may have room on this seed alone. It then keeps its layout, and the rest is reseeded. */
    private static RunPlan reseeded(RunPlan plan, long step) {
        Setup setup = plan.setup();
        long seed = setup.seed() + step;
        Setup other;
        try {
            other = Setup.of(setup.scene(), setup.enemies(), seed);
        } catch (BadInputException noRoom) {
            other = new Setup(setup.scene(), setup.enemies(), seed, setup.actors());
        }
        return new RunPlan(other, plan.ticks(), plan.settle());
    }
}
