package org.hantei.scene.level.reader;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.hantei.engine.BadInputException;

/** Unpacks the cells of a Tiled layer or chunk. No more is ever unpacked than the layer's size allows. */
final class TileData {
    private TileData() {}

    /** {@code format} is the element that names the encoding, and {@code holder} the one with the data. */
    static int[] decode(Element format, Element holder, int count) {
        String text = holder.text(holder.has(Markup.TEXT) ? Markup.TEXT : "data");
        int[] cells =
                switch (format.text("encoding")) {
                    case "base64" -> unpack(format, text, count);
                    case "csv", "" ->
                        text.isBlank()
                                ? holder.integers(holder.has(Markup.CELLS) ? Markup.CELLS : "data")
                                : csv(holder, text, count);
                    default ->
                        throw format.refuse("the encoding '" + BadInputException.shortened(format.text("encoding"))
                                + "' is unknown; save the map as CSV or base64");
                };
        if (cells.length != count) {
            throw holder.refuse("the data has " + (cells.length > count ? "more" : cells.length)
                    + " cells where its size calls for " + count + "; save the map again from Tiled");
        }
        return cells;
    }

    private static int[] csv(Element holder, String text, int count) {
        IntStream.Builder cells = IntStream.builder();
        StringTokenizer words = new StringTokenizer(text, ", \t\r\n");
        for (int read = 0; words.hasMoreTokens() && read <= count; read++) {
            String word = words.nextToken();
            try {
                cells.add(Integer.parseUnsignedInt(word));
            } catch (NumberFormatException notATile) {
                throw holder.refuse(
                        "cell " + (read + 1) + " is '" + BadInputException.shortened(word) + "'; give a tile's number");
            }
        }
        return cells.build().toArray();
    }

    private static int[] unpack(Element format, String text, int count) {
        String compression = format.text("compression");
        try (InputStream in = decompressed(
                format, new ByteArrayInputStream(Base64.getMimeDecoder().decode(text)))) {
            int[] cells = new int[count];
            int read = 0;
            for (byte[] block = in.readNBytes(1 << 16); block.length > 0; block = in.readNBytes(1 << 16)) {
                int more = (block.length + 3) / 4;
                if (read + more > count || block.length % 4 != 0) {
                    throw new IOException("it unpacks to more than the layer's " + count + " cells, or to part of one");
                }
                ByteBuffer.wrap(block)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asIntBuffer()
                        .get(cells, read, more);
                read += more;
            }
            return read == count ? cells : Arrays.copyOf(cells, read);
        } catch (IOException | IllegalArgumentException damaged) {
            throw damaged instanceof BadInputException refusal
                    ? refusal
                    : format.refuse("the " + (compression + " base64").strip() + " data is damaged ("
                            + damaged.getMessage() + "); save the map again from Tiled");
        } catch (LinkageError noZstd) {
            throw format.refuse("zstd is not available here; save the map with zlib");
        }
    }

    private static InputStream decompressed(Element format, InputStream packed) throws IOException {
        return switch (format.text("compression")) {
            case "" -> packed;
            case "gzip" -> new GZIPInputStream(packed);
            case "zlib" -> new InflaterInputStream(packed);
            case "zstd" -> Zstd.open(packed);
            default ->
                throw format.refuse("the compression '" + BadInputException.shortened(format.text("compression"))
                        + "' is unknown; use gzip, zlib or zstd");
        };
    }

    /** A class of its own, so that the library is only needed by a map that uses it. */
    private static final class Zstd {
        static InputStream open(InputStream packed) throws IOException {
            return new ZstdInputStreamNoFinalizer(packed);
        }
    }
}
