package org.hantei.engine;

import org.hantei.geometry.Vec;
/**
 * An engine with its settings chosen: one column of a comparison.
 *
 * @param label the text that it was chosen by, such as {@code aabb:broadphase=naive}
 */
public record Entrant(String label, Engine engine, Settings settings) {
    /** Reads {@code id} or {@code id:key=value,key=value}. */
    public static Entrant parse(String text) {
        String[] idAndSettings = text.split(":", 2);
        Engine engine = Engines.named(idAndSettings[0].strip());
        try {
            return new Entrant(text.strip(), engine, new Settings(engine, idAndSettings.length > 1 ? idAndSettings[1] : ""));
        } catch (BadInputException refusal) {
            throw refusal.at("engine " + BadInputException.shortened(text));
        }
    }

    public World open(Vec gravity) {
        return engine.open(settings, Range.SPEED.check("gravity", gravity));
    }

    public Support support(Feature feature) {
        return engine.support(feature, settings);
    }
}
