package org.hantei.scene.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.hantei.scene.level.Maps.tmj;
import static org.hantei.scene.level.Maps.tmx;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;
import org.hantei.geometry.Bounds;
import org.hantei.loader.Source;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the editors really write, and the guesses that are refused because the level that they give is implausible. */
class EditorExportsTest {
    private static final Path SAMPLES = Path.of("src/lab/test/resources/maps");
    private static final String FLOOR =
            "<layer name='Walls' width='4' height='2'><data encoding='csv'>0,0,0,0,1,1,1,1</data></layer>";

    private Maps maps;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        maps = new Maps(folder);
    }

    private static String sample(String name) throws IOException {
        return Files.readString(SAMPLES.resolve(name));
    }

    private static double area(List<Bounds> walls) {
        return walls.stream().mapToDouble(wall -> wall.width() * wall.height()).sum();
    }

    @ParameterizedTest
    @CsvSource({
        "ldtk-sky-in-collisions.ldtk, 8",
        "ldtk-only-grid-layer.ldtk, 8",
        "tiles-layer.ldtk, 10",
        "null-field.ldtk, 6",
        "ogmo-ragged-size.json, 16",
        "class-property.tmx, 7",
        "two-shapes.tmx, 5.5",
        "parallax.tmx, 6"
    })
    void theSolidAreaInCellsIsRight(String name, double cells) throws IOException {
        assertThat(area(maps.walls(name, sample(name)))).isEqualTo(cells * 16 * 16);
    }

    @Test
    void untaggedTilesBesideAnIntGridAreOfferedAndNotGuessed() throws IOException {
        String map = sample("tiles-layer.ldtk")
                .replace("\"tileIds\": [0]", "\"tileIds\": []")
                .replace("Collisions", "Level");
        assertThat(area(maps.walls("a.ldtk", map))).isEqualTo(6 * 16 * 16);
        assertThat(maps.notes).anyMatch(note -> note.contains("not solid: layer:Walls (4 cells)"));
        assertThat(area(maps.walls("a.ldtk", map, "layer:Walls"))).isEqualTo(4 * 16 * 16);
    }

    @Test
    void theMembersOfAClassPropertyCountInXmlAndJson() throws IOException {
        assertThat(maps.walls("a.tmx", sample("class-property.tmx")))
                .contains(new Bounds(0, 0, 16, 16))
                .doesNotContain(new Bounds(64, 0, 80, 16));
        assertThat(maps.walls("a.tmj", tmj("""
                {'type': 'objectgroup', 'name': 'Things', 'objects': [
                  {'width': 5, 'height': 5, 'properties': [{'name': 'body', 'type': 'class', 'value': {'fixture': {'solid': true}}}]},
                  {'x': 9, 'width': 5, 'height': 5, 'properties': [{'name': 'collision', 'type': 'class', 'value': {}}]}]}
                """))).containsExactly(new Bounds(0, 0, 5, 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"type='object' value='1'", "type='file' value=''", "type='bool'", "type='class'"})
    void aPropertyThatIsNoFlagMakesNothingSolid(String property) {
        assertThat(maps.walls(
                        "a.tmx",
                        tmx(FLOOR + "<objectgroup name='Things'><object width='5' height='5'><properties>"
                                + "<property name='wall' " + property + "/></properties></object></objectgroup>")))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"Sky, 8", "bg_wall, 8", "non_solid, 8", "Air, 8", "enemy, 8", "stone, 24", "sky_platform, 24"})
    void aValueInACollisionLayerIsSolidUnlessItsNameSaysOtherwise(String name, double cells) throws IOException {
        String map = sample("ldtk-sky-in-collisions.ldtk").replace("\"sky\"", '"' + name + '"');
        assertThat(area(maps.walls("a.ldtk", map))).isEqualTo(cells * 16 * 16);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 1, 1", "0.5, 2, 2", "1, 1, 2"})
    void aGroupsParallaxMultipliesItsLayers(double group, double layer, int walls) {
        String far = FLOOR.replace("<layer", "<layer offsety='50' parallaxx='" + layer + "'");
        assertThat(maps.walls("a.tmx", tmx(FLOOR + "<group name='g' parallaxx='" + group + "'>" + far + "</group>")))
                .hasSize(walls);
    }

    @Test
    void eachShapeOfATileKeepsItsOwnMeaning() {
        String tile = """
                <tileset firstgid='1' tilewidth='10' tileheight='10'><tile id='0' type='rock'><objectgroup>
                  <object type='oneway' width='10' height='2'/>
                  <object name='trigger' y='2' width='10' height='3'/>
                  <object y='5' width='10' height='5'/>
                </objectgroup></tile></tileset>""";
        assertThat(maps.open("a.tmx", tmx(tile + FLOOR.replace("0,0,0,0,1,1,1,1", "1,0,0,0,0,0,0,0")))
                        .bodies())
                .filteredOn(actor -> actor.answersTo("wall"))
                .extracting(Actor::bounds, actor -> actor.body().oneWay())
                .containsExactly(tuple(new Bounds(0, 0, 10, 2), true), tuple(new Bounds(0, 5, 10, 10), false));
    }

    @Test
    void aLineCalledPlatformIsOneWayUnderGravity() {
        for (int gravity : new int[] {0, 1800}) {
            Scene scene = Source.open(
                            SAMPLES.resolve("tiled-platform-lines.tmx").toString())
                    .scene(new ImportOptions(List.of(), null, null, false, null, gravity), maps.notes::add);
            assertThat(scene.bodies())
                    .filteredOn(actor -> actor.body().oneWay())
                    .hasSize(gravity == 0 ? 0 : 1);
        }
        assertThat(maps.notes)
                .filteredOn(note -> note.contains("with --gravity it is a one-way"))
                .hasSize(1);
    }

    /** The sizes are written as Ogmo's own Layer.save writes them. */
    @Test
    void anOgmoLevelOfAnySizeKeepsItsRows() {
        Random random = new Random(1);
        for (int level = 0; level < 20; level++) {
            int width = 40 + random.nextInt(60);
            int height = 40 + random.nextInt(60);
            int offset = random.nextInt(2) * 4;
            int columns = (width - offset + 9) / 10;
            int rows = (height + 9) / 10;
            String cells = IntStream.range(0, columns * rows)
                    .mapToObj(cell -> cell % columns == 0 ? "'1'" : "'0'")
                    .collect(Collectors.joining(","));
            String map =
                    ("{'ogmoVersion': '3.4.0', 'width': %d, 'height': %d, 'layers': [{'name': 'walls', 'offsetX': %d,"
                                    + " 'gridCellWidth': 10, 'gridCellHeight': 10, 'gridCellsX': %d, 'gridCellsY': %d, 'grid': [%s]}]}")
                            .formatted(
                                    width,
                                    height,
                                    offset,
                                    columns + Integer.signum((width - offset) % 10),
                                    rows + Integer.signum(height % 10),
                                    cells);
            assertThat(maps.walls("a.json", map.replace('\'', '"')))
                    .containsExactly(new Bounds(offset, 0, offset + 10, 10 * rows));
        }
    }

    @Test
    void aGuessThatBuriesThePlayerIsAQuestionWhoseAnswerWorks() throws IOException {
        String map = sample("ogmo-floor-in-walls-layer.json");
        assertThatThrownBy(() -> maps.open("a.json", map))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("the player starts inside a wall; choose from")
                .hasMessageContaining("--solid value:2");
        assertThat(area(maps.walls("a.json", map, "value:2"))).isEqualTo(18 * 16 * 16);
        assertThat(area(maps.walls("a.json", map, "not:value:1"))).isEqualTo(18 * 16 * 16);
        maps.notes.clear();
        maps.open("a.json", map, "layer:walls");
        assertThat(maps.notes.get(0)).contains("the player starts inside a wall");
    }

    @Test
    void aGuessThatMakesNearlyEverythingOrNothingSolidIsAQuestion() {
        String full =
                "<layer name='%s' width='20' height='20'><data encoding='csv'>" + "1,".repeat(399) + "0</data></layer>";
        assertThatThrownBy(() -> maps.open("a.tmx", tmx(full.formatted("Walls"))))
                .hasMessageContaining("nearly the whole level is solid; choose from");
        assertThatThrownBy(
                        () -> maps.open("a.tmx", tmx(full.formatted("Terrain") + FLOOR.replace("1,1,1,1", "0,0,0,1"))))
                .hasMessageContaining("nearly nothing is solid; choose from");
        assertThatThrownBy(() ->
                        maps.open("a.tmx", tmx("<objectgroup name='Walls'><object><point/></object></objectgroup>")))
                .hasMessageContaining(", nothing is solid");
    }

    @Test
    void aPlayerMarkedByAPointOnTheFloorIsNotBuried() {
        assertThat(maps.walls("a.tmx", tmx(FLOOR + "<objectgroup><object name='player' x='20' y='11'/></objectgroup>")))
                .hasSize(1);
    }

    @Test
    void everyUnusedLayerWithContentIsListedEvenBesideSelectors() {
        maps.open(
                "a.tmx",
                tmx(
                        FLOOR + FLOOR.replace("Walls", "Sky")
                                + FLOOR.replace("Walls", "Blank").replace("1,1,1,1", "0,0,0,0")
                                + "<objectgroup name='Doors'><object width='5' height='5'/></objectgroup><imagelayer name='Photo'/>"),
                "layer:Walls");
        assertThat(maps.notes)
                .anyMatch(note -> note.endsWith("did not use the layers Sky (4 cells), Doors (1 object), Photo (art)"));
    }

    @Test
    void codeProseAndDataAreNotMaps() throws IOException {
        for (String text : List.of(
                sample("not-a-map.txt"),
                "# Notes\n\nThe walls of level 1 need moving.\nAsk about the doors, too.\n",
                "id,age,visits\n1,34,0\n2,27,5\n3,61,0\n4,45,12\n")) {
            assertThatThrownBy(() -> Source.openMap(maps.write("a.txt", text), ImportOptions.USUAL))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("not a map");
        }
    }
}
