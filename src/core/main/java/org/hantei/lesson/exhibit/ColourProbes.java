package org.hantei.lesson.exhibit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.draw.Camera;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.draw.painter.Gopher;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Hits;
import org.hantei.lesson.collision.Rect;

/** A sprite falls until a probe under it reads black. */
final class ColourProbes extends Exhibit {
    static final int SIZE = 100;
    private static final int FALL = 5;
    private static final int WIDTH = 640;
    private static final int HEIGHT = 480;
    /** The picture is taller than the stage, so that its floor can be at 400. */
    private static final Camera CAMERA = new Camera(new Vec(WIDTH / 2.0, HEIGHT / 2.0), STAGE.height() / HEIGHT, STAGE);

    private static final List<Rect> BLACK =
            List.of(new Rect(0, 400, WIDTH, 80), new Rect(100, 260, 90, 16), new Rect(520, 250, 6, 150));

    enum Slip {
        FOUR_PROBES,
        OWN_COLOUR,
        OFF_THE_EDGE
    }

    int x;
    int y;
    boolean crashed;
    private final Slip slip;
    private final boolean[][] picture = new boolean[HEIGHT][WIDTH];
    private boolean held;

    ColourProbes(Slip slip) {
        this.slip = slip;
    }

    @Override
    void switched() {
        x = slip == Slip.FOUR_PROBES ? 170 : 300;
        y = slip == Slip.OFF_THE_EDGE ? 0 : 40;
        crashed = false;
        paint();
    }

    /** The picture holds all that is on screen, the sprite's own black outline included. */
    private void paint() {
        Stream.of(picture).forEach(row -> Arrays.fill(row, false));
        Stream<Rect> outline = Stream.of(
                new Rect(x, y, SIZE, 2),
                new Rect(x, y + SIZE - 2, SIZE, 2),
                new Rect(x, y, 2, SIZE),
                new Rect(x + SIZE - 2, y, 2, SIZE));
        Stream.concat(BLACK.stream(), outline)
                .forEach(part -> IntStream.range((int) part.y(), (int) part.bottom())
                        .forEach(row -> Arrays.fill(picture[row], (int) part.x(), (int) part.right(), true)));
    }

    private boolean slips(Slip which) {
        return !isFixed() && slip == which;
    }

    private List<Vec> probes() {
        int out = slips(Slip.OWN_COLOUR) ? 0 : 1;
        int[] xs = {x - out, x + SIZE / 2, x + SIZE - 1 + out};
        int[] ys = {y - out, y + SIZE / 2, y + SIZE - 1 + out};
        return IntStream.range(0, 9)
                .filter(i -> i != 4 && (i % 2 == 1 || !slips(Slip.FOUR_PROBES)))
                .mapToObj(i -> new Vec(xs[i % 3], ys[Math.floorDiv(i, 3)]))
                .toList();
    }

    private boolean readUnchecked(int atX, int atY) {
        return picture[atY][atX];
    }

    private boolean isBlack(int atX, int atY) {
        if (atX < 0 || atX >= WIDTH || atY < 0 || atY >= HEIGHT) {
            return false;
        }
        return picture[atY][atX];
    }

    private boolean standsByMiddle() {
        return isBlack(x + 50, y + 100);
    }

    private boolean standsByOwnRow() {
        return isBlack(x + 50, y + 99);
    }

    private boolean stands() {
        // The sprite's last row is y + 99.
        int below = y + 100;
        boolean left = isBlack(x - 1, below);
        boolean middle = isBlack(x + 50, below);
        boolean right = isBlack(x + 100, below);
        return left || middle || right;
    }

    @Override
    public void tick(Keys keys) {
        if (keys.action()) {
            switched();
        }
        try {
            if (slips(Slip.OFF_THE_EDGE)) {
                probes().forEach(probe -> readUnchecked((int) probe.x(), (int) probe.y()));
            }
            boolean standing =
                    slips(Slip.FOUR_PROBES) ? standsByMiddle() : slips(Slip.OWN_COLOUR) ? standsByOwnRow() : stands();
            crashed = false;
            moveBy(2 * keys.x(), standing || held ? 0 : FALL);
        } catch (ArrayIndexOutOfBoundsException offThePicture) {
            crashed = true;
        }
    }

    private void moveBy(double right, double down) {
        if (right != 0 || down != 0) {
            x = (int) Math.max(0, Math.min(WIDTH - SIZE, Math.rint(x + right)));
            y = (int) Math.max(0, Math.min(HEIGHT - SIZE, Math.rint(y + down)));
            paint();
        }
    }

    @Override
    public boolean press(Vec at) {
        Vec inPicture = CAMERA.toWorld(at);
        held = Hits.pointInBox(inPicture.x(), inPicture.y(), new Rect(x, y, SIZE, SIZE));
        return held;
    }

    @Override
    public void drag(Vec by) {
        moveBy(by.x() / CAMERA.scale(), by.y() / CAMERA.scale());
    }

    /** It is let go at a multiple of its fall, or it would land part of a fall deep. */
    @Override
    public void release() {
        held = false;
        moveBy(0, -(y % FALL));
    }

    @Override
    public void demonstrate() {
        run(80);
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        pen.box(CAMERA.toScreen(new Bounds(0, 0, WIDTH, HEIGHT)), 0xffe9f1f7);
        BLACK.forEach(part -> pen.box(CAMERA.toScreen(part.bounds()), 0xff000000));
        Bounds sprite = CAMERA.toScreen(new Rect(x, y, SIZE, SIZE).bounds());
        Gopher.draw(pen, sprite.grown(-6), new Vec(0, 1));
        pen.outline(sprite.grown(-1), 2, false, 0xff000000);
        for (Vec probe : probes()) {
            pen.dot(CAMERA.toScreen(probe), 6.5, 0xffffffff);
            pen.dot(CAMERA.toScreen(probe), 5, isBlack((int) probe.x(), (int) probe.y()) ? ink.bad() : ink.accent());
        }
        if (crashed) {
            pen.text(
                    "The game has crashed: it read outside the picture.",
                    new Vec(320, 150),
                    18,
                    Pen.Align.CENTRE,
                    Ink.LIGHT.bad());
        }
    }

    @Override
    public List<Line> lines() {
        double lowest = probes().stream().mapToDouble(Vec::y).max().orElse(0);
        return Stream.concat(
                        Stream.of(Line.of("The sprite's top left is " + x + ", " + y)),
                        probes().stream()
                                .filter(probe -> probe.y() == lowest)
                                .map(probe -> new Line(
                                        "pixel " + (int) probe.x() + ", " + (int) probe.y() + " is black",
                                        isBlack((int) probe.x(), (int) probe.y()))))
                .toList();
    }
}
