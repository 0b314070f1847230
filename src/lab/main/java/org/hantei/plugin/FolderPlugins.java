package org.hantei.plugin;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hantei.adapter.pipe.PipeEngine;

/** A folder whose manifest names programs that speak the pipe protocol. */
final class FolderPlugins implements PluginKind {
    @Override
    public boolean accepts(Path path) {
        return Files.isDirectory(path);
    }

    @Override
    public String description() {
        return "a folder with an engines.json";
    }

    @Override
    public List<Declared> open(Path folder) {
        return PipeEngine.declaredIn(folder).stream()
                .map(engine -> new Declared(engine.id(), () -> engine))
                .toList();
    }
}
