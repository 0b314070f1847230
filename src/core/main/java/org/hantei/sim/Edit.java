package org.hantei.sim;

import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Something done by hand to a running scene. Bodies go by name, which is the same in every engine. */
public sealed interface Edit {
    /** Pulls a body toward a point for one tick. It goes by velocity, so walls still stop it. */
    record Drag(String body, Vec to) implements Edit {}

    record SpawnEnemy(Vec at) implements Edit {}

    record AddWall(Bounds bounds) implements Edit {
        public AddWall {
            new Range(Shape.MIN_SIZE, Shape.MAX_SIZE).check("a wall's size", new Vec(bounds.width(), bounds.height()));
        }
    }

    record Erase(String body) implements Edit {}

    /** Fires a small fast box. */
    record Shoot(Vec from, Vec toward) implements Edit {}
}
