package org.hantei.engine;

import java.util.List;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import static org.hantei.engine.Rig.ball;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.floor;
import static org.hantei.engine.Rig.moving;
import static org.hantei.engine.Rig.wall;

/** What every engine must do, whatever is behind its adapter. */
class ContractTest {
    @OnEveryEngine
    void movesInPixelsAndSeconds(String engine) {
        try (Rig rig = new Rig(engine, 0, moving(box(10, 20, 16, 16), 120, -60)).step(30)) {
            assertThat(rig.at.x(0)).isCloseTo(70, within(0.01));
            assertThat(rig.at.y(0)).isCloseTo(-10, within(0.01));
            assertThat(rig.at.vx(0)).isCloseTo(120, within(0.01));
        }
    }

    @OnEveryEngine
    void everyShapeRestsOnAFloorAtItsOwnHeight(String engine) {
        Shape wedge = new Shape.Polygon(List.of(new Vec(0, 30), new Vec(40, 30), new Vec(10, 0)));
        for (Shape shape : List.of(new Shape.Box(20, 30), new Shape.Circle(15), new Shape.Capsule(12, 30), new Shape.Capsule(30, 30), wedge)) {
            try (Rig rig = new Rig(engine, 900, BodyDef.of(BodyType.DYNAMIC, shape, 0, 60), floor()).step(90)) {
                assertThat(rig.at.y(0)).as("%s", shape).isCloseTo(85, within(0.6));
                assertThat(rig.at.y(1)).isCloseTo(116, within(1e-4));
                assertThat(rig.contacts()).containsExactly("0-1");
            }
        }
    }

    @OnEveryEngine
    void aKinematicBodyPushesAndIsNotPushed(String engine) {
        BodyDef press = moving(BodyDef.of(BodyType.KINEMATIC, new Shape.Box(20, 60), 0, 0), 60, 0);
        try (Rig rig = new Rig(engine, 0, press, box(30, 0, 20, 20).withMass(1000)).step(60)) {
            assertThat(rig.at.x(0)).isCloseTo(60, within(0.01));
            assertThat(rig.at.x(1)).isCloseTo(80, within(1.0));
        }
    }

    @OnEveryEngine
    void aSensorReportsAndPushesNothing(String engine) {
        try (Rig rig = new Rig(engine, 0, moving(box(0, 0, 10, 10), 120, 0), wall(60, 0, 40, 40).withSensor(true))) {
            assertThat(rig.step(5).contacts()).isEmpty();
            assertThat(rig.step(25).contacts()).containsExactly("0-1");
            assertThat(rig.step(30).contacts()).isEmpty();
            assertThat(rig.at.x(0)).isCloseTo(120, within(0.01));
        }
    }

    @OnEveryEngine
    void bothMasksMustAgree(String engine) {
        BodyDef onSecondLayer = box(0, 80, 20, 20).withLayers(2);
        BodyDef blind = box(100, 80, 20, 20).withMask(2);
        try (Rig rig = new Rig(engine, 900, onSecondLayer, blind, box(200, 80, 20, 20).withLayers(0x8000), floor().withMask(0x8001)).step(60)) {
            assertThat(rig.at.y(0)).isGreaterThan(300);
            assertThat(rig.at.y(1)).isGreaterThan(300);
            assertThat(rig.contacts()).containsExactly("2-3");
        }
    }

    @OnEveryEngine
    void aOneWayPlatformIsSolidOnlyFromAbove(String engine) {
        try (Rig rig = new Rig(engine, 900, moving(box(0, 140, 20, 20), 0, -360), wall(0, 104, 100, 8).withOneWay(true)).step(120)) {
            assertThat(rig.at.y(0)).isCloseTo(90, within(0.6));
        }
    }

    @OnEveryEngine
    void aForceLastsOneStepAndIsDividedByTheMass(String engine) {
        try (Rig rig = new Rig(engine + (engine.contains(":") ? "," : ":") + "substeps=2", 0, box(0, 0, 10, 10).withMass(4))) {
            rig.world.applyForce(0, 6000, 0);
            rig.world.applyForce(0, 6000, -2400);
            rig.step(3);
            assertThat(rig.at.vx(0)).isCloseTo(50, within(0.01));
            assertThat(rig.at.vy(0)).isCloseTo(-10, within(0.01));
        }
    }

    @OnEveryEngine
    void commandsWakeABodyAtRest(String engine) {
        try (Rig rig = new Rig(engine, 900, box(0, 90, 20, 20), floor(), wall(500, 0, 100, 20)).step(120)) {
            rig.world.setVelocity(0, 60, 0);
            assertThat(rig.step(30).at.x(0)).isCloseTo(30, within(0.1));
            rig.world.teleport(0, 500, -30);
            assertThat(rig.step(30).at.y(0)).isCloseTo(-20, within(0.6));
        }
    }

    @OnEveryEngine
    void aRemovedBodyHoldsNothingUpAndItsIdIsFreeAfterAStep(String engine) {
        try (Rig rig = new Rig(engine, 900, box(0, 90, 20, 20), floor()).step(120)) {
            rig.world.remove(1);
            assertThat(rig.contacts()).isEmpty();
            assertThatThrownBy(() -> rig.world.add(1, floor())).hasMessageContaining("after the next step");
            rig.step(1).world.add(1, wall(0, 216, 200, 32));
            assertThat(rig.step(90).at.y(0)).isCloseTo(190, within(0.6));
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
