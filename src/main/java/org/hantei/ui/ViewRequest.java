package org.hantei.ui;

import org.hantei.draw.Camera;
import org.hantei.engine.Entrant;
import org.hantei.draw.Layer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.hantei.report.Opened;
import java.nio.file.Path;
import java.util.Set;

/**
 * How the window starts.
 *
 * @param at the tick to pause at; null plays from the start
 * @param snapshot where to save a PNG or a GIF before closing
 * @param camera null fits the scene
 */
public record ViewRequest(Opened opened, List<Entrant> entrants, @Nullable Integer at, @Nullable Path snapshot, @Nullable Camera camera, Set<Layer> layers, Set<Switch> switches) {
    public static final int MOST_PANES = Workbench.MOST_PANES;

    public enum Switch {
        OVERLAY,
        CHARTS,
        DARK
    }
}
