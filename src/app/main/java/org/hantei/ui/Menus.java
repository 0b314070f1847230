package org.hantei.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import org.hantei.draw.Layer;
import org.hantei.engine.Engines;
import org.hantei.engine.Entrant;
import org.hantei.exercise.host.Exercise;
import org.hantei.loader.RecordingFile;
import org.hantei.session.Aside;
import org.hantei.session.Session;
import org.hantei.text.Text;
import org.hantei.ui.file.Exports;
import org.hantei.ui.state.EditTools;
import org.hantei.ui.state.Page;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;

/** The menu bar. */
final class Menus {
    private static final double ZOOM = 1.4;
    static final List<Double> TEXT_SIZES = List.of(0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0);

    final MenuBar bar = new MenuBar();
    private final List<MenuItem> paneItems = new ArrayList<>();
    private final MainWindow window;
    private final Workbench bench;

    Menus(MainWindow window) {
        this.window = window;
        bench = window.bench;
        Menu run = run();
        Menu panes = panes();
        Menu tools = tools();
        bar.getMenus().addAll(file(), edit(), run, panes, tools, view(), teach(), help());
        // Their keys are single letters, which other pages have their own uses for.
        List<MenuItem> ofWorkbench = Stream.of(run, panes, tools)
                .flatMap(menu -> menu.getItems().stream())
                .toList();
        Widgets.nowAndOnChange(
                () -> {
                    ofWorkbench.forEach(item -> item.setDisable(bench.page.get() != Page.WORKBENCH));
                    paneItems
                            .subList(bench.session().entrants.size(), paneItems.size())
                            .forEach(item -> item.setDisable(true));
                },
                bench.page,
                bench.session);
    }

    private Menu edit() {
        return menu("_Edit", item("Undo", "Shortcut+Z", bench::undo), item("Redo", "Shortcut+Shift+Z", bench::redo));
    }

    private Menu teach() {
        return menu(
                "Te_ach",
                item("Lessons", "Shortcut+L", () -> bench.page.set(Page.LESSONS)),
                item("Open a lesson file...", "", window::chooseLessonFile),
                new SeparatorMenuItem(),
                item("Start a broadphase exercise...", "", () -> window.plugins.start(Exercise.BROADPHASE)),
                item("Start a response exercise...", "", () -> window.plugins.start(Exercise.RESPONSE)));
    }

    private Menu help() {
        return menu(
                "_Help",
                item(
                        "Keyboard and mouse",
                        "F1",
                        () -> window.dialogs.show("Keyboard and mouse", HelpSheet.of(bar), "Close")));
    }

    private Menu file() {
        Exports exports = window.exports;
        Menu recent = new Menu("Open recent");
        Menu file = menu(
                "_File",
                item("Open...", "Shortcut+O", window.documents::choose),
                recent,
                item("Reload", "F5", window.documents::reload),
                item("Load a plug-in...", "", window.plugins::choose),
                new SeparatorMenuItem(),
                item("Save as a scene...", "Shortcut+S", () -> exports.askForScene(() -> {})),
                item(
                        "Save the recording...",
                        "Shortcut+Shift+S",
                        () -> exports.ask("Save the recording", RecordingFile.SUFFIX, exports::recording)),
                new SeparatorMenuItem(),
                item("Export a PNG...", "Shortcut+P", () -> exports.ask("Export a picture", ".png", exports::png)),
                item(
                        "Export four seconds as a GIF...",
                        "Shortcut+G",
                        () -> exports.ask("Export the next four seconds", ".gif", exports::gif)),
                item(
                        "Export the charts as CSV...",
                        "Shortcut+E",
                        () -> exports.ask("Export the charts", ".csv", exports::charts)),
                item("Share as a web page...", "", exports::askForWebPage),
                item("Copy as command", "Shortcut+Shift+C", exports::copyCommand),
                new SeparatorMenuItem(),
                item("Quit", "Shortcut+Q", window::quit));
        file.setOnShowing(event -> {
            recent.getItems()
                    .setAll(window.preferences.recentFiles().stream()
                            .map(path -> item(Text.printable(path), "", () -> window.documents.open(path)))
                            .toList());
            recent.setDisable(recent.getItems().isEmpty());
        });
        return file;
    }

    private Menu run() {
        Transport transport = window.workbench.transport;
        return menu(
                "_Run",
                item("Play or pause", "Space", transport::playOrPause),
                item("Step", "Period", transport::step),
                item(
                        "Step back",
                        "Comma",
                        () -> transport.seek(bench.session().moment().tick() - 1)),
                item("Reset", "R", window.workbench::reset),
                new SeparatorMenuItem(),
                item("Slower", "Open Bracket", () -> transport.changeSpeed(-1)),
                item("Faster", "Close Bracket", () -> transport.changeSpeed(1)),
                new SeparatorMenuItem(),
                check("First divergence", "V", bench.divergence));
    }

