package org.hantei.report;

import org.hantei.engine.EngineSpec;
import org.hantei.engine.Entrant;

/** How a report names an engine, so that no time is read without the version and the binding that it is for. */
public final class EngineNames {
    private EngineNames() {}

    /** For a list of what each id stands for: {@code dyn4j 5.0.2}, or {@code box2d is Box2D 2.3.1 via libGDX}. */
    public static String explained(String id, String title) {
        return title.startsWith(id + " ") ? title : id + " is " + title;
    }

    /** For a sentence or a chart: {@code Box2D 2.3.1 via libGDX at preset=fast}. */
    public static String inFull(String label, String title) {
        String id = EngineSpec.parse(label).id();
        return label.length() > id.length() + 1 ? title + " at " + label.substring(id.length() + 1) : title;
    }

    public static String inFull(Entrant entrant) {
        return inFull(entrant.label(), entrant.engine().title());
    }
}
