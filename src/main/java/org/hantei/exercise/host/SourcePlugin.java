package org.hantei.exercise.host;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Engine;
import org.hantei.exercise.PairFinder;
import org.hantei.exercise.Response;
import org.hantei.plugin.SourceFile;

/** Makes an engine of one Java file, which holds an exercise or a whole {@link Engine}. */
public final class SourcePlugin {
    private SourcePlugin() {}

    public static boolean isSource(Path file) {
        return file.toString().endsWith(".java");
    }

    public static Engine compile(Path file) {
        List<Class<?>> found = SourceFile.compile(file).stream()
                .filter(type -> type.getEnclosingClass() == null && !Modifier.isAbstract(type.getModifiers()))
                .filter(type -> Stream.of(PairFinder.class, Response.class, Engine.class)
                        .anyMatch(kind -> kind.isAssignableFrom(type)))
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
                    : new ExerciseEngine(
                            PairFinder.class.isAssignableFrom(type) ? Exercise.BROADPHASE : Exercise.RESPONSE, type);
        } catch (NoSuchMethodException missing) {
            throw new BadInputException(
                    file + ": " + type.getSimpleName() + " cannot be made; give it a constructor that takes nothing");
        } catch (ReflectiveOperationException | LinkageError failure) {
            throw new BadInputException(file + ": making " + type.getSimpleName() + " threw "
                    + Objects.requireNonNullElse(failure.getCause(), failure) + "; mend its constructor");
        }
    }
}
