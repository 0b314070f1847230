package org.hantei.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.bench.direct.DirectWorld;
import org.hantei.bench.direct.Frames;
import org.hantei.bench.direct.PairFinder;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.Support;
import org.hantei.referee.Runner;
import org.hantei.results.Measurement;
import org.hantei.results.Suite;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;

/** The benchmarks of each suite, for one plan. */
final class Suites {
    static final int SMALL = 200;
    static final int LARGE = 10_000;
    private static final int LARGEST = 100_000;
    private static final String TOO_LONG = "it would take too long";

    /** This many enemies in the arena have gathered into one heap by the time that these further ticks have passed. */
    private static final int HEAP = 20_000;

    private static final int HEAP_SETTLE = 2_400;

    /** The largest crowds are timed for only this long, to leave time for three rounds. */
    private static final int SCALING_TICKS = 100;

    private record Population(String sceneText, int enemies) {}

    private final BenchPlan plan;
    private final Map<Population, Setup> setups = new HashMap<>();

    Suites(BenchPlan plan) {
        this.plan = plan;
    }

    BenchPlan plan() {
        return plan;
    }

    /** Placing a large crowd takes seconds, so every job of one workload and size shares its setup. */
    Setup setup(Scene scene, int enemies) {
        return setups.computeIfAbsent(
                new Population(scene.text(), enemies), absent -> Setup.of(scene, enemies, Setup.DEFAULT_SEED));
    }

    Stream<Block> blocksOf(Suite suite) {
        return switch (suite) {
            case LEAGUE -> new League(this).workloads();
            case DUELS -> new League(this).duels();
            case STEP -> Stream.concat(curves(), scaling());
            case PAIRS -> pairs();
            case QUERIES -> queries();
            case ADAPTERS -> adapters();
            case ALLOCATION -> allocation();
            case LOSSES -> losses();
            case RESPONSES -> Stream.of(steps(suite, plan.workload(), middleSize(), BenchPlan.responses()));
            case QUALITY ->
                Stream.of(steps(
                        suite,
                        plan.workload(),
                        plan.scene() == null ? firstSizeOr(SMALL) : middleSize(),
                        builtInAtTheirFastest().flatMap(this::sweep)));
            case TRIALS -> Stream.empty();
        };
    }

    private Stream<Block> curves() {
        Scene own = plan.scene();
        if (own != null || !plan.sizes().isEmpty()) {
            Stream<Integer> sizes = own != null && plan.sizes().isEmpty()
                    ? IntStream.of(4, 2, 1)
                            .mapToObj(part -> own.defaultEnemyCount() / part)
                            .distinct()
                    : plan.sizes().stream();
            return sizes.map(size -> steps(Suite.STEP, plan.workload(), size, curveEntrants(true)));
        }
        if (plan.includes(Suite.LEAGUE) && measuresScaling()) {
            // The league and the scaling blocks have the points beyond this one, so it takes their settings.
            Scene crowd = plan.workload();
            int inLeague = new League(this).enemies(crowd);
            return Stream.of(new Block(
                    plan.asShipped()
                            .map(entrant -> tunedOn(step(Suite.STEP, crowd, entrant, SMALL), crowd, entrant, inLeague))
                            .toList(),
                    false));
        }
        int stockAt = plan.quick() ? 100 : 500;
        int mostForLibraries = !plan.quick() ? 2_000 : plan.includes(Suite.LEAGUE) ? 100 : 500;
        return IntStream.of(100, 500, 2_000, LARGE)
                .filter(size -> size < LARGE || !measuresScaling())
                .mapToObj(size -> new Block(
                        steps(Suite.STEP, plan.workload(), size, curveEntrants(size == stockAt)).jobs().stream()
                                .map(job ->
                                        job.leftOutBecause(job.isOurs() || size <= mostForLibraries ? null : TOO_LONG))
                                .toList(),
                        false));
    }

    private Stream<Entrant> curveEntrants(boolean stockToo) {
        return !plan.engines().isEmpty()
                ? plan.engines().stream()
                : plan.asShipped()
                        .flatMap(entrant -> stockToo && (plan.scene() != null || !plan.isPlugin(entrant))
                                ? Stream.of(entrant, entrant.atItsFastest())
                                : Stream.of(entrant.atItsFastest()));
    }

    private boolean measuresScaling() {
        return !plan.quick()
                && plan.scene() == null
                && plan.engines().isEmpty()
                && plan.sizes().isEmpty()
                && !plan.without().contains(BenchPlan.OURS);
    }

    /** Ten times the crowd, and a second thread. */
    private Stream<Block> scaling() {
        if (!measuresScaling()) {
            return Stream.empty();
        }
        Entrant ours = Entrant.parse(BenchPlan.OURS);
        Entrant threaded = ours.with("threads=2");
        Stream<List<Job>> crowds = Stream.of("crowd", "crowd-round")
                .map(Scenes::load)
                .map(scene -> List.of(
                        briefly(scene, ours, LARGEST), briefly(scene, ours, LARGE), briefly(scene, threaded, LARGEST)));
        return Stream.concat(crowds, Stream.of(List.of(heap(ours), heap(threaded))))
                .map(jobs -> new Block(jobs, false));
    }

