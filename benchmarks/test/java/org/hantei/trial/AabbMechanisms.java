package org.hantei.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.trial.BareWorld.edit;
import static org.hantei.trial.BareWorld.editAll;
import static org.hantei.trial.BareWorld.ending;

import java.util.List;
import java.util.function.UnaryOperator;
import org.hantei.engine.BodyDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Scene;

/** Shows the causes of {@code aabb}'s failures, and of its simple responses'. */
final class AabbMechanisms {
    private AabbMechanisms() {}

    static void nothingTurns(Scene trial, String engine) {
        BodyDef first = trial.bodies().get(0).body();
        assertThat(first.rotates()).isTrue();
        assertChangesNothing(trial, engine, body -> body.withRotates(false));
        try (BareWorld world = new BareWorld(trial, engine).step(trial.ticks())) {
            assertThat(world.bodies.angle(0)).isCloseTo(first.angle(), within(1e-6));
        }
    }

    static void eachBodyMovesAsIfAlone(Scene trial, String engine) {
        assertThat(ending(trial, engine))
                .isEqualTo(trial.bodies().stream()
                        .map(actor ->
                                ending(trial.withBodies(List.of(actor)), engine).get(0))
                        .toList());
    }

    static void onlyAMoveThatEndsInOverlapIsSeen(Scene trial, String engine) {
        Vec launched = trial.bodies().get(0).body().velocity();
        double lastGap = 0;
        try (BareWorld world = new BareWorld(trial, engine)) {
            for (int tick = 0; tick < trial.ticks(); tick++) {
                assertThat(world.gap(0, 1)).isPositive();
                lastGap = world.at(0).x() < world.at(1).x() ? world.gap(0, 1) : lastGap;
                world.step(1);
            }
            assertThat(world.at(0).x()).isGreaterThan(world.at(1).x());
            assertThat(world.velocity(0)).isEqualTo(launched);
        }
        Vec nudge = new Vec(lastGap + 0.5, 0);
        try (BareWorld world = new BareWorld(
                edit(trial, 0, shot -> shot.withPosition(shot.position().plus(nudge))), engine)) {
            assertThat(world.step(trial.ticks()).velocity(0).x())
                    .as("at the same speed, with a move that ends half a pixel in")
                    .isLessThan(0.95 * launched.x());
        }
    }

    static void whicheverIsFirstTakesMoreOfTheGap(Scene trial, String engine) {
        double middle = trial.bodies().get(1).body().position().x() / 2;
        List<Vec> leftFirst = ending(trial, engine);
        List<Vec> rightFirst = ending(
                trial.withBodies(List.of(trial.bodies().get(1), trial.bodies().get(0))), engine);
        double offCentre = (leftFirst.get(0).x() + leftFirst.get(1).x()) / 2 - middle;
        assertThat(offCentre).isGreaterThan(2);
        assertThat((rightFirst.get(0).x() + rightFirst.get(1).x()) / 2 - middle).isCloseTo(-offCentre, within(1e-3));
    }

    static void theMoverStopsAndWhatItHitStays(Scene trial, String engine) {
        try (BareWorld world = new BareWorld(trial, engine).step(trial.ticks())) {
            assertThat(world.gap(0, 1)).isCloseTo(0, within(1e-3));
            assertThat(world.velocity(0).length()).isCloseTo(0, within(1e-3));
            assertThat(world.at(1)).isEqualTo(trial.bodies().get(1).body().position());
        }
    }

    static void bodiesInsideEachOtherStay(Scene trial, String engine) {
        assertThat(ending(trial, engine))
                .containsOnly(trial.bodies().get(0).body().position());
    }

    static void frictionChangesNothing(Scene trial, String engine) {
        assertChangesNothing(trial, engine, body -> body.withFriction(0));
    }

    static void restitutionChangesNothing(Scene trial, String engine) {
        assertChangesNothing(trial, engine, body -> body.withRestitution(0));
    }

    static void aSlopeActsAsItsBoundingBox(Scene trial, String engine) {
        assertChangesNothing(
                trial,
                engine,
                body -> body.withShape(
                        new Shape.Box(body.shape().width(), body.shape().height())));
    }

    private static void assertChangesNothing(Scene trial, String engine, UnaryOperator<BodyDef> change) {
        Scene changed = editAll(trial, change);
        assertThat(changed.bodies()).usingRecursiveComparison().isNotEqualTo(trial.bodies());
        assertThat(ending(changed, engine)).isEqualTo(ending(trial, engine));
    }
}
