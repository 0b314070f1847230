package org.hantei.scene.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Grids with a separator between their cells, and drawings that only look like them. */
class SpreadsheetsTest {
    private static final String ROOM = "1,1,1,1,1\n1,0,0,0,1\n1,0,12,0,1\n1,0,0,0,1\n1,1,1,1,1\n";
    private static final List<Bounds> WALLS = List.of(
            new Bounds(0, 0, 160, 32),
            new Bounds(0, 32, 32, 160),
            new Bounds(128, 32, 160, 160),
            new Bounds(32, 128, 128, 160));

    private Maps maps;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        maps = new Maps(folder);
    }

    static Stream<String> spellings() {
        AtomicInteger row = new AtomicInteger();
        return Stream.of(
                ROOM,
                ROOM.replace(",", ";"),
                ROOM.replace(",", "\t"),
                ROOM.replace(",", " "),
                ROOM.replace(",", ", "),
                ROOM.replace(",", "  ").replace(" 12", "12"),
                "\uFEFF" + ROOM.replace("\n", ",\r\n"),
                ROOM.replace(",", "\t").replace("\n", "\t\r\n"),
                ROOM.replace("\n", "\n\n"),
                ROOM.replace("\n", ",,,\n") + ",,,,,,,\n",
                ROOM.replaceAll("\\d+", "\"$0\""),
                ROOM.replaceAll("\\d+", "$0.0"),
                ROOM.replace(",", ";").replaceAll("\\d+", "$0,00"),
                ROOM.replace(",", " ").replaceAll("\\d+", "$0.000000e+00"),
                ROOM.replace("0", ""),
                ROOM.replace("1", "１").replace("2", "２"),
                "sep=;\n" + ROOM.replace(",", ";"),
                "My first level,,,,\n,,,,\n" + ROOM + "Saved on Monday\n",
                "5 5\n" + ROOM.replace(",", " "),
                "A,B,C,D,E\n" + ROOM,
                "x1,x2,x3,x4,x5\n" + ROOM,
                ",,,,,\n" + ROOM.replaceAll("(?m)^1", ",1"),
                ",0,1,2,3,4\n"
                        + ROOM.lines()
                                .map(line -> row.getAndIncrement() + "," + line + "\n")
                                .collect(Collectors.joining()),
                "{\n" + ROOM.replaceAll(".+", "  {$0},") + "};\n");
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void everySpellingIsTheSameRoom(String text) {
        for (String name : List.of("a.csv", "a.txt")) {
            assertThat(maps.walls(name, text)).isEqualTo(WALLS);
            assertThat(maps.walls(name, text, "value:12")).containsExactly(new Bounds(64, 64, 96, 96));
            assertThat(maps.walls(name, text, "char:12")).containsExactly(new Bounds(64, 64, 96, 96));
        }
        assertThat(maps.notes).anyMatch(note -> note.contains("not solid: value:12 (1 cell)"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#####\n#,,,#\n#,P,#\n#,,,#\n#####",
                "11111\n1   1\n1 P 1\n1   1\n11111",
                "11111\n1 0 1\n1 P 1\n1 0 1\n11111",
                "11111,\n10001,\n10P01,\n10001,\n11111,",
                "# # # # #\n#       #\n# . P . #\n#       #\n# # # # #",
                "x,x,x,x,x\nx,,,,x\nx,,P,,x\nx,,,,x\nx,x,x,x,x",
                "wall;wall;wall;wall;wall\nwall;;;;wall\nwall;;player;;wall\nwall;;;;wall\nwall;wall;wall;wall;wall"
            })
    void charactersAndWords(String text) {
        Scene scene = maps.open("a.txt", text);
        assertThat(Maps.bounds(scene, "wall")).isEqualTo(WALLS);
        assertThat(Maps.bounds(scene, "gopher")).extracting(Bounds::centre).containsExactly(new Vec(80, 80));
    }

    @Test
    void inTiledsOwnCsvZeroIsATile() {
        assertThat(maps.walls("a.csv", "-1,-1,-1\n-1,-1,-1\n0,7,1\n")).containsExactly(new Bounds(0, 64, 96, 96));
    }

    @Test
    void emptyRowsAboveAPlatformerAreItsSky() {
        assertThat(maps.walls("a.csv", ",,\n,P,\n#,#,#\n")).containsExactly(new Bounds(0, 64, 96, 96));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#REF!", "0.5", "NaN", "see note", "=A1+1"})
    void aCellThatIsNoValueIsRefusedWithItsPlace(String cell) {
        assertThatThrownBy(() -> maps.open("a.csv", ROOM.replace("12", cell)))
                .hasMessageContaining("a.csv:3: cell 3 is '" + cell + "'");
    }
}
