package org.hantei.adapter;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;

/** The settings that every adapter offers, so that they read alike. Public for Hantei's own use. */
public record LibrarySettings(
        int velocityIterations,
        int positionIterations,
        int substeps,
        boolean continuous,
        boolean sleep,
        double pixelsPerMeter) {

    public static LibrarySettings of(Settings settings) {
        return new LibrarySettings(
                settings.integer("iterations"),
                settings.integer("positionIterations"),
                settings.integer("substeps"),
                settings.flag("continuous"),
                settings.flag("sleep"),
                settings.number("pixelsPerMeter"));
    }

    /** For Box2D and its ports, whose manual and testbed use 8 velocity and 3 position iterations. */
    public static List<Setting> declareForBox2d(Setting... own) {
        return declare(8, 3, own);
    }

    /** The shared declarations, with the iterations that the library recommends, followed by its own. */
    public static List<Setting> declare(int velocityIterations, int positionIterations, Setting... own) {
        Stream<Setting> shared = Stream.of(
                Setting.choice(
                        Settings.PRESET, "stock", List.of("stock", "fast"), "as documented, or tuned for a slow crowd"),
                Setting.integer("iterations", velocityIterations, 1, 1000, "passes of the velocity solver"),
                Setting.integer("positionIterations", positionIterations, 1, 1000, "passes of the position solver"),
                Setting.integer("substeps", 1, 1, 64, "equal parts that each step is cut into"),
                Setting.flag("continuous", true, "continuous collision"),
                Setting.flag("sleep", true, "let bodies at rest sleep"),
                Setting.number(
                        "pixelsPerMeter", 32, 0.01, 10_000, "the scale; the library's tolerances are in metres"));
        return Stream.concat(shared, Stream.of(own)).toList();
    }
}
