package org.hantei.ui.file;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import org.hantei.scene.Scene;
import org.hantei.session.Session;

/** Pictures of what a window shows. */
final class Pictures {
    private static final int GIF_FRAMES = 80;
    private static final int TICKS_PER_GIF_FRAME = 3;

    private Pictures() {}

    static byte[] png(javafx.scene.Scene scene) {
        Image shot = scene.snapshot(null);
        int width = (int) shot.getWidth();
        BufferedImage image = new BufferedImage(width, (int) shot.getHeight(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, image.getHeight(), pixels(shot), 0, width);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var stream = new javax.imageio.stream.MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    /** The next four seconds. It steps the session itself, so the film runs at true speed however slow the engines are. */
    static CompletableFuture<byte[]> gif(Stage stage, Supplier<Session> session, Runnable refresh) {
        javafx.scene.Scene scene = stage.getScene();
        String title = stage.getTitle();
        Gif gif = new Gif(100 * TICKS_PER_GIF_FRAME / Scene.TICKS_PER_SECOND);
        int width = (int) scene.getWidth();
        int height = (int) scene.getHeight();
        CompletableFuture<Void> frames = CompletableFuture.completedFuture(null);
        for (int frame = 1; frame <= GIF_FRAMES; frame++) {
            // Progress goes in the title, because anywhere else it would be in the film.
            String progress = frame < GIF_FRAMES ? "Filming frame " + frame + " of " + GIF_FRAMES : title;
            frames = frames.thenComposeAsync(
                            // A session that is replaced in mid-film cancels its step, and the film goes on with the
                            // next.
                            done -> session.get().step(TICKS_PER_GIF_FRAME).handle((moment, cancelled) -> true),
                            Platform::runLater)
                    .thenApplyAsync(
                            stepped -> {
                                stage.setTitle(progress);
                                refresh.run();
                                return pixels(scene.snapshot(new WritableImage(width, height)));
                            },
                            Platform::runLater)
                    .thenAcceptAsync(pixels -> gif.add(pixels, width));
        }
        return frames.thenApply(done -> gif.finish());
    }

    private static int[] pixels(Image image) {
        int width = (int) image.getWidth();
        int[] pixels = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }
}
