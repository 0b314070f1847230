package org.hantei.scene;

import org.hantei.geometry.Vec;

/** Planks hinged end to end across a gorge. They start level and taut, along y = 0 and centred on x = 0. */
final class Bridge {
    private Bridge() {}

    static Structure of(Actor unit, int count) {
        double plank = unit.size().x();
        double top = -unit.size().y() / 2;
        double half = Math.max(1, count) * plank / 2;
        double depth = half / 2 + 2 * plank;
        Structure bridge = new Structure(unit);
        Actor last = bridge.wall(-half - 2 * plank, top, -half, depth);
        Actor farBank = bridge.wall(half, top, half + 2 * plank, depth);
        bridge.wall(-half - 2 * plank, depth, half + 2 * plank, depth + plank);
        for (int number = 0; number < count; number++) {
            Actor next = bridge.copy(unit.body(), new Vec(-half + (number + 0.5) * plank, 0));
            bridge.join(last, next, Structure.hinge(new Vec(-half + number * plank, 0)));
            last = next;
        }
        if (count > 0) {
            bridge.join(last, farBank, Structure.hinge(new Vec(half, 0)));
        }
        return bridge;
    }
}
