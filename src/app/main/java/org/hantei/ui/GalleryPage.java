package org.hantei.ui;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.painter.TrialPainter;
import org.hantei.engine.Engines;
import org.hantei.engine.Entrant;
import org.hantei.engine.Support;
import org.hantei.geometry.Bounds;
import org.hantei.referee.Referee;
import org.hantei.referee.Runner;
import org.hantei.scene.Subjects;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.hantei.text.Text;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Cards;
import org.hantei.ui.widget.Drawing;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** Every built-in scene and trial, by subject. A card opens it in the panes. */
final class GalleryPage {
    /** A scene is pictured this many ticks in, when a crowd has begun to gather. A trial is pictured at its start. */
    private static final int TICKS_SHOWN = 45;

    private static final int CROWD = 200;
    private static final double FURTHEST = 0.45;

    private record Still(String description, TrialPainter painter, Frame frame) {}

    private final Workbench bench;
    private final Cards cards = new Cards();
    public final Node node = cards.node;
    /** By scene, in the order of the cards. */
    private final Map<String, ObjectProperty<@Nullable Still>> stills = new LinkedHashMap<>();

    /** The cards can be used at once. Their pictures follow one by one, from the top. */
    public GalleryPage(Workbench bench, Consumer<String> open) {
        this.bench = bench;
        addCards("", Scenes.PLAYABLE, open);
        addCards("Trials: ", Scenes.TRIALS, open);
        fillIn(stills.entrySet().iterator());
    }

    private void addCards(String kind, List<String> names, Consumer<String> open) {
        Subjects.of(names).forEach((subject, members) -> {
            cards.section(kind.isEmpty() ? subject : kind + subject.toLowerCase(Locale.ROOT));
            members.forEach(name -> addCard(name, () -> open.accept(name)));
        });
    }

    private void addCard(String name, Runnable open) {
        ObjectProperty<@Nullable Still> ready = new SimpleObjectProperty<>();
        stills.put(name, ready);
        Drawing picture = new Drawing(() -> 1, (pen, area) -> {
            pen.box(area, bench.ink().paper());
            Still still = ready.get();
            if (still != null) {
                still.painter().draw(pen, camera(still, area), bench.ink(), still.frame(), 0);
            }
        });
        Widgets.onChange(picture::repaint, bench.dark, ready);
        cards.add(
                "scene-" + name,
                picture.node,
                name,
                ready.map(Still::description).orElse(""),
                open);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The workbench reports its failure.
    private void fillIn(Iterator<Map.Entry<String, ObjectProperty<@Nullable Still>>> waiting) {
        if (waiting.hasNext()) {
            Map.Entry<String, ObjectProperty<@Nullable Still>> next = waiting.next();
            bench.inBackground(() -> still(next.getKey()), still -> {
                next.getValue().set(still);
                fillIn(waiting);
            });
        }
    }

    /** A crowd is shown close enough to tell its bodies apart. */
    private static Camera camera(Still still, Bounds area) {
        Camera whole = Camera.fitting(still.painter().extent(), area.grown(-4));
        return whole.scale() >= FURTHEST || still.frame().idLimit() < CROWD
                ? whole
                : new Camera(still.frame().gopher().orElse(whole.centre()), FURTHEST, area);
    }

    private static Still still(String name) {
        Setup setup = Setup.of(Scenes.load(name));
        Entrant quickest = Entrant.parse(Engines.DEFAULTS.get(0));
        Frame frame = new Frame(setup);
        boolean faithful = Runner.obstacle(setup, quickest).isEmpty()
                && setup.featuresAt(Support.APPROXIMATED, quickest).isEmpty();
        if (faithful && setup.scene().expectations().isEmpty()) {
            try (Simulation simulation = new Simulation(setup, quickest)) {
                IntStream.range(0, TICKS_SHOWN).forEach(tick -> simulation.tick(Input.NOBODY));
                frame = new Frame(simulation, new Referee(simulation.actors()), Set.of());
            }
        }
        return new Still(Text.oneLine(setup.scene().description()), new TrialPainter(setup), frame);
    }
}
