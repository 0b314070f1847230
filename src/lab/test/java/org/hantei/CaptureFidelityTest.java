package org.hantei;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Vec;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A captured world, run on its own engine, goes on as the game does. With {@code -Dworlds=60}, a few bodies in a thousand
 * stray although their copies agree. The cause is not known.
 */
class CaptureFidelityTest {
    private static final int WORLDS = Integer.getInteger("worlds", 4);
    private static final int TICKS = 60;

    /**
     * A body is chaotic if the library itself puts it this many px elsewhere in a copy of the world that is only mirrored
     * and moved. It takes several copies to tell, because dyn4j's time of impact branches on the last bit of a distance.
     */
    private static final double CHAOTIC = 0.1;

    private static final int COPIES = 4;
    private static final double RISE = 0.137;

    /** The farthest, in px, that a body gets from the game's: in the scene, and in the game's copies. */
    private static final class Drift {
        String body = "";
        double inScene;
        double inCopies;

        @Override
        public String toString() {
            return body + " drifts " + inScene + " px, and " + inCopies + " px in the copies";
        }
    }

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"jbox2d", "dyn4j", "box2d"})
    void staysWithinAPixelForASecond(String library) {
        List<Drift> all = new ArrayList<>();
        for (int seed = 0; seed < WORLDS; seed++) {
            all.addAll(drifts(library, seed));
        }
        List<Drift> steady =
                all.stream().filter(drift -> drift.inCopies < CHAOTIC).toList();
        assertThat(steady).hasSizeGreaterThan(all.size() * 3 / 4);
        assertThat(steady).filteredOn(drift -> !(drift.inScene <= 1)).isEmpty();
    }

    private List<Drift> drifts(String library, int seed) {
        RandomGame level = RandomGame.of(seed);
        double scale = List.of(32, 16, 100).get(seed % 3);
        GameWorld game = level.build(library);
        List<GameWorld> copies = IntStream.range(0, COPIES)
                .mapToObj(copy -> level.mirrored(copy * RISE).build(library))
                .toList();
        List<GameWorld> all = Stream.concat(Stream.of(game), copies.stream()).toList();
        for (int tick = 0; tick < seed % 4 * 15; tick++) {
            all.forEach(GameWorld::step);
        }
        Capture capture = game.capture(scale);
        Path file = folder.resolve(library + seed + ".yaml");
        capture.save(file);
        Scene scene = Scenes.load(file.toString());
        List<Drift> drifts = scene.bodies().stream().map(actor -> new Drift()).toList();
        try (Simulation simulation = new Simulation(Setup.of(scene), Entrant.parse(capture.engine()))) {
            for (int tick = 0; tick < TICKS; tick++) {
                all.forEach(GameWorld::step);
                simulation.tick(Input.NOBODY);
                for (int id = 0; id < drifts.size(); id++) {
                    String name = scene.bodies().get(id).name();
                    Vec original = game.position(name);
                    Vec at = simulation.actors().position(id);
                    Drift drift = drifts.get(id);
                    drift.body = name + " of world " + seed;
                    drift.inScene = Math.max(
                            drift.inScene,
                            new Vec(at.x(), -at.y())
                                    .minus(original.times(scale))
                                    .length());
                    for (int copy = 0; copy < COPIES; copy++) {
                        Vec there = RandomGame.mirrored(copies.get(copy).position(name))
                                .minus(new Vec(0, copy * RISE));
                        drift.inCopies =
                                Math.max(drift.inCopies, there.minus(original).length() * scale);
                    }
                }
            }
        }
        all.forEach(GameWorld::close);
        return drifts;
    }
}
