package org.hantei.draw.painter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.draw.Svg;
import org.hantei.draw.SvgPen;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Bounds;
import org.hantei.referee.Referee;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.junit.jupiter.api.Test;

class PaintersTest {
    private static final Bounds SCREEN = new Bounds(0, 0, 400, 400);

    private static Frame after(Setup setup, String engine, int ticks) {
        try (Simulation simulation = new Simulation(setup, Entrant.parse(engine))) {
            IntStream.range(0, ticks).forEach(tick -> simulation.tick(Input.NOBODY));
            return new Frame(simulation, new Referee(simulation.actors()), Set.of());
        }
    }

    private static String picture(Consumer<Pen> drawing) {
        Svg svg = new Svg(SCREEN.width(), SCREEN.height(), "");
        drawing.accept(new SvgPen(svg));
        return svg.finish();
    }

    @Test
    void aTrialNamesItsBodiesAndPointsAfterOneThatHasLeft() {
        Setup setup = Setup.of(Scenes.load("heavy-on-light"));
        TrialPainter painter = new TrialPainter(setup);
        Camera camera = Camera.fitting(painter.extent(), SCREEN);
        assertThat(picture(pen -> painter.draw(pen, camera, Ink.LIGHT, after(setup, "aabb", 300), 12)))
                .contains(">heavy, mass 100<", ">light, mass 1<", ">floor<", ">heavy should end here<");
        assertThat(picture(pen -> painter.draw(pen, camera, Ink.LIGHT, after(setup, "aabb:response=none", 60), 12)))
                .containsPattern("heavy, mass 100 ↓ [\\d,]+ px");
    }

    @Test
    void theOverlayUsesAnEnginesColourOnlyWhereItDisagrees() {
        Setup setup = Setup.of(Scenes.load("thin-wall"));
        Camera camera = Camera.fitting(new TrialPainter(setup).extent(), SCREEN);
        IntFunction<String> overlay = ticks -> picture(pen -> new OverlayPainter(pen, camera, Ink.LIGHT)
                .draw(List.of(
                        new OverlayPainter.Track(after(setup, "aabb", ticks), List.of(), 0xff111111),
                        new OverlayPainter.Track(after(setup, "aabb:response=none", ticks), List.of(), 0xff222222))));
        assertThat(overlay.apply(2)).doesNotContain("#111111", "#222222");
        assertThat(overlay.apply(5)).contains("#111111", "#222222");
    }
}
