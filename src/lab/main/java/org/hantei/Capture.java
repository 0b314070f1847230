package org.hantei;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dyn4j.dynamics.PhysicsBody;
import org.dyn4j.world.PhysicsWorld;
import org.hantei.engine.BadInputException;
import org.hantei.io.Outputs;
import org.hantei.scene.yaml.SceneWriter;
import org.hantei.scene.yaml.Scenes;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a running game's physics world, to be saved as a scene.
 *
 * <pre>{@code
 * Capture.box2d(world, 32).save(Path.of("mine.yaml"));
 * }</pre>
 *
 * <p>A point (x, y) in metres becomes (x * pixelsPerMeter, -y * pixelsPerMeter). Take the copy between two steps, on the
 * thread that steps the world. That only reads the world, and {@link #save} may then run on any thread. Each method
 * needs only its own library on the class path.
 *
 * <p>Bodies are named by their user data, or else by that of a fixture. A {@code names} function comes before both, and
 * may return null. Bodies with the same name, apart from a number at its end, form a group.
 *
 * <p>A scale that is not positive, a world in the middle of a step, and a world past the limits of a scene are refused
 * with a {@link BadInputException}.
 */
public final class Capture {
    private final CapturedWorld.Result result;

    private Capture(CapturedWorld world) {
        result = world.finish();
    }

    public static Capture jbox2d(org.jbox2d.dynamics.World world, double pixelsPerMeter) {
        return jbox2d(world, pixelsPerMeter, body -> null);
    }

    public static Capture jbox2d(
            org.jbox2d.dynamics.World world,
            double pixelsPerMeter,
            Function<? super org.jbox2d.dynamics.Body, @Nullable String> names) {
        return new Capture(Jbox2dCapture.read(world, pixelsPerMeter, names));
    }

    public static Capture dyn4j(PhysicsWorld<?, ?> world, double pixelsPerMeter) {
        return dyn4j(world, pixelsPerMeter, body -> null);
    }

    public static <T extends PhysicsBody> Capture dyn4j(
            PhysicsWorld<T, ?> world, double pixelsPerMeter, Function<? super T, @Nullable String> names) {
        return new Capture(Dyn4jCapture.read(world, pixelsPerMeter, names));
    }

    /** For libGDX. */
    public static Capture box2d(com.badlogic.gdx.physics.box2d.World world, double pixelsPerMeter) {
        return box2d(world, pixelsPerMeter, body -> null);
    }

    public static Capture box2d(
            com.badlogic.gdx.physics.box2d.World world,
            double pixelsPerMeter,
            Function<? super com.badlogic.gdx.physics.box2d.Body, @Nullable String> names) {
        return new Capture(Box2dCapture.read(world, pixelsPerMeter, names));
    }

    /** What the scene leaves out or changes, one sentence each. */
    public List<String> notKept() {
        return result.notKept();
    }

    /** The game's engine, as {@code -e} takes it, with the settings that its world reveals. */
    public String engine() {
        return result.engine();
    }

    /**
     * Writes the scene. A file that is already there is kept beside it, as {@code mine.backup-1.yaml}.
     *
     * @return {@link #notKept}, which is also listed at the top of the file
     */
    public List<String> save(Path file) {
        String text;
        try {
            text = header() + SceneWriter.writeByGroup(result.sceneNamed(nameOf(file)));
        } catch (BadInputException tooLarge) {
            throw tooLarge.at(file.toString());
        }
        // Reading it back applies every limit of the format, so a file that is written also opens.
        Scenes.parse(file, text);
        new Outputs(List.of(), backup -> {}).write(file, text);
        return notKept();
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }

    private String header() {
        String help = """
                # Captured from a running game. Its own engine is: -e %s
                # The game's logic is not here. To drive a group, add a line like this one to it under 'groups':
                #     behaviour: {do: wander, speed: 60}
                """.formatted(engine());
        return notKept().isEmpty()
                ? help
                : notKept().stream().collect(Collectors.joining("\n#   - ", help + "# Not kept:\n#   - ", "\n"));
    }
}
