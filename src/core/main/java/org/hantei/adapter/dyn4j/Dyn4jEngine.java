package org.hantei.adapter.dyn4j;

import java.util.List;
import java.util.Map;
import org.hantei.adapter.LibraryEngine;
import org.hantei.adapter.LibrarySettings;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;
import org.hantei.text.Versions;

/** Declares dyn4j. */
public final class Dyn4jEngine extends LibraryEngine {
    @Override
    public String id() {
        return "dyn4j";
    }

    @Override
    public String version() {
        return Versions.of("dyn4j");
    }

    @Override
    public String description() {
        return "Pure Java, in double precision";
    }

    @Override
    public List<Setting> settings() {
        org.dyn4j.dynamics.Settings stock = new org.dyn4j.dynamics.Settings();
        return LibrarySettings.declare(
                stock.getVelocityConstraintSolverIterations(),
                stock.getPositionConstraintSolverIterations(),
                Setting.choice("broadphase", Dyn4jSetup.PairFinder.TREE, "how pairs are found"),
                Setting.number("margin", 0.2, 0, 100, "metres added to a body's box in the broadphase"),
                Setting.choice("narrowphase", Dyn4jSetup.ShapeTest.GJK, "how two shapes are tested"),
                Setting.number("maxTranslation", 2, 0.001, 1e9, "the longest move in one step, in metres"),
                Setting.number("bounceThreshold", 1, 0, 1e6, "nothing bounces below this speed, in m/s"),
                Setting.flag(
                        "repair",
                        false,
                        "correct the hinge, which flings a small body on a long arm and passes a limit near 180°"));
    }

    @Override
    public Map<String, String> presets() {
        return Map.of("fast", "continuous=false,iterations=4,repair=true");
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        return new Dyn4jWorld(this, settings, gravity);
    }
}
