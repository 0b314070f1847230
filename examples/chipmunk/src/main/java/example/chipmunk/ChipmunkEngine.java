package example.chipmunk;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hantei.engine.Engine;
import org.hantei.engine.Feature;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;

/** Declares Chipmunk2D, which is called through JNA on the system's own library. */
public final class ChipmunkEngine implements Engine {
    @Override
    public String id() {
        return "chipmunk";
    }

    @Override
    public String version() {
        return Chipmunk.VERSION.orElse("7");
    }

    @Override
    public String title() {
        return "Chipmunk2D " + version();
    }

    @Override
    public String description() {
        return "Chipmunk2D, in C, through JNA";
    }

    @Override
    public List<Setting> settings() {
        return List.of(
                Setting.choice(Settings.PRESET, "stock", List.of("stock", "fast"), "as its demos run, or tuned for a crowd"),
                Setting.integer("iterations", 10, 1, 1000, "passes of the solver"),
                Setting.integer("substeps", 1, 1, 64, "equal parts that each step is cut into"),
                Setting.flag("sleep", true, "let bodies at rest sleep"));
    }

    @Override
    public Map<String, String> presets() {
        return Map.of("fast", "iterations=6");
    }

    /** Chipmunk2D has no continuous collision, so a bullet is an ordinary body. */
    @Override
    public Support support(Feature feature, Settings settings) {
        return switch (feature) {
            case CIRCLES, CAPSULES, POLYGONS, CHAINS, COMPOUND_BODIES, ROTATION, KINEMATIC, SENSORS, KINEMATIC_TRIGGERS, ONE_WAY,
                    MASS, FRICTION, RESTITUTION, LAYERS, COLLISION_GROUPS -> Support.SUPPORTED;
            case BULLETS -> Support.APPROXIMATED;
            default -> Support.UNSUPPORTED;
        };
    }

    @Override
    public Optional<String> unavailableBecause() {
        return Chipmunk.VERSION.isPresent()
                ? Optional.empty()
                : Optional.of("the Chipmunk2D 7 library is not installed; on Debian or Ubuntu, install libchipmunk7");
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        return new ChipmunkWorld(settings, gravity);
    }
}
