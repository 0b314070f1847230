package org.hantei.ui;

import atlantafx.base.theme.Styles;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.hantei.session.ReadyComparison;
import org.hantei.session.Session;
import org.hantei.ui.file.Documents;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;

/** The ready comparisons, what to look for in the one that is showing, and what the keys and colours mean. */
final class ComparisonBar {
    final VBox node;

    ComparisonBar(Workbench bench, Documents documents) {
        ObjectProperty<ReadyComparison> lit = new SimpleObjectProperty<>();
        HBox choices = Widgets.segments(ReadyComparison.ALL, ReadyComparison::title, lit);
        for (int index = 0; index < ReadyComparison.ALL.size(); index++) {
            ReadyComparison comparison = ReadyComparison.ALL.get(index);
            Node button = Widgets.styled(choices.getChildren().get(index), Styles.SMALL);
            button.addEventHandler(ActionEvent.ACTION, event -> documents.compare(comparison));
        }
        Label caption = Widgets.paragraph("", "caption");
        caption.setId("caption");
        Label keys = Widgets.label("Arrows or WASD steer", "muted");
        Label amber = Widgets.label("½ px overlap", "muted");
        Label red = Widgets.label("2 px or more", "muted");
        HBox legend = Widgets.row("legend", keys, amber, red);
        Widgets.nowAndOnChange(
                () -> {
                    amber.setGraphic(Widgets.swatch(bench.ink().warm()));
                    red.setGraphic(Widgets.swatch(bench.ink().bad()));
                },
                bench.dark);
        Widgets.nowAndOnChange(
                () -> {
                    Session session = bench.session();
                    lit.set(ReadyComparison.ALL.stream()
                            .filter(ready -> ready.isShownBy(session.entrants))
                            .findFirst()
                            .orElse(null));
                    caption.setText(ReadyComparison.shownBy(session.entrants)
                            .filter(ready -> ready.scene().equals(bench.loaded().source()))
                            .map(ReadyComparison::caption)
                            .orElse(""));
                    Widgets.show(caption, !caption.getText().isEmpty());
                    Widgets.show(keys, session.setup.scene().expectations().isEmpty());
                },
                bench.session);
        node = new VBox(
                Widgets.row(
                        "comparison-bar",
                        Widgets.unshrinkable(Widgets.label("Compare")),
                        choices,
                        Widgets.spring(),
                        legend),
                caption);
    }
}
