package example.game;

import java.util.ArrayList;
import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** The bodies, whose ids are their places in the list. */
final class Level {
    static final int WIDTH = 960;
    static final int HEIGHT = 420;
    static final int GOPHER = 0;
    static final int FERRY = 1;
    static final int BEETLE = 2;

    private static final List<Vec> BRICKS = points(58, 275, 82, 275, 140, 275, 365, 160, 460, 220, 620, 215, 825, 195, 930, 230);

    static final List<BodyDef> BODIES = bodies();
    /** One for each brick, and one for the beetle. */
    static final int BEST_SCORE = BRICKS.size() + 1;

    private Level() {}

    static boolean isBrick(int id) {
        return id >= BODIES.size() - BRICKS.size();
    }

    private static List<BodyDef> bodies() {
        List<BodyDef> bodies = new ArrayList<>();
        bodies.add(BodyDef.of(BodyType.KINEMATIC, new Shape.Capsule(18, 30), 40, 345));
        bodies.add(BodyDef.of(BodyType.KINEMATIC, new Shape.Box(70, 10), 535, 305).withOneWay(true));
        bodies.add(BodyDef.of(BodyType.KINEMATIC, new Shape.Box(18, 12), 150, 354));
        bodies.add(BodyDef.of(BodyType.DYNAMIC, new Shape.Box(24, 24), 420, 288).withFriction(0.5));
        bodies.add(block(-20, 0, 20, HEIGHT));
        bodies.add(block(WIDTH, 0, 20, HEIGHT));
        bodies.add(block(0, 360, 380, 60));
        bodies.add(block(90, 354, 40, 6));
        bodies.add(ground(new Shape.Polygon(points(180, 360, 300, 300, 300, 360)), points(180, 360, 300, 300)));
        bodies.add(block(300, 300, 200, 120).withFriction(0.5));
        bodies.add(block(320, 236, 90, 8).withOneWay(true));
        bodies.add(block(500, 380, 200, 40));
        bodies.add(block(540, 342, 180, 8).withAngle(Math.toRadians(-28)).withOneWay(true));
        List<Vec> hills = points(700, 420, 700, 300, 750, 300, 800, 275, 850, 275, 900, 310, 960, 310, 960, 420);
        bodies.add(ground(new Shape.Chain(hills, false), hills));
        BRICKS.forEach(at -> bodies.add(BodyDef.of(BodyType.STATIC, new Shape.Box(20, 20), at.x(), at.y())));
        return List.copyOf(bodies);
    }

    private static BodyDef block(double left, double top, double width, double height) {
        return BodyDef.of(BodyType.STATIC, new Shape.Box(width, height), left + width / 2, top + height / 2);
    }

    /** A shape is centred on its bounds, so that is where its body goes. */
    private static BodyDef ground(Shape shape, List<Vec> extremes) {
        Vec centre = Bounds.around(extremes).centre();
        return BodyDef.of(BodyType.STATIC, shape, centre.x(), centre.y());
    }

    private static List<Vec> points(double... xy) {
        List<Vec> points = new ArrayList<>();
        for (int i = 0; i < xy.length; i += 2) {
            points.add(new Vec(xy[i], xy[i + 1]));
        }
        return points;
    }
}
