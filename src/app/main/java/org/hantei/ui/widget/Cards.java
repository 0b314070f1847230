package org.hantei.ui.widget;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Picture cards under headings, in as many columns as fit. */
public final class Cards {
    private final VBox column = Widgets.styled(new VBox(), "page");
    public final ScrollPane node = Widgets.styled(Widgets.scrolling(column), "desk");
    private final VBox sections = Widgets.styled(new VBox(), "sections");
    private FlowPane cards = new FlowPane();

    public Cards(Node... heading) {
        column.getChildren().addAll(heading);
        column.getChildren().add(sections);
    }

    public void section(String title) {
        cards = Widgets.styled(new FlowPane(), "cards");
        VBox section = Widgets.styled(new VBox(Widgets.label(title, "heading"), cards), "section");
        sections.getChildren().add(section);
    }

    public void add(String id, Region picture, String title, ObservableValue<String> text, Runnable open) {
        Label words = Widgets.label("", "muted", "card-text");
        words.textProperty().bind(text);
        words.setWrapText(true);
        picture.getStyleClass().add("thumbnail");
        Button card = Widgets.styled(Widgets.button("", open), "picture-card");
        card.setGraphic(Widgets.styled(new VBox(picture, Widgets.paragraph(title, "card-title"), words), "card-body"));
        card.setId(id);
        card.setAccessibleText(title);
        card.setTooltip(new Tooltip());
        card.getTooltip().textProperty().bind(text.map(rest -> title + "\n" + rest));
        cards.getChildren().add(card);
    }
}
