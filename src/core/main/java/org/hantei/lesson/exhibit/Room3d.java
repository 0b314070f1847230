package org.hantei.lesson.exhibit;

import java.util.List;
import java.util.function.BiFunction;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Box3;

/** A character falls onto a floor and walks, off its edge or into a wall, in a view that can be turned. */
final class Room3d extends Exhibit {
    static final Box3 FLOOR = new Box3(0, -0.25, 0, 50, 0.5, 50);
    static final Box3 WALL = new Box3(3.53, 1, 0, 1, 2, 6);
    private static final double FALL = 0.2;
    private static final double WALK = 0.1;
    private static final double SCALE = 78;
    private static final int TICKS_WALKED_ALONE = 36;

    Box3 hero = new Box3(0, 50, 0, 0.2, 0.8, 0.2);
    private final boolean aboutTheEdge;
    private final Knob turn = Knob.slider("Turn the view", -180, 180, 0);
    private double yaw;
    private double pitch = 0.42;
    private int walkLeft;
    private boolean grounded;

    Room3d(boolean aboutTheEdge) {
        this.aboutTheEdge = aboutTheEdge;
        // The view starts on the side where things happen.
        yaw = aboutTheEdge ? 0.35 : -0.35;
    }

    @Override
    public List<Knob> knobs() {
        return List.of(turn);
    }

    @Override
    void switched() {
        hero = hero.at(aboutTheEdge ? 23 : 0, 50, 0);
        walkLeft = TICKS_WALKED_ALONE;
        grounded = false;
    }

    @Override
    public void tick(Keys keys) {
        if (keys.action() || hero.y() < -16) {
            switched();
        }
        walkLeft = keys.x() != 0 || keys.y() != 0 ? 0 : walkLeft;
        double right = walkLeft > 0 && grounded ? WALK : keys.x() * WALK;
        walkLeft -= walkLeft > 0 && grounded ? 1 : 0;
        if (isFixed() || aboutTheEdge) {
            walkAndSnap(right);
            walkAlongZ(keys.y() * WALK);
        } else {
            walkAndStop(right, keys.y() * WALK);
        }
        double before = hero.y();
        if (isFixed() || !aboutTheEdge) {
            fallOntoBox();
        } else {
            fallToHeight();
        }
        grounded = before - hero.y() < FALL / 2;
    }

    private void fallToHeight() {
        hero = hero.at(hero.x(), hero.y() - FALL, hero.z());
        if (hero.bottom() < 0) {
            hero = hero.at(hero.x(), hero.h() / 2, hero.z());
        }
    }

    private void fallOntoBox() {
        hero = hero.at(hero.x(), hero.y() - FALL, hero.z());
        for (Box3 solid : List.of(FLOOR, WALL)) {
            if (hero.hits(solid) && hero.y() > solid.top()) {
                double y = solid.top() + hero.h() / 2;
                hero = hero.at(hero.x(), y, hero.z());
            }
        }
    }

    private void walkAndStop(double stepX, double stepZ) {
        if (!hero.hits(WALL)) {
            hero = hero.at(hero.x() + stepX, hero.y(), hero.z() + stepZ);
        }
    }

    private void walkAndSnap(double step) {
        hero = hero.at(hero.x() + step, hero.y(), hero.z());
        if (hero.hits(WALL)) {
            // Go back to the face that we came from.
            double reach = (WALL.w() + hero.w()) / 2;
            double x = WALL.x() - Math.signum(step) * reach;
            hero = hero.at(x, hero.y(), hero.z());
        }
    }

    private void walkAlongZ(double step) {
        hero = hero.at(hero.x(), hero.y(), hero.z() + step);
        if (hero.hits(WALL)) {
            hero = hero.at(hero.x(), hero.y(), WALL.z() - Math.signum(step) * (WALL.d() + hero.d()) / 2);
        }
    }

    @Override
    public boolean press(Vec at) {
        return true;
    }

    @Override
    public void drag(Vec by) {
        yaw -= by.x() / 120;
        pitch = Math.max(0.03, Math.min(1.5, pitch + by.y() / 160));
    }

    @Override
    public void demonstrate() {
        run(aboutTheEdge ? 275 : 290);
        if (aboutTheEdge && !isFixed()) {
            run(15);
        }
    }

    /** The view stays on the ground under the character, and rises or sinks to keep one that is in the air in sight. */
    private Vec project(double x, double y, double z) {
        Vec ground = new Vec(x - hero.x(), z - hero.z()).rotated(heading());
        double eye = hero.y() - Math.max(-1.2, Math.min(2, hero.y()));
        return new Vec(ground.x(), ground.y() * Math.sin(pitch) - (y - eye) * Math.cos(pitch))
                .times(SCALE)
                .plus(new Vec(320, 250));
    }

