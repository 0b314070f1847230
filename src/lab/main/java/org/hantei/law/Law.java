package org.hantei.law;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Feature;

/** The laws. Each has a statement, a seeded generator with its check, and the features that it cannot do without. */
public enum Law {
    CLOSED_ROOM(Kind.CONSERVATION, "Nothing leaves a closed room.", 50, ConservationLaws::closedRoom),
    ENERGY(Kind.CONSERVATION, "Bodies that nothing drives never gain energy.", 50, ConservationLaws::energy),
    MOMENTUM(
            Kind.CONSERVATION,
            "Collisions between free bodies keep their total momentum.",
            50,
            ConservationLaws::momentum),
    CONTACTS(Kind.CONSERVATION, "Every push on a body is reported as a contact.", 50, ConservationLaws::contacts),
    BOUNCE(
            Kind.OUTCOME,
            "A bounce matches its restitution, whatever the ball lands on.",
            100,
            OutcomeLaws::bounce,
            Feature.RESTITUTION),
    HEAVY_BODY(Kind.OUTCOME, "A heavy body is not stopped by light ones.", 50, OutcomeLaws::heavyBody, Feature.MASS),
    HEAP(Kind.OUTCOME, "A heap comes to rest.", 20, OutcomeLaws::heap, Feature.FRICTION),
    SLIDE(
            Kind.OUTCOME,
            "Friction stops a slide after the distance that mechanics gives.",
            100,
            OutcomeLaws::slide,
            Feature.FRICTION),
    TURNED(
            Kind.INVARIANCE,
            "A scene that is turned by any angle gives the same result.",
            40,
            InvarianceLaws::turned,
            Feature.ROTATION),
    MIRRORED(Kind.INVARIANCE, "A mirrored scene gives the mirrored result.", 40, InvarianceLaws::mirrored),
    MOVED(Kind.INVARIANCE, "A scene gives the same result wherever it is in the world.", 40, InvarianceLaws::moved),
    CARRIED(
            Kind.INVARIANCE,
            "A scene gives the same result on a steadily moving platform.",
            40,
            InvarianceLaws::carried,
            Feature.KINEMATIC),
    ORDER(
            Kind.INVARIANCE,
            "The order in which bodies are added does not change the result.",
            40,
            InvarianceLaws::order),
    DISTANT_BODY(
            Kind.INVARIANCE,
            "Adding or removing a distant body does not change the result.",
            40,
            InvarianceLaws::distantBody),
    TILES(Kind.INVARIANCE, "A body moves along a wall of tiles as it does along one wall.", 100, TileLaws::bodies),
    ONE_WAY_TILES(Kind.INVARIANCE, "A row of one-way tiles acts as one ledge.", 100, TileLaws::oneWay, Feature.ONE_WAY),
    RAY_TILES(
            Kind.INVARIANCE,
            "A ray hits a wall of tiles as it hits one wall, even on a seam.",
            100,
            TileLaws::rays,
            Feature.QUERIES),
    CAST_TILES(
            Kind.INVARIANCE,
            "A cast shape hits a wall of tiles as it hits one wall.",
            100,
            TileLaws::shapeCasts,
            Feature.QUERIES),
    ONE_MORE_BODY(
            Kind.CONTINUITY,
            "One more body does not change a crowd's overlap abruptly.",
            10,
            ContinuityLaws::oneMoreBody),
    ONE_PERCENT(
            Kind.CONTINUITY,
            "1% more mass or speed does not change a crowd's overlap abruptly.",
            10,
            ContinuityLaws::onePercent,
            Feature.MASS);

    private enum Kind {
        CONSERVATION("Conservation"),
        OUTCOME("Expected outcome"),
        INVARIANCE("Invariance"),
        CONTINUITY("Continuity");

        final String title;

        Kind(String title) {
            this.title = title;
        }
    }

    /** Generates a scene from the choices and runs it on the rig. Empty if the law holds. */
    private interface Experiment {
        Optional<Breach> run(Choices choices, Rig rig);
    }

    private final Kind kind;
    private final String statement;
    /** How many scenes it gets by default. A law with large scenes gets fewer. */
    final int usualScenes;

    @SuppressWarnings("ImmutableEnumChecker") // A reference to a static method has no state.
    private final Experiment experiment;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Feature> needs;

    Law(Kind kind, String statement, int usualScenes, Experiment experiment, Feature... needs) {
        this.kind = kind;
        this.statement = statement;
        this.usualScenes = usualScenes;
        this.experiment = experiment;
        this.needs = List.of(needs);
    }

    /** Refuses an unknown name with the list of laws. */
    public static Law named(String name) {
        return Stream.of(values())
                .filter(law -> law.label().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException("unknown law '" + BadInputException.shortened(name) + "'; choose from "
                                + Stream.of(values()).map(Law::label).collect(Collectors.joining(", "))));
    }

    /** The name that people type, such as {@code closed-room}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The heading that it stands under, such as "Conservation". */
    public String kind() {
        return kind.title;
    }

    public String statement() {
        return statement;
    }

    /** Whether a failing scene expects the same of every engine. The other laws compare an engine with itself. */
    public boolean hasOneRightAnswer() {
        return kind == Kind.CONSERVATION || kind == Kind.OUTCOME || needs.contains(Feature.QUERIES);
    }

    List<Feature> needs() {
        return needs;
    }

    Optional<Breach> test(Choices choices, Rig rig) {
        return experiment.run(choices, rig);
    }
}
