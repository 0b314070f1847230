package org.hantei.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Verdict;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A cause is shown, for each trial and engine that it is stated for, or it is not stated. */
class CausesTest {
    /** Has no default, so a cause with nothing to show it does not compile. */
    private static BiConsumer<Scene, String> demonstration(Cause cause) {
        return switch (cause) {
            case SEAM -> SharedMechanisms::theNextTilesSideStopsTheBox;
            case SEAM_IMPACT -> LibraryBugs::dyn4jLosesPartOfAStepAtEachSeam;
            case SKIN -> SharedMechanisms::aSkinTouchesWhatTheBoxDoesNot;
            case SPEED_CAP -> SharedMechanisms::aStepMovesTwoMetresAtMost;
            case SENSOR_NOT_SWEPT -> SharedMechanisms::aSensorSeesOnlyWhereATickEnds;
            case SINGLE_PRECISION -> SharedMechanisms::aSmallMoveIsRoundedAway;
            case BOUNCE_THRESHOLD -> SharedMechanisms::bouncingStartsAtOneMetreASecond;
            case MASS_RATIO -> SharedMechanisms::aPassBarelySlowsAHeavyBox;
            case LONG_QUEUE -> SharedMechanisms::eightPassesDoNotStopTheBack;
            case STOPPED_TOUCHING -> LibraryBugs::dyn4jFindsTheImpactAndThenLosesIt;
            case CONTACT_STARTS_DISABLED -> LibraryBugs::jbox2dSkipsAContactThatItHasJustMade;
            case STALE_HINGE_MATRIX -> LibraryBugs::dyn4jHoldsTheBobOnceOneEntryIsFresh;
            case NO_ROTATION -> AabbMechanisms::nothingTurns;
            case NO_RESPONSE -> AabbMechanisms::eachBodyMovesAsIfAlone;
            case PATH_NOT_SWEPT -> AabbMechanisms::onlyAMoveThatEndsInOverlapIsSeen;
            case ONE_AT_A_TIME -> AabbMechanisms::whicheverIsFirstTakesMoreOfTheGap;
            case NEVER_PUSHES -> AabbMechanisms::theMoverStopsAndWhatItHitStays;
            case NEVER_PARTS -> AabbMechanisms::bodiesInsideEachOtherStay;
            case NO_FRICTION -> AabbMechanisms::frictionChangesNothing;
            case NO_RESTITUTION -> AabbMechanisms::restitutionChangesNothing;
            case BOUNDING_BOXES -> AabbMechanisms::aSlopeActsAsItsBoundingBox;
        };
    }

    static Stream<Arguments> stated() {
        return Stream.of(Cause.values())
                .flatMap(cause -> cause.cases.stream()
                        .filter(shown -> Entrant.parse(shown.engine())
                                .engine()
                                .unavailableBecause()
                                .isEmpty())
                        .map(shown -> Arguments.of(cause, shown.trial(), shown.engine())));
    }

    @ParameterizedTest(name = "{0}: {1} on {2}")
    @MethodSource("stated")
    void aStatedCauseIsOfARealFailureAndIsShownOnTheLibrary(Cause cause, String name, String engine) {
        Scene trial = Scenes.load(name);
        Entrant entrant = Entrant.parse(engine);
        assertThat(new Attempt(trial, entrant).run().verdict()).isEqualTo(Verdict.FAIL);
        assertThat(Cause.of(trial, entrant)).contains(cause);
        demonstration(cause).accept(trial, engine);
    }

    @Test
    void noBuiltInTrialCarriesACauseOfItsOwn() {
        assertThat(Scenes.builtIn())
                .allSatisfy(name -> assertThat(Scenes.load(name).causes()).isEmpty());
    }

    @Test
    void aCauseIsNotInheritedByANamesakeOrByOtherSettings() {
        Scene trial = Scenes.load("thin-wall");
        Entrant stock = Entrant.parse("dyn4j");
        assertThat(Cause.of(trial, Entrant.parse("dyn4j:iterations=6"))).contains(Cause.STOPPED_TOUCHING);
        assertThat(Cause.of(trial, Entrant.parse("dyn4j:continuous=false"))).isEmpty();
        assertThat(Cause.of(trial, Entrant.parse("dyn4j:preset=fast"))).isEmpty();
        assertThat(Cause.of(Scenes.parse("thin-wall.yaml", trial.text()), stock))
                .isEmpty();
        assertThat(Cause.of(Scenes.parse("thin-wall", trial.text().replace("[4, 4]", "[3, 3]")), stock))
                .isEmpty();
    }
}
