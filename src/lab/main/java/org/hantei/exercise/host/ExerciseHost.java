package org.hantei.exercise.host;

import java.util.Optional;
import org.hantei.engine.Engine;
import org.hantei.exercise.PairFinder;
import org.hantei.exercise.Response;
import org.hantei.plugin.SourcePlugins;

/** Lets a student's file be loaded as a plug-in. Public for {@code ServiceLoader}. */
public final class ExerciseHost implements SourcePlugins.Host {
    @Override
    public Optional<Engine> around(Class<?> part) {
        if (PairFinder.class.isAssignableFrom(part)) {
            return Optional.of(new ExerciseEngine(Exercise.BROADPHASE, part));
        }
        return Response.class.isAssignableFrom(part)
                ? Optional.of(new ExerciseEngine(Exercise.RESPONSE, part))
                : Optional.empty();
    }
}
