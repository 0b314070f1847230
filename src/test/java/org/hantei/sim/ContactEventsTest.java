package org.hantei.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.hantei.engine.OnEveryEngine;

class ContactEventsTest {
    @OnEveryEngine
    void eachPairBeginsOnceAndEndsOnce(String engine) {
        assertThat(events(engine, """
                bodies:
                  - {name: runner, box: [10, 10], at: [0, 0], velocity: [120, 0]}
                  - {name: gate, type: static, sensor: true, box: [20, 40], at: [40, 0], repeat: {count: 2, step: [0, 1]}}
                  - {name: wall, type: static, box: [20, 40], at: [100, 0]}
                rules: [{contact: [runner, gate], score: 1}]
                """))
                .containsExactly(
                        "+runner gate.0",
                        "+runner gate.1",
                        "-runner gate.0",
                        "-runner gate.1",
                        "+runner wall",
                        "score 2");
    }

    @OnEveryEngine
    void removingABodyTwiceIsSafeAndEndsItsContacts(String engine) {
        assertThat(events(engine, """
                bodies:
                  - {name: shot, box: [10, 10], at: [0, 0], velocity: [120, 0]}
                  - {name: enemy, type: static, sensor: true, box: [20, 40], at: [40, 0], repeat: {count: 2, step: [0, 1]}}
                rules:
                  - {contact: [shot, enemy], remove: [shot, enemy], score: 1}
                  - {contact: [enemy, shot], remove: shot}
                """))
                .containsExactly("+shot enemy.0", "+shot enemy.1", "-shot enemy.0", "-shot enemy.1", "score 1");
    }

    private static List<String> events(String engine, String scene) {
        List<String> events = new ArrayList<>();
        try (Simulation simulation = Play.start(engine, scene)) {
            while (simulation.ticks() < 90) {
                simulation.tick(Input.NOBODY);
                simulation
                        .contactEvents()
                        .forEach(event -> events.add((event.begins() ? "+" : "-")
                                + event.first().name() + " " + event.second().name()));
            }
            events.add("score " + simulation.score());
        }
        return events;
    }
}
