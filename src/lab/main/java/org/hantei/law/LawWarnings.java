package org.hantei.law;

import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.plugin.WatchedCalls;
import org.hantei.referee.EngineCalls;
import org.hantei.scene.Actor;
import org.hantei.scene.Rule;
import org.hantei.sim.Setup;
import org.hantei.text.Text;

/** Tests one engine briefly on the laws that bear on a user's scene, with only the shapes, masses and speeds found there. */
public final class LawWarnings {
    private static final int MOST_SCENES = 30;
    /** Small scenes keep the search short. */
    private static final int MOST_BODIES = 30;
    /** The ticks of the longest test, over all its runs. */
    private static final int MOST_TICKS = 1000;
    /** The distance from the origin, in px, from which the {@code moved} law matters. */
    private static final double FAR = 10_000;
    /** One body is heavy beside another from this ratio of masses. */
    private static final double HEAVY = 20;

    private LawWarnings() {}

    /**
     * One sentence for each law that the engine broke. The laws take turns until the time is up. A plug-in that hangs ends the search.
     */
    public static List<String> of(Setup setup, Entrant entrant, Duration allowed) {
        long deadline = System.nanoTime() + allowed.toNanos();
        List<BodyDef> bodies = setup.everyActor().map(Actor::body).toList();
        Scope scope = scopeOf(setup, bodies, entrant);
        List<Law> laws = Stream.of(Law.values())
                .filter(law -> scope.features().containsAll(law.needs()) && bearsOn(law, setup, bodies, scope))
                .toList();
        Examiner examiner = Examiner.inThisJvm(entrant, scope);
        Map<Law, Integer> tried = new EnumMap<>(Law.class);
        Map<Law, Integer> broken = new EnumMap<>(Law.class);
        try (EngineCalls calls = WatchedCalls.into(entrant, MOST_BODIES, MOST_TICKS)) {
            for (int turn = 0;
                    turn < MOST_SCENES * laws.size() && System.nanoTime() - deadline < 0 && !calls.hasHung();
                    turn++) {
                Recipe recipe = new Recipe(laws.get(turn % laws.size()), setup.seed(), turn / laws.size());
                tried.merge(recipe.law(), 1, Integer::sum);
                if (!holds(calls, examiner, recipe)) {
                    broken.merge(recipe.law(), 1, Integer::sum);
                }
            }
        }
        return broken.entrySet().stream()
                .map(entry -> entrant.label() + " broke the law \""
                        + entry.getKey().statement().replaceFirst("\\.$", "") + "\" in "
                        + entry.getValue() + " of " + tried.get(entry.getKey())
                        + " generated scenes with bodies like yours. For an example, run: "
                        + Text.command(List.of("laws", entry.getKey().label(), "-e", entrant.label())))
                .toList();
    }

    private static boolean holds(EngineCalls calls, Examiner examiner, Recipe recipe) {
        try {
            return calls.call(() -> examiner.test(recipe).held());
        } catch (IllegalStateException failure) {
            if (calls.hasHung()) {
                return false;
            }
            throw failure;
        }
    }

    private static Scope scopeOf(Setup setup, List<BodyDef> bodies, Entrant entrant) {
        Scope widest = Scope.of(entrant);
        DoubleSummaryStatistics masses =
                dynamic(bodies).mapToDouble(BodyDef::mass).summaryStatistics();
        double speed = setup.everyActor()
                .mapToDouble(actor -> Math.max(
                        actor.body().velocity().length(),
                        actor.behaviour() == null ? 0 : actor.behaviour().speed()))
                .max()
                .orElse(0);
        return new Scope(
                widest.features().stream()
                        .filter(feature -> bodies.stream().anyMatch(feature::isUsedBy))
                        .collect(Collectors.toUnmodifiableSet()),
                Math.min(widest.massRatio(), Math.max(1, masses.getMax() / masses.getMin())),
                Math.min(widest.speed(), speed),
                MOST_BODIES,
                (int) Math.max(
                        widest.wall(),
                        bodies.stream()
                                .filter(body -> body.type() != BodyType.DYNAMIC && !body.sensor())
                                .flatMap(body -> body.shapes().stream())
                                .map(ShapeDef::shape)
                                .filter(Shape::isConvex)
                                .mapToDouble(shape -> Math.min(shape.width(), shape.height()))
                                .min()
                                .orElse(0)),
                setup.scene().gravity().length() > 0);
    }

    /** The other laws compare two scenes, and a game has only one. */
    private static boolean bearsOn(Law law, Setup setup, List<BodyDef> bodies, Scope scope) {
        return dynamic(bodies).findAny().isPresent()
                && switch (law) {
                    case CLOSED_ROOM ->
                        bodies.stream().anyMatch(body -> body.type() == BodyType.STATIC && !body.sensor());
                    case ENERGY, BOUNCE -> scope.features().contains(Feature.RESTITUTION);
                    case CONTACTS -> setup.scene().rules().stream().anyMatch(Rule.OnContact.class::isInstance);
                    case HEAVY_BODY -> scope.massRatio() >= HEAVY;
                    case HEAP -> scope.falls() && dynamic(bodies).count() >= 10;
                    case SLIDE, CARRIED -> scope.falls();
                    case MOVED ->
                        bodies.stream().anyMatch(body -> body.position().length() > FAR);
                    case TILES -> hasSeam(bodies, false);
                    case ONE_WAY_TILES -> hasSeam(bodies, true);
                    default -> false;
                };
    }

    private static Stream<BodyDef> dynamic(List<BodyDef> bodies) {
        return bodies.stream().filter(body -> body.type() == BodyType.DYNAMIC && !body.sensor());
    }

    /** Whether two static boxes continue each other's side: one's corner is the next corner of the other. */
    private static boolean hasSeam(List<BodyDef> bodies, boolean oneWay) {
        List<List<Vec>> boxes = bodies.stream()
                .filter(body -> body.type() == BodyType.STATIC
                        && body.shape() instanceof Shape.Box
                        && !body.sensor()
                        && body.oneWay() == oneWay)
                .map(body -> Hull.of(body.shape(), body.position(), body.angle()).core().stream()
                        .map(corner -> new Vec(Math.rint(16 * corner.x()) + 0.0, Math.rint(16 * corner.y()) + 0.0))
                        .toList())
                .toList();
        return IntStream.range(0, oneWay ? 1 : 4).anyMatch(side -> {
            Set<Vec> starts = boxes.stream().map(corners -> corners.get(side)).collect(Collectors.toSet());
            return boxes.stream().anyMatch(corners -> starts.contains(corners.get((side + 1) % 4)));
        });
    }
}
