package org.hantei.ui.file;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Pen;
import org.hantei.draw.painter.ScenePainter;
import org.hantei.draw.painter.TrialPainter;
import org.hantei.engine.BadInputException;
import org.hantei.io.TextFiles;
import org.hantei.loader.Source;
import org.hantei.scene.level.GameMap;
import org.hantei.scene.level.ImportOptions;
import org.hantei.scene.level.Template;
import org.hantei.sim.Setup;
import org.hantei.text.Text;
import org.hantei.ui.state.Page;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.CanvasPen;
import org.hantei.ui.widget.Dialogs;
import org.hantei.ui.widget.Widgets;

/** Offers the choice of a map's level and of what is solid in it, with a preview. */
final class MapDialog {
    private static final int MOST_OFFERED = 200;
    private static final double PLATFORMER_GRAVITY = 1800;
    private static final String NO_TEMPLATE = "plain chasers";

    private final Workbench bench;
    private final String source;
    private final Button accept;
    private final Button measure;
    private final ComboBox<String> game = new ComboBox<>();
    private final ComboBox<String> level = new ComboBox<>();
    private final VBox boxes = Widgets.styled(new VBox(8), "choices");
    private final HBox content;
    private GameMap map;
    private final Map<String, CheckBox> selectors = new LinkedHashMap<>();
    private final CheckBox keepTiles = new CheckBox("Keep the tiles separate");
    private final CheckBox gravity = new CheckBox("Platformer, with gravity");
    private final CheckBox mover = new CheckBox("Player uses the character mover");
    private final Canvas preview = new Canvas(560, 380);
    private final Label notes = Widgets.label("", "muted");

    private MapDialog(Workbench bench, String source, GameMap map, BiConsumer<ImportOptions, Page> chosen) {
        this.bench = bench;
        this.source = source;
        this.map = map;
        accept = Widgets.button("Import", () -> chosen.accept(options(), Page.WORKBENCH));
        measure = Widgets.button("Import and measure", () -> chosen.accept(options(), Page.MEASURE));
        measure.disableProperty().bind(accept.disableProperty());
        game.setId("game");
        game.getItems().add(NO_TEMPLATE);
        Stream.of(Template.values()).map(Template::label).forEach(game.getItems()::add);
        game.setValue(NO_TEMPLATE);
        game.setMaxWidth(Double.MAX_VALUE);
        // A template brings its own gravity.
        gravity.disableProperty().bind(game.valueProperty().isNotEqualTo(NO_TEMPLATE));
        Widgets.onChange(this::refresh, game.valueProperty());
        Stream.of(keepTiles, gravity, mover).forEach(box -> Widgets.onChange(this::refresh, box.selectedProperty()));
        level.setId("level");
        level.getItems().setAll(map.levelNames());
        level.getSelectionModel().selectFirst();
        level.setMaxWidth(Double.MAX_VALUE);
        Widgets.onChange(this::readLevel, level.valueProperty());
        VBox levels = new VBox(6, Widgets.label("Level", "engine-name"), level);
        Widgets.show(levels, level.getItems().size() > 1);
        ScrollPane list = new ScrollPane(boxes);
        list.setPrefSize(260, 200);
        Widgets.unshrinkable(list);
        VBox.setVgrow(list, Priority.ALWAYS);
        notes.setWrapText(true);
        notes.setPrefSize(560, 76);
        notes.setMinHeight(76);
        notes.setAlignment(Pos.TOP_LEFT);
        content = new HBox(
                16,
                new VBox(
                        10,
                        levels,
                        Widgets.label("What is solid?", "engine-name"),
                        list,
                        keepTiles,
                        Widgets.label("Fill it with", "engine-name"),
                        game,
                        gravity,
                        mover),
                new VBox(8, preview, notes));
    }

    static void show(
            Workbench bench, Dialogs dialogs, String source, GameMap map, BiConsumer<ImportOptions, Page> chosen) {
        MapDialog chooser = new MapDialog(bench, source, map, chosen);
        dialogs.show(
                "Import " + Text.printable(String.valueOf(Path.of(source).getFileName())),
                chooser.content,
                "Cancel",
                chooser.accept,
                chooser.measure);
        // Read without a level's name, a map of several would advise a flag of the terminal's.
        if (map.levelNames().size() > 1) {
            chooser.readLevel();
        } else {
            chooser.offerSolids();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The workbench reports its failure.
    private void readLevel() {
        String wanted = level.getValue();
        ImportOptions options = options().withSolid(List.of());
        accept.setDisable(true);
        bench.inBackground(() -> Source.openMap(TextFiles.path(source), options), read -> {
            if (wanted.equals(level.getValue())) {
                map = read;
                offerSolids();
            }
        });
    }

    private void offerSolids() {
        selectors.clear();
        List<String> usual = map.conventional().stream()
                .flatMap(selector -> selector.startsWith("value:")
                        ? Stream.of(selector.substring("value:".length()).split(",", -1))
                                .map(value -> "value:" + value)
                        : Stream.of(selector))
                .toList();
        Stream.concat(usual.stream(), map.candidates().stream())
                .distinct()
                .limit(MOST_OFFERED)
                .forEach(selector -> {
                    CheckBox box = new CheckBox(Text.printable(selector));
                    box.setMnemonicParsing(false);
                    box.setSelected(usual.contains(selector));
                    selectors.put(selector, box);
                    Widgets.onChange(this::refresh, box.selectedProperty());
                });
        boxes.getChildren().setAll(selectors.values());
        refresh();
    }

    private ImportOptions options() {
        List<String> solid = selectors.entrySet().stream()
                .filter(selector -> selector.getValue().isSelected())
                .map(Map.Entry::getKey)
                .toList();
        ImportOptions plain = new ImportOptions(
                        solid,
                        level.getItems().size() > 1 ? level.getValue() : null,
                        null,
                        keepTiles.isSelected(),
                        null,
                        gravity.isSelected() && !gravity.isDisable() ? PLATFORMER_GRAVITY : 0)
                .withMover(mover.isSelected());
        return Stream.of(Template.values())
                .filter(template -> template.label().equals(game.getValue()))
                .findFirst()
                .map(plain::withTemplate)
                .orElse(plain);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The workbench reports its failure.
    private void refresh() {
        ImportOptions options = options();
        GameMap shown = map;
        List<String> said = new CopyOnWriteArrayList<>();
        accept.setDisable(true);
        bench.inBackground(
                () -> {
                    try {
                        return options.solid().isEmpty()
                                ? Optional.<Setup>empty()
                                : Optional.of(Setup.of(shown.toScene(options, said::add)));
                    } catch (BadInputException refusal) {
                        said.add(String.valueOf(refusal.getMessage()));
                        return Optional.<Setup>empty();
                    }
                },
                setup -> {
                    if (options.equals(options())) {
                        draw(setup, said);
                    }
                });
    }

    private void draw(Optional<Setup> setup, List<String> said) {
        Pen pen = new CanvasPen(preview);
        pen.box(CanvasPen.boundsOf(preview), bench.ink().paper());
        setup.ifPresent(shown -> {
            ScenePainter painter = new ScenePainter(
                    pen, Camera.fitting(new TrialPainter(shown).extent(), CanvasPen.boundsOf(preview)), bench.ink());
            painter.background();
            painter.bodies(new Frame(shown));
        });
        notes.setText(
                said.isEmpty()
                        ? "Tick at least one."
                        : said.stream()
                                .map(note -> Text.printable(note.replaceFirst(".*?\\.\\w+: ", "")))
                                .collect(Collectors.joining("; ")));
        accept.setDisable(setup.isEmpty());
    }
}
