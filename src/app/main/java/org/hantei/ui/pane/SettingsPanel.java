package org.hantei.ui.pane;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Engine;
import org.hantei.engine.Entrant;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;
import org.hantei.text.Text;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;

/** One pane's engine and settings, beside the panes. A change takes effect at once, and all panes restart together. */
public final class SettingsPanel {
    /** A slider that is being dragged restarts the panes when it has rested this long. */
    private static final Duration REST = Duration.millis(150);

    private final Workbench bench;
    private final Label title = Widgets.label("", "engine-name");
    private final VBox form = Widgets.styled(new VBox(), "form");
    private final Label problem = Widgets.paragraph("", Styles.DANGER);
    private final Button remove = Widgets.styled(Widgets.button("Remove this pane", this::remove), Styles.SMALL);
    private final Map<String, String> values = new LinkedHashMap<>();
    private final PauseTransition resting = new PauseTransition(REST);
    private boolean applying;
    public final VBox node;

    public SettingsPanel(Workbench bench) {
        this.bench = bench;
        node = new VBox(
                8,
                Widgets.row(
                        "plain",
                        title,
                        Widgets.spring(),
                        Widgets.iconButton(
                                "close-settings",
                                Widgets.CLOSE,
                                "Close (Esc)",
                                () -> bench.tuned.set(Workbench.NO_PANE))),
                problem,
                form,
                remove);
        resting.setOnFinished(event -> apply());
        Widgets.nowAndOnChange(this::fill, bench.tuned, bench.session);
    }

    private void fill() {
        List<Entrant> entrants = bench.session().entrants;
        int index = bench.tuned.get();
        resting.stop();
        if (index >= entrants.size()) {
            bench.tuned.set(Workbench.NO_PANE);
        }
        if (applying || index < 0 || index >= entrants.size()) {
            return;
        }

        Entrant entrant = entrants.get(index);
        title.setText("Pane " + (index + 1));
        title.setGraphic(Widgets.swatch(bench.colours().get(index)));
        remove.setDisable(entrants.size() == 1);
        Node engine = SettingControl.choice(
                bench.engines.all().stream().map(Engine::id).toList(),
                entrant.engine().id(),
                id -> use(bench.engines.entrant(id)));
        engine.setId("engine");
        form.getChildren().setAll(List.of(SettingControl.row("engine", engine)));
        values.clear();
        for (Setting setting : entrant.engine().settings()) {
            String value =
                    Text.value(Objects.requireNonNull(entrant.settings().asMap().get(setting.name())));
            values.put(setting.name(), value);
            form.getChildren()
                    .add(SettingControl.of(setting, value, chosen -> change(entrant.engine(), setting, chosen)));
        }
        say(entrant.engine()
                .unavailableBecause()
                .map(reason -> "Unavailable: " + reason)
                .orElse(""));
    }

    private void change(Engine engine, Setting setting, String value) {
        if (setting.name().equals(Settings.PRESET)) {
            use(Entrant.of(engine).with(Settings.PRESET + "=" + value));
        } else if (!value.equals(values.put(setting.name(), value))) {
            resting.playFromStart();
        }
    }

    /** Only what differs from the preset goes into the label. The controls stay, because one may be in mid-drag. */
    private void apply() {
        Entrant plain =
                Entrant.of(bench.session().entrants.get(bench.tuned.get()).engine());
        String preset = Settings.PRESET + "=" + values.get(Settings.PRESET);
        Entrant base = values.containsKey(Settings.PRESET) && !plain.has(preset) ? plain.with(preset) : plain;
        String changes = values.entrySet().stream()
                .map(value -> value.getKey() + "=" + value.getValue())
                .filter(change -> !base.has(change))
                .collect(Collectors.joining(","));
        applying = true;
        try {
            use(changes.isEmpty() ? base : base.with(changes));
            say("");
        } catch (BadInputException refusal) {
            say(String.valueOf(refusal.getMessage()));
        } finally {
            applying = false;
        }
    }

    private void use(Entrant entrant) {
        List<Entrant> entrants = new ArrayList<>(bench.session().entrants);
        if (bench.tuned.get() >= 0) {
            entrants.set(bench.tuned.get(), entrant);
            bench.useEngines(entrants);
        }
    }

    private void remove() {
        List<Entrant> entrants = new ArrayList<>(bench.session().entrants);
        entrants.remove(bench.tuned.get());
        bench.tuned.set(Workbench.NO_PANE);
        bench.useEngines(entrants);
    }

    private void say(String text) {
        problem.setText(Text.oneLine(text));
        Widgets.show(problem, !text.isEmpty());
    }
}
