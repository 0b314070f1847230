package org.hantei.adapter.pipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hantei.adapter.pipe.ScriptedChild.GREETING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hantei.cli.Terminal;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.JointDef;
import org.hantei.engine.Queries;
import org.hantei.engine.ShapeDef;
import org.hantei.engine.World;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Pins what goes over the pipe, because other people's programs are written against it. */
class PipeProtocolTest {
    private static final BodyDef BOX = BodyDef.of(BodyType.DYNAMIC, new Shape.Box(2, 4), 0, 0);
    private static final BodyDef WALL = BodyDef.of(BodyType.STATIC, new Shape.Capsule(6, 2), 7, 8);
    private static final String STEPPED = "{\"stepNanos\":1000,\"bodies\":[0,1,2,3,4,5,6],\"contacts\":[1,0]}";

    @TempDir
    private Path folder;

    private Entrant scripted(String... script) throws IOException {
        return Entrant.of(
                PipeEngine.declaredIn(ScriptedChild.install(folder, 60, script)).get(0));
    }

    private List<JsonNode> heard() throws IOException {
        return Files.readAllLines(folder.resolve("heard.txt")).stream()
                .map(PipeProtocolTest::json)
                .toList();
    }

    private static JsonNode json(String text) {
        return JsonMapper.shared().readTree(text);
    }

    @Test
    void commandsAreSpeltAsDocumented() throws IOException {
        try (World world = scripted(GREETING, "{}", STEPPED).open(new Vec(0, 900))) {
            world.add(0, BOX);
            world.add(1, WALL);
            world.setVelocity(0, 60, 0);
            world.addJoint(
                    5, JointDef.hinge(0, 1, new Vec(1, 2)).withLimits(-1, 1).withMotor(2, 30));
            world.remove(1);
            world.step(0.25);
        }
        assertThat(heard().get(0)).isEqualTo(json("""
                {"commands": [["open", {"gravity": [0.0, 900.0], "settings": {}}]]}"""));
        JsonNode tick = heard().get(1);
        assertThat(tick.propertyNames()).containsExactlyInAnyOrder("commands", "step", "bodies");
        assertThat(tick.at("/commands/0")).isEqualTo(json("""
                ["add", 0, {"type": "dynamic", "position": [0.0, 0.0], "angle": 0.0, "velocity": [0.0, 0.0], "spin": 0.0,
                  "shape": {"type": "box", "width": 2.0, "height": 4.0, "radius": 0.0,
                            "points": [[-1.0, -2.0], [1.0, -2.0], [1.0, 2.0], [-1.0, 2.0]]},
                  "mass": 1.0, "friction": 0.0, "restitution": 0.0, "layers": 1, "mask": 65535, "rotates": false,
                  "sensor": false, "bullet": false, "oneWay": false, "gravityScale": 1.0, "damping": 0.0,
                  "spinDamping": 0.0, "surfaceSpeed": 0.0}]"""));
        assertThat(tick.at("/commands/1/2/shape")).isEqualTo(json("""
                {"type": "capsule", "width": 6.0, "height": 2.0, "radius": 1.0, "points": [[-2.0, 0.0], [2.0, 0.0]]}"""));
        assertThat(tick.get("commands").values().stream().skip(2)).containsExactlyElementsOf(json("""
                [["velocity", 0, [60.0, 0.0]],
                 ["addJoint", 5, {"type": "hinge", "bodies": [0, 1], "anchors": [[1.0, 2.0], [1.0, 2.0]], "collide": false,
                                  "limits": [-1.0, 1.0], "motor": {"speed": 2.0, "maxEffort": 30.0}}],
                 ["removeJoint", 5], ["remove", 1]]"""));
    }

    @Test
    void aTickIsOneRoundTripAndOneChildServesWorldAfterWorld() throws IOException {
        Entrant entrant = scripted(GREETING, "{}", STEPPED);
        BodyStates states = new BodyStates();
        ContactList contacts = new ContactList();
        try (World world = entrant.open(Vec.ZERO)) {
            world.add(0, BOX);
            world.add(1, WALL);
            for (int tick = 0; tick < 10; tick++) {
                world.applyForce(0, 1, 1);
                world.step(0.25);
                world.read(states);
                world.readContacts(contacts);
            }
        }
        // Besides the opening, only the first tick's contacts took a trip of their own.
        assertThat(heard()).hasSize(12);
        assertThat(List.of(states.x(0), states.y(0), states.vx(0), states.vy(0), states.angle(0), states.spin(0)))
                .containsExactly(1.0, 2.0, 3.0, 4.0, 5.0, 6.0);
        assertThat(List.of(states.x(1), states.y(1))).containsExactly(7.0, 8.0);
        assertThat(List.of(contacts.size(), contacts.first(0), contacts.second(0)))
                .containsExactly(1, 0, 1);
        Files.delete(folder.resolve("script.txt"));
        entrant.open(Vec.ZERO).close();
        assertThat(heard()).hasSize(13);
    }

