package org.hantei.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.hantei.draw.Camera;
import org.hantei.draw.Layer;
import org.hantei.engine.Entrant;
import org.hantei.loader.LoadedScene;
import org.hantei.plugin.EngineRegistry;
import org.hantei.session.Session;
import org.jspecify.annotations.Nullable;

/**
 * How the window starts.
 *
 * @param at the tick to pause at; null plays from the start
 * @param snapshot where to save a PNG or a GIF before closing
 * @param camera null fits the scene
 */
public record ViewRequest(
        LoadedScene loaded,
        EngineRegistry engines,
        List<Entrant> entrants,
        @Nullable Integer at,
        @Nullable Path snapshot,
        @Nullable Camera camera,
        Set<Layer> layers,
        Set<Switch> switches) {
    public static final int MOST_PANES = Session.MOST_LANES;

    public enum Switch {
        OVERLAY,
        CHARTS,
        DARK
    }
}
