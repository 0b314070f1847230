package org.hantei.engine.aabb;

import java.util.List;
import org.hantei.broadphase.Broadphase;
import org.hantei.broadphase.BroadphaseKind;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Engine;
import org.hantei.engine.Feature;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;

/** Declares the hand-written engine. Public for {@code ServiceLoader}; a game starts from {@link AabbWorld}. */
public final class AabbEngine implements Engine {
    /** Goes up with any change to a trajectory, so that a recording can tell that the engine has changed since. */
    private static final String VERSION = "0.5.0";

    @Override
    public String id() {
        return "aabb";
    }

    @Override
    public String version() {
        return VERSION;
    }

    @Override
    public String description() {
        return "Hand-written, for shapes that never turn";
    }

    @Override
    public boolean provides(Feature feature, Settings settings) {
        return true;
    }

    @Override
    public List<Setting> settings() {
        return List.of(
                Setting.choice("broadphase", BroadphaseKind.GRID, "how pairs are found; never changes the result"),
                Setting.choice("response", ResponseKind.IMPULSE, "what is done about a collision"),
                Setting.integer(
                        "iterations", 4, 1, 1000, "passes over the contacts, for impulse, textbook and pushout"),
                Setting.integer("substeps", 1, 1, 64, "equal parts that each step is cut into"),
                Setting.number("cellSize", 0, 0, 1e6, "the size of the grid's cell; 0 fits it to the bodies"),
                Setting.flag("reuse", true, "look for pairs only round the bodies that have moved a few px"),
                Setting.flag("warmStart", true, "start from the last step's impulses, for impulse and textbook"),
                Setting.flag("sleep", true, "let bodies at rest sleep, for impulse"),
                Setting.integer("threads", 1, 1, 64, "helps from about 10,000 bodies; never changes the result"),
                Setting.number(
                        "pixelsPerUnit",
                        1,
                        0.01,
                        10_000,
                        "the size of the game's unit of length; tolerances are in px"));
    }

    @Override
    public Support support(Feature feature, Settings settings) {
        ResponseKind response = settings.choice("response", ResponseKind.class);
        if (feature == Feature.JOINTS
                || feature == Feature.SPIN
                || (feature == Feature.COMPOUND_BODIES && response.movesOneShapeAtATime())) {
            return Support.UNSUPPORTED;
        }
        return feature == Feature.ROTATION || response.approximates(feature) ? Support.APPROXIMATED : Support.SUPPORTED;
    }

    /** A shape at a fixed angle is a polygon like any other. Only one that should turn is approximated. */
    @Override
    public Support support(Feature feature, BodyDef body, Settings settings) {
        return support(feature == Feature.ROTATION && !body.rotates() ? Feature.POLYGONS : feature, settings);
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        return new AabbWorld(settings, gravity, null);
    }

    /** A world that finds its pairs with a broadphase of the caller's. */
    public World open(Settings settings, Vec gravity, Broadphase broadphase) {
        return new AabbWorld(settings, gravity, broadphase);
    }
}
