package org.hantei.ui.pane;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Pen;
import org.hantei.draw.painter.LayerPainter;
import org.hantei.draw.painter.OverlayPainter;
import org.hantei.draw.painter.ScenePainter;
import org.hantei.geometry.Vec;
import org.hantei.session.Lane;
import org.hantei.session.Marking;
import org.hantei.ui.state.EditTools;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.CanvasPen;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** A canvas that shows the scene under the shared camera, and takes the mouse. */
final class SceneView {
    private static final double ZOOM_PER_PIXEL = 0.004;
    private static final double LABEL_SIZE = 12;
    private static final int MOST_RINGS = 200;
    private static final int REPEATED = 0xff9d5cf0;

    private final Canvas canvas = Widgets.styled(new Canvas(), "scene-view");
    final Pane node = Widgets.styled(CanvasPen.holder(canvas), "opaque");
    private final Workbench bench;
    private final EditTools editTools;
    private Frame frame = new Frame(List.of());
    private @Nullable Vec panningFrom;

    SceneView(Workbench bench, EditTools editTools) {
        this.bench = bench;
        this.editTools = editTools;
        Widgets.onChange(bench::repaint, canvas.widthProperty(), canvas.heightProperty());
        canvas.setOnScroll(event -> zoom(Math.exp(ZOOM_PER_PIXEL * event.getDeltaY()), event.getX(), event.getY()));
        canvas.setOnZoom(event -> zoom(event.getZoomFactor(), event.getX(), event.getY()));
        canvas.setOnMousePressed(event ->
                panningFrom = event.getButton() == MouseButton.PRIMARY && editTools.press(inWorld(event), frame)
                        ? null
                        : onScreen(event));
        canvas.setOnMouseDragged(this::drag);
        canvas.setOnMouseReleased(event -> editTools.release(inWorld(event), frame));
    }

    private void zoom(double factor, double x, double y) {
        bench.viewpoint.zoom(factor, new Vec(x, y));
        bench.repaint();
    }

    private void drag(MouseEvent event) {
        if (panningFrom == null) {
            editTools.drag(inWorld(event), frame);
        } else if (!event.isStillSincePress()) {
            bench.follow.set(false);
            bench.viewpoint.pan(onScreen(event).minus(panningFrom));
            panningFrom = onScreen(event);
            editTools.notePan();
            bench.repaint();
        }
    }

    private static Vec onScreen(MouseEvent event) {
        return new Vec(event.getX(), event.getY());
    }

    private Vec inWorld(MouseEvent event) {
        return camera().toWorld(onScreen(event));
    }

    private Camera camera() {
        return bench.viewpoint.on(CanvasPen.boundsOf(canvas));
    }

    void draw(Lane.Picture picture) {
        paint(
                List.of(picture),
                (pen, camera) -> bench.painter()
                        .draw(pen, camera, bench.ink(), picture.frame(), LABEL_SIZE * bench.fitted.panes.get()));
    }

    void drawOverlay(List<Lane.Picture> pictures) {
        List<Integer> colours = bench.colours();
        paint(pictures, (pen, camera) -> {
            bench.painter().goals(pen, camera, bench.ink());
            new OverlayPainter(pen, camera, bench.ink())
                    .draw(IntStream.range(0, pictures.size())
                            .filter(lane -> pictures.get(lane).failure() == null)
                            .mapToObj(lane -> new OverlayPainter.Track(
                                    pictures.get(lane).frame(),
                                    pictures.get(lane).trail(),
                                    colours.get(lane)))
                            .toList());
        });
    }

    private void paint(List<Lane.Picture> pictures, BiConsumer<Pen, Camera> bodies) {
        frame = pictures.get(0).frame();
        Pen pen = new CanvasPen(canvas);
        Camera camera = camera();
        ScenePainter scene = new ScenePainter(pen, camera, bench.ink());
        scene.background();
        bodies.accept(pen, camera);
        for (Lane.Picture picture : pictures) {
            LayerPainter layers = new LayerPainter(pen, camera, bench.ink());
            layers.draw(picture.frame(), bench.shownLayers());
            Optional.ofNullable(picture.marking()).map(Marking::now).ifPresent(marks -> {
                marks.repeated().stream().limit(MOST_RINGS).forEach(pair -> layers.ring(pair.a(), pair.b(), REPEATED));
                marks.missed().stream()
                        .limit(MOST_RINGS)
                        .forEach(pair ->
                                layers.ring(pair.a(), pair.b(), bench.ink().bad()));
            });
            if (!bench.selected.get().isEmpty()) {
                picture.frame().idOf(bench.selected.get()).ifPresent(id -> scene.highlight(picture.frame(), id));
            }
        }
        editTools.draw(pen, camera, bench.ink());
    }
}
