package org.hantei.ui.widget;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.hantei.geometry.Vec;

/** Turns the arrow keys and WASD into a direction. */
public final class Steering {
    private static final Map<KeyCode, Vec> KEYS = Map.of(
            KeyCode.LEFT,
            new Vec(-1, 0),
            KeyCode.A,
            new Vec(-1, 0),
            KeyCode.RIGHT,
            new Vec(1, 0),
            KeyCode.D,
            new Vec(1, 0),
            KeyCode.UP,
            new Vec(0, -1),
            KeyCode.W,
            new Vec(0, -1),
            KeyCode.DOWN,
            new Vec(0, 1),
            KeyCode.S,
            new Vec(0, 1));

    private Steering() {}

    public static void attach(Stage stage, BooleanSupplier keysAreTaken, BiConsumer<Integer, Integer> direction) {
        Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
        Runnable report = () -> {
            Vec sum = down.stream().map(KEYS::get).reduce(Vec.ZERO, Vec::plus);
            direction.accept((int) Math.signum(sum.x()), (int) Math.signum(sum.y()));
        };
        stage.getScene().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean plain = !event.isShortcutDown() && !event.isAltDown() && !event.isShiftDown();
            if (KEYS.containsKey(event.getCode())
                    && plain
                    && !Widgets.takesArrows(stage.getScene().getFocusOwner())
                    && !keysAreTaken.getAsBoolean()) {
                down.add(event.getCode());
                report.run();
                event.consume();
            }
        });
        stage.getScene().addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (down.remove(event.getCode())) {
                report.run();
            }
        });
        // A key that is let go in another window is never heard of.
        Widgets.onChange(
                () -> {
                    down.clear();
                    report.run();
                },
                stage.focusedProperty());
    }
}
