package org.hantei.lesson.exhibit;

import java.util.List;
import java.util.Set;
import org.hantei.draw.Layer;
import org.hantei.engine.Entrant;
import org.hantei.referee.EngineCalls;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;

/**
 * A scene and some engines to run it on.
 *
 * @param names what the lesson calls each engine
 * @param calls how each engine is called: directly, or with a time limit
 */
public record Staging(
        Scene scene,
        int enemies,
        List<String> names,
        List<Entrant> entrants,
        Set<Layer> layers,
        EngineCalls.Factory calls) {
    public Setup setup() {
        return Setup.of(scene, enemies, Setup.DEFAULT_SEED);
    }
}
