package org.hantei.ui.widget;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * Asks questions inside the window. A dialog of the system's would open behind a full screen, and under some window
 * managers it un-maximises its owner.
 */
public final class Dialogs {
    private final Node behind;
    public final StackPane node;

    public Dialogs(Node behind) {
        this.behind = behind;
        node = new StackPane(behind);
    }

    /** Each button closes the dialog before it acts. Enter is the first button, and Esc is none of them. */
    public void show(String title, Node content, String dismiss, Button... buttons) {
        Node focused = node.getScene().getFocusOwner();
        Button cancel = Widgets.button(dismiss, () -> {});
        HBox bar = Widgets.row("plain", Widgets.spring(), cancel);
        bar.getChildren().addAll(1, List.of(buttons));
        ScrollPane body = Widgets.scrolling(content);
        VBox dialog = Widgets.styled(new VBox(Widgets.label(title, "heading"), body, bar), "dialog");
        dialog.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane scrim = Widgets.styled(new StackPane(dialog), "scrim");
        scrim.setMinSize(0, 0);
        Button first = buttons.length == 0 ? cancel : buttons[0];
        first.getStyleClass().add(Styles.ACCENT);
        bar.addEventFilter(ActionEvent.ACTION, event -> {
            node.getChildren().remove(scrim);
            behind.setDisable(isShowing());
            Optional.ofNullable(focused).ifPresent(Node::requestFocus);
        });
        // Consumed, so that the menus' shortcuts do not act behind it.
        scrim.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                cancel.fire();
            } else if (event.getCode() == KeyCode.ENTER) {
                first.fire();
            }
            event.consume();
        });
        node.getChildren().add(scrim);
        behind.setDisable(true);
        (first.isDisabled() ? cancel : first).requestFocus();
    }

    public boolean isShowing() {
        return node.getChildren().size() > 1;
    }
}
