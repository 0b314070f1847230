package org.hantei.sim;

import java.util.stream.IntStream;
import org.hantei.engine.Entrant;
import org.hantei.scene.yaml.Scenes;

/** Runs a scene that is written inside a test. */
public final class Play {
    private Play() {}

    public static Simulation start(String engine, String scene) {
        return new Simulation(Setup.of(Scenes.parse("test", "version: 2\n" + scene)), Entrant.parse(engine));
    }

    public static Actors run(Simulation simulation, int ticks, Input input) {
        IntStream.range(0, ticks).forEach(tick -> simulation.tick(input));
        return simulation.actors();
    }
}
