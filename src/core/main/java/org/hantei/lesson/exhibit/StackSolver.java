package org.hantei.lesson.exhibit;

import java.util.ArrayList;
import java.util.List;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.exercise.Body;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Responses;
import org.hantei.lesson.collision.Solver;
import org.hantei.text.Text;

/** A stack of crates of mass 1, beside the impulse that each contact gives. */
final class StackSolver extends Exhibit {
    static final double GRAVITY = 1800;
    static final double DT = 1.0 / 60;

    private static final double FLOOR = 376;
    private static final double HEIGHT = 28;
    /** A stack that has sunk less than this, in px, counts as standing. */
    private static final double STANDING = 2;

    /** A crate slower than this, in px/s, is still. */
    private static final double STILL = 3;

    private static final double BARS_LEFT = 330;
    private static final double BARS_WIDTH = 220;

    final Knob crates = Knob.slider("Crates", 1, 10, 8);
    final Knob passes;
    final Solver solver = new Solver();
    private final boolean aboutPasses;
    /** From the top crate down to the floor. */
    private final List<Body> bodies = new ArrayList<>();

    private int stillFor;

    StackSolver(boolean aboutPasses) {
        this.aboutPasses = aboutPasses;
        passes = Knob.slider(aboutPasses ? "Passes of the fix" : "Passes", 1, 100, aboutPasses ? 80 : 8);
    }

    @Override
    public List<Knob> knobs() {
        return List.of(crates, passes);
    }

    @Override
    public void adjust() {
        switched();
    }

    @Override
    void switched() {
        bodies.clear();
        for (int above = crates.get(); above > 0; above--) {
            bodies.add(body(150, FLOOR - (above - 0.5) * HEIGHT, 110, HEIGHT, 1));
        }
        bodies.add(body(150, FLOOR + 100, 240, 200, 0));
    }

    static Body body(double x, double y, double width, double height, double inverseMass) {
        Body body = new Body(width, height, inverseMass);
        body.x = x;
        body.y = y;
        return body;
    }

    private boolean isOnePass() {
        return aboutPasses && !isFixed();
    }

    private boolean isWarm() {
        return !aboutPasses && isFixed();
    }

    @Override
    public void tick(Keys keys) {
        if (keys.action()) {
            switched();
        }
        Solver.addGravity(bodies, GRAVITY, DT);
        solver.findContacts(bodies, DT);
        if (isWarm()) {
            solver.startWarm();
        } else {
            solver.startCold();
        }
        if (isOnePass()) {
            solver.solveOnce();
        } else {
            solver.solveAll(passes.get());
        }
        Solver.move(bodies, DT);
        stillFor = bodies.stream().allMatch(body -> Math.abs(body.vy) < STILL) ? stillFor + 1 : 0;
    }

    boolean isMoving() {
        return stillFor < 10;
    }

    /** How far the top crate is below where it began, in px. */
    double sunk() {
        return bodies.get(0).y - (FLOOR - (bodies.size() - 1.5) * HEIGHT);
    }

    @Override
    public void demonstrate() {
        run(240);
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        int count = bodies.size() - 1;
        pen.box(30, FLOOR, 240, 14, 0, ink.wall());
        for (Body crate : bodies.subList(0, count)) {
            drawCrate(pen, crate, ink.accent());
        }
        double top = FLOOR - count * HEIGHT;
        pen.line(List.of(new Vec(30, top), new Vec(270, top)), 1.5, true, ink.muted());
        pen.text("full height", new Vec(30, top - 6), 13, Pen.Align.LEFT, ink.muted());
        pen.text("The impulse under each crate", new Vec(BARS_LEFT, top - 6), 14, Pen.Align.LEFT, ink.muted());
        double scale = BARS_WIDTH / (count * GRAVITY * DT);
        for (int crate = 0; crate < count; crate++) {
            double y = top + (crate + 0.5) * HEIGHT;
            double impulse = impulseUnder(crate);
            double length = Math.min(BARS_WIDTH + 30, scale * impulse);
            pen.box(BARS_LEFT, y - 8, length, 16, 2, Ink.faded(ink.warm(), 0.8));
            pen.text(
                    Long.toString(Math.round(impulse)),
                    new Vec(BARS_LEFT + length + 6, y + 5),
                    13,
                    Pen.Align.LEFT,
                    ink.text());
        }
        boolean stands = Math.abs(sunk()) < STANDING;
        if (isMoving()) {
            caption(pen, "The stack has not come to rest.", ink.muted());
        } else {
            caption(
                    pen,
                    stands ? "The stack stands at its full height." : "The stack is squashed.",
                    stands ? ink.good() : ink.bad());
        }
    }

    double impulseUnder(int crate) {
        return solver.contacts().stream()
                .filter(contact -> contact.a.equals(bodies.get(crate)))
                .mapToDouble(contact -> contact.total)
                .sum();
    }

    static void drawCrate(Pen pen, Body crate, int colour) {
        Bounds box = Responses.boxOf(crate).bounds();
        pen.box(box, Ink.faded(colour, 0.35));
        pen.outline(box, 1.5, false, colour);
    }

    @Override
    public List<Line> lines() {
        int done = isOnePass() ? 1 : passes.get();
        return List.of(
                Line.of("The top has sunk " + Text.fixed(Math.max(0, sunk()), 1) + " px"),
                Line.of(Text.count(done, "pass", "passes") + " a tick, from a " + (isWarm() ? "warm" : "cold")
                        + " start"),
                Line.of("Impulses worked out a tick: "
                        + done * solver.contacts().size()));
    }
}
