package org.hantei.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.engine.Rig.ball;
import static org.hantei.engine.Rig.box;
import static org.hantei.engine.Rig.floor;
import static org.hantei.engine.Rig.moving;

import java.util.List;
import java.util.stream.IntStream;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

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
    void aBadQueryIsRefusedAndAnEmptyOneFindsNothing(String engine) {
        try (Rig rig = new Rig(engine, 0, floor())) {
            Queries queries = rig.world.asQueries();
            Vec above = new Vec(0, 50);
            List<Runnable> calls = List.of(
                    () -> queries.bodiesIn(new Bounds(1, 0, 0, 1)),
                    () -> queries.bodiesWithin(above, -1),
                    () -> queries.castRay(above, new Vec(Double.NaN, 0), id -> true),
                    () -> queries.castShape(
                            new Shape.Chain(List.of(Vec.ZERO, above), false), above, Vec.ZERO, id -> true));
            calls.forEach(call -> assertThatThrownBy(call::run).isInstanceOf(BadInputException.class));
            assertThat(queries.castRay(above, above, id -> true)).isEmpty();
            assertThat(queries.castRay(above, new Vec(1e-30, 50), id -> true)).isEmpty();
            assertThat(queries.bodiesIn(new Bounds(0, 110, 0, 110))).containsExactly(0);
            assertThat(queries.bodiesWithin(new Vec(0, 110), 0)).containsExactly(0);
            assertThat(queries.bodiesIn(new Bounds(-1e9, -1e9, 1e9, 1e9))).containsExactly(0);
            assertThat(queries.castRay(above, new Vec(0, 1e6), id -> true)
                            .orElseThrow()
                            .point()
                            .y())
                    .isCloseTo(100, within(0.5));
        }
    }

    @OnEveryEngine
    void aRemovedBodysContactsEnd(String engine) {
        try (Rig rig = new Rig(engine, 900, box(0, 90, 20, 20), floor())) {
            ContactEvents events = new ContactEvents();
            events.read(rig.step(10).world);
            assertThat(events.begun().size()).isOne();
            rig.world.remove(0);
            events.read(rig.world);
            assertThat(List.of(events.ended().size(), events.touching().size())).containsExactly(1, 0);
        }
    }

    @Test
    void removingABodyRemovesItsJointsAndNoOthers() {
        try (Rig rig = new Rig("jbox2d", 0, ball(0, 0, 5), ball(20, 0, 5), ball(40, 0, 5), floor())) {
            for (int id = 0; id < 4; id++) {
                rig.world.addJoint(id, JointDef.hinge(id, (id + 1) % 4, Vec.ZERO));
            }
            rig.world.remove(1);
            assertThat(IntStream.range(0, 5).filter(rig.step(1).world::containsJoint))
                    .containsExactly(2, 3);
            assertThatThrownBy(() -> rig.world.removeJoint(0)).hasMessageContaining("no joint with id 0");
            assertThatThrownBy(() -> rig.world.addJoint(0, JointDef.hinge(0, 1, Vec.ZERO)))
                    .hasMessageContaining("no body with id 1");
        }
    }

    @Test
    void aStateThatWasNeverReadIsRefused() {
        try (Rig rig = new Rig("aabb", 0, floor()).step(1)) {
            rig.world.add(1, floor());
            assertThat(List.of(-1, 1, 99))
                    .allSatisfy(
                            id -> assertThatThrownBy(() -> rig.at.x(id)).hasMessageContaining("read for body " + id));
        }
    }

    @OnEveryEngine
    void aClosedWorldSaysSo(String engine) {
        Rig rig = new Rig(engine, 0, floor());
        Queries queries = rig.world.asQueries();
        rig.close();
        rig.close();

        assertThatThrownBy(() -> rig.step(1)).hasMessageContaining("closed");
        assertThatThrownBy(() -> queries.bodiesIn(new Bounds(0, 0, 1, 1))).hasMessageContaining("closed");
        assertThatThrownBy(() -> queries.castRay(Vec.ZERO, Vec.ZERO, id -> true))
                .hasMessageContaining("closed");
    }
}
