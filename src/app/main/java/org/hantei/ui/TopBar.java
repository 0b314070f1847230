package org.hantei.ui;

import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.hantei.scene.Enemies;
import org.hantei.scene.Scene;
import org.hantei.scene.crowd.Scatter;
import org.hantei.scene.yaml.Scenes;
import org.hantei.session.Aside;
import org.hantei.sim.Setup;
import org.hantei.text.Text;
import org.hantei.ui.file.Documents;
import org.hantei.ui.state.EditTools;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;

/** Above the panes: the scene, the crowd's size, and the switches that open the rest. */
final class TopBar {
    private final Workbench bench;
    private final MenuButton scenes = Widgets.styled(new MenuButton(), "scene-chooser");
    private final Spinner<Integer> enemies = new Spinner<>(0, (int) Enemies.COUNT.max(), 0, 100);
    private final Label description = Widgets.label("", "muted");
    private final HBox crowd = Widgets.row("plain", Widgets.unshrinkable(Widgets.label("Enemies")), enemies);
    final VBox node;

    TopBar(Workbench bench, Documents documents, Runnable returnFocus) {
        this.bench = bench;
        Function<String, MenuItem> entry = name -> {
            MenuItem item = new MenuItem(name);
            item.setOnAction(event -> {
                documents.open(name);
                returnFocus.run();
            });
            return item;
        };
        Menu trials = new Menu("Trials");
        trials.getItems().addAll(Scenes.TRIALS.stream().map(entry).toList());
        scenes.getItems().addAll(Scenes.PLAYABLE.stream().map(entry).toList());
        scenes.getItems().addAll(new SeparatorMenuItem(), trials);
        scenes.setId("scenes");
        scenes.setMnemonicParsing(false);
        scenes.setAccessibleText("Scene");
        setUpEnemies(documents, returnFocus);
        MenuButton layers = Widgets.unshrinkable(Widgets.styled(new MenuButton("Layers"), "quiet"));
        bench.layers.forEach((layer, shown) -> layers.getItems().add(Menus.check(layer.title, "", shown)));
        layers.setOnHidden(event -> returnFocus.run());
        node = new VBox(
                Widgets.row(
                        "top-bar",
                        scenes,
                        crowd,
                        description,
                        Widgets.spring(),
                        Widgets.toggle("Tools", bench.tools),
                        Widgets.toggle("Overlay", bench.overlay),
                        asideToggle(Aside.CHARTS),
                        asideToggle(Aside.GROWTH),
                        asideToggle(Aside.TRIALS),
                        layers),
                new ComparisonBar(bench, documents).node,
                toolRow());
        Widgets.onChange(this::showScene, bench.session, bench.notice);
        showScene();
    }

    private ToggleButton asideToggle(Aside aside) {
        return Widgets.toggle(aside.title, Widgets.isOneOf(bench.aside, aside, Aside.NONE));
    }

    private void setUpEnemies(Documents documents, Runnable returnFocus) {
        enemies.setId("enemies");
        enemies.setEditable(true);
        enemies.getEditor()
                .setTextFormatter(new TextFormatter<Integer>(
                        change -> change.getControlNewText().matches("\\d{0,7}") ? change : null));
        enemies.addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                returnFocus.run();
            }
        });
        enemies.valueProperty().addListener((property, before, count) -> {
            if (count == null) {
                Platform.runLater(this::showScene);
            } else if (count != placedByHand() + bench.session().setup.enemies()) {
                documents.useEnemies(Math.max(0, count - placedByHand()));
            }
        });
    }

    private HBox toolRow() {
        Label hint = Widgets.label(bench.tool.get().hint, "muted");
        HBox row = Widgets.row(
                "tool-row", Widgets.segments(List.of(EditTools.Tool.values()), tool -> tool.title, bench.tool), hint);
        Widgets.show(row, bench.tools.get());
        Widgets.onChange(() -> hint.setText(bench.tool.get().hint), bench.tool);
        Widgets.onChange(
                () -> {
                    Widgets.show(row, bench.tools.get());
                    bench.tool.set(EditTools.Tool.MOVE);
                },
                bench.tools);
        return row;
    }

    /** A saved scene lists its enemies one by one, and they count as much as those that the seed places. */
    private int placedByHand() {
        Scene scene = bench.session().setup.scene();
        Enemies crowd = scene.enemies();
        // A crowd that starts from a listed group already counts its members.
        return crowd == null || (crowd.placement() instanceof Scatter scatter && scatter.group() != null)
                ? 0
                : (int) scene.bodies().stream()
                        .filter(actor -> actor.group().equals(crowd.body().group()))
                        .count();
    }

    private void showScene() {
        Setup setup = bench.session().setup;
        scenes.setText(Text.printable(setup.scene().name()));
        description.setText(Text.oneLine(setup.scene().description()));
        description.setTooltip(new Tooltip(description.getText()));
        enemies.getValueFactory().setValue(placedByHand() + setup.enemies());
        Widgets.show(crowd, setup.scene().enemies() != null);
    }
}
