package org.hantei.scene.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.hantei.engine.BadInputException;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JointReaderTest {
    private static final String START = """
            version: 2
            bodies:
              - {name: hub, type: static, chain: [[0, 0], [40, 0], [40, 20], [0, 0]], surfaceSpeed: 5}
              - {name: post, type: kinematic, circle: 4, at: [90, 0], spin: 45}
              - {name: arm, box: [8, 8], at: [50, 0], spin: 9, spinDamping: 1, rotates: true, damping: 2, gravityScale: -1}
              - {name: link, box: [8, 8], at: [0, 50], repeat: {count: 3, step: [10, 0]}}
            joints:
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {type: hinge, bodies: [hub, amr]}                                   | the nearest is 'arm'
            {type: hinge, bodies: [arm, arm]}                                   | to itself
            {type: hinge, bodies: [hub, arm], limits: [45, -45]}                | limits are reversed
            {type: slider, bodies: [hub, arm], axis: [1, 0], limits: [9, 0]}    | limits are reversed
            {type: hinge, bodies: [hub, arm], limits: [0, 270]}                 | -180 to 180
            {type: hinge, bodies: [hub, post]}                                  | make one dynamic
            {type: hinge, bodies: [hub, link]}                                  | name a copy
            {type: hinge, bodies: [link.0, link.1], repeat: {count: 3}}         | lower its count to 2
            {type: hinge, bodies: [hub, arm], motor: {speed: 1}}                | 'maxTorque' is missing
            {type: hinge, bodies: [hub, arm], spring: {hertz: 1}}               | unknown key 'spring'
            {type: slider, bodies: [hub, arm], axis: [0, 0]}                    | has no direction
            {type: distance, bodies: [hub, arm], anchors: [[1, 1], [1, 1]]}     | use a hinge
            {type: rope, bodies: [hub, arm], length: -1}                        | give a number from
            {type: pulley, bodies: [hub, arm]}                                  | choose from hinge
            {type: weld, bodies: [hub]}                                         | two body names
            """)
    void aMistakeIsRefusedWithItsLine(String joint, String advice) {
        assertThatThrownBy(() -> Scenes.parse("a.yaml", START + "  - " + joint))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("a.yaml:8: ")
                .hasMessageContaining(advice);
    }

    @Test
    void everyKeyIsWrittenBackAsItWasRead() {
        Scene scene = Scenes.parse("a.yaml", START + """
                  - {type: hinge, bodies: [hub, arm], at: [0, 0], limits: [-45, 180], motor: {speed: 90, maxTorque: 1000}}
                  - {type: distance, bodies: [hub, arm], spring: {hertz: 2, damping: 0.7}, length: 9, collide: true}
                  - {type: rope, bodies: [post, arm], length: 120}
                  - {type: slider, bodies: [hub, arm], axis: [1, 1], limits: [0, 100], motor: {speed: 5, maxForce: 7}}
                  - {type: weld, bodies: [link.0, link.1], at: [5, 50], repeat: {count: 2, step: [10, 0]}}
                """);
        assertThat(scene.bodies().get(0).body().position()).isEqualTo(new Vec(20, 10));
        assertThat(((Shape.Chain) scene.bodies().get(0).body().shape()).edges()).isEqualTo(3);
        assertThat(scene.joints().get(5))
                .extracting(joint -> List.of(
                        joint.first(), joint.second(), joint.definition().firstAnchor()))
                .isEqualTo(List.of("link.1", "link.2", new Vec(15, 50)));
        assertThat(Scenes.parse("a.yaml", SceneWriter.write(scene, Map.of())))
                .usingRecursiveComparison()
                .ignoringFields("text")
                .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-9, Double.class)
                .isEqualTo(scene);
    }
}
