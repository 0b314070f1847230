package org.hantei.scene.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.loader.Source;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** LDtk's IntGrids, Ogmo's layers and text grids. */
class GridsTest {
    private static final String LAYERS = """
            "layerInstances": [
              {"__identifier": "Ground", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "__gridSize": 10, "intGridCsv": [1, 2, 3]},
              {"__identifier": "Actors", "__type": "Entities", "entityInstances": [
                {"__identifier": "Player", "__pivot": [0.5, 1], "px": [50, 60], "width": 8, "height": 12}]}]
            """;

    private Maps maps;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        maps = new Maps(folder);
    }

    @Test
    void ldtkTakesTheFirstLevelAndPlacesEntitiesByTheirPivots() {
        Scene scene = maps.open("a.ldtk", project(), "value:1,3");
        assertThat(scene.name()).isEqualTo("First");
        assertThat(Maps.bounds(scene, "wall")).containsExactly(new Bounds(0, 0, 10, 10), new Bounds(20, 0, 30, 10));
        assertThat(Maps.bounds(scene, "gopher")).containsExactly(new Bounds(46, 48, 54, 60));
    }

    @Test
    void ldtkFollowsALevelIntoItsOwnFile() {
        String file = maps.write("a.ldtk", project()).toString();
        Function<String, Scene> level = name -> Source.open(file)
                .scene(new ImportOptions(List.of("layer:Ground"), name, null, false, null, 0), note -> {});
        assertThatThrownBy(() -> level.apply("Second")).hasMessageContaining("second.ldtkl' is missing");
        maps.write("second.ldtkl", "{\"pxWid\": 200, \"pxHei\": 200, " + LAYERS + "}");
        assertThat(Maps.bounds(level.apply("Second"), "wall")).containsExactly(new Bounds(0, 0, 30, 10));
        assertThatThrownBy(() -> level.apply("Secnd")).hasMessageContaining("the nearest is 'Second'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"###\nP E", "\uFEFF###  \r\nP E\r\n\r\n", "壁壁壁\nP　E\n"})
    void aTextGridHasWallsAndMarkers(String text) {
        Scene scene = maps.open("a.txt", text);
        assertThat(Maps.bounds(scene, "wall")).containsExactly(new Bounds(0, 0, 96, 32));
        assertThat(Maps.bounds(scene, "gopher")).extracting(Bounds::centre).containsExactly(new Vec(16, 48));
        assertThat(Maps.bounds(scene, "enemy")).extracting(Bounds::centre).containsExactly(new Vec(80, 48));
    }

    @Test
    void withNoMarkersEveryoneStartsInFreeSpace() {
        Scene scene = maps.open("a.txt", "#........#\n#..####..#\n#........#\n".repeat(3));
        assertThat(Maps.bounds(scene, "enemy")).isNotEmpty();
        assertThat(Runner.run(new RunPlan(Setup.of(scene), 1, 0), Entrant.parse("aabb:response=none"))
                        .measured()
                        .quality()
                        .overlapMax())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'grid': ['0', '0', '0', '0', '1', '1']",
                "'grid2D': [['0', '0', '0'], ['0', '1', 'a']]",
                "'tileset': 't', 'data': [-1, -1, -1, -1, 0, 5]",
                "'tileset': 't', 'data2D': [[-1, -1, -1], [-1, 0, 5]]",
                "'tileset': 't', 'dataCSV': '-1,-1,-1\\n-1,0,5'",
                "'tileset': 't', 'dataCoords': [[-1], [-1], [-1], [-1], [0, 0], [1, 2]]",
                "'tileset': 't', 'dataCoords2D': [[[-1], [-1], [-1]], [[-1], [0, 0], [1, 2]]]"
            })
    void ogmoInEachOfItsExportModes(String cells) {
        String grid = "'gridCellWidth': 10, 'gridCellHeight': 10, 'gridCellsX': 3, 'gridCellsY': 2, ";
        Scene scene = maps.open(
                "a.json",
                ("{'ogmoVersion': '3.4.0', 'width': 30, 'height': 20, 'layers': [{'name': 'level', " + grid + cells
                                + "}, {'name': 'things', " + grid
                                + "'entities': [{'name': 'player', 'x': 15, 'y': 10, 'originX': 5, 'originY': 10}]}]}")
                        .replace('\'', '"'));
        assertThat(Maps.bounds(scene, "wall")).containsExactly(new Bounds(10, 10, 30, 20));
        assertThat(Maps.bounds(scene, "gopher")).containsExactly(new Bounds(10, 0, 20, 10));
    }

    private static String project() {
        return "{\"jsonVersion\": \"1.5.3\", \"defs\": {}, \"levels\": [{\"identifier\": \"First\", \"pxWid\": 200, \"pxHei\": 200, "
                + LAYERS
                + "}, {\"identifier\": \"Second\", \"externalRelPath\": \"second.ldtkl\", \"layerInstances\": null}]}";
    }
}
