package org.hantei.trial;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.engine.EngineSpec;
import org.hantei.engine.Entrant;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;

/**
 * Every cause that Hantei states. {@code CausesTest} shows each one's mechanism on the library itself, for each trial
 * and engine listed with it, and does not compile if one is left out.
 */
enum Cause {
    SEAM(
            "The box meets the side of the next tile, although the tops are level, and that contact stops it.",
            on("jbox2d box2d", "tile-seam")),
    SEAM_IMPACT(
            "The box rests 0.005 m into the floor, so continuous collision finds it hitting each tile's side, and drops the rest of that step.",
            on("dyn4j", "tile-seam")),
    SKIN("Every polygon has a skin of 0.01 m, so the box is wider than the gap.", on("jbox2d box2d", "exact-gap")),
    STOPPED_TOUCHING(
            "It finds the impact, and stops the boxes exactly touching, at full speed. No contact forms there, and its next search for an impact skips shapes that touch.",
            on("dyn4j", "thin-wall head-on knock-on")),
    CONTACT_STARTS_DISABLED(
            "A new contact starts disabled, so continuous collision skips the one between the target and the wall.",
            on("jbox2d", "knock-on")),
    SPEED_CAP(
            "No body may move more than 2 m in a step, which is 3,840 px/s at 32 px to the metre.",
            on("jbox2d dyn4j box2d", "speed-cap")),
    SENSOR_NOT_SWEPT(
            "A sensor is tested only where a tick ends, and no tick ends with the shot on the wire.",
            on("jbox2d dyn4j box2d none pushout axis swept textbook", "tripwire")),
    SINGLE_PRECISION(
            "Positions are 32-bit floats. This far out a step's move is under half the gap between two of them, and is rounded away.",
            on("jbox2d box2d", "far-from-origin")),
    BOUNCE_THRESHOLD(
            "Nothing bounces below 1 m/s, which is 32 px/s at this scale.", on("jbox2d dyn4j box2d", "slow-bounce")),
    MASS_RATIO(
            "Through the light box, a pass of the solver takes only 1 or 2% off a heavy one's speed. The default number of passes does not stop it in time.",
            on("jbox2d dyn4j box2d", "sandwich"), on("dyn4j", "heavy-on-light")),
    LONG_QUEUE(
            "Eight passes of the solver carry the wall's push only part of the way down the line, so the back keeps coming.",
            on("jbox2d box2d", "queue")),
    STALE_HINGE_MATRIX(
            "The hinge's position solver takes one entry of its matrix from the start of the step, and that flings the bob.",
            on("dyn4j", "pendulum")),
    NO_ROTATION("Bodies never turn.", on("aabb", "toppling-box rolling-ball dominoes")),
    NO_RESPONSE(
            "This response only detects, so each body moves as if it were alone.",
            on(
                    "none",
                    "tile-seam one-way-platform corner-rest moving-platform thin-wall head-on knock-on slow-bounce"
                            + " crate-stack heavy-on-light queue sandwich crush spawn-pile toppling-box ramp"
                            + " rolling-ball friction-ramp conveyor dominoes arch")),
    PATH_NOT_SWEPT(
            "This response tests only where a move ends, and no move ends with the two bodies overlapping.",
            on("pushout axis textbook", "thin-wall knock-on"),
            on("pushout textbook", "head-on")),
    ONE_AT_A_TIME(
            "Bodies move one at a time, so the first takes more than its share of the gap, and they meet off centre.",
            on("swept", "head-on")),
    NEVER_PUSHES("This response stops the mover, and never pushes what it hits.", on("swept", "knock-on")),
    NEVER_PARTS(
            "This response only stops moves, so bodies that start inside each other stay there.",
            on("axis swept", "spawn-pile")),
    NO_FRICTION(
            "This response has no friction.",
            on("pushout axis swept", "moving-platform conveyor"),
            on("pushout swept", "friction-ramp")),
    NO_RESTITUTION("This response has no restitution.", on("pushout axis swept", "slow-bounce")),
    BOUNDING_BOXES(
            "This response sees only bounding boxes, so the slope is a flat-topped block.",
            on("axis", "ramp friction-ramp"));

    /** The libraries' versions that the mechanisms were shown on. */
    private static final Map<String, String> LIBRARIES =
            Map.of("jbox2d", "2.2.1.1", "dyn4j", "6.0.0", "box2d", "2.3.1 (gdx-box2d 1.12.1)");

    /** {@code engine} is as {@code -e} takes it. */
    record Case(String trial, String engine) {}

    final String sentence;

    @SuppressWarnings("ImmutableEnumChecker") // Stream.toList gives an unmodifiable list.
    final List<Case> cases;

    Cause(String sentence, Case[]... cases) {
        this.sentence = sentence;
        this.cases = Stream.of(cases).flatMap(Stream::of).toList();
    }

    /** A word that is no engine's id is one of {@code aabb}'s responses. */
    private static Case[] on(String engines, String trials) {
        return Stream.of(engines.split(" ", -1))
                .map(word ->
                        List.of("aabb", "jbox2d", "dyn4j", "box2d").contains(word) ? word : "aabb:response=" + word)
                .flatMap(engine -> Stream.of(trials.split(" ", -1)).map(trial -> new Case(trial, engine)))
                .toArray(Case[]::new);
    }

    /** Only for the very trial, engine, version and settings that a cause was shown for. */
    static Optional<Cause> of(Scene trial, Entrant entrant) {
        return Stream.of(values())
                .filter(cause -> cause.cases.stream()
                        .anyMatch(shown -> shown.trial().equals(trial.source()) && isExactly(shown.engine(), entrant)))
                .filter(cause -> Scenes.isBuiltIn(trial))
                .findFirst();
    }

    private static boolean isExactly(String engine, Entrant entrant) {
        String id = EngineSpec.parse(engine).id();
        if (!id.equals(entrant.engine().id())) {
            return false;
        }
        Entrant shown = Entrant.parse(engine);
        return shown.engine().getClass().equals(entrant.engine().getClass())
                && entrant.engine()
                        .version()
                        .equals(LIBRARIES.getOrDefault(id, shown.engine().version()))
                && shown.settings().asMap().equals(entrant.settings().asMap());
    }
}
