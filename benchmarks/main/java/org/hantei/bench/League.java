package org.hantei.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.Support;
import org.hantei.results.Suite;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;

/** Which engines meet on which workloads, in the league and in the duels. */
record League(Suites suites) {
    /** The league has half of each one's enemies, or its slowest engines would leave no time for a third round. */
    private static final List<String> CROWDS = List.of("crowd", "crowd-round", "horde", "dungeon");

    static final List<String> HEAPS = List.of("ball-pit", "resting");
    /** These keep their own size in every run. */
    private static final List<String> STRUCTURES = List.of("pyramid", "tumbler", "bridge", "ragdolls");

    /** This heap falls asleep while it is measured, so its cost awake and its time to sleep are measured apart. */
    private static final String COMES_TO_REST = "ball-pit";

    private static final String BOX2D = "box2d";
    /** These come first, since ratios are over the first engine that runs a workload. */
    private static final Set<String> YARDSTICKS = Set.of(BenchPlan.OURS, BOX2D);

    Stream<Block> workloads() {
        Scene own = plan().scene();
        if (own != null) {
            return Stream.of(block(Suite.LEAGUE, own, suites.middleSize(), entrants()));
        }
        // A quick run has time for one workload of each kind.
        return Stream.of(CROWDS, HEAPS, STRUCTURES)
                .flatMap(List::stream)
                .filter(name -> !plan().quick() || name.matches("crowd|horde|ball-pit|bridge"))
                .map(Scenes::load)
                .map(scene -> block(Suite.LEAGUE, scene, enemies(scene), entrants()));
    }

    /** Ours against each Box2D on the crowds at their own size. With so few engines, there is time for more rounds. */
    Stream<Block> duels() {
        return CROWDS.stream()
                .map(Scenes::load)
                .map(scene -> block(
                        Suite.DUELS,
                        scene,
                        scene.defaultEnemyCount(),
                        entrants()
                                .filter(entrant -> id(entrant).equals(BenchPlan.OURS)
                                        || id(entrant).startsWith(BOX2D))))
                .filter(block -> block.runnable().size() > 1);
    }

    int enemies(Scene scene) {
        int own = scene.defaultEnemyCount();
        if (own == 0 || STRUCTURES.contains(scene.name())) {
            return own;
        }
        return suites.firstSizeOr(plan().quick() ? Suites.SMALL : CROWDS.contains(scene.name()) ? own / 2 : own);
    }

    private Stream<Entrant> entrants() {
        if (!plan().engines().isEmpty()) {
            return plan().engines().stream().distinct();
        }
        return plan().everyEngine().sorted(Comparator.comparing(entrant -> !YARDSTICKS.contains(id(entrant))));
    }

    private Block block(Suite suite, Scene scene, int enemies, Stream<Entrant> entrants) {
        return new Block(
                entrants.map(entrant -> job(suite, scene, enemies, entrant)).toList(), true);
    }

    private Job job(Suite suite, Scene scene, int enemies, Entrant entrant) {
        if (skipsRotation(suites.setup(scene, enemies), entrant)) {
            return suites.step(suite, scene, entrant, enemies).leftOutBecause("it does not turn bodies");
        }
        if (plan().scene() != null
                || !plan().engines().isEmpty()
                || !scene.name().equals(COMES_TO_REST)) {
            return suites.tunedStep(suite, scene, entrant, enemies);
        }
        Job awake = suites.tunedStep(suite, scene, TimeToSleep.withSleep(entrant, false), enemies);
        return plan().quick() ? awake : awake.with("comesToRest", true);
    }

    private BenchPlan plan() {
        return suites.plan();
    }

    private static boolean skipsRotation(Setup setup, Entrant entrant) {
        return setup.featuresAt(Support.APPROXIMATED, entrant).contains(Feature.ROTATION.label());
    }

    private static String id(Entrant entrant) {
        return entrant.engine().id();
    }
}
