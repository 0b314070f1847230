package org.hantei.scene.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hantei.scene.level.Maps.tmj;
import static org.hantei.scene.level.Maps.tmx;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.hantei.engine.BadInputException;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledTest {
    // ##.
    // ..#   The last is flipped, which sets its highest bit.
    private static final int[] CELLS = {1, 2, 0, 0, 0, 0x80000001};
    private static final List<Bounds> WALLS = List.of(new Bounds(0, 0, 20, 10), new Bounds(20, 10, 30, 20));

    private Maps maps;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        maps = new Maps(folder);
    }

    @Test
    void layersOffsetByWholeCellsShareOneGrid() {
        String corner = layer("<data encoding='csv'>1,0,0,0,0,0</data>");
        String shifted = corner.replace("<layer", "<layer offsetx='30' offsety='20'");
        assertThat(maps.walls("a.tmx", tmx(corner + shifted)))
                .containsExactly(new Bounds(0, 0, 10, 10), new Bounds(30, 20, 40, 30));
    }

    @ParameterizedTest
    @CsvSource({"8, true", "9, false"})
    void aMarkerInAWallIsReported(int top, boolean buried) {
        maps.open(
                "a.tmx",
                tmx(layer("<data encoding='csv'>1,1,0,0,0,0</data>")
                        + "<objectgroup name='cast'><object name='enemy' x='0' y='" + top
                        + "' width='8' height='8'/></objectgroup>"));
        assertThat(maps.notes.stream().anyMatch(note -> note.contains("reaches into a wall")))
                .isEqualTo(buried);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
    void packedCells(String compression) throws IOException {
        ByteBuffer cells = ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN);
        cells.asIntBuffer().put(CELLS);
        String data = packed(compression, cells.array());
        assertThat(maps.walls(
                        "a.TMX",
                        tmx(layer(
                                "<data encoding='base64' compression='" + compression + "'>\n " + data + "\n</data>"))))
                .isEqualTo(WALLS);
        assertThat(maps.walls(
                        "a.tmj",
                        tmj(
                                "{'type': 'tilelayer', 'name': 'Walls', 'width': 3, 'height': 2, 'encoding': 'base64', 'compression': '"
                                        + compression + "', 'data': '" + data + "'}")))
                .isEqualTo(WALLS);
    }

    @Test
    void plainCells() {
        assertThat(maps.walls("a.tmx", tmx(layer("<data encoding='csv'>1,2,0,\r\n0,0,2147483649</data>"))))
                .isEqualTo(WALLS);
        assertThat(
                        maps.walls(
                                "a.tmx",
                                tmx(
                                        layer(
                                                "<data><tile gid='1'/><tile gid='2'/><tile/><tile/><tile/><tile gid='2147483649'/></data>"))))
                .isEqualTo(WALLS);
        assertThat(
                        maps.walls(
                                "a.json",
                                tmj(
                                        "{'type': 'tilelayer', 'name': 'Walls', 'width': 3, 'height': 2, 'data': [1, 2, 0, 0, 0, 2147483649]}")))
                .isEqualTo(WALLS);
        assertThat(maps.notes).anyMatch(note -> note.contains("chose --solid layer:Walls"));
    }

    @Test
    void chunksAndTheOffsetsOfGroupsAddUp() {
        String chunks = layer(
                "<data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>0,1</chunk><chunk x='0' y='-1' width='2' height='1'>1,0</chunk></data>");
        assertThat(maps.walls(
                        "a.tmx",
                        tmx("<group name='g' offsetx='100'><group offsety='5'>" + chunks + "</group></group>")))
                .containsExactly(new Bounds(90, -5, 110, 5));
    }

    /** The tile's shape is 4 by 2, in its top left corner. */
    @ParameterizedTest
    @CsvSource({
        "1, 0, 0, 4, 2",
        "2147483649, 6, 0, 10, 2",
        "1073741825, 0, 8, 4, 10",
        "536870913, 0, 0, 2, 4",
        "2684354561, 8, 0, 10, 4"
    })
    void aTilesOwnShapeIsFlippedWithIt(String gid, double left, double top, double right, double bottom) {
        maps.write(
                "set.tsx",
                "<tileset tilewidth='10' tileheight='10'><image source='gone.png'/><tile id='0'><objectgroup><object width='4' height='2'/></objectgroup></tile></tileset>");
        assertThat(maps.walls(
                        "a.tmx",
                        tmx("<tileset firstgid='1' source='set.tsx'/>"
                                + layer("<data encoding='csv'>" + gid + ",0,0,0,0,0</data>"))))
                .containsExactly(new Bounds(left, top, right, bottom));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <object x='10' y='20' width='30' height='8'/>                    | 10, 20, 40, 28
            <object x='10' y='20' width='30' height='8' rotation='90'/>      | 2, 20, 10, 50
            <object x='10' y='20' width='30' height='8' gid='1'/>            | 10, 12, 40, 20
            <object x='10' y='20' width='8' height='8'><ellipse/></object>   | 10, 20, 18, 28
            <object x='10' y='20' width='30'/>                               | 10, 20, 40, 22
            <object x='10' y='20'><polyline points='0,0 30,0'/></object>     | 10, 19, 40, 21
            <object x='10' y='20'><polygon points='0,0 30,0 0,8'/></object>  | 10, 20, 40, 28
            <object x='10' y='20' template='loop.tx'/>                       | 10, 20, 15, 26
            """)
    void objects(String object, String edges) {
        maps.write("loop.tx", "<template><object width='5' height='6' template='loop.tx'/></template>");
        double[] at =
                Stream.of(edges.split(",")).mapToDouble(Double::parseDouble).toArray();
        assertThat(maps.walls("a.tmx", tmx("<objectgroup name='collision'>" + object + "</objectgroup>")))
                .containsExactly(new Bounds(at[0], at[1], at[2], at[3]));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            fillmode='preserve-aspect-fit'>     | x='0' y='32' width='128' height='32'   | 64, 16, 32
            ><tileoffset x='8' y='8'/>          | x='100' y='200' width='64' height='64' | 164, 200, 64
            """)
    void aTileObjectIsWhereTiledDrawsItAndTextIsNoWall(String tileset, String object, String centreAndSide) {
        double[] at = Stream.of(centreAndSide.split(","))
                .mapToDouble(Double::parseDouble)
                .toArray();
        String map = tmx("<tileset firstgid='1' tilewidth='16' tileheight='16' " + tileset
                + "</tileset><objectgroup name='walls'><object gid='1' " + object
                + "/><object width='90' height='20'><text>A door</text></object></objectgroup>");
        assertThat(maps.walls("a.tmx", map)).containsExactly(Bounds.centredOn(new Vec(at[0], at[1]), at[2], at[2]));
    }

    @Test
    void selectorsPickByTypeAndPropertyAndAnAmbiguousMapListsThem() {
        String map = tmx("""
                <objectgroup name='a'><object type='rock' width='5' height='5'/></objectgroup>
                <objectgroup name='b'><object x='9' width='5' height='5'><properties><property name='hard' value='yes'/></properties></object></objectgroup>
                """);
        assertThat(maps.walls("a.tmx", map, "type:rock")).containsExactly(new Bounds(0, 0, 5, 5));
        assertThat(maps.walls("a.tmx", map, "property:hard=yes")).containsExactly(new Bounds(9, 0, 14, 5));
        assertThatThrownBy(() -> maps.open("a.tmx", map))
                .hasMessageContaining("--solid layer:a, --solid layer:b, --solid type:rock, --solid property:hard=yes");
        assertThatThrownBy(() -> maps.open("a.tmx", map, "layer:c"))
                .hasMessageContaining("nothing matches --solid layer:c");
    }

    @Test
    void refusals() throws IOException {
        assertRefused(tmx("").replace("orthogonal", "isometric"), "this map is isometric");
        assertRefused(tmx(layer("<data encoding='csv'>1,1</data>")), "calls for 6");
        assertRefused(tmx("<group>".repeat(5000)), "nested more than 64");
        assertRefused(tmx("<layer width='9000' height='9000'><data encoding='csv'>1</data></layer>"), "16000000 cells");
        assertRefused(
                tmx(layer("<data encoding='base64' compression='gzip'>" + packed("gzip", new byte[20 << 20])
                        + "</data>")),
                "unpacks to more");
        assertRefused(tmx("<tileset firstgid='1' source='https://tiles.invalid/set.tsx'/>"), "only read from disk");
    }

    @Test
    void anExternalEntityIsNeverExpanded() {
        Path outside = maps.write("cells.txt", "1,1,1,1,1,1");
        assertRefused(
                "<!DOCTYPE map [<!ENTITY cells SYSTEM '" + outside.toUri() + "'>]>"
                        + tmx(layer("<data encoding='csv'>&cells;</data>")).replaceFirst("<\\?.*", ""),
                "a.tmx:");
    }

    private void assertRefused(String map, String cause) {
        assertThatThrownBy(() -> maps.open("a.tmx", map))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("a.tmx:")
                .hasMessageContaining(cause);
    }

    private static String layer(String data) {
        return "<layer name='Walls' width='3' height='2'>" + data + "</layer>";
    }

    private static String packed(String compression, byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = compression.equals("gzip")
                ? new GZIPOutputStream(packed)
                : compression.equals("zlib") ? new DeflaterOutputStream(packed) : packed) {
            out.write(compression.equals("zstd") ? Zstd.compress(bytes) : bytes);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