    private Menu panes() {
        Menu panes = menu("_Panes", item("Add a pane", "Shortcut+N", this::addPane));
        IntStream.range(0, Session.MOST_LANES)
                .forEach(index -> paneItems.add(
                        item("Pane " + (index + 1) + "...", "Shortcut+" + (index + 1), () -> bench.tuned.set(index))));
        panes.getItems().addAll(paneItems);
        panes.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        check("Overlay", "O", bench.overlay),
                        check("Charts", "C", Widgets.isOneOf(bench.aside, Aside.CHARTS, Aside.NONE)),
                        check("Growth", "H", Widgets.isOneOf(bench.aside, Aside.GROWTH, Aside.NONE)),
                        check("Trials", "Y", Widgets.isOneOf(bench.aside, Aside.TRIALS, Aside.NONE)),
                        new SeparatorMenuItem(),
                        item("Zoom in", "Equals", () -> moveCamera(() -> bench.viewpoint.zoom(ZOOM))),
                        item("Zoom out", "Minus", () -> moveCamera(() -> bench.viewpoint.zoom(1 / ZOOM))),
                        item("Fit", "F", () -> {
                            bench.follow.set(false);
                            moveCamera(bench.viewpoint::fit);
                        }),
                        check("Follow the gopher", "G", bench.follow));
        return panes;
    }

    private void addPane() {
        List<Entrant> entrants = new ArrayList<>(bench.session().entrants);
        if (entrants.size() == Session.MOST_LANES) {
            bench.say("The window has at most " + Session.MOST_LANES + " panes.");
        } else {
            entrants.add(Entrant.parse(Engines.DEFAULTS.get(0)));
            bench.useEngines(entrants);
            bench.tuned.set(entrants.size() - 1);
        }
    }

    private Menu view() {
        return menu(
                "_View",
                item("Full screen", "F11", () -> window.stage.setFullScreen(!window.stage.isFullScreen())),
                item("Larger text", "Shortcut+Equals", () -> changeTextSize(1)),
                item("Smaller text", "Shortcut+Minus", () -> changeTextSize(-1)),
                item("Usual text", "Shortcut+0", () -> bench.textSize.set(1)),
                check("Dark", "Shortcut+D", bench.dark));
    }

    private void changeTextSize(int by) {
        int now = (int)
                TEXT_SIZES.stream().filter(size -> size < bench.textSize.get()).count();
        bench.textSize.set(TEXT_SIZES.get(Math.max(0, Math.min(TEXT_SIZES.size() - 1, now + by))));
    }

    private Menu tools() {
        Menu tools = menu("_Tools", check("Show the tools", "T", bench.tools), new SeparatorMenuItem());
        Map<EditTools.Tool, String> keys = Map.of(
                EditTools.Tool.MOVE,
                "M",
                EditTools.Tool.SPAWN,
                "N",
                EditTools.Tool.WALL,
                "B",
                EditTools.Tool.ERASE,
                "E",
                EditTools.Tool.SHOOT,
                "X");
        for (EditTools.Tool tool : EditTools.Tool.values()) {
            tools.getItems().add(item(tool.title, keys.getOrDefault(tool, ""), () -> {
                bench.tools.set(true);
                bench.tool.set(tool);
            }));
        }
        tools.getItems().add(new SeparatorMenuItem());
        int key = 0;
        for (Map.Entry<Layer, BooleanProperty> layer : bench.layers.entrySet()) {
            tools.getItems().add(check(layer.getKey().title, Integer.toString(++key), layer.getValue()));
        }
        return tools;
    }

    private void moveCamera(Runnable move) {
        move.run();
        bench.repaint();
    }

    private static Menu menu(String title, MenuItem... items) {
        return new Menu(title, null, items);
    }

    private static MenuItem item(String title, String keys, Runnable action) {
        MenuItem item = new MenuItem(title);
        item.setMnemonicParsing(false);
        item.setAccelerator(keys.isEmpty() ? null : KeyCombination.valueOf(keys));
        item.setOnAction(event -> action.run());
        return item;
    }

    static MenuItem check(String title, String keys, BooleanProperty state) {
        CheckMenuItem item = new CheckMenuItem(title);
        item.setAccelerator(keys.isEmpty() ? null : KeyCombination.valueOf(keys));
        item.selectedProperty().bindBidirectional(state);
        return item;
    }
}