    private Job briefly(Scene scene, Entrant entrant, int enemies) {
        return stretch(scene.name(), scene, entrant, enemies, scene.settle());
    }

    private Job heap(Entrant entrant) {
        return stretch(Measurement.PACKED, Scenes.load("arena"), entrant, HEAP, HEAP_SETTLE);
    }

    private Job stretch(String workload, Scene scene, Entrant entrant, int enemies, int from) {
        Job whole = step(Suite.STEP, scene, entrant, enemies);
        int to = from + SCALING_TICKS;
        return new Job(
                new Measurement.Key(Suite.STEP, workload, entrant.label(), enemies),
                StepBenchmark.class,
                whole.with("settle", from).with("ticks", to).parameters(),
                SCALING_TICKS,
                whole.callMillis() / scene.ticks() * to,
                null);
    }

    /** Even boxes are measured at every size. The other layouts show at one size who is upset by what. */
    private Stream<Block> pairs() {
        List<Integer> curve = plan.quick() ? List.of(10, 100, 1_000, LARGE) : List.of(10, 100, 1_000, LARGE, LARGEST);
        return (plan.quick() ? Stream.of(Frames.Layout.UNIFORM) : Stream.of(Frames.Layout.values()))
                .flatMap(layout -> (!plan.sizes().isEmpty()
                                ? plan.sizes()
                                : layout == Frames.Layout.UNIFORM ? curve : List.of(2_000))
                        .stream().map(count -> pairs(layout, count)));
    }

    private Block pairs(Frames.Layout layout, int count) {
        return new Block(
                Stream.concat(PairFinder.OURS.stream(), PairFinder.LIBRARIES.stream())
                        .map(finder -> pairs(layout, finder, count))
                        .toList(),
                layout == Frames.Layout.UNIFORM && count == LARGE);
    }

    private Job pairs(Frames.Layout layout, String finder, int count) {
        boolean library = PairFinder.LIBRARIES.contains(finder);
        boolean quadratic = finder.equals(PairFinder.NAIVE)
                || (finder.endsWith("sap") && (library || layout == Frames.Layout.LINED));
        double millis = quadratic ? (library ? 5e-6 : 4e-7) * count * count : (library ? 4e-3 : 2e-4) * count;
        boolean tooSlow = plan.sizes().isEmpty() && (count > LARGE ? library || quadratic : millis > 200);
        return new Job(
                new Measurement.Key(Suite.PAIRS, layout.label(), finder, count),
                PairsBenchmark.class,
                Map.of("layout", layout.label(), "finder", finder, "boxes", Integer.toString(count)),
                0,
                millis,
                tooSlow ? TOO_LONG : null);
    }

    /** Beside a league there is time to try only rays and shape casts among still bodies too. */
    private Stream<Block> queries() {
        return Stream.of(QueryField.Kind.values())
                .flatMap(kind -> Stream.of(false, true)
                        .filter(moving -> moving
                                || kind == QueryField.Kind.RAY
                                || kind == QueryField.Kind.SHAPE
                                || !plan.includes(Suite.LEAGUE))
                        .map(moving -> new Block(
                                builtInAtTheirFastest()
                                        .map(entrant -> query(entrant, kind, moving))
                                        .toList(),
                                false)));
    }

    private Job query(Entrant entrant, QueryField.Kind kind, boolean moving) {
        int bodies = firstSizeOr(plan.quick() ? 1_000 : LARGE);
        return new Job(
                new Measurement.Key(Suite.QUERIES, kind.label(moving), entrant.label(), bodies),
                QueryBenchmark.class,
                Map.of(
                        "engine", entrant.label(),
                        "kind", kind.name(),
                        "moving", Boolean.toString(moving),
                        "bodies", Integer.toString(bodies)),
                0,
                (isOurs(entrant) ? 2e-4 : 5e-3) * bodies,
                entrant.engine()
                        .unavailableBecause()
                        .orElse(entrant.support(Feature.QUERIES) == Support.UNSUPPORTED ? "it has no queries" : null));
    }

    /** One scene whose bodies stay the same, and one with spawns, deaths and contact rules. */
    private Stream<Block> adapters() {
        return Stream.of("crowd", "horde")
                .map(Scenes::load)
                .flatMap(scene -> (plan.engines().isEmpty() ? plan.asShipped() : plan.engines().stream())
                        .filter(entrant ->
                                DirectWorld.ENGINES.contains(entrant.engine().id()))
                        .map(entrant -> step(Suite.ADAPTERS, scene, entrant, SMALL))
                        .map(through -> new Block(
                                List.of(
                                        through,
                                        through.with("direct", true)
                                                .withWorkloadName(scene.name() + Measurement.DIRECT)),
                                true)));
    }

