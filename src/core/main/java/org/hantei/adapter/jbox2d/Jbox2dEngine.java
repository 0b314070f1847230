package org.hantei.adapter.jbox2d;

import java.util.List;
import java.util.Map;
import org.hantei.adapter.LibraryEngine;
import org.hantei.adapter.LibrarySettings;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;
import org.hantei.text.Versions;

/** Declares jbox2d. */
public final class Jbox2dEngine extends LibraryEngine {
    @Override
    public String id() {
        return "jbox2d";
    }

    @Override
    public String version() {
        return Versions.of("jbox2d");
    }

    @Override
    public String description() {
        return "The Java port of Box2D 2.2";
    }

    @Override
    public List<Setting> settings() {
        return LibrarySettings.declareForBox2d(Setting.flag(
                "repair",
                false,
                "work around two bugs: the tree's needless reinserting, and new contacts starting disabled"));
    }

    @Override
    public Map<String, String> presets() {
        return Map.of("fast", "continuous=false,repair=true,iterations=5,positionIterations=1");
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        return new Jbox2dWorld(this, settings, gravity);
    }
}
