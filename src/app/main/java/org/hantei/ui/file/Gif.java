package org.hantei.ui.file;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Builds a looping GIF. A pixel that has not changed is left transparent, which keeps the file small. */
final class Gif {
    private static final int UNCHANGED = 255;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final int hundredthsPerFrame;
    private int[] previous = new int[0];

    private interface Writing {
        void run() throws IOException;
    }

    public Gif(int hundredthsPerFrame) {
        this.hundredthsPerFrame = hundredthsPerFrame;
        writer.setOutput(stream);
        inMemory(() -> writer.prepareWriteSequence(null));
    }

    private static void inMemory(Writing writing) {
        try {
            writing.run();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Pixels are 0xAARRGGBB, row by row. */
    public void add(int[] pixels, int width) {
        boolean first = previous.length != pixels.length;
        int[] changed = IntStream.range(0, pixels.length)
                .filter(i -> first || pixels[i] != previous[i])
                .toArray();
        int[] palette = commonest(IntStream.of(changed).map(i -> pixels[i]));
        Map<Integer, Byte> nearest = new HashMap<>();
        byte[] indices = new byte[pixels.length];
        Arrays.fill(indices, (byte) UNCHANGED);
        for (int i : changed) {
            indices[i] = nearest.computeIfAbsent(pixels[i], colour -> nearestIn(palette, colour));
        }
        IndexColorModel colours = new IndexColorModel(
                8, 256, Arrays.copyOf(palette, 256), 0, false, UNCHANGED, java.awt.image.DataBuffer.TYPE_BYTE);
        BufferedImage image = new BufferedImage(width, pixels.length / width, BufferedImage.TYPE_BYTE_INDEXED, colours);
        image.getRaster().setDataElements(0, 0, width, image.getHeight(), indices);
        var parameters = writer.getDefaultWriteParam();
        parameters.setProgressiveMode(javax.imageio.ImageWriteParam.MODE_DISABLED);
        inMemory(() -> writer.writeToSequence(new IIOImage(image, null, metadata(image, first)), parameters));
        previous = pixels;
    }

    public byte[] finish() {
        inMemory(writer::endWriteSequence);
        inMemory(stream::close);
        writer.dispose();
        return bytes.toByteArray();
    }

    /** Similar colours are counted together, and the commonest of each lot stands for it, so flat areas stay exact. */
    private static int[] commonest(IntStream pixels) {
        Map<Integer, Long> counts =
                pixels.boxed().collect(Collectors.groupingBy(colour -> colour, Collectors.counting()));
        Set<Integer> lots = new HashSet<>();
        return counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                .filter(colour -> lots.add(colour.getKey() & 0xf8f8f8) || colour.getValue() > 2_000)
                .limit(UNCHANGED)
                .mapToInt(Map.Entry::getKey)
                .toArray();
    }

    private static byte nearestIn(int[] palette, int colour) {
        IntUnaryOperator distance = index -> IntStream.of(0, 8, 16)
                .map(shift -> Math.abs(((palette[index] >> shift) & 0xff) - ((colour >> shift) & 0xff)))
                .sum();
        int best = 0;
        for (int index = 1, least = distance.applyAsInt(0); index < palette.length && least > 0; index++) {
            int next = distance.applyAsInt(index);
            best = next < least ? index : best;
            least = Math.min(least, next);
        }
        return (byte) best;
    }

    private IIOMetadata metadata(BufferedImage image, boolean first) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        IndexColorModel colours = (IndexColorModel) image.getColorModel();
        IIOMetadataNode table =
                child(root, "LocalColorTable", Map.of("sizeOfLocalColorTable", 256, "sortFlag", "FALSE"));
        IntStream.range(0, 256)
                .forEach(i -> child(
                        table,
                        "ColorTableEntry",
                        Map.of(
                                "index",
                                i,
                                "red",
                                colours.getRed(i),
                                "green",
                                colours.getGreen(i),
                                "blue",
                                colours.getBlue(i))));
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "TRUE",
                        "transparentColorIndex",
                        UNCHANGED,
                        "delayTime",
                        hundredthsPerFrame));
        if (first) {
            child(
                            child(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
        }
        metadata.mergeTree(metadata.getNativeMetadataFormatName(), root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        parent.appendChild(node);
        return node;
    }
}
