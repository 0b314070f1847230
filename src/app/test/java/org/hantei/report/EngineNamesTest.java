package org.hantei.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.hantei.cli.Terminal;
import org.hantei.engine.Entrant;
import org.junit.jupiter.api.Test;

class EngineNamesTest {
    @Test
    void anEngineIsNamedWithItsVersionAndItsSettings() {
        assertThat(EngineNames.inFull(Entrant.parse("box2d"))).isEqualTo("Box2D 2.3.1 via libGDX");
        assertThat(EngineNames.inFull(Entrant.parse("box2d:preset=fast,sleep=false")))
                .isEqualTo("Box2D 2.3.1 via libGDX at preset=fast,sleep=false");
    }

    @Test
    void everyTableSaysWhichBox2dItIs() {
        String named = "box2d is Box2D 2.3.1 via libGDX: ";
        assertThat(Terminal.run("engines").out()).contains(named);
        assertThat(Terminal.run("run", "queue", "-e", "box2d", "--ticks", 1).out())
                .contains(named);
        assertThat(Terminal.run("trials", "ramp", "-e", "box2d").out()).contains(named);
    }
}
