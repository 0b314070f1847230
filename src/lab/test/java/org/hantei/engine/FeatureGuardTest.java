package org.hantei.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hantei.engine.Rig.ball;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.floor;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.aabb.AabbWorld;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A feature that an engine lacks is refused or noted, and never ignored. */
class FeatureGuardTest {
    private static final Entrant FIRST_CONTRACT = Entrant.of(new FirstContractEngine());

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWorldOfTheFirstContractRefusesEveryLaterFeature(boolean throughItsEntrant) {
        try (World world = throughItsEntrant
                ? FIRST_CONTRACT.open(Vec.ZERO)
                : FIRST_CONTRACT.engine().open(FIRST_CONTRACT.settings(), Vec.ZERO)) {
            BodyDef wheel = ball(0, 0, 5).withRotates(true);
            world.add(0, wheel);
            world.add(1, floor());
            Stream.<Runnable>of(
                            () -> world.add(2, wheel.withSpin(1)),
                            () -> world.add(2, wheel.withGravityScale(0)),
                            () -> world.add(2, wheel.withDamping(1)),
                            () -> world.add(2, floor().withSurfaceSpeed(1)),
                            () -> world.add(
                                    2, floor().withShape(new Shape.Chain(List.of(Vec.ZERO, new Vec(9, 0)), false))),
                            () -> world.addJoint(0, JointDef.hinge(0, 1, Vec.ZERO)),
                            () -> world.setSpin(0, 1),
                            () -> world.applyTorque(0, 1),
                            () -> world.applyImpulse(0, 1, 0),
                            () -> world.redefine(0, wheel.withMask(0)),
                            world::enableContactDetails,
                            world::asQueries)
                    .forEach(call -> assertThatThrownBy(call::run)
                            .isInstanceOf(UnsupportedOperationException.class)
                            .hasMessageContaining("is unsupported on"));
            assertThat(world.contains(2) || world.containsJoint(0)).isFalse();
        }
    }

    @Test
    void aSceneNeedsKinematicTriggersOnlyWhereARuleWaitsForOne() {
        String cart = """
                version: 1
                bodies:
                  - {name: cart, type: kinematic, box: [24, 24], at: [0, 0], velocity: [100, 0]}
                  - {name: gate, type: static, box: [32, 64], at: [100, 0], sensor: true}
                rules: [{contact: [cart, gate], score: 1}]
                """;
        assertThat(Setup.of(Scenes.parse("cart", cart)).featuresAt(Support.UNSUPPORTED, FIRST_CONTRACT))
                .containsExactly("kinematic-triggers");
        assertThat(Stream.of("crowd", "flappy", "mixed-sizes", "horde", "dungeon"))
                .allSatisfy(
                        name -> assertThat(Setup.of(Scenes.load(name)).featuresAt(Support.UNSUPPORTED, FIRST_CONTRACT))
                                .isEmpty());
    }

    @Test
    void aabbRefusesAJointAndOwnsUpToWhatItApproximates() {
        try (AabbWorld world = AabbWorld.create(Vec.ZERO)) {
            world.add(0, floor());
            assertThat(world.approximatedSoFar()).isEmpty();
            world.add(1, box(0, 0, 8, 8).withRotates(true));
            assertThat(world.approximatedSoFar()).containsExactly(Feature.ROTATION);
            assertThatThrownBy(() -> world.addJoint(0, JointDef.weld(0, 1, Vec.ZERO)))
                    .hasMessageContainingAll("joints", "unsupported", "aabb");
        }
    }

    /** It claims all that it knows of, and throws at anything else, as an exhaustive switch would. */
    private static final class FirstContractEngine implements Engine {
        @Override
        public String id() {
            return "first";
        }

        @Override
        public String version() {
            return "1";
        }

        @Override
        public String description() {
            return "";
        }

        @Override
        public Support support(Feature feature, Settings settings) {
            if (feature.compareTo(Feature.LAYERS) > 0) {
                throw new IncompatibleClassChangeError();
            }
            return Support.SUPPORTED;
        }

        @Override
        public World open(Settings settings, Vec gravity) {
            return new FaultyEngine().open(FaultyEngine.with("none").settings(), gravity);
        }
    }
}
