package org.hantei.adapter.box2d;

import com.badlogic.gdx.physics.box2d.Box2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hantei.adapter.LibraryEngine;
import org.hantei.adapter.LibrarySettings;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;
import org.hantei.text.Versions;

/** Declares native Box2D. */
public final class Box2dEngine extends LibraryEngine {
    @Override
    public String id() {
        return "box2d";
    }

    @Override
    public String version() {
        return "2.3.1 (gdx-box2d " + Versions.of("gdx") + ")";
    }

    @Override
    public String title() {
        return "Box2D 2.3.1 via libGDX";
    }

    @Override
    public String description() {
        return "Box2D itself, in C++, through libGDX's binding";
    }

    @Override
    public List<Setting> settings() {
        return LibrarySettings.declareForBox2d();
    }

    @Override
    public Map<String, String> presets() {
        return Map.of("fast", "continuous=false,iterations=4,positionIterations=1");
    }

    @Override
    public Optional<String> unavailableBecause() {
        try {
            Box2D.init();
            return Optional.empty();
        } catch (NoClassDefFoundError missing) {
            return Optional.of("gdx-box2d is not on the class path");
        } catch (RuntimeException | LinkageError failure) {
            return Optional.of("its native library did not load: " + failure.getMessage());
        }
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        unavailableBecause().ifPresent(reason -> {
            throw new IllegalStateException("box2d is unavailable: " + reason);
        });
        return Box2dWorld.open(this, settings, gravity);
    }
}
