package org.hantei;

import java.util.List;
import org.hantei.engine.BodyType;
import org.hantei.engine.JointDef;
import org.hantei.geometry.Vec;

/** A world built with one library's own API, as a game builds it: in metres, with y up. */
interface GameWorld extends AutoCloseable {
    float DT = 1 / 60f;

    /** One point and a radius are a circle. Otherwise the points are a polygon's, anticlockwise, or a chain's. */
    record Part(
            List<Vec> points,
            double radius,
            boolean chain,
            double density,
            double friction,
            boolean sensor,
            int[] filter) {}

    record Motion(Vec position, double angle, Vec velocity, double spin) {}

    record Thing(
            String name,
            BodyType type,
            Motion motion,
            boolean fixedRotation,
            double damping,
            boolean asleep,
            List<Part> parts) {}

    /**
     * The drive is a motor's speed or a spring's strength. Zero leaves out the limit or the drive.
     *
     * @param hand -1 in a mirror image, and otherwise 1
     */
    record Link(
            JointDef.Type type, String first, String second, Vec from, Vec to, double limit, double drive, int hand) {
        double lowerAngle() {
            return hand > 0 ? -limit / 2 : -limit;
        }

        double upperAngle() {
            return hand > 0 ? limit : limit / 2;
        }
    }

    static GameWorld of(String library) {
        return switch (library) {
            case "jbox2d" -> new Jbox2dGame();
            case "dyn4j" -> new Dyn4jGame();
            default -> new Box2dGame();
        };
    }

    void add(Thing thing);

    void add(Link link);

    void step();

    Vec position(String name);

    Capture capture(double pixelsPerMeter);

    /** Runs the action from a contact listener, in the next step in which two bodies meet. */
    void onContact(Runnable action);

    @Override
    default void close() {}
}
