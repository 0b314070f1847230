package org.hantei.scene.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hantei.engine.JointDef;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The schema and the reference page keep up with the reader. */
class SchemaTest {
    private static final JsonNode SOURCE = JsonMapper.shared().readTree(Path.of("docs/scene.schema.json"));
    private static final Schema SCHEMA =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(SOURCE);

    @Test
    void everyBuiltInSceneIsValid() {
        assertThat(Scenes.builtIn())
                .allSatisfy(name -> assertThat(
                                SCHEMA.validate(tree(Scenes.load(name).text())))
                        .as(name)
                        .isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{bodies: []}",
                "{version: 1, gravty: [0, 1]}",
                "{version: 1, bodies: [{box: [8, 8]}]}",
                "{version: 1, bodies: [{box: [-8, 8], at: [0, 0]}]}"
            })
    void aMistakeIsNot(String text) {
        assertThat(SCHEMA.validate(tree(text))).isNotEmpty();
    }

    @Test
    void bothNameEveryKey() throws IOException {
        assertThat(SOURCE.at("/properties").propertyNames()).containsExactlyInAnyOrderElementsOf(SceneReader.KEYS);
        assertThat(SOURCE.at("/definitions/body/properties").propertyNames()).containsAll(ActorReader.KEYS);
        assertThat(Files.readString(Path.of("docs/scenes.md")))
                .contains(Stream.of(SceneReader.KEYS, ActorReader.KEYS, EnemiesReader.KEYS, RuleReader.KEYS)
                        .flatMap(List::stream)
                        .map(key -> "`" + key + "`")
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(JointDef.Type.class)
    void bothNameEveryKeyOfAJoint(JointDef.Type type) throws IOException {
        assertThat(SOURCE.at("/definitions/joint/properties").propertyNames()).containsAll(JointReader.keysOf(type));
        assertThat(Files.readString(Path.of("docs/scenes.md")))
                .contains(JointReader.keysOf(type).stream()
                        .map(key -> "`" + key + "`")
                        .toList());
    }

    @Test
    void theReferencePagesExamplesLoad() throws IOException {
        List<String> examples = Pattern.compile("(?s)```yaml\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/scenes.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(examples)
                .isNotEmpty()
                .allSatisfy(text -> assertThat(
                                Setup.of(Scenes.parse("example", text)).actors())
                        .isNotEmpty());
    }

    private static JsonNode tree(String yaml) {
        return JsonMapper.shared().valueToTree(new Load(LoadSettings.builder().build()).loadFromString(yaml));
    }
}
