package org.hantei.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.engine.Rig.ball;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.floor;
import static org.hantei.engine.Rig.moving;

import java.util.List;

/** What the base class promises for every engine: checked calls, ids and forces across substeps. */
class WorldTest {
    @OnEveryEngine
    void aForceLastsOneStepAndIsDividedByTheMass(String engine) {
        try (Rig rig = new Rig(
                engine + (engine.contains(":") ? "," : ":") + "substeps=2",
                0,
                box(0, 0, 10, 10).withMass(4))) {
            rig.world.applyForce(0, 6000, 0);
            rig.world.applyForce(0, 6000, -2400);
            rig.step(3);
            assertThat(rig.at.vx(0)).isCloseTo(50, within(0.01));
            assertThat(rig.at.vy(0)).isCloseTo(-10, within(0.01));
        }
    }

    @OnEveryEngine
    void aRemovedIdIsFreeOnlyAfterAStep(String engine) {
        try (Rig rig = new Rig(engine, 0, floor())) {
            rig.world.remove(0);
            assertThatThrownBy(() -> rig.world.add(0, floor())).hasMessageContaining("after the next step");
            rig.step(1).world.add(0, floor());
            assertThat(rig.world.contains(0)).isTrue();
        }
    }

    @OnEveryEngine
    void aRefusedCallLeavesTheWorldUnchanged(String engine) {
        try (Rig rig = new Rig(engine, 0, moving(ball(0, 0, 5), 60, 0), floor())) {
            List<Runnable> calls = List.of(
                    () -> rig.world.setVelocity(0, 1, Double.NaN),
                    () -> rig.world.applyForce(0, 1e3, Double.POSITIVE_INFINITY),
                    () -> rig.world.teleport(0, 5, Double.NaN),
                    () -> rig.world.setVelocity(1, 1, 1),
                    () -> rig.world.remove(7),
                    () -> rig.world.add(0, floor()),
                    () -> rig.world.add(-1, floor()),
                    () -> rig.world.add(2, box(Double.NaN, 0, 1, 1)),
                    () -> rig.world.add(2, box(0, 0, -1, 1)),
                    () -> rig.world.step(0));
            calls.forEach(call -> assertThatThrownBy(call::run).isInstanceOf(IllegalArgumentException.class));
            assertThat(rig.step(60).at.x(0)).isCloseTo(60, within(0.01));
        }
    }

    @OnEveryEngine
    void aClosedWorldSaysSo(String engine) {
        Rig rig = new Rig(engine, 0, floor());
        rig.close();
        rig.close();

        assertThatThrownBy(() -> rig.step(1)).hasMessageContaining("closed");
    }
}
