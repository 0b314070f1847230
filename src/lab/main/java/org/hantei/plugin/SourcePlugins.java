package org.hantei.plugin;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Engine;

/** One Java file: a whole engine, or a part of one. A file that does not compile stops the command. */
public final class SourcePlugins implements PluginKind {
    /** Builds an engine around a class that is only a part of one. Found by {@code ServiceLoader}. */
    public interface Host {
        /** Empty if the class is not a part that this host knows. */
        Optional<Engine> around(Class<?> part);
    }

    private static final List<Host> HOSTS = ServiceLoader.load(Host.class).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    SourcePlugins() {}

    public static boolean isSource(Path file) {
        return file.toString().endsWith(".java");
    }

    @Override
    public boolean accepts(Path path) {
        return isSource(path) && Files.isRegularFile(path);
    }

    @Override
    public String description() {
        return "a Java file";
    }

    @Override
    public List<Declared> open(Path path) {
        Engine engine = compile(path);
        return List.of(new Declared(engine.getClass().getSimpleName(), () -> engine));
    }

    public static Engine compile(Path file) {
        List<Class<?>> found = SourceFile.compile(file).stream()
                .filter(type -> type.getEnclosingClass() == null && !Modifier.isAbstract(type.getModifiers()))
                .filter(type ->
                        Engine.class.isAssignableFrom(type) || hosted(type).isPresent())
                .toList();
        if (found.size() != 1) {
            throw new BadInputException(
                    file + ": " + (found.isEmpty() ? "no class here implements" : "several classes here implement")
                            + " PairFinder, Response or Engine; keep exactly one, or start from 'hantei exercise'");
        }
        Class<?> type = found.get(0);
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return Engine.class.isAssignableFrom(type)
                    ? (Engine) constructor.newInstance()
                    : hosted(type).orElseThrow();
        } catch (NoSuchMethodException missing) {
            throw new BadInputException(
                    file + ": " + type.getSimpleName() + " cannot be made; give it a constructor that takes nothing");
        } catch (ReflectiveOperationException | LinkageError failure) {
            throw new BadInputException(file + ": making " + type.getSimpleName() + " threw "
                    + Objects.requireNonNullElse(failure.getCause(), failure) + "; mend its constructor");
        }
    }

    private static Optional<Engine> hosted(Class<?> type) {
        return HOSTS.stream().flatMap(host -> host.around(type).stream()).findFirst();
    }
}
