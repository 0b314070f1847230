package org.hantei.ui.widget;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableDoubleValue;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import javafx.scene.text.Font;
import org.hantei.draw.painter.Gopher;
import org.hantei.experiment.Verdict;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** The small parts that every panel is made of. */
public final class Widgets {
    static final String FONT = Stream.of("Inter", "Segoe UI", "Helvetica Neue")
            .filter(Font.getFamilies()::contains)
            .findFirst()
            .orElse("System");
    public static final String PLAY = "M2 0L13 7L2 14Z";
    public static final String PAUSE = "M2 0H6V14H2ZM9 0H13V14H9Z";
    public static final String STEP = "M1 1L9 7L1 13ZM10 1H13V13H10Z";
    public static final String RESET = "M1 1H4V13H1ZM13 1L5 7L13 13Z";
    public static final String CLOSE = "M1.2 0L10 8.8L8.8 10L0 1.2ZM8.8 0L10 1.2L1.2 10L0 8.8Z";
    public static final String SLIDERS = "M0 2H14V3.4H0ZM3 0H6V5.4H3ZM0 9H14V10.4H0ZM8 7H11V12.4H8Z";

    private static final double FONT_SIZE = 13;

    private Widgets() {}

    /** Every length in the style sheet is in ems, so the one font size here sizes the whole window. */
    public static void style(Parent root, double textSize) {
        root.getStylesheets()
                .setAll(List.of(Objects.requireNonNull(Widgets.class.getResource("window.css"))
                        .toExternalForm()));
        root.setStyle("-fx-font-family: '" + FONT + "'; -fx-font-size: " + Math.round(FONT_SIZE * textSize) + "px;");
    }

    /** Gives a part of the window a text size of its own. */
    public static <T extends Node> T sized(T node, ObservableDoubleValue textSize) {
        nowAndOnChange(
                () -> node.setStyle("-fx-font-size: " + Math.round(FONT_SIZE * textSize.get()) + "px;"), textSize);
        return node;
    }

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    /** Text that wraps, and is never cut short. */
    public static Label paragraph(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static <T extends Region> T unshrinkable(T region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static Node icon(String path) {
        SVGPath shape = styled(new SVGPath(), "icon");
        shape.setContent(path);
        return shape;
    }

    public static Button iconButton(String id, String path, String help, Runnable action) {
        Button button = styled(new Button("", icon(path)), Styles.BUTTON_ICON, Styles.FLAT);
        button.setId(id);
        button.setTooltip(new Tooltip(help));
        button.setAccessibleText(help);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button button(String text, Runnable action) {
        Button button = unshrinkable(new Button(text));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A cell of a grid of verdicts. */
    public static Button mark(Verdict verdict, String text, Runnable action) {
        Button cell = styled(button(text, action), "verdict-cell", verdict.label());
        cell.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        return cell;
    }

    /** As wide as its room, and scrolling only up and down. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setMinHeight(0);
        return pane;
    }

    public static ToggleButton toggle(String text, BooleanProperty state) {
        ToggleButton toggle = unshrinkable(styled(new ToggleButton(text), "quiet"));
        toggle.selectedProperty().bindBidirectional(state);
        return toggle;
    }

    /** On while a property has one value. Turning it off gives the property the other. */
    public static <T> BooleanProperty isOneOf(Property<T> chosen, T value, T otherwise) {
        BooleanProperty on = new SimpleBooleanProperty();
        nowAndOnChange(() -> on.set(value.equals(chosen.getValue())), chosen);
        onChange(
                () -> chosen.setValue(
                        on.get() ? value : value.equals(chosen.getValue()) ? otherwise : chosen.getValue()),
                on);
        return on;
    }

    /** Joined buttons of which exactly one is down. */
    public static <T> HBox segments(List<T> choices, Function<T, String> title, Property<T> chosen) {
        HBox row = new HBox();
        for (int i = 0; i < choices.size(); i++) {
            T choice = choices.get(i);
            ToggleButton segment = unshrinkable(styled(
                    new ToggleButton(title.apply(choice)),
                    i == 0 ? Styles.LEFT_PILL : i == choices.size() - 1 ? Styles.RIGHT_PILL : Styles.CENTER_PILL));
            segment.setSelected(choice.equals(chosen.getValue()));
            segment.setOnAction(event -> {
                chosen.setValue(choice);
                segment.setSelected(true);
            });
            chosen.addListener((property, before, now) -> segment.setSelected(choice.equals(now)));
            row.getChildren().add(segment);
        }
        return row;
    }

    public static HBox row(String style, Node... children) {
        HBox row = styled(new HBox(children), "row", style);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** A row whose children go on to further lines where they do not fit, as under large text. */
    public static HBox wrappingRow(String style, Node... children) {
        return styled(new WrappingRow(children), "row", style);
    }

    public static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    public static Node swatch(int colour) {
        return new javafx.scene.shape.Circle(5, CanvasPen.colour(colour));
    }

    public static Node logo(double size) {
        Canvas canvas = new Canvas(size, size);
        Gopher.draw(new CanvasPen(canvas), CanvasPen.boundsOf(canvas), Vec.ZERO);
        return canvas;
    }

    /** A hidden node takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void onChange(Runnable action, ObservableValue<?>... values) {
        Stream.of(values).forEach(value -> value.addListener((property, before, now) -> action.run()));
    }

    public static void nowAndOnChange(Runnable action, ObservableValue<?>... values) {
        action.run();
        onChange(action, values);
    }

    /** Whether the focus is in a control that has its own use for the arrow keys. */
    static boolean takesArrows(@Nullable Node focus) {
        return focus instanceof TextInputControl
                || focus instanceof Spinner
                || focus instanceof ComboBoxBase
                || focus instanceof Slider
                || focus instanceof ListView
                || focus instanceof MenuBar;
    }

    public static void useTheme(boolean dark) {
        String sheet = (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
        if (!sheet.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(sheet);
        }
    }
}
