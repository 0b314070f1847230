package org.hantei.scene.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.hantei.scene.level.Maps.tmx;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;
import org.hantei.loader.Source;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is solid, what is a ledge and where the player starts, in a map that was not made for Hantei. */
class ConventionsTest {
    private static final Bounds FLOOR = new Bounds(0, 10, 40, 20);
    private static final String SHAPED_COIN =
            tiles("<tile id='1'><objectgroup><object x='2' y='2' width='6' height='6'/></objectgroup></tile>");
    private static final String GROUND = layer("Collision", "0,0,0,0,1,1,1,1");

    private Maps maps;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        maps = new Maps(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Platforms", "solid_tiles", "Collision Layer"})
    void aPickupWithAShapeIsNotSolidAndTheFloorIs(String floor) {
        String map = tmx(SHAPED_COIN + layer(floor, "0,0,0,0,1,1,1,1") + layer("Coins", "0,0,0,2,0,0,0,0"));
        assertThat(maps.walls("a.tmx", map)).containsExactly(FLOOR);
    }

    @Test
    void aFewShapesBesideALargeLayerOfUnknownUseAreAQuestion() {
        String map = tmx(SHAPED_COIN + layer("Boden", "0,0,0,0,1,1,1,1") + layer("Münzen", "0,0,0,2,0,0,0,0"));
        assertThatThrownBy(() -> maps.open("a.tmx", map))
                .hasMessageContaining("not clear")
                .hasMessageContaining("--solid layer:Boden");
    }

    @Test
    void aLayerThatIsLeftOutIsNamed() {
        maps.open("a.tmx", tmx(GROUND + layer("Terrain", "1,1,0,0,0,0,0,0") + layer("Clouds", "1,0,0,0,0,0,0,0")));
        assertThat(maps.notes).anyMatch(note -> note.contains("not solid: layer:Terrain (2 cells);"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"name='blocked' value=''", "name='isSolid' value='1'", "name='walkable' value='false'"})
    void aFlagMarksATile(String property) {
        String map = tmx(tiles("<tile id='0'><properties><property " + property + "/></properties></tile>")
                + layer("Art", "2,0,0,0,1,1,1,1")
                + layer("More", "2,0,0,0,0,0,0,0"));
        assertThat(maps.walls("a.tmx", map)).containsExactly(FLOOR);
        assertThat(maps.walls("a.tmx", map, "layer:Art", "not:value:2")).containsExactly(FLOOR);
    }

    @Test
    void aFlagIsSelectedByItsNameAlone() {
        String map = tmx(tiles("<tile id='0'><properties><property name='hard' value=''/></properties></tile>")
                + layer("A", "2,0,0,0,1,1,1,1")
                + layer("B", "2,0,0,0,0,0,0,0"));
        assertThatThrownBy(() -> maps.open("a.tmx", map)).hasMessageEndingWith("--solid property:hard");
        assertThat(maps.walls("a.tmx", map, "property:hard")).containsExactly(FLOOR);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<objectgroup name='Collision'><object x='10' width='20' height='10'><properties><property name='oneWay' value='true'/></properties></object></objectgroup>",
                "<objectgroup name='Things'><object type='JumpThru' x='10' width='20' height='10'/></objectgroup>",
                "<layer name='one-way platforms' width='4' height='1'><data encoding='csv'>0,1,1,0</data></layer>",
                "<tileset firstgid='2'><tile id='0'><objectgroup><object type='oneway' width='10' height='10'/></objectgroup></tile></tileset>"
                        + "<layer name='Art' width='4' height='1'><data encoding='csv'>0,2,2,0</data></layer>"
            })
    void aLedgeIsOneOneWayBox(String ledge) {
        assertThat(maps.open("a.tmx", tmx(GROUND + ledge)).bodies())
                .filteredOn(actor -> actor.answersTo("wall"))
                .extracting(Actor::bounds, actor -> actor.body().oneWay())
                .containsExactly(tuple(FLOOR, false), tuple(new Bounds(10, 0, 30, 10), true));
    }

    /** The points are just under and just over the slope's face. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,2,1,0 | 18, 4 | 12, 6
            1,2,0,0 | 12, 4 | 18, 6
            0,2,2,1 | 20, 6 | 20, 4
            0,2,2,0 | 20, 1 | 12, 6
            """)
    void aCellThatIsCalledASlopeLeansOnItsWall(String row, String inside, String outside) {
        Scene scene = maps.open("a.tmx", tmx(tiles("<tile id='1' type='slope'/>") + layer("Walls", row + ",1,1,1,1")));
        assertThat(isInAWall(scene, inside)).isTrue();
        assertThat(isInAWall(scene, outside)).isFalse();
    }

    @Test
    void slashesAreSlopes() {
        Scene scene = maps.open("a.txt", "P/#\\\n####");
        assertThat(Stream.of("60, 10", "36, 10", "100, 10", "124, 10").map(point -> isInAWall(scene, point)))
                .containsExactly(true, false, true, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Actors | name='gem' type='spawn'    | name='player'
            Actors | name='goblin' type='spawn' | name='Start'
            Actors | name='start'               | name='mainPlayer'
            Actors | name='player_bullet'       | type='PlayerSpawn'
            Player | name='coin'                | name='Mario'
            Actors | name='enemy_spawn'         | name='Player 1'
            """)
    void thePlayerStartsOnTheMostBelievableMarker(String layer, String decoy, String player) {
        Scene scene = maps.open(
                "a.tmx",
                tmx(GROUND + "<objectgroup name='" + layer + "'><object " + decoy
                        + " x='150' y='50' width='8' height='8'/><object " + player
                        + " x='20' y='60' width='8' height='8'/></objectgroup>"));
        assertThat(Maps.bounds(scene, "gopher")).containsExactly(new Bounds(20, 60, 28, 68));
    }

    @Test
    void aSmallRoomStillGetsEnemies() {
        String room = "########\n" + "#......#\n".repeat(3) + "#..P...#\n" + "#......#\n".repeat(2) + "########\n";
        Scene scene = Source.open(maps.write("a.txt", room).toString())
                .scene(new ImportOptions(List.of(), null, 16.0, false, null, 0), note -> {});
        assertThat(scene.defaultEnemyCount()).isPositive();
        assertThat(Setup.of(scene, 5, 1).actors())
                .filteredOn(actor -> actor.answersTo("enemy"))
                .hasSize(5);
    }

    @ParameterizedTest
    @EnumSource
    void aTemplateFillsALevelAndIsWrittenWhole(Template template) {
        String room = "#".repeat(20) + "\n" + ("#" + ".".repeat(18) + "#\n").repeat(8) + "#P" + ".".repeat(17) + "#\n"
                + "#".repeat(20);
        Scene scene = Source.open(maps.write("a.txt", room).toString())
                .scene(ImportOptions.USUAL.withTemplate(template), note -> {});
        assertThat(scene.rules()).hasSameSizeAs(Scenes.load(template.label()).rules());
        assertThat(scene.gravity().y()).isEqualTo(template.gravity());
        assertThat(hashOf(Scenes.parse("written", scene.text()))).isEqualTo(hashOf(scene));
    }

    private static String hashOf(Scene scene) {
        return Runner.run(new RunPlan(Setup.of(scene), 90, 0), Entrant.parse("aabb"))
                .measured()
                .stateHash();
    }

    private static boolean isInAWall(Scene scene, String point) {
        Hull spot = new Hull(
                List.of(new Vec(Double.parseDouble(point.split(",")[0]), Double.parseDouble(point.split(",")[1]))),
                0.01);
        return scene.bodies().stream()
                .filter(actor -> actor.answersTo("wall"))
                .anyMatch(wall ->
                        Hull.of(wall.body().shape(), wall.body().position(), 0).depth(spot) > 0);
    }

    private static String tiles(String inside) {
        return "<tileset firstgid='1' tilewidth='10' tileheight='10'>" + inside + "</tileset>";
    }

    private static String layer(String name, String cells) {
        return "<layer name='" + name + "' width='4' height='2'><data encoding='csv'>" + cells + "</data></layer>";
    }
}
