package org.hantei.lesson.exhibit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Motion;

/** A ball that bounces along a floor with no friction, with its path and its energy. Its y is 0 on the floor. */
final class BouncingBall extends Exhibit {
    static final double DROP = 200;
    static final double ACROSS = 1.5;

    private static final double FLOOR = 330;
    private static final double RADIUS = 10;
    private static final int TICKS_SHOWN = 385;
    private static final int TICKS_HELD = 120;

    final Knob bounce;
    final Motion.Ball ball = new Motion.Ball();
    /** The height of each bounce so far, in px. */
    final List<Double> peaks = new ArrayList<>();

    private final List<Vec> path = new ArrayList<>();
    private final boolean aboutBounce;
    private int ticks;

    BouncingBall(boolean aboutBounce) {
        this.aboutBounce = aboutBounce;
        bounce = Knob.slider("Bounce, %", 0, 100, aboutBounce ? 70 : 100);
    }

    @Override
    public List<Knob> knobs() {
        return List.of(bounce);
    }

    @Override
    public void adjust() {
        switched();
    }

    @Override
    void switched() {
        ball.x = 30;
        ball.y = -DROP;
        ball.vx = ACROSS;
        ball.vy = 0;
        peaks.clear();
        path.clear();
        ticks = 0;
    }

    @Override
    public void tick(Keys keys) {
        if (keys.action() || ticks >= TICKS_SHOWN + TICKS_HELD) {
            switched();
        }
        if (ticks++ >= TICKS_SHOWN) {
            return;
        }
        boolean rising = ball.vy < 0;
        // The tick is split at the moment of landing, so that only the lesson's code changes the energy.
        double landing = (Math.sqrt(ball.vy * ball.vy - 2 * Motion.GRAVITY * ball.y) - ball.vy) / Motion.GRAVITY;
        fly(Math.min(1, landing));
        if (landing < 1) {
            land(1 - landing);
        } else if (rising && ball.vy >= 0) {
            peaks.add(ball.vy * ball.vy / (2 * Motion.GRAVITY) - ball.y);
        }
        path.add(onStage());
    }

    private void fly(double dt) {
        if (aboutBounce || isFixed()) {
            Motion.fly(ball, dt);
        } else {
            Motion.flyOnOldVelocity(ball, dt);
        }
    }

    private void land(double timeLeft) {
        Vec before = new Vec(ball.vx, ball.vy);
        Vec up = new Vec(0, -1);
        double e = bounce.get() / 100.0;
        Vec after = aboutBounce && !isFixed() ? Motion.bounceAndScale(before, up, e) : Motion.bounce(before, up, e);
        ball.y = 0;
        ball.vx = after.x();
        // A bounce that would be over within a tick is not made.
        ball.vy = -after.y() < Motion.GRAVITY ? 0 : after.y();
        if (ball.vy == 0) {
            ball.x += ball.vx * timeLeft;
        } else {
            fly(timeLeft);
        }
    }

    private Vec onStage() {
        return new Vec(ball.x, FLOOR - RADIUS + ball.y);
    }

    EnergyBar energy() {
        double start = Motion.GRAVITY * DROP + ACROSS * ACROSS / 2;
        return new EnergyBar(-Motion.GRAVITY * ball.y / start, (ball.vx * ball.vx + ball.vy * ball.vy) / 2 / start);
    }

    @Override
    public void demonstrate() {
        run(TICKS_SHOWN);
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        double top = FLOOR - RADIUS - DROP;
        pen.box(10, FLOOR, 620, 6, 0, ink.wall());
        pen.line(List.of(new Vec(10, top), new Vec(630, top)), 1, true, ink.muted());
        if (path.size() > 1) {
            pen.line(List.copyOf(path), 2, false, Ink.faded(ink.accent(), 0.5));
        }
        pen.dot(onStage(), RADIUS, ink.accent());
        energy().draw(pen, ink);
        if (energy().total() > 1.005) {
            caption(pen, "The ball has more energy than it began with.", ink.bad());
        } else if (ball.vx < ACROSS - 1e-9) {
            caption(pen, "A floor with no friction has slowed the ball sideways.", ink.bad());
        } else if (isFixed() && ticks > 45) {
            caption(
                    pen,
                    aboutBounce ? "The ball keeps its sideways velocity." : "The ball gains no energy.",
                    ink.good());
        }
    }

    @Override
    public List<Line> lines() {
        return List.of(
                Line.of(peaks.stream()
                        .limit(3)
                        .map(peak -> ", " + Math.round(peak))
                        .collect(Collectors.joining("", "Heights in px: " + Math.round(DROP), ""))),
                Line.of("Sideways velocity: " + Line.number(ball.vx) + " px a tick"),
                energy().line());
    }
}
