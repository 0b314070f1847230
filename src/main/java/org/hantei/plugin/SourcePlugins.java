package org.hantei.plugin;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.hantei.engine.Engine;
import org.hantei.exercise.host.SourcePlugin;

/** One Java file: a student's exercise, or a whole engine. A file that does not compile stops the command. */
final class SourcePlugins implements PluginKind {
    @Override
    public boolean accepts(Path path) {
        return SourcePlugin.isSource(path) && Files.isRegularFile(path);
    }

    @Override
    public String description() {
        return "a Java file";
    }

    @Override
    public List<Declared> open(Path path, Supplier<List<Engine>> fromJars) {
        Engine engine = SourcePlugin.compile(path);
        return List.of(new Declared(engine.getClass().getSimpleName(), () -> engine));
    }
}
