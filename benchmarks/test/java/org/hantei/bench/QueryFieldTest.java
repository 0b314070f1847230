package org.hantei.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.hantei.engine.Entrant;
import org.hantei.engine.OnEveryEngine;

class QueryFieldTest {
    @OnEveryEngine
    void everyEngineIsAskedAboutTheSameField(String engine) {
        try (QueryField field = new QueryField(Entrant.parse(engine), 200, true, 1);
                QueryField reference = new QueryField(Entrant.parse("jbox2d"), 200, true, 1)) {
            for (QueryField.Kind kind : QueryField.Kind.values()) {
                for (int tick = 0; tick < 15; tick++) {
                    field.step();
                    reference.step();
                }
                assertThat(field.ask(kind))
                        .as("%s", kind)
                        .isPositive()
                        .isCloseTo(reference.ask(kind), withinPercentage(1));
            }
        }
    }
}
