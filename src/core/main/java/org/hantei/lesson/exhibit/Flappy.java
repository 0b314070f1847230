package org.hantei.lesson.exhibit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.draw.painter.Gopher;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Hits;
import org.hantei.lesson.collision.Rect;
import org.hantei.lesson.collision.WrongHits;

/** Flappy Gopher, with a choice of what is tested against the walls. */
final class Flappy extends Exhibit {
    private static final double FLAP = -6;
    private static final double GRAVITY = 0.5;
    private static final double GAP = 100;
    private static final double WALL_HEIGHT = 360;

    enum Test {
        CENTRE,
        ANY_SIDE,
        CORNER,
        SMALL_BOX,
        FULL_BOX
    }

    enum Phase {
        TITLE,
        PLAYING,
        OVER
    }

    final List<Rect> walls = new ArrayList<>();
    Rect gopher = new Rect(100, 180, 30, 38);
    Phase phase = Phase.TITLE;
    int score;
    private final Test mistake;
    private final Test fix;
    private final Random random = new Random(1);
    private double speed;
    private boolean upWasDown;

    Flappy(Test mistake, Test fix) {
        this.mistake = mistake;
        this.fix = fix;
    }

    private Test test() {
        return isFixed() ? fix : mistake;
    }

    @Override
    public void tick(Keys keys) {
        boolean flap = keys.action() || (keys.y() < 0 && !upWasDown);
        upWasDown = keys.y() < 0;
        if (phase != Phase.PLAYING && flap) {
            walls.clear();
            gopher = new Rect(100, 180, 30, 38);
            score = 0;
            phase = Phase.PLAYING;
        }
        if (phase == Phase.PLAYING) {
            move(flap);
            phase = isHit() ? Phase.OVER : phase;
            score += phase == Phase.PLAYING ? 1 : 0;
        }
    }

    private void move(boolean flap) {
        speed = (flap ? FLAP : speed) + GRAVITY;
        gopher = new Rect(gopher.x(), Math.max(0, Math.min(360, gopher.y() + speed)), gopher.w(), gopher.h());
        walls.replaceAll(wall -> wall.moved(new Vec(-3, 0)));
        walls.removeIf(wall -> wall.right() < 0);
        if (score % 100 == 0) {
            addWalls(640, random.nextInt(200));
        }
    }

    private void addWalls(double x, double gapTop) {
        walls.add(new Rect(x, gapTop - WALL_HEIGHT, 100, WALL_HEIGHT));
        walls.add(new Rect(x, gapTop + GAP, 100, WALL_HEIGHT));
    }

    boolean isHit() {
        return walls.stream().anyMatch(wall -> switch (test()) {
            case CENTRE -> centreHits(wall);
            case ANY_SIDE ->
                WrongHits.withOr(gopher.centre().x(), gopher.centre().y(), wall);
            case CORNER -> cornerHits(wall);
            case SMALL_BOX -> smallBoxHits(wall);
            case FULL_BOX -> fullBoxHits(wall);
        });
    }

    private boolean centreHits(Rect wall) {
        double x = gopher.x() + gopher.w() / 2;
        double y = gopher.y() + gopher.h() / 2;
        return Hits.pointInBox(x, y, wall);
    }

    private boolean cornerHits(Rect wall) {
        return Hits.pointInBox(gopher.x(), gopher.y(), wall);
    }

    private boolean fullBoxHits(Rect wall) {
        return Hits.byEdges(gopher, wall);
    }

    private boolean smallBoxHits(Rect wall) {
        return Hits.byEdges(smallBox(), wall);
    }

    private Rect smallBox() {
        // Five pixels come off every side.
        double width = gopher.w() - 10;
        double height = gopher.h() - 10;
        return new Rect(gopher.x() + 5, gopher.y() + 5, width, height);
    }

    /** What is tested. A point is a box of no size. */
    private Rect tested() {
        return switch (test()) {
            case SMALL_BOX -> smallBox();
            case FULL_BOX -> gopher;
            case CORNER -> new Rect(gopher.x(), gopher.y(), 0, 0);
            case CENTRE, ANY_SIDE ->
                new Rect(gopher.centre().x(), gopher.centre().y(), 0, 0);
        };
    }

    /** Puts the gopher where the mistake and the fix disagree. */
    @Override
    public void demonstrate() {
        walls.clear();
        switch (mistake) {
            case ANY_SIDE -> addWalls(330, 50);
            case CORNER -> addWalls(70, 92);
            case FULL_BOX -> addWalls(128, 116);
            default -> addWalls(70, 102);
        }
        addWalls(walls.get(0).x() + 300, 150);
        phase = isHit() ? Phase.OVER : Phase.PLAYING;
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        pen.box(STAGE, Ink.faded(ink.accent(), 0.1));
        walls.forEach(
                wall -> pen.box(wall.x(), wall.y(), wall.w(), wall.h(), 0, Ink.mixed(ink.good(), ink.paper(), 0.35)));
        Gopher.draw(pen, gopher.bounds(), new Vec(1, Math.max(-1, Math.min(1, speed / 6))));
        Rect tested = tested();
        if (tested.w() > 0) {
            pen.outline(tested.bounds(), 1.5, false, ink.bad());
        } else {
            pen.dot(tested.centre(), 4.5, 0xffffffff);
            pen.dot(tested.centre(), 3, ink.bad());
        }
        pen.text("Score " + score, new Vec(628, 26), 16, Pen.Align.RIGHT, ink.text());
        if (phase != Phase.PLAYING) {
            pen.box(250, 270, 320, 96, 12, Ink.faded(ink.paper(), 0.92));
            pen.text(
                    phase == Phase.TITLE ? "Flappy Gopher" : "Game over",
                    new Vec(410, 314),
                    30,
                    Pen.Align.CENTRE,
                    ink.text());
            pen.text(
                    "Press Space or click to " + (phase == Phase.TITLE ? "flap" : "play again"),
                    new Vec(410, 344),
                    15,
                    Pen.Align.CENTRE,
                    ink.muted());
        }
    }

    @Override
    public List<Line> lines() {
        Rect tested = tested();
        boolean point = tested.w() == 0;
        ToDoubleFunction<Rect> gap = wall -> Math.max(0, Math.max(wall.x() - tested.right(), tested.x() - wall.right()))
                + Math.max(0, Math.max(wall.y() - tested.bottom(), tested.y() - wall.bottom()));
        return walls.stream()
                .min(Comparator.comparingDouble(gap))
                .map(wall -> List.of(
                        Line.less("wall's left", wall.x(), point ? "x" : "hitbox's right", tested.right()),
                        Line.less(point ? "x" : "hitbox's left", tested.x(), "wall's right", wall.right()),
                        Line.less("wall's top", wall.y(), point ? "y" : "hitbox's bottom", tested.bottom()),
                        Line.less(point ? "y" : "hitbox's top", tested.y(), "wall's bottom", wall.bottom())))
                .orElse(List.of(Line.of("The nearest wall's numbers appear here.")));
    }
}