    @Test
    void aProgramWithCompoundBodiesIsGivenTheShapesAndNamesThem() throws IOException {
        String stepped = STEPPED.replace("}", ",\"contactShapes\":[0,1]}");
        ScriptedChild.install(folder, 60, GREETING, "{}", stepped, stepped, "{\"hits\":[0],\"hitShapes\":[2]}");
        Path manifest = folder.resolve("engines.json");
        Files.writeString(
                manifest, Files.readString(manifest).replace("\"capsules\"", "\"capsules\",\"compound-bodies\""));
        ShapeDef box = BOX.shapes().get(0);
        try (World world = Entrant.of(PipeEngine.declaredIn(folder).get(0)).open(Vec.ZERO)) {
            world.add(0, BOX.withShapes(List.of(box, box.withOffset(new Vec(6, 0)))));
            world.add(1, WALL);
            world.step(0.25);
            ContactList contacts = new ContactList();
            world.readContacts(contacts);
            assertThat(List.of(contacts.first(0), contacts.firstShape(0), contacts.secondShape(0)))
                    .containsExactly(0, 1, 0);
            assertThatThrownBy(() -> world.asQueries().bodiesWithin(Vec.ZERO, 1))
                    .hasMessageContaining("named shape 2");
        }
        JsonNode body = heard().get(1).at("/commands/0/2");
        assertThat(body.at("/shapes/1/offset")).isEqualTo(json("[6.0, 0.0]"));
        assertThat(body.get("centreOfMass")).isEqualTo(json("[3.0, 0.0]"));
    }

    @Test
    void detailsAndHitsComeBackSortedAndFiltered() throws IOException {
        String stepped = STEPPED.replace("}", ",\"details\":[0,-1,7,7,15]}");
        String hits = "{\"hits\":[1,0.5,5,0,-1,0, 0,0.1,1,0,-1,0]}";
        try (World world = scripted(GREETING, "{}", stepped, hits).open(Vec.ZERO)) {
            world.add(0, BOX);
            world.add(1, WALL);
            world.enableContactDetails();
            world.step(0.25);
            ContactList contacts = new ContactList();
            world.readContacts(contacts);
            assertThat(List.of(contacts.normalY(0), contacts.impulse(0))).containsExactly(1.0, 15.0);
            assertThat(world.asQueries().castRay(Vec.ZERO, new Vec(10, 0), id -> id != 0))
                    .contains(new Queries.RayHit(1, 0.5, new Vec(5, 0), new Vec(-1, 0)));
        }
        assertThat(heard().get(2)).isEqualTo(json("""
                {"commands": [], "query": {"type": "ray", "from": [0.0, 0.0], "to": [10.0, 0.0]}}"""));
    }

    @Test
    void theStepIsTimedByTheChildInARunAndUnderJmh() throws IOException {
        ScriptedChild.install(folder, 60, GREETING, "slowly " + STEPPED);
        Path scene = Files.writeString(
                folder.resolve("one.yaml"), "{version: 1, ticks: 2, bodies: [{box: [2, 4], at: [0, 0]}]}");
        JsonNode run = json(Terminal.run("run", scene, "--plugin", folder, "-e", "scripted", "--format", "json")
                .out());
        assertThat(run.at("/runs/0/stepMillis/mean").doubleValue()).isEqualTo(0.001);
        assertThat(run.at("/runs/0/costMillis/mean").doubleValue()).isEqualTo(0.001);
        assertThat(run.at("/runs/0/commandMillis").doubleValue()).isGreaterThan(19);
        Path out = folder.resolve("bench");
        Terminal bench = Terminal.run(
                "bench",
                scene,
                "--plugin",
                folder,
                "-e",
                "scripted",
                "--suite",
                "step",
                "-f",
                1,
                "-wi",
                0,
                "-i",
                1,
                "--out",
                out);
        assertThat(bench.status()).as(bench.err()).isZero();
        assertThat(json(Files.readString(out.resolve("results.json"))).findValuesAsString("millis"))
                .containsExactly("0.001");
    }

    @Test
    void thePageNamesEveryFeature() throws IOException {
        String page = Files.readString(Path.of("docs/pipe-protocol.md"));
        assertThat(Feature.values()).allSatisfy(feature -> assertThat(page).contains("`" + feature.label() + "`"));
    }
}
