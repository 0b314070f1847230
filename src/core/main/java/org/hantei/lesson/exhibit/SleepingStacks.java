package org.hantei.lesson.exhibit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.exercise.Body;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Islands;
import org.hantei.lesson.collision.Solver;

/** Stacks of crates that fall asleep. The bottom crate of any of them can be pulled out. */
final class SleepingStacks extends Exhibit {
    private static final int STACKS = 6;
    private static final int HIGH = 6;
    private static final double SIDE = 40;
    private static final double FLOOR = 360;
    private static final double SPACING = 96;
    private static final int PASSES = 20;
    /** If nobody has pulled a crate out by this tick, one is pulled out for them. */
    private static final int FIRST_PULL = 150;

    final List<Body> crates = new ArrayList<>();
    final Solver solver = new Solver();
    private final Body floor = StackSolver.body(320, FLOOR + 100, 640, 200, 0);
    private final boolean aboutWork;
    private Islands islands = new Islands(crates);
    private int pulls;
    private int ticks;

    SleepingStacks(boolean aboutWork) {
        this.aboutWork = aboutWork;
    }

    private static double xOf(int stack) {
        return STAGE.centre().x() + SPACING * (stack - (STACKS - 1) / 2.0);
    }

    @Override
    void switched() {
        crates.clear();
        for (int stack = 0; stack < STACKS; stack++) {
            for (int row = 0; row < HIGH; row++) {
                crates.add(StackSolver.body(xOf(stack), FLOOR - (row + 0.5) * SIDE, SIDE, SIDE, 1));
            }
        }
        islands = new Islands(crates);
        pulls = 0;
        ticks = 0;
    }

    @Override
    public boolean press(Vec at) {
        pullFrom((int) Math.round((at.x() - xOf(0)) / SPACING));
        return true;
    }

    private void pullFrom(int stack) {
        crates.stream()
                .filter(crate -> Math.abs(crate.x - xOf(stack)) < SIDE)
                .max(Comparator.comparingDouble(crate -> crate.y))
                .ifPresent(bottom -> {
                    if (aboutWork || isFixed()) {
                        islands.wakeIsland(bottom);
                    } else {
                        islands.wakeNeighbours(bottom);
                    }
                    crates.remove(bottom);
                    pulls++;
                });
    }

    @Override
    public void tick(Keys keys) {
        if (crates.size() <= HIGH) {
            switched();
        }
        if (keys.action() || (++ticks == FIRST_PULL && pulls == 0)) {
            pullFrom((pulls + 2) % STACKS);
        }
        List<Body> moving = new ArrayList<>(aboutWork && !isFixed() ? islands.everyCrate() : islands.awakeCrates());
        moving.add(floor);
        Solver.addGravity(moving, StackSolver.GRAVITY, StackSolver.DT);
        solver.findContacts(moving, StackSolver.DT);
        solver.startWarm();
        solver.solveAll(PASSES);
        Solver.move(moving, StackSolver.DT);
        islands.timeRest();
    }

    long asleep() {
        return crates.stream().filter(islands::isAsleep).count();
    }

    /** Whether a sleeping crate has nothing under it. */
    boolean hangs() {
        return crates.stream()
                .filter(crate -> islands.isAsleep(crate) && !Solver.touch(crate, floor))
                .anyMatch(crate -> crates.stream().noneMatch(other -> other.y > crate.y && Solver.touch(crate, other)));
    }

    @Override
    public void demonstrate() {
        run(FIRST_PULL + 25);
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        pen.box(20, FLOOR, 600, 14, 0, ink.wall());
        for (Body crate : crates) {
            boolean asleep = islands.isAsleep(crate);
            StackSolver.drawCrate(pen, crate, asleep ? ink.good() : ink.warm());
            if (asleep) {
                pen.text("z", new Vec(crate.x, crate.y + 5), 15, Pen.Align.CENTRE, ink.text());
            }
        }
        if (hangs()) {
            caption(pen, "The sleeping crates hang in the air.", ink.bad());
        } else {
            caption(
                    pen,
                    "Contacts solved on this tick: " + solver.contacts().size(),
                    aboutWork && !isFixed() ? ink.bad() : ink.good());
        }
    }

    @Override
    public List<Line> lines() {
        return List.of(
                Line.of("Asleep: " + asleep() + " of " + crates.size() + " crates"),
                Line.of("Impulses worked out a tick: "
                        + PASSES * solver.contacts().size()));
    }
}
