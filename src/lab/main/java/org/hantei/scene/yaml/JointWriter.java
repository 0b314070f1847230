package org.hantei.scene.yaml;

import java.util.List;
import org.hantei.engine.JointDef;
import org.hantei.geometry.Vec;
import org.hantei.io.Mapping;
import org.hantei.scene.Joint;

/** Writes one joint: what {@link JointReader} reads. */
final class JointWriter {
    private JointWriter() {}

    static Mapping write(Joint named) {
        JointDef joint = named.definition();
        boolean hinge = joint.type() == JointDef.Type.HINGE;
        double unit = hinge ? 180 / Math.PI : 1;
        Mapping keys = Mapping.line().put("type", joint.type()).put("bodies", List.of(named.first(), named.second()));
        if (JointReader.keysOf(joint.type()).contains("at")) {
            keys.put("at", joint.firstAnchor()).put("axis", joint.axis(), Vec.ZERO);
        } else {
            keys.put("anchors", List.of(joint.firstAnchor(), joint.secondAnchor()))
                    .put("length", joint.length());
        }
        joint.limits().ifPresent(limits -> keys.put("limits", List.of(unit * limits.lower(), unit * limits.upper())));
        joint.motor()
                .ifPresent(motor -> keys.put(
                        "motor",
                        Mapping.line()
                                .put("speed", unit * motor.speed())
                                .put(hinge ? "maxTorque" : "maxForce", motor.maxEffort())));
        joint.spring()
                .ifPresent(spring -> keys.put(
                        "spring",
                        Mapping.line().put("hertz", spring.hertz()).put("damping", spring.dampingRatio(), 0)));
        return keys.put("collide", joint.collide(), false);
    }
}
