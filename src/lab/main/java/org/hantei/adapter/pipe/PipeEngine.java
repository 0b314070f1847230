package org.hantei.adapter.pipe;

import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.hantei.engine.Engine;
import org.hantei.engine.Feature;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;

/** An engine that a manifest declares. Nothing is started until a world is opened. */
public final class PipeEngine implements Engine {
    private final Manifest declared;
    private final Path folder;
    /** A child serves one world after another, so that a warm-up reaches the run that it was for. */
    private final Deque<Child> idle = new ConcurrentLinkedDeque<>();

    private PipeEngine(Manifest declared, Path folder) {
        this.declared = declared;
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** The engines in a plug-in's folder, or a refusal of its manifest. */
    public static List<Engine> declaredIn(Path folder) {
        return Manifest.read(folder).stream()
                .<Engine>map(declared -> new PipeEngine(declared, folder))
                .toList();
    }

    @Override
    public String id() {
        return declared.id();
    }

    @Override
    public String version() {
        return declared.version();
    }

    @Override
    public String title() {
        return declared.title();
    }

    @Override
    public String description() {
        return declared.description();
    }

    @Override
    public List<Setting> settings() {
        return declared.settings();
    }

    @Override
    public Map<String, String> presets() {
        return declared.presets();
    }

    @Override
    public boolean provides(Feature feature, Settings settings) {
        return true;
    }

    @Override
    public Support support(Feature feature, Settings settings) {
        return declared.features().getOrDefault(feature, Support.UNSUPPORTED);
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        Child child = idle.poll();
        if (child == null || !child.isAlive()) {
            child = new Child(declared.command(), folder, declared.timeout());
        }
        return new PipeWorld(this, settings, gravity, child);
    }

    void release(Child child) {
        if (child.isAlive()) {
            idle.push(child);
        }
    }
}
