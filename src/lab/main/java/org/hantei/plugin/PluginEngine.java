package org.hantei.plugin;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Engine;
import org.hantei.engine.Feature;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;
import org.hantei.referee.EngineCalls;

/** An engine that knows which plug-in it came from, so that a child JVM can load it too. */
record PluginEngine(Path plugin, Engine engine) implements Engine {
    @Override
    public String id() {
        return engine.id();
    }

    @Override
    public String version() {
        return engine.version();
    }

    @Override
    public String title() {
        return engine.title();
    }

    @Override
    public String description() {
        return engine.description();
    }

    @Override
    public List<Setting> settings() {
        return engine.settings();
    }

    @Override
    public Map<String, String> presets() {
        return engine.presets();
    }

    /** The answer may come from running the plug-in, so a hang must not stop the caller. */
    @Override
    public boolean provides(Feature feature, Settings settings) {
        try (EngineCalls calls = WatchedCalls.into(this, 0)) {
            return calls.call(() -> engine.provides(feature, settings));
        } catch (IllegalStateException hung) {
            return false;
        }
    }

    @Override
    public Support support(Feature feature, Settings settings) {
        return engine.support(feature, settings);
    }

    @Override
    public Support support(Feature feature, BodyDef body, Settings settings) {
        return engine.support(feature, body, settings);
    }

    @Override
    public Optional<String> unavailableBecause() {
        return engine.unavailableBecause();
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        return engine.open(settings, gravity);
    }
}
