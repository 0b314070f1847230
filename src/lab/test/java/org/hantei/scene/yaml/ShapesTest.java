package org.hantei.scene.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bodies of several shapes, concave outlines, and groups, in scene files. */
class ShapesTest {
    private static final String CORNER = "[[0, 0], [10, 0], [10, 30], [40, 30], [40, 40], [0, 40]]";
    private static final String SLIMES = """
            version: 3
            groups:
              slime: {circle: 6, mass: 2, behaviour: {do: wander, speed: 40}}
            bodies:
              - {name: cave, type: static, chain: [[0, 0], [0, 200], [100, 120], [300, 200], [300, 0], [0, 0]]}
              - {name: slime.0, group: slime, at: [50, 50], velocity: [5, 0]}
              - {name: slime.7, group: slime, at: [80, 50], box: [8, 8], mass: 3}
            enemies: {group: slime, area: [0, 0, 300, 200]}
            """;

    private static BodyDef body(String keys) {
        return Scenes.parse("a.yaml", "version: 3\nbodies:\n  - {" + keys + "}")
                .bodies()
                .get(0)
                .body();
    }

    @Test
    void aShapeTakesItsBodysMaterialUnlessItGivesItsOwn() {
        BodyDef body = body("at: [0, 0], friction: 0.5, shapes: [{circle: 4}, {box: [2, 2], at: [9, 0], friction: 0}]");
        assertThat(body.shapes()).extracting(ShapeDef::friction).containsExactly(0.5, 0.0);
    }

    @Test
    void topLeftIsTheCornerOfTheSolidShapes() {
        BodyDef body = body("topLeft: [100, 100], shapes: [{box: [10, 10], at: [20, 0]}, {circle: 90, sensor: true}]");
        assertThat(body.position()).isEqualTo(new Vec(85, 105));
    }

    @Test
    void aConcavePolygonIsOneBodyCentredOnItsBounds() {
        BodyDef body = body("at: [100, 100], polygon: " + CORNER);
        assertThat(body.shapes()).hasSizeGreaterThan(1);
        assertThat(body.boundsAt(body.position(), 0)).isEqualTo(new Bounds(80, 80, 120, 120));
        // A 10 x 40 post at x = 5 and a 30 x 10 foot at x = 25, measured from the middle at x = 20.
        assertThat(body.massData().centre().x()).isCloseTo((400 * 5 + 300 * 25) / 700.0 - 20, within(1e-9));
    }

    @Test
    void aConcaveShapeTurnsAsAWhole() {
        BodyDef body = body("at: [0, 0], shapes: [{polygon: " + CORNER + ", at: [100, 0], angle: 90}]");
        Vec unturned = body("at: [0, 0], polygon: " + CORNER).massData().centre();
        assertThat(body.massData()
                        .centre()
                        .minus(new Vec(100 - unturned.y(), unturned.x()))
                        .length())
                .isLessThan(1e-9);
    }

    @Test
    void whatIsWrittenReadsBackTheSame() {
        Scene scene = Scenes.parse("a.yaml", """
                version: 3
                bodies:
                  - at: [1, 2]
                    rotates: true
                    sleep: never
                    inertia: 40
                    centreOfMass: [1, 0]
                    collisionGroup: crew
                    shapes:
                      - {box: [8, 4], angle: 45, density: 3, layer: a, mask: [a]}
                      - {polygon: [[0, 0], [8, 0], [0, 8]], restitution: 0.5}
                      - {capsule: [4, 9], at: [0, 6], sensor: true}
                """);
        assertThat(Scenes.parse("a.yaml", SceneWriter.write(scene, Map.of())).bodies())
                .usingRecursiveComparison()
                .isEqualTo(scene.bodies());
    }

    @Test
    void aGroupGivesItsKeysToBodiesThatLackThem() {
        List<Actor> bodies = Scenes.parse("a.yaml", SLIMES).bodies();
        assertThat(bodies.subList(1, 3)).allMatch(actor -> actor.behaviour() != null);
        assertThat(bodies.get(1).body().mass()).isEqualTo(2);
        assertThat(bodies.get(2).body().mass()).isEqualTo(3);
        assertThat(bodies.get(2).body().shape()).isEqualTo(new Shape.Box(8, 8));
    }

    @Test
    void aListedGroupGrowsAndShrinks() {
        Scene scene = Scenes.parse("a.yaml", SLIMES);
        assertThat(scene.populate(scene.defaultEnemyCount(), 1)).isEqualTo(scene.bodies());
        assertThat(scene.populate(1, 1)).extracting(Actor::name).containsExactly("cave", "slime.0");
        List<Actor> grown = scene.populate(60, 1);
        assertThat(grown).hasSize(61).extracting(Actor::name).doesNotHaveDuplicates();
        assertThat(grown.subList(3, 61)).allSatisfy(copy -> {
            Vec at = copy.body().position();
            double ground = at.x() < 100 ? 200 - 0.8 * at.x() : 120 + 0.4 * (at.x() - 100);
            assertThat(at.y()).isBetween(6.0, ground - 6);
            assertThat(copy.behaviour()).isNotNull();
            assertThat(copy.body().velocity()).isEqualTo(Vec.ZERO);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            slime: {circle          | slim: {circle: 1}\\n  slime: {circle | the nearest is
            {group: slime, area     | {group: cave, area                  | dynamic bodies with no joints
            box: [8, 8]             | shapes: []                          | has 0 shapes
            box: [8, 8]             | shapes: [{circle: 1, mass: 2}]      | unknown key 'mass'
            box: [8, 8]             | shapes: [{chain: [[0, 0], [9, 0]]}] | cannot be dynamic
            """)
    void aMistakeIsRefusedWithItsLine(String right, String wrong, String advice) {
        assertThatThrownBy(() -> Scenes.parse("a.yaml", SLIMES.replace(right, wrong.replace("\\n", "\n"))))
                .hasMessageMatching("a\\.yaml:\\d+: .*")
                .hasMessageContaining(advice);
    }
}
