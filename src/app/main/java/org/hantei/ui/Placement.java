package org.hantei.ui;

import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.hantei.ui.state.Preferences;

/** The window's size and place on the screen. */
final class Placement {
    private static final int USUAL_WIDTH = 1280;
    private static final int USUAL_HEIGHT = 720;
    private static final double SHARE_OF_SCREEN = 0.88;
    /** Room for a title bar and borders, whose size is not known before the window is shown. */
    private static final double DECORATION = 48;

    private Placement() {}

    /** It opens in the middle, and maximised where it would hardly fit. With nothing kept, its size is always the same. */
    static void place(Stage stage, Parent root, Preferences preferences) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        boolean kept = preferences.isKept();
        double width = kept
                ? preferences.size("width", (int) Math.max(USUAL_WIDTH, SHARE_OF_SCREEN * screen.getWidth()))
                : USUAL_WIDTH;
        double height = kept
                ? preferences.size("height", (int) Math.max(USUAL_HEIGHT, SHARE_OF_SCREEN * screen.getHeight()))
                : USUAL_HEIGHT;
        boolean tight = kept && (width > screen.getWidth() - DECORATION || height > screen.getHeight() - DECORATION);
        width = tight ? SHARE_OF_SCREEN * screen.getWidth() : width;
        height = tight ? SHARE_OF_SCREEN * screen.getHeight() : height;
        stage.setScene(new javafx.scene.Scene(root, width, height));
        double left = screen.getMinX() + Math.max(0, screen.getWidth() - width) / 2;
        double top = screen.getMinY() + Math.max(0, screen.getHeight() - height - DECORATION) / 2;
        stage.setX(left);
        stage.setY(top);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setMaximized(tight);
        // Under some window managers a new stage shrinks to its minimum, so for a moment that is its whole size.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        PauseTransition settling = new PauseTransition(Duration.seconds(1.5));
        settling.setOnFinished(event -> {
            stage.setMinWidth(Math.min(900, stage.getMinWidth()));
            stage.setMinHeight(Math.min(520, stage.getMinHeight()));
            // Now and then a new stage also loses its place, and lands in the corner.
            if (stage.getX() <= screen.getMinX() + 1 && !stage.isMaximized() && !stage.isFullScreen()) {
                stage.setX(left);
                stage.setY(top);
            }
        });
        stage.setOnShown(event -> settling.play());
    }

    /** A window that filled the screen is too large to fit next time, and so opens maximised. */
    static void remember(Stage stage, Preferences preferences) {
        preferences.setSize("width", stage.getScene().getWidth());
        preferences.setSize("height", stage.getScene().getHeight());
    }
}
