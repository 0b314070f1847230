package org.hantei.ui.pane;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.hantei.engine.Range;
import org.hantei.engine.Setting;
import org.hantei.session.SettingWords;
import org.hantei.text.Text;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** The control for one setting, made from what the engine declares. It reports each new value as text. */
final class SettingControl {
    private SettingControl() {}

    static Node of(Setting setting, String value, Consumer<String> changed) {
        VBox box = new VBox(2);
        Control control;
        if (setting.defaultValue() instanceof Boolean) {
            CheckBox tick = new CheckBox();
            tick.setSelected(Boolean.parseBoolean(value));
            Widgets.onChange(() -> changed.accept(Boolean.toString(tick.isSelected())), tick.selectedProperty());
            control = tick;
        } else if (setting.choices().isEmpty()) {
            TextField field = Widgets.styled(new TextField(value), "number", Styles.SMALL);
            field.setOnAction(event -> changed.accept(field.getText().strip()));
            Widgets.onChange(() -> changed.accept(field.getText().strip()), field.focusedProperty());
            box.getChildren().add(slider(setting, field, changed));
            control = field;
        } else {
            ComboBox<String> choice = choice(setting.choices(), value, changed);
            choice.setConverter(new StringConverter<>() {
                @Override
                public String toString(@Nullable String option) {
                    return option == null ? "" : SettingWords.of(setting.name(), option);
                }

                @Override
                public String fromString(String words) {
                    return words;
                }
            });
            control = choice;
        }
        control.setId("setting-" + setting.name());
        box.getChildren().add(0, row(SettingWords.name(setting.name()), control));
        box.getChildren().add(Widgets.paragraph(Text.printable(setting.help()), "muted"));
        return box;
    }

    static HBox row(String name, Node control) {
        return Widgets.row("plain", Widgets.label(Text.printable(name)), Widgets.spring(), control);
    }

    static ComboBox<String> choice(List<String> choices, String value, Consumer<String> changed) {
        ComboBox<String> choice =
                Widgets.styled(new ComboBox<>(FXCollections.observableArrayList(choices)), "setting", Styles.SMALL);
        choice.setValue(value);
        // Later, because the answer may be to replace this very control.
        Widgets.onChange(() -> Platform.runLater(() -> changed.accept(choice.getValue())), choice.valueProperty());
        return choice;
    }

    /** It moves by ratios, so that 1 to 8 has as much room as 100 to 800. */
    private static Slider slider(Setting setting, TextField field, Consumer<String> changed) {
        Range range = setting.range();
        double usual = ((Number) setting.defaultValue()).doubleValue() - range.min();
        double unit = setting.defaultValue() instanceof Integer || usual == 0 ? 1 : Math.min(1, usual);
        DoubleUnaryOperator position = value -> Math.log1p((value - range.min()) / unit);
        Slider slider = Widgets.styled(
                new Slider(
                        0,
                        position.applyAsDouble(range.max()),
                        position.applyAsDouble(Double.parseDouble(field.getText()))),
                Styles.SMALL);
        slider.setId("slider-" + setting.name());
        slider.setAccessibleText(setting.name());
        slider.setBlockIncrement(slider.getMax() / 20);
        Widgets.onChange(
                () -> {
                    double exact = range.min() + unit * Math.expm1(slider.getValue());
                    double round =
                            BigDecimal.valueOf(exact).round(new MathContext(2)).doubleValue();
                    field.setText(Range.plain(Math.max(
                            range.min(),
                            Math.min(
                                    range.max(),
                                    setting.defaultValue() instanceof Integer ? Math.rint(round) : round))));
                    changed.accept(field.getText());
                },
                slider.valueProperty());
        return slider;
    }
}
