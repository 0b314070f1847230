package org.hantei.law;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Expectation;
import org.hantei.scene.Scene;
import org.jspecify.annotations.Nullable;

/**
 * Compares a scene with a changed twin that should give the same result. Chaos must not count as a failure, so a
 * difference is checked against what nudging the bodies by a tenth of a pixel does. The twin fails only if it and all of
 * its nudged copies fall on the same side of the original and all of its nudged copies.
 */
final class Twins {
    /** In px, on each axis. */
    private static final double NUDGE = 0.1;

    private static final int NUDGED_COPIES = 3;

    /** A scene, and whether its overlap is compared in place of its bodies' positions. */
    record Subject(Scene scene, boolean chaotic) {}

    /** One number that is compared. {@code body} is null for the overlap. */
    private record Quantity(@Nullable String body, Expectation.Measure measure) {}

    private final Rig rig;
    private final Subject original;
    private final Scene twin;
    private final Frame frame;
    private final List<Reading> originals = new ArrayList<>();

    private Twins(Rig rig, Subject original, Scene twin, Frame frame) {
        this.rig = rig;
        this.original = original;
        this.twin = twin;
        this.frame = frame;
    }

    /**
     * Empty if the two agree.
     *
     * @param frame takes the original's positions to the twin's
     * @param relation describes the original from the twin, such as "the same scene in a mirror"
     */
    static Optional<Breach> compare(Rig rig, Subject original, Scene twin, Frame frame, String relation) {
        Twins twins = new Twins(rig, original, twin, frame);
        return twins.difference()
                .map(expected -> new Breach(
                        twin.withExpectations(List.of(expected)),
                        "The expected range is from " + relation + ", on the same engine.",
                        Expect.severity(
                                expected,
                                twins.value(
                                        new Quantity(expected.body(), expected.measure()),
                                        rig.run(twin),
                                        Frame.SAME))));
    }

    /** The least change from an overlap that a player would see, in px. */
    static double visibleChange(double overlap) {
        return 0.5 + overlap / 4;
    }

    private Optional<Expectation> difference() {
        originals.add(rig.run(original.scene));
        List<Reading> twins = new ArrayList<>(List.of(rig.run(twin)));
        Optional<Expectation> missed = missedByAll(twins);
        for (int copy = 1; copy <= NUDGED_COPIES && missed.isPresent(); copy++) {
            originals.add(rig.run(nudged(original.scene, copy, Frame.SAME)));
            missed = missedByAll(twins);
            if (missed.isPresent()) {
                twins.add(rig.run(nudged(twin, copy, frame)));
                missed = missedByAll(twins);
            }
        }
        return missed;
    }

    private Optional<Expectation> missedByAll(List<Reading> twins) {
        return quantities()
                .flatMap(quantity -> {
                    Expectation range = range(quantity);
                    DoubleSummaryStatistics seen = twins.stream()
                            .mapToDouble(reading -> value(quantity, reading, Frame.SAME))
                            .summaryStatistics();
                    return seen.getMin() > range.max() || seen.getMax() < range.min()
                            ? Stream.of(range)
                            : Stream.empty();
                })
                .findFirst();
    }

    private Stream<Quantity> quantities() {
        return original.chaotic
                ? Stream.of(new Quantity(null, Expectation.Measure.OVERLAP_P99))
                : dynamic(original.scene)
                        .flatMap(actor -> Stream.of(
                                new Quantity(actor.name(), Expectation.Measure.X),
                                new Quantity(actor.name(), Expectation.Measure.Y)));
    }

    /** What the originals gave, widened by their own spread and by what a player would not see. */
    private Expectation range(Quantity quantity) {
        DoubleSummaryStatistics seen = originals.stream()
                .mapToDouble(reading -> value(quantity, reading, frame))
                .summaryStatistics();
        String body = quantity.body;
        double margin =
                seen.getMax() - seen.getMin() + (body == null ? visibleChange(seen.getMax()) : 2 + 0.01 * travel(body));
        double least = seen.getMin() - margin;
        return Expect.between(
                body, quantity.measure, body == null ? Math.max(0, least) : least, seen.getMax() + margin);
    }

    private double travel(String body) {
        Vec start = dynamic(original.scene)
                .filter(actor -> actor.name().equals(body))
                .findFirst()
                .orElseThrow()
                .body()
                .position();
        return originals.get(0).positionOf(body).minus(start).length();
    }

    private double value(Quantity quantity, Reading reading, Frame view) {
        if (quantity.body == null) {
            return reading.overlap();
        }
        Vec position = view.point(reading.positionOf(quantity.body), twin.ticks());
        return quantity.measure == Expectation.Measure.X ? position.x() : position.y();
    }

    private static Stream<Actor> dynamic(Scene scene) {
        return scene.bodies().stream().filter(actor -> actor.body().type() == BodyType.DYNAMIC);
    }

    /** A body gets the same nudge in both scenes, whatever their order. */
    private static Scene nudged(Scene scene, int copy, Frame view) {
        return scene.withBodies(scene.bodies().stream()
                .map(actor -> {
                    SplittableRandom random =
                            new SplittableRandom(31L * actor.name().hashCode() + copy);
                    Vec nudge =
                            view.direction(new Vec(random.nextDouble(-NUDGE, NUDGE), random.nextDouble(-NUDGE, NUDGE)));
                    BodyDef body = actor.body();
                    return body.type() == BodyType.DYNAMIC
                            ? actor.withBody(body.withPosition(body.position().plus(nudge)))
                            : actor;
                })
                .toList());
    }
}
