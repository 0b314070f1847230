package org.hantei.bench.direct;

import java.util.Objects;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.sim.Setup;

/** One room of the crowd as a game would write it on a library: no contract, no behaviours, no checks. */
public final class DirectCrowd {
    public final DirectWorld world;
    private final int gopher;
    private final int count;
    private final Vec centre;
    private final double radius;
    private int ticks;

    public DirectCrowd(Setup setup, Entrant entrant) {
        world = DirectWorld.of(setup, entrant);
        count = setup.actors().size();
        gopher = count - setup.enemies() - 1;
        Actor circling = setup.actors().get(gopher);
        centre = ((Behaviour.Orbit) Objects.requireNonNull(circling.behaviour()).goal()).centre();
        radius = circling.body().position().minus(centre).length();
    }

    public void tick() {
        Vec target = world.position(gopher);
        Vec due = centre.plus(new Vec(radius, 0).rotated(0.5 * ++ticks / 60));
        world.setVelocity(gopher, due.minus(target).times(60));
        for (int enemy = gopher + 1; enemy < count; enemy++) {
            Vec toward = target.minus(world.position(enemy));
            Vec velocity = world.velocity(enemy);
            world.setVelocity(
                    enemy,
                    velocity.plus(
                            toward.times(60 / toward.length()).minus(velocity).times(0.1)));
        }
        world.step();
    }
}
