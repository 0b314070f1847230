package org.hantei.ui.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import org.junit.jupiter.api.Test;

class GifTest {
    private static final int WIDTH = 24;
    private static final int HEIGHT = 10;
    private static final int[] COLOURS = {0xFF000000, 0xFFFFFFFF, 0xFF0072B2, 0xFFE69F00, 0xFF009E73};

    @Test
    void framesOfFlatColourPlayBackExactlyAndLoop() throws IOException {
        Random random = new Random(1);
        List<int[]> frames = new ArrayList<>();
        int[] pixels = new int[WIDTH * HEIGHT];
        Gif gif = new Gif(4);
        for (int frame = 0; frame < 5; frame++) {
            for (int i = 0; i < pixels.length; i++) {
                if (frame == 0 || random.nextInt(4) == 0) {
                    pixels[i] = COLOURS[random.nextInt(COLOURS.length)];
                }
            }
            frames.add(pixels.clone());
            gif.add(pixels.clone(), WIDTH);
        }
        byte[] file = gif.finish();

        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(file)));
        assertThat(reader.getNumImages(true)).isEqualTo(frames.size());
        int[] screen = new int[pixels.length];
        for (int frame = 0; frame < frames.size(); frame++) {
            BufferedImage image = reader.read(frame);
            for (int i = 0; i < screen.length; i++) {
                int colour = image.getRGB(i % WIDTH, i / WIDTH);
                screen[i] = colour >>> 24 == 0 ? screen[i] : colour;
            }
            assertThat(screen).as("frame " + frame).isEqualTo(frames.get(frame));
            var root = (IIOMetadataNode) reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
            var control = (IIOMetadataNode)
                    root.getElementsByTagName("GraphicControlExtension").item(0);
            assertThat(control.getAttribute("delayTime")).isEqualTo("4");
        }
        assertThat(new String(file, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0");
    }
}
