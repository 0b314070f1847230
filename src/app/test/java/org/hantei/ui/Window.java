package org.hantei.ui;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Vec;
import org.hantei.loader.LoadedScene;
import org.hantei.plugin.EngineRegistry;
import org.hantei.scene.level.ImportOptions;
import org.hantei.session.PaneTitle;
import org.hantei.session.Session;
import org.hantei.ui.state.Preferences;
import org.hantei.ui.state.Workbench;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The real window on a headless screen, with a robot at its keys and mouse. */
final class Window implements AutoCloseable {
    final FxRobot robot = new FxRobot();
    final MainWindow main;
    final Workbench bench;

    /** It opens paused at tick 0. */
    Window(String scene, Integer enemies, Entrant... entrants) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        ViewRequest request = new ViewRequest(
                LoadedScene.load(scene, ImportOptions.USUAL, enemies, null, note -> {}),
                EngineRegistry.BUILT_IN,
                List.of(entrants),
                0,
                null,
                null,
                Set.of(),
                Set.of());
        main = ask(() -> Desktop.open(new Stage(), request, new Preferences(null)));
        bench = main.bench;
        await(() -> main.workbench.framesDrawn() > 1 && main.stage.isFocused());
    }

    static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    static void act(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    static void await(BooleanSupplier condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> ask(condition::getAsBoolean));
        WaitForAsyncUtils.waitForFxEvents();
    }

    /** The latest moment, once everything that has been asked for is done. */
    Session.Moment moment() {
        WaitForAsyncUtils.waitForFxEvents();
        return ask(bench::session).step(0).join();
    }

    /** Where the first pane shows a point of the scene. */
    Point2D at(double x, double y) {
        return ask(() -> {
            Vec inPane = bench.viewpoint.current().toScreen(new Vec(x, y));
            return main.stage.getScene().lookup(".scene-view").localToScreen(inPane.x(), inPane.y());
        });
    }

    void drag(double fromX, double fromY, double toX, double toY) {
        robot.drag(at(fromX, fromY)).moveTo(at(toX, toY)).drop();
    }

    String text(String selector) {
        return main.stage.getScene().lookup(selector) instanceof Labeled found ? found.getText() : "";
    }

    List<String> titles() {
        return bench.titles().stream().map(PaneTitle::name).toList();
    }

    /** It is fired, and not clicked, because a list that is still filling moves under the mouse. */
    void clickWhenShown(String query) throws TimeoutException {
        await(() -> robot.lookup(query)
                .tryQuery()
                .map(found -> {
                    ((ButtonBase) found).fire();
                    return true;
                })
                .orElse(false));
    }

    @Override
    public void close() throws TimeoutException {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        FxToolkit.cleanupStages();
    }
}
