package org.hantei.sim;

import static org.assertj.core.api.Assertions.assertThat;

import org.hantei.engine.OnEveryEngine;

class ContactRulesTest {
    @OnEveryEngine
    void aRuleFiresOnceForEachPairThatBeginsToTouch(String engine) {
        try (Simulation simulation = Play.start(engine, """
                bodies:
                  - {name: runner, box: [10, 10], at: [0, 0], velocity: [120, 0]}
                  - {name: gate, type: static, sensor: true, box: [20, 40], at: [40, 0], repeat: {count: 2, step: [0, 1]}}
                  - {name: wall, type: static, box: [20, 40], at: [100, 0]}
                rules: [{contact: [runner, gate], score: 1}, {contact: [wall, runner], score: 100}]
                """)) {
            Play.run(simulation, 90, Input.NOBODY);
            assertThat(simulation.score()).isEqualTo(102);
        }
    }

    @OnEveryEngine
    void aRemovedBodyTakesNoPartInLaterContactsAndMayBeRemovedTwice(String engine) {
        try (Simulation simulation = Play.start(engine, """
                bodies:
                  - {name: shot, box: [10, 10], at: [0, 0], velocity: [120, 0]}
                  - {name: enemy, type: static, sensor: true, box: [20, 40], at: [40, 0], repeat: {count: 2, step: [0, 1]}}
                rules:
                  - {contact: [shot, enemy], remove: [shot, enemy], score: 1}
                  - {contact: [enemy, shot], remove: shot}
                """)) {
            Actors actors = Play.run(simulation, 90, Input.NOBODY);
            assertThat(simulation.score()).isEqualTo(1);
            assertThat(actors.idsOf("enemy")).containsExactly(2);
        }
    }
}
