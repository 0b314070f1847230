package org.hantei.engine;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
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
        world.guardWith(new FeatureGuard(label, this::support, this::support));
        world.rememberGravity(gravity);
        return world;
    }

    /** What the engine declares, without checking its world. */
    public Support declaredSupport(Feature feature) {
        return orUnsupported(() -> engine.support(feature, settings));
    }

    /** How well a feature is handled: as the engine declares, unless its world does not implement the feature. */
    public Support support(Feature feature) {
        Support declared = declaredSupport(feature);
        return declared != Support.UNSUPPORTED && isProvided(feature) ? declared : feature.whenMissing();
    }

    /** How well a feature is handled for one body that uses it. */
    public Support support(Feature feature, BodyDef body) {
        if (support(feature) == Support.SUPPORTED) {
            return Support.SUPPORTED;
        }
        Support declared = isProvided(feature)
                ? orUnsupported(() -> engine.support(feature, body, settings))
                : Support.UNSUPPORTED;
        return declared == Support.UNSUPPORTED ? feature.whenMissing() : declared;
    }

    private boolean isProvided(Feature feature) {
        return settings.provided.computeIfAbsent(feature, asked -> engine.provides(asked, settings));
    }

    /** An exhaustive switch throws this error at a feature that was added after the engine was compiled. */
    private static Support orUnsupported(Supplier<Support> declaration) {
        try {
            return Objects.requireNonNull(declaration.get(), "support");
        } catch (IncompatibleClassChangeError unknownFeature) {
            return Support.UNSUPPORTED;
        }
    }
}
