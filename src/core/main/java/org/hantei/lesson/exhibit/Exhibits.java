package org.hantei.lesson.exhibit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;

/** The exhibits, by the names that lesson files give them. */
public final class Exhibits {
    /** Any scene on any engines. */
    public static final String SCENES = "scenes";

    /** For each name, an exhibit of each mistake, in the order of its lesson. */
    private static final Map<String, List<Supplier<Exhibit>>> BY_NAME = new TreeMap<>(Map.ofEntries(
            entry("flappy", test -> new Flappy(test, Flappy.Test.CENTRE), Flappy.Test.ANY_SIDE, Flappy.Test.CORNER),
            entry("hitbox", test -> new Flappy(test, Flappy.Test.SMALL_BOX), Flappy.Test.FULL_BOX, Flappy.Test.CENTRE),
            entry("boxes", TwoBoxes::new, TwoBoxes.Slip.values()),
            entry("shapes", TwoShapes::new, true, false),
            entry("colour", ColourProbes::new, ColourProbes.Slip.values()),
            entry("pixels", PixelMasks::new, true, false),
            entry("shooter", Shooter::new, Shooter.Slip.values()),
            entry("room", Room3d::new, true, false),
            entry("tunnel", Tunnel::new, Tunnel.Method.ONE_TEST, Tunnel.Method.SUBSTEPS),
            entry("pairs", ManyPairs::new, ManyPairs.USUAL_COUNT),
            entry("steps", SearchSteps::new, true, false),
            entry("tree", TreeSearch::new, true, false),
            mixed("impulse", () -> new OneImpulse(true), () -> new OneImpulse(false), Glance::new),
            entry("stack", StackSolver::new, true, false),
            entry("sleep", SleepingStacks::new, true, false),
            mixed("energy", () -> new BouncingBall(true), Ramp::new, () -> new BouncingBall(false)),
            mixed("narrow", () -> new SeparatingAxes(true), () -> new SeparatingAxes(false), MinkowskiSearch::new),
            entry("casts", CastField::new, CastField.Slip.values()),
            entry("stairs", Stairs::new, Stairs.Slip.values())));

    private Exhibits() {}

    @SafeVarargs
    private static <T> Map.Entry<String, List<Supplier<Exhibit>>> entry(
            String name, Function<T, Exhibit> maker, T... mistakes) {
        List<Supplier<Exhibit>> makers = new ArrayList<>();
        for (T mistake : mistakes) {
            makers.add(() -> maker.apply(mistake));
        }
        return Map.entry(name, makers);
    }

    private static Map.Entry<String, List<Supplier<Exhibit>>> mixed(
            String name, Supplier<Exhibit> first, Supplier<Exhibit> second, Supplier<Exhibit> third) {
        return Map.entry(name, List.of(first, second, third));
    }

    public static boolean runsEngines(String name) {
        return name.equals(SCENES);
    }

    /** Refuses a name that is unknown, or that cannot show so many mistakes. */
    public static String check(String name, int mistakes) {
        List<Supplier<Exhibit>> makers = BY_NAME.get(name);
        if (makers == null && !runsEngines(name)) {
            throw BadInputException.unknown(
                    "exhibit",
                    name,
                    Stream.concat(Stream.of(SCENES), BY_NAME.keySet().stream()).toList());
        }
        if (makers != null && makers.size() < mistakes) {
            throw new BadInputException("the exhibit '" + name + "' shows at most " + makers.size()
                    + " mistakes; give fewer, or use '" + SCENES + "'");
        }
        return name;
    }

    public static Exhibit named(String name, int mistake) {
        return Objects.requireNonNull(BY_NAME.get(name)).get(mistake).get();
    }

    /** The mistake and the fix are places in the staging's list of engines. */
    public static Exhibit ofEngines(Staging staging, int mistake, int fix) {
        return new SideBySide(staging, mistake, fix);
    }
}
