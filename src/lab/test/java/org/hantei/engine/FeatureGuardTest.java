package org.hantei.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hantei.engine.Rig.ball;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.floor;

import java.util.List;
import java.util.function.Function;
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
    private static final Entrant PLAIN_BOXES = Entrant.of(new ClaimsEverything(FeatureGuardTest::plainBoxes));

    @Test
    void anEngineThatClaimsEverythingIsRefusedWhatItsWorldLacks() {
        try (World world = PLAIN_BOXES.open(Vec.ZERO)) {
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
        assertThat(Setup.of(Scenes.parse("cart", cart)).featuresAt(Support.UNSUPPORTED, PLAIN_BOXES))
                .containsExactly("kinematic-triggers");
        assertThat(Stream.of("crowd", "flappy", "mixed-sizes", "horde", "dungeon"))
                .allSatisfy(name -> assertThat(Setup.of(Scenes.load(name)).featuresAt(Support.UNSUPPORTED, PLAIN_BOXES))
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

    @ParameterizedTest
    @ValueSource(strings = {"aabb", "jbox2d", "dyn4j", "box2d"})
    void tryingAFeatureFindsEveryOneThatAnEngineReallyHas(String id) {
        Entrant real = Entrant.parse(id);
        Entrant claiming = Entrant.of(new ClaimsEverything(real::open));
        for (Feature feature : Feature.values()) {
            if (real.support(feature) == Support.SUPPORTED) {
                assertThat(claiming.support(feature)).as(feature.label()).isEqualTo(Support.SUPPORTED);
            }
        }
        assertThat(claiming.support(Feature.JOINTS)).isEqualTo(real.support(Feature.JOINTS));
    }

    /** A world with the required methods only, which reads nothing but a body's bounds, mass and velocity. */
    private static World plainBoxes(Vec gravity) {
        return new FaultyEngine().open(FaultyEngine.with("plain_boxes").settings(), gravity);
    }

    private record ClaimsEverything(Function<Vec, World> worlds) implements Engine {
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
            return Support.SUPPORTED;
        }

        @Override
        public World open(Settings settings, Vec gravity) {
            return worlds.apply(gravity);
        }
    }
}
