package org.hantei.lesson.exhibit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Hits;
import org.hantei.lesson.collision.PairSearch;
import org.hantei.lesson.collision.Rect;

/** A grid, or sweep and prune, one test at a time. */
final class SearchSteps extends Exhibit {
    static final List<Rect> BOXES = List.of(
            new Rect(110, 110, 90, 50),
            new Rect(470, 210, 70, 60),
            new Rect(135, 135, 80, 55),
            new Rect(340, 90, 50, 50),
            new Rect(30, 250, 60, 50),
            new Rect(500, 250, 80, 55),
            new Rect(410, 150, 45, 40),
            new Rect(240, 230, 55, 60));

    private static final double CELL = 160;
    private static final int TICKS_PER_STEP = 70;

    record Step(Rect a, Rect b, Rect cell) {
        String pair() {
            return name(a).compareTo(name(b)) < 0 ? name(a) + name(b) : name(b) + name(a);
        }
    }

    final List<Step> steps = new ArrayList<>();
    private final boolean byCells;
    private PairSearch search = new PairSearch(BOXES, (a, b) -> {});
    private boolean byHand;
    private int done;
    private int ticks;

    SearchSteps(boolean byCells) {
        this.byCells = byCells;
    }

    private static String name(Rect box) {
        return Character.toString('A' + BOXES.indexOf(box));
    }

    @Override
    void switched() {
        steps.clear();
        done = 0;
        search = new PairSearch(BOXES, (a, b) -> steps.add(new Step(a, b, search.cell)));
        if (byCells) {
            if (!isFixed()) {
                search.forgetHomeCells();
            }
            search.byCells(CELL);
        } else if (isFixed()) {
            search.sortAndSweep();
        } else {
            search.sweep(BOXES);
        }
    }

    @Override
    public void tick(Keys keys) {
        byHand |= keys.action();
        if (keys.action() || (!byHand && ++ticks % TICKS_PER_STEP == 0)) {
            done = (done + 1) % (steps.size() + 1);
        }
    }

    @Override
    public void demonstrate() {
        done = steps.size();
    }

    List<String> hits() {
        return steps.stream()
                .limit(done)
                .filter(step -> Hits.byEdges(step.a(), step.b()))
                .map(Step::pair)
                .toList();
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        Optional<Step> now =
                steps.stream().limit(done).skip(Math.max(0, done - 1)).findFirst();
        now.ifPresent(step -> pen.box(
                byCells
                        ? step.cell().bounds()
                        : new Bounds(step.a().x(), 40, step.a().right(), 400),
                Ink.faded(ink.accent(), 0.12)));
        for (double line = CELL; byCells && line < STAGE.width(); line += CELL) {
            pen.box(line, 40, 1, STAGE.height(), 0, ink.muted());
            pen.box(0, line, STAGE.width(), 1, 0, ink.muted());
        }
        for (Rect box : BOXES) {
            boolean inTest = now.filter(step -> step.a().equals(box) || step.b().equals(box))
                    .isPresent();
            int colour = inTest ? ink.accent() : ink.body();
            pen.box(box.bounds(), Ink.faded(colour, 0.5));
            pen.outline(box.bounds(), 1.5, false, colour);
            pen.text(name(box), new Vec(box.x() + 5, box.y() + 17), 15, Pen.Align.LEFT, ink.text());
            if (!byCells) {
                pen.box(box.x(), 326 + 8 * BOXES.indexOf(box), box.w(), 5, 2, colour);
            }
        }
        caption(
                pen,
                now.map(step -> "Test " + done + " of " + steps.size() + ": " + name(step.a()) + " and "
                                + name(step.b()) + (Hits.byEdges(step.a(), step.b()) ? " hit." : " miss."))
                        .orElse("Press Space or click for the first test."),
                ink.text());
    }

    @Override
    public List<Line> lines() {
        List<String> real = new ArrayList<>();
        new PairSearch(BOXES, (a, b) -> real.addAll(Hits.byEdges(a, b) ? List.of(name(a) + name(b)) : List.of()))
                .everyPair();
        return List.of(
                Line.of("Hits so far: " + (hits().isEmpty() ? "none" : String.join(", ", hits()))),
                Line.of("The real hits: " + String.join(", ", real)),
                Line.of("Tests so far: " + done),
                Line.of("Testing every pair would take " + BOXES.size() * (BOXES.size() - 1) / 2));
    }
}
