package org.hantei.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.engine.Engine;
import org.hantei.engine.Engines;
import org.hantei.engine.Entrant;
import org.hantei.exercise.host.Exercise;
import org.hantei.loader.LoadedScene;
import org.hantei.plugin.EngineRegistry;
import org.hantei.scene.level.ImportOptions;

/**
 * A scene and some engines that together answer one question.
 *
 * @param caption what to look for
 */
public record ReadyComparison(
        String title, String caption, String scene, int enemies, List<String> engines, Aside aside) {
    private static final String NAIVE = "aabb:broadphase=naive,reuse=false";
    private static final String GRID = "aabb:broadphase=grid,reuse=false";

    public static final ReadyComparison ENGINES =
            new ReadyComparison("Three engines", "", "arena", 300, Engines.DEFAULTS, Aside.NONE);
    public static final ReadyComparison BROADPHASES = new ReadyComparison(
            "Naive against broadphases",
            "Naive tests every pair of boxes, and a broadphase only those that are near. All four find the same"
                    + " pairs, so the crowds move alike. Each searches afresh on every tick.",
            "open-field",
            2_000,
            List.of(NAIVE, GRID, "aabb:broadphase=sap,reuse=false", "aabb:broadphase=tree,reuse=false"),
            Aside.GROWTH);
    public static final ReadyComparison RESPONSES = new ReadyComparison(
            "Responses",
            "Pushout lets a crowd squash. Axis and swept let nobody push. Impulse does neither, but is the most code."
                    + " Click a trial to watch it. Lesson 12 has harder cases, such as a slow walk over seams.",
            "arena",
            300,
            List.of("aabb:response=pushout", "aabb:response=axis", "aabb:response=swept", "aabb:response=impulse"),
            Aside.TRIALS);
    public static final ReadyComparison PRESETS = new ReadyComparison(
            "Stock against fast",
            "Stock is a library as its manual recommends. Fast is set up for a slow crowd, and is not safe for fast"
                    + " bodies. Look at the overlap as well as the time.",
            "arena",
            300,
            List.of("jbox2d:preset=stock", "jbox2d:preset=fast", "dyn4j:preset=stock", "dyn4j:preset=fast"),
            Aside.CHARTS);
    public static final List<ReadyComparison> ALL = List.of(ENGINES, BROADPHASES, RESPONSES, PRESETS);

    /** Students' exercises of one kind, beside ours. Empty if none of the engines is an exercise. */
    public static Optional<ReadyComparison> forExercises(List<Engine> engines) {
        return engines.stream()
                .flatMap(engine -> Exercise.of(engine).stream())
                .reduce((first, last) -> last)
                .map(kind -> {
                    boolean pairs = kind == Exercise.BROADPHASE;
                    List<String> ours =
                            pairs ? List.of(NAIVE, GRID) : List.of("aabb:response=pushout", "aabb:response=impulse");
                    Stream<String> theirs = engines.stream()
                            .filter(engine -> Exercise.of(engine).equals(Optional.of(kind)))
                            .map(Engine::id)
                            .limit(Session.MOST_LANES - ours.size());
                    return new ReadyComparison(
                            "Your " + kind.label(),
                            "Save your file, and it is loaded again. "
                                    + (pairs
                                            ? "A pair that it misses is ringed in red, and one that it tests twice in purple."
                                            : "The trials mark it. Click one to watch it."),
                            pairs ? "open-field" : "arena",
                            pairs ? 500 : 100,
                            Stream.concat(theirs, ours.stream()).toList(),
                            pairs ? Aside.GROWTH : Aside.TRIALS);
                });
    }

    /** The comparison that these panes make, if they make one. */
    public static Optional<ReadyComparison> shownBy(List<Entrant> entrants) {
        return Stream.concat(
                        ALL.stream(),
                        forExercises(entrants.stream().map(Entrant::engine).toList()).stream())
                .filter(ready -> ready.isShownBy(entrants))
                .findFirst();
    }

    public LoadedScene load() {
        return LoadedScene.load(scene, ImportOptions.USUAL, enemies, null, note -> {});
    }

    public List<Entrant> entrants(EngineRegistry registry) {
        return engines.stream().map(registry::entrant).toList();
    }

    public boolean isShownBy(List<Entrant> entrants) {
        return entrants.stream().map(Entrant::label).toList().equals(engines);
    }
}