    /** What the libraries' steps allocate is in the league, so only a chosen one is profiled too. */
    private Stream<Block> allocation() {
        List<Entrant> entrants = plan.engines().isEmpty() && plan.includes(Suite.LEAGUE)
                ? fastest().filter(Suites::isOurs).toList()
                : fastest().toList();
        return Stream.of("crowd", "horde")
                .map(Scenes::load)
                .map(scene -> new Block(
                        entrants.stream()
                                .map(entrant -> job(
                                        Suite.ALLOCATION,
                                        AllocationBenchmark.class,
                                        scene,
                                        entrant,
                                        plan.quick() ? SMALL : scene.defaultEnemyCount()))
                                .toList(),
                        false));
    }

    /** The workloads that are hard on our engine. A full league has two of them already. */
    private Stream<Block> losses() {
        boolean inLeague = plan.includes(Suite.LEAGUE) && !plan.quick() && plan.scene() == null;
        return Stream.of("resting", "handful", "mixed-sizes", "ball-pit")
                .filter(name -> !inLeague || !League.HEAPS.contains(name))
                .map(Scenes::load)
                .map(scene -> new Block(
                        builtIn()
                                .map(entrant -> tunedStep(Suite.LOSSES, scene, entrant, scene.defaultEnemyCount()))
                                .toList(),
                        false));
    }

    private Stream<Entrant> sweep(Entrant entrant) {
        Stream<String> settings = plan.quick()
                ? Stream.of("iterations=2", "iterations=8")
                : Stream.of("iterations=2", "iterations=4", "iterations=16", "substeps=2");
        return settings.filter(setting -> entrant.settings().asMap().containsKey(setting.split("=", 2)[0]))
                .map(entrant::with);
    }

    private Block steps(Suite suite, Scene workload, int enemies, Stream<Entrant> entrants) {
        return new Block(
                entrants.map(entrant -> step(suite, workload, entrant, enemies))
                        .distinct()
                        .toList(),
                false);
    }

    Job tunedStep(Suite suite, Scene workload, Entrant entrant, int enemies) {
        return tunedOn(step(suite, workload, entrant, enemies), workload, entrant, enemies);
    }

    /** A quick run has no time to tune, and an engine that the user chose runs as it was given. */
    private Job tunedOn(Job job, Scene workload, Entrant entrant, int enemies) {
        if (plan.quick() || !plan.engines().isEmpty() || job.leftOut() != null) {
            return job;
        }
        return job.toBeTunedBy(new TuningRequest(
                workload.name(),
                workload.text(),
                enemies,
                entrant.label(),
                entrant.engine().version()));
    }

    Job step(Suite suite, Scene workload, Entrant entrant, int enemies) {
        return job(suite, StepBenchmark.class, workload, entrant, enemies);
    }

    private Job job(Suite suite, Class<?> benchmark, Scene workload, Entrant entrant, int enemies) {
        Setup setup = setup(workload, enemies);
        long moving = setup.actors().stream()
                .filter(actor -> actor.body().type() != BodyType.STATIC)
                .count();
        double tickMillis = 3e-5 * setup.actors().size()
                + (isOurs(entrant) ? 2e-4 : entrant.has("preset=fast") ? 6e-3 : 1e-2) * (double) moving;
        // Even the smallest world takes a moment to build, and longer in another process.
        double buildMillis = isOurs(entrant) ? 10 : 300;
        return new Job(
                new Measurement.Key(suite, workload.name(), entrant.label(), enemies),
                benchmark,
                Map.of("scene", workload.name(), "engine", entrant.label(), "enemies", Integer.toString(enemies)),
                benchmark == AllocationBenchmark.class ? 0 : workload.ticks() - workload.settle(),
                buildMillis + tickMillis * workload.ticks(),
                Runner.obstacle(setup, entrant).orElse(null));
    }

    int firstSizeOr(int usual) {
        return plan.sizes().isEmpty() ? usual : plan.sizes().get(0);
    }

    int middleSize() {
        Scene own = plan.scene();
        return firstSizeOr(own != null ? own.defaultEnemyCount() : plan.quick() ? SMALL : 500);
    }

    private Stream<Entrant> fastest() {
        return plan.engines().isEmpty()
                ? plan.asShipped().map(Entrant::atItsFastest)
                : plan.engines().stream().distinct();
    }

    /** Beside a league, plug-ins join the longer suites only when they are chosen. */
    private Stream<Entrant> builtIn() {
        return plan.engines().isEmpty()
                ? plan.asShipped().filter(entrant -> !plan.includes(Suite.LEAGUE) || !plan.isPlugin(entrant))
                : plan.engines().stream().distinct();
    }

    private Stream<Entrant> builtInAtTheirFastest() {
        return plan.engines().isEmpty() ? builtIn().map(Entrant::atItsFastest) : builtIn();
    }

    private static boolean isOurs(Entrant entrant) {
        return entrant.engine().id().equals(BenchPlan.OURS);
    }
}
