package example.box2d;

import com.sun.jna.Platform;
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

/** Declares Box2D 3.1, which is called through JNA on the user's own shared library. */
public final class Box2dEngine implements Engine {
    @Override
    public String id() {
        return "box2d3-native";
    }

    @Override
    public String version() {
        return Box2d.VERSION.orElse("3.1");
    }

    @Override
    public String title() {
        return "Box2D " + version() + " in C";
    }

    @Override
    public String description() {
        return "Box2D v3, in C, through JNA, on one thread";
    }

    @Override
    public List<Setting> settings() {
        return List.of(
                Setting.choice(Settings.PRESET, "stock", List.of("stock", "fast"), "as shipped, or tuned for a slow crowd, in which fast bodies can pass through walls"),
                Setting.integer("subStepCount", 4, 1, 1000, "the solver's own substeps, which share one search for contacts"),
                Setting.integer("substeps", 1, 1, 64, "equal parts that each step is cut into"),
                Setting.number("contactHertz", 30, 1, 1000, "the stiffness of a contact"),
                Setting.number("bounceThreshold", 1, 0, 1000, "the slowest impact that bounces, in m/s"),
                Setting.flag("continuous", true, "continuous collision"),
                Setting.flag("sleep", true, "let bodies at rest sleep"),
                Setting.number("pixelsPerMeter", 32, 0.01, 10_000, "the scale; the library's tolerances are in metres"));
    }

    @Override
    public Map<String, String> presets() {
        return Map.of("fast", "continuous=false,subStepCount=3");
    }

    @Override
    public Support support(Feature feature, Settings settings) {
        return feature == Feature.CONTACT_DETAILS ? Support.APPROXIMATED : Support.SUPPORTED;
    }

    @Override
    public Optional<String> unavailableBecause() {
        if (!Platform.is64Bit()) {
            return Optional.of("this binding needs a 64-bit JVM; use box2d3 from examples/node");
        }
        return Box2d.VERSION.isPresent()
                ? Optional.empty()
                : Optional.of("no Box2D 3.1 library was found; install a release build of Box2D 3.1 as a shared library"
                        + " (libbox2d.so, libbox2d.dylib or box2d.dll), or name its folder in LD_LIBRARY_PATH or -Djna.library.path");
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        unavailableBecause().ifPresent(reason -> {
            throw new IllegalStateException(reason);
        });
        return new Box2dWorld(this, settings, gravity);
    }
}
