package org.hantei.engine;

import java.util.List;
import org.hantei.geometry.Vec;

/**
 * An engine with its settings chosen: one column of a comparison.
 *
 * @param label the text that it was chosen by, such as {@code aabb:broadphase=naive}
 */
public record Entrant(String label, Engine engine, Settings settings) {
    /** An engine at its defaults. */
    public static Entrant of(Engine engine) {
        return new Entrant(engine.id(), engine, new Settings(engine, ""));
    }

    /** Reads {@code id} or {@code id:key=value,key=value}, for an engine on the class path. */
    public static Entrant parse(String text) {
        return parse(text, Engines.all());
    }

    /** The same, for one of the given engines. */
    public static Entrant parse(String text, List<Engine> engines) {
        EngineSpec spec = EngineSpec.parse(text);
        Engine engine = Engines.named(spec.id(), engines);
        try {
            return new Entrant(text.strip(), engine, new Settings(engine, spec.overrides()));
        } catch (BadInputException refusal) {
            throw refusal.at("engine " + BadInputException.shortened(text));
        }
    }

    public EngineSpec spec() {
        return new EngineSpec(engine.id(), EngineSpec.parse(label).overrides());
    }

    /** The same entrant with some settings changed, given as {@code key=value,key=value}. */
    public Entrant with(String assignments) {
        EngineSpec changed = spec().with(assignments);
        return new Entrant(changed.toString(), engine, new Settings(engine, changed.overrides()));
    }

    /** Whether its settings already have all these values. Settings that the engine lacks are not had. */
    public boolean has(String assignments) {
        try {
            return with(assignments).settings.asMap().equals(settings.asMap());
        } catch (BadInputException unknown) {
            return false;
        }
    }

    /** At {@code preset=fast}, if the engine has that preset. Claims about speed are made against it. */
    public Entrant atItsFastest() {
        return engine.presets().containsKey("fast") ? with(Settings.PRESET + "=fast") : this;
    }

    public World open(Vec gravity) {
        World world = engine.open(settings, Range.SPEED.check("gravity", gravity));
        world.openedBy(this);
        return world;
    }

    public Support support(Feature feature) {
        return feature.isPartOf(engine.contract()) ? engine.support(feature, settings) : Support.UNSUPPORTED;
    }

    /** How well a feature is handled for one body that uses it. */
    public Support support(Feature feature, BodyDef body) {
        Support inGeneral = support(feature);
        return inGeneral != Support.SUPPORTED && feature.isPartOf(engine.contract())
                ? engine.support(feature, body, settings)
                : inGeneral;
    }
}
