package org.hantei.lesson.exhibit;

import java.util.ArrayList;
import java.util.List;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Casts;
import org.hantei.lesson.collision.Rect;
import org.hantei.lesson.collision.Walker;

/** A character walks up a flight of steps and down again. It walks by itself until it is steered. */
final class Stairs extends Exhibit {
    static final double FLOOR = 320;
    static final double START = 40;

    private static final double RISE = 16;
    private static final double SPEED = 2;
    private static final double GRAVITY = 0.3;
    private static final double JUMP = 7;
    private static final int TICKS_SHOWN = 380;
    private static final List<Rect> WALLS = List.of(
            new Rect(0, FLOOR, 640, 20),
            new Rect(190, FLOOR - RISE, 310, RISE),
            new Rect(240, FLOOR - 2 * RISE, 210, RISE),
            new Rect(290, FLOOR - 3 * RISE, 110, RISE),
            new Rect(0, 60, 14, FLOOR - 60),
            new Rect(626, 60, 14, FLOOR - 60));

    /** Each fix is the next one's mistake, so the controller grows one ability at a time. */
    enum Slip {
        STOPPING,
        NO_STEP_UP,
        NO_SNAP
    }

    private record Footprint(Vec at, boolean onGround) {}

    final Knob stepHeight = Knob.slider("Step height", 0, 40, 20);
    Rect box = new Rect(START, FLOOR - 44, 26, 44);
    int ticksInTheAir;

    private final Slip slip;
    private final List<Footprint> trail = new ArrayList<>();
    private int direction;
    private double falling;
    private boolean steered;
    private int ticks;

    Stairs(Slip slip) {
        this.slip = slip;
    }

    @Override
    public List<Knob> knobs() {
        return slip == Slip.STOPPING ? List.of() : List.of(stepHeight);
    }

    @Override
    public void adjust() {
        switched();
    }

    @Override
    void switched() {
        box = new Rect(START, FLOOR - box.h(), box.w(), box.h());
        trail.clear();
        falling = 0;
        ticksInTheAir = 0;
        steered = false;
        ticks = 0;
    }

    private Walker walker() {
        return new Walker(WALLS, stepHeight.get());
    }

    @Override
    public void tick(Keys keys) {
        steered |= keys.x() != 0;
        if (!steered && ++ticks > TICKS_SHOWN) {
            switched();
        }
        Walker walker = walker();
        boolean jumps = walker.isOnGround(box) && (keys.action() || keys.y() < 0);
        boolean walks = walker.isOnGround(box) && !jumps;
        falling = jumps ? -JUMP : GRAVITY + (walks ? 0 : falling);
        direction = steered ? keys.x() : 1;
        box = moved(walker, new Vec(SPEED * direction, falling), walks);
        ticksInTheAir += walker.isOnGround(box) ? 0 : 1;
        trail.add(new Footprint(new Vec(box.centre().x(), box.bottom()), walker.isOnGround(box)));
        if (trail.size() > TICKS_SHOWN) {
            trail.remove(0);
        }
    }

    /** Only a character that is walking climbs steps or keeps to the ground. */
    private Rect moved(Walker walker, Vec move, boolean walks) {
        if (slip == Slip.STOPPING && !isFixed()) {
            return walker.moveAndStop(box, move);
        }
        if (slip == Slip.STOPPING || !walks) {
            return walker.moveAndSlide(box, move);
        }
        if (slip == Slip.NO_STEP_UP) {
            return isFixed() ? walker.walkAndStep(box, move) : walker.walkFlat(box, move);
        }
        return isFixed() ? walker.walkAndSnap(box, move) : walker.walkOffSteps(box, move);
    }

    @Override
    public void demonstrate() {
        run(slip == Slip.STOPPING ? 55 : slip == Slip.NO_STEP_UP ? 150 : 260);
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        WALLS.forEach(wall -> pen.box(wall.bounds(), Ink.faded(ink.wall(), 0.6)));
        pen.text(
                "each step is " + Line.number(RISE) + " px high",
                new Vec(345, FLOOR + 44),
                14,
                Pen.Align.CENTRE,
                ink.muted());
        trail.forEach(print -> pen.dot(print.at(), 2, print.onGround() ? ink.good() : ink.warm()));
        pen.box(box.x(), box.y(), box.w(), box.h(), 4, ink.accent());
        if (!walker().isOnGround(box)) {
            caption(pen, "It is in the air, so it cannot jump.", ink.muted());
        } else if (direction != 0 && trail.size() > 1 && lastMove() < SPEED / 10) {
            boolean atAWall =
                    !Casts.firstWall(box, new Vec(direction, 0), WALLS).isMiss();
            caption(pen, atAWall ? "It is blocked." : "It is glued to the floor.", atAWall ? ink.text() : ink.bad());
        } else {
            caption(pen, "It is on the ground, so it can jump.", ink.good());
        }
    }

    /** How far it went across on the last tick, in px. */
    private double lastMove() {
        return trail.size() < 2
                ? 0
                : Math.abs(box.centre().x() - trail.get(trail.size() - 2).at().x());
    }

    @Override
    public List<Line> lines() {
        return List.of(
                Line.of("It moved " + Line.number(lastMove()) + " px of the " + Line.number(SPEED)
                        + " that a tick allows"),
                Line.of("Ticks in the air: " + ticksInTheAir));
    }
}
