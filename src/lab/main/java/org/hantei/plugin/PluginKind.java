package org.hantei.plugin;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Engine;

/** One form that a plug-in can take. {@link EngineRegistry} lists them, and checks whatever they make. */
interface PluginKind {
    /** An engine that a plug-in says it has. Making it may fail without costing the plug-in's other engines. */
    record Declared(String name, Callable<Engine> maker) {}

    boolean accepts(Path path);

    /** What to give to {@code --plugin}, as "a jar file". */
    String description();

    /**
     * Throws an {@link IOException}, with the cause and the remedy, to have the plug-in left out with a note. A
     * {@link BadInputException} stops the command.
     */
    List<Declared> open(Path path) throws IOException;
}
