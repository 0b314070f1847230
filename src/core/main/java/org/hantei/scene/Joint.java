package org.hantei.scene;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hantei.engine.JointDef;

/** A joint in a scene. Its bodies go by name, so the ids in its definition mean nothing until it is {@link #resolve}d. */
public record Joint(String first, String second, JointDef definition) {
    /** The joints' definitions, each with its bodies' indices in the list as their ids. */
    public static List<JointDef> resolve(List<Joint> joints, List<Actor> bodies) {
        Map<String, Integer> ids = new HashMap<>();
        for (int id = 0; !joints.isEmpty() && id < bodies.size(); id++) {
            ids.putIfAbsent(bodies.get(id).name(), id);
        }
        return joints.stream()
                .map(joint -> joint.definition.withBodies(
                        Objects.requireNonNull(ids.get(joint.first), joint.first),
                        Objects.requireNonNull(ids.get(joint.second), joint.second)))
                .toList();
    }
}