    private double heading() {
        return yaw + Math.toRadians(turn.get());
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        Vec toViewer = new Vec(0, 1).rotated(-heading());
        boolean pastTheEdge = Math.abs(hero.x()) > 25 ? hero.x() * toViewer.x() > 0 : hero.z() * toViewer.y() > 0;
        boolean beside = Math.abs(hero.x() - WALL.x()) >= WALL.w() / 2;
        boolean behindWall = hero.bottom() < WALL.top()
                && (beside ? (hero.x() - WALL.x()) * toViewer.x() < 0 : (hero.z() - WALL.z()) * toViewer.y() < 0);
        boolean underFloor = hero.y() < 0 && !pastTheEdge;
        Runnable drawHero = () -> drawBox(pen, hero, hero.hits(WALL) ? ink.bad() : ink.accent());
        if (underFloor) {
            drawHero.run();
        }
        drawBox(pen, FLOOR, Ink.mixed(ink.paper(), ink.body(), 0.5));
        for (int line = -25; line <= 25; line++) {
            pen.line(project(line, 0, -25), project(line, 0, 25), 0.7, Ink.faded(ink.wall(), 0.3));
            pen.line(project(-25, 0, line), project(25, 0, line), 0.7, Ink.faded(ink.wall(), 0.3));
        }
        if (behindWall && !underFloor) {
            drawHero.run();
        }
        drawBox(pen, WALL, Ink.faded(ink.warm(), 0.85));
        if (!behindWall && !underFloor) {
            drawHero.run();
        }
        if (!grounded) {
            drawHeights(pen, ink);
        }
    }

    /** A scale beside the character, which shows it falling when the floor is out of sight. */
    private void drawHeights(Pen pen, Ink ink) {
        for (int y = (int) hero.y() - 6; y <= hero.y() + 6; y++) {
            Vec at = project(hero.x(), y, hero.z()).plus(new Vec(60, 0));
            pen.line(at, at.plus(new Vec(14, 0)), 1.5, ink.muted());
            pen.text("y = " + y, at.plus(new Vec(20, 4)), 13, Pen.Align.LEFT, ink.muted());
        }
    }

    /** The top, and the two sides that face the viewer. */
    private void drawBox(Pen pen, Box3 box, int colour) {
        Vec toViewer = new Vec(0, 1).rotated(-heading());
        double nearX = box.x() + Math.copySign(box.w() / 2, toViewer.x());
        double nearZ = box.z() + Math.copySign(box.d() / 2, toViewer.y());
        double farX = 2 * box.x() - nearX;
        double farZ = 2 * box.z() - nearZ;
        pen.polygon(
                List.of(
                        project(nearX, box.top(), nearZ),
                        project(nearX, box.top(), farZ),
                        project(nearX, box.bottom(), farZ),
                        project(nearX, box.bottom(), nearZ)),
                Ink.mixed(colour, 0xff000000, 0.3));
        pen.polygon(
                List.of(
                        project(nearX, box.top(), nearZ),
                        project(farX, box.top(), nearZ),
                        project(farX, box.bottom(), nearZ),
                        project(nearX, box.bottom(), nearZ)),
                Ink.mixed(colour, 0xff000000, 0.15));
        pen.polygon(
                List.of(
                        project(nearX, box.top(), nearZ),
                        project(farX, box.top(), nearZ),
                        project(farX, box.top(), farZ),
                        project(nearX, box.top(), farZ)),
                colour);
    }

    @Override
    public List<Line> lines() {
        Box3 other = aboutTheEdge ? FLOOR : WALL;
        Line where = Line.of("The character's feet: " + Line.number(hero.x()) + ", " + Line.number(hero.bottom()) + ", "
                + Line.number(hero.z()));
        if (aboutTheEdge && !isFixed()) {
            return List.of(where, Line.less("feet after a fall", hero.bottom() - FALL, "floor's height", 0));
        }
        BiFunction<String, Vec, Line> axis = (name, pair) -> Line.less(
                name + " distance", Math.rint(100 * Math.abs(pair.x())) / 100, "reach", Math.rint(50 * pair.y()) / 100);
        return List.of(
                where,
                axis.apply("x", new Vec(hero.x() - other.x(), hero.w() + other.w())),
                axis.apply("y", new Vec(hero.y() - (aboutTheEdge ? FALL : 0) - other.y(), hero.h() + other.h())),
                axis.apply("z", new Vec(hero.z() - other.z(), hero.d() + other.d())));
    }
}
